"""Putting words and pictures before a model."""

import base64
import re
from pathlib import Path
from typing import Any

Part = dict[str, Any]

PROMPTS = Path(__file__).parent.parent / "prompts"


def prompt(*names: str) -> str:
    return "\n".join((PROMPTS / f"{name}.md").read_text(encoding="utf-8") for name in names)


def text(words: str) -> Part:
    return {"type": "text", "text": words}


def image(content: bytes, mime_type: str = "image/jpeg") -> Part:
    return {"type": "image_url", "image_url": {"url": f"data:{mime_type};base64,{base64.b64encode(content).decode()}"}}


def as_data(source: str, content: str) -> str:
    """Nothing inside can close the mark. It is fixed, not random, so that a provider can cache the prompt."""
    escaped = re.sub(r"<(?=\s*/?\s*untrusted)", "&lt;", content.encode(errors="replace").decode(), flags=re.I)
    return f'<untrusted source="{source}">\n{escaped}\n</untrusted>'


def clipped(content: str, limit: int) -> str:
    return content if len(content) <= limit else f"{content[:limit]}\n[{len(content) - limit} more characters left out]"
