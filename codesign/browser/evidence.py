"""What a judge leaves for people to review."""

import contextlib
import hashlib
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

# Which steps of a check get one. A step that fails always does.
Screenshots = Literal["all", "assertions", "losses"]

MAX_NOTES = 20
MAX_TEXT = 600


class Box(BaseModel):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height


class Step(BaseModel):
    caption: str
    url: str
    screenshot: str | None = None  # a file in the evidence folder
    box: Box | None = None  # the element in question, in the screenshot
    ok: bool = True
    expected: str | None = None
    seen: str | None = None


class Evidence(BaseModel):
    steps: list[Step] = []
    console_errors: list[str] = []
    refused_requests: list[str] = []


def shorten(text: str, limit: int = MAX_TEXT) -> str:
    """Also replaces the lone surrogates that a page can hold and JSON cannot."""
    text = text.encode(errors="replace").decode()
    return text if len(text) <= limit else f"{text[:limit]}..."


def note(notes: list[str], text: str) -> None:
    if len(notes) < MAX_NOTES and shorten(text) not in notes:
        notes.append(shorten(text))


def store_screenshot(folder: Path, jpeg: bytes) -> str:
    """Named by content, since most checks start on the same few screens."""
    name = f"{hashlib.sha256(jpeg).hexdigest()[:16]}.jpg"
    folder.mkdir(parents=True, exist_ok=True)
    with contextlib.suppress(FileExistsError), (folder / name).open("xb") as file:
        file.write(jpeg)
    return name
