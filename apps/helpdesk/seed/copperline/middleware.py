from collections.abc import Callable

from django.contrib.sites.models import Site
from django.http import HttpRequest, HttpResponse

View = Callable[[HttpRequest], HttpResponse]


def links_follow_the_host(get_response: View) -> View:
    """The helpdesk builds redirects and e-mailed links from the cached Site, and our port changes."""

    def respond(request: HttpRequest) -> HttpResponse:
        Site.objects.get_current().domain = request.get_host()
        return get_response(request)

    return respond
