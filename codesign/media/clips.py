"""The bank of spoken clips: which phrases are listed, and where each one's sound is."""

import hashlib
import re
from functools import cache
from pathlib import Path

from codesign.bundled import ASSETS
from codesign.errors import UsageError
from codesign.media.audio import AudioSegment, decode_audio

PHRASES_DIR = ASSETS / "voice" / "phrases"
CLIPS_DIR = ASSETS / "voice" / "clips"
RATE = 24_000


def listed_phrases() -> set[str]:
    """Every line of every phrase list, bar blank lines and `#` comments."""
    lines = (line.strip() for path in PHRASES_DIR.glob("*.txt") for line in path.read_text("utf-8").splitlines())
    return {line for line in lines if line and not line.startswith("#")}


def clip_path(phrase: str) -> Path:
    """The digest tells apart phrases that differ only in punctuation, which changes the tune."""
    slug = "-".join(re.findall(r"[a-z0-9]+", phrase.lower())[:5])
    return CLIPS_DIR / f"{slug}-{hashlib.sha256(phrase.encode()).hexdigest()[:8]}.opus"


@cache
def load_clip(phrase: str) -> AudioSegment:
    if not clip_path(phrase).is_file():
        raise UsageError(
            f"No voice clip says {phrase!r}. List it in assets/voice/phrases/ and run scripts/speak_clips.py."
        )
    return decode_audio(clip_path(phrase), RATE)
