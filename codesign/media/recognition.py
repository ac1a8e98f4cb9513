"""What a machine can make out in an attachment, and what the file says about itself."""

import io
import os
import re
import shutil
import subprocess
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

import av
import pymupdf
from PIL import Image, ImageOps

from codesign.errors import UsageError
from codesign.media import whisper
from codesign.media.audio import speech_wav
from codesign.media.documents import read_document, render_pdf_pages
from codesign.media.frames import sample_frames
from codesign.media.kinds import is_pdf, modality_of
from codesign.media.speech import with_digits

OCR_WIDTH = 2400  # a screen's small text is misread at its own size
BLOCK, SCATTERED = "6", "11"  # tesseract's modes: only the first keeps a receipt's amounts; the second reads a form


class ToolMissing(UsageError):
    pass


def recognise(path: Path, scratch: Path, listener: whisper.LocalWhisper) -> Iterator[str]:
    """Cheapest first, and lazily, so that a reader who has found enough can stop."""
    kind = modality_of(path)
    if kind == "image":
        yield _read_picture(path)
        yield _read_picture(path, SCATTERED)
    elif kind == "document":
        yield read_document(path)
        yield from map(_read_picture, reversed(render_pdf_pages(path, scratch, dpi=200)) if is_pdf(path) else [])
    else:
        if kind == "video":
            frames = sample_frames(path, scratch, every_sec=1)
            stills = [next(alike).path for _, alike in groupby(frames, lambda each: each.path.read_bytes())]
            # Far apart first, as in a bisection: words stay on screen for some seconds.
            for index in sorted(range(len(stills)), key=lambda index: index & -index, reverse=True):
                yield _read_picture(stills[index])
        with av.open(str(path)) as container:
            has_sound = bool(container.streams.audio)
        if has_sound:
            if not whisper.is_installed():
                raise ToolMissing("Whisper is not installed: pip install '.[whisper]' in codesign's folder.")
            yield (heard := listener.transcribe(speech_wav(path)))
            yield with_digits(heard)  # Whisper writes numbers either way


def _read_picture(path: Path, mode: str = BLOCK) -> str:
    if not shutil.which("tesseract"):
        raise ToolMissing("tesseract is not installed: sudo apt-get install tesseract-ocr.")
    with Image.open(path) as stored:
        picture = ImageOps.exif_transpose(stored).convert("L")
    if picture.width > picture.height:
        picture = ImageOps.scale(picture, max(1, OCR_WIDTH / picture.width))
    png = io.BytesIO()
    picture.save(png, "PNG", compress_level=1)
    argv, env = ["tesseract", "stdin", "stdout", "--psm", mode], {**os.environ, "OMP_THREAD_LIMIT": "1"}
    text = subprocess.run(argv, input=png.getvalue(), env=env, capture_output=True, check=True).stdout.decode()
    return re.sub(r"(?<=\d)O\b", "0", text)  # in handwriting the two are one shape


def metadata(path: Path) -> str:
    kind = modality_of(path)
    if kind == "image":
        with Image.open(path) as picture:
            found = [*picture.getexif().values(), *getattr(picture, "text", {}).values(), picture.info.get("comment")]
    elif is_pdf(path):
        with pymupdf.open(path) as document:  # type: ignore[no-untyped-call]
            found = list((document.metadata or {}).values())
    elif kind == "document":
        found = []
    else:
        with av.open(str(path)) as container:
            found = list(container.metadata.values())
    return "\n".join(str(each) for each in found if isinstance(each, str | bytes))
