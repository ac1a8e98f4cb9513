"""What kind of attachment a file is."""

from pathlib import PurePath
from typing import Literal

Modality = Literal["image", "audio", "video", "document"]

_SUFFIXES: dict[Modality, tuple[str, ...]] = {
    "image": (".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".avif"),
    "audio": (".mp3", ".wav", ".m4a", ".ogg", ".opus", ".flac", ".aac"),
    "video": (".mp4", ".mov", ".webm", ".mkv"),
}


def modality_of(path: PurePath) -> Modality:
    return next((kind for kind, suffixes in _SUFFIXES.items() if path.suffix.lower() in suffixes), "document")


def is_pdf(path: PurePath) -> bool:
    return path.suffix.lower() == ".pdf"
