import re

from django.template import Library

register = Library()


@register.filter(is_safe=True)
def without_remote_scripts(html: str) -> str:
    return re.sub(r'<script src="https://[^>]*></script>', "", html)
