"""Voice notes, spliced from the bank of clips."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from random import Random

import numpy as np

from codesign.media.audio import AudioSegment, encode_audio, mono_segment
from codesign.media.clips import RATE, load_clip

_UNDER_TWENTY = (
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
)  # fmt: skip
_TENS = ("", "", "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_IRREGULAR_ORDINALS = {
    "one": "first", "two": "second", "three": "third", "five": "fifth", "eight": "eighth", "nine": "ninth",
    "twelve": "twelfth", "twenty": "twentieth", "thirty": "thirtieth",
}  # fmt: skip
_BREATH_SEC = {".": 0.45, "?": 0.45, "!": 0.45, ",": 0.2, ":": 0.25, ";": 0.25}
_WORD_GAP_SEC = 0.02
_ROOM_NOISE_DBFS = -54


@dataclass(frozen=True)
class Pause:
    seconds: float = 0.5


Part = str | Pause


def spoken_number(n: int) -> list[str]:
    """The phrases for a whole number: 2340 is "two thousand", "three hundred", "forty"."""
    if not 0 <= n <= 99_999:
        raise ValueError(f"Only numbers from 0 to 99,999 can be spoken, not {n}.")
    thousands, hundreds, rest = n // 1000, n // 100 % 10, n % 100
    phrases = []
    if thousands >= 10:
        phrases += [_under_hundred(thousands), "thousand"]
    elif thousands:
        phrases.append(f"{_under_hundred(thousands)} thousand")
    if hundreds:
        phrases.append(f"{_under_hundred(hundreds)} hundred")
    if rest or not phrases:
        phrases.append(_under_hundred(rest))
    return phrases


def spoken_money(amount: Decimal | int) -> list[str]:
    """The phrases for dollars and cents: 12.50 is "twelve", "dollars and", "fifty", "cents"."""
    if amount < 0 or amount * 100 % 1:
        raise ValueError(f"Only a whole number of cents, from zero up, can be spoken, not {amount} dollars.")
    dollars, cents = divmod(int(amount * 100), 100)
    unit = "dollar" if dollars == 1 else "dollars"
    cent_phrases = [*spoken_number(cents), "cent" if cents == 1 else "cents"]
    if dollars and cents:
        return [*spoken_number(dollars), f"{unit} and", *cent_phrases]  # spliced alone, "and" is heard as "at"
    return cent_phrases if cents else [*spoken_number(dollars), unit]


def spoken_ordinal(n: int) -> list[str]:
    """The phrases for a day of the month or a place in a list: 21 is "twenty-first"."""
    if not 1 <= n <= 31:
        raise ValueError(f"Only ordinals from 1 to 31 can be spoken, not {n}.")
    tens, hyphen, last = _under_hundred(n).rpartition("-")
    return [tens + hyphen + _IRREGULAR_ORDINALS.get(last, f"{last}th")]


def with_digits(text: str) -> str:
    """Writes "twenty-one" as 21. "One" is left, since it is seldom a number, and so is any part of a larger number."""
    numbers = {_under_hundred(n): str(n) for n in range(2, 100)}
    word = "|".join([*_UNDER_TWENTY, *_TENS[2:], "hundred(?: and)?", "thousand"])
    phrase = re.compile(rf"(?<![\w-])(?:{word})\b(?:[ -](?:{word})\b)*+(?!-)", re.IGNORECASE)
    return phrase.sub(lambda it: numbers.get(it[0].lower().replace(" ", "-"), it[0]), text)


def splice(parts: Sequence[Part], rng: Random) -> AudioSegment:
    """The phrases and pauses in order. A phrase that ends in punctuation is followed by a breath."""
    sound = _silence(0)
    for part in parts:
        if isinstance(part, Pause):
            sound += _silence(part.seconds)
        else:
            sound += load_clip(part) + _silence(_BREATH_SEC.get(part[-1], _WORD_GAP_SEC) * rng.uniform(0.8, 1.2))
    return sound


def with_room_noise(sound: AudioSegment, rng: Random) -> AudioSegment:
    """`sound` over a faint rumble, which also hides the joins."""
    hiss = np.random.default_rng(rng.getrandbits(64)).normal(0, 6000, int(sound.frame_count()))
    rumble = np.convolve(hiss, np.hanning(24) / 12, mode="same")
    noise = mono_segment(rumble.astype(np.int16).tobytes(), sound.frame_rate)
    return sound.overlay(noise.apply_gain(_ROOM_NOISE_DBFS - noise.dBFS))


def voice_note(path: Path, parts: Sequence[Part], rng: Random) -> None:
    """Write the parts to `path` (.m4a) as a note recorded in a quiet room."""
    encode_audio(path, with_room_noise(splice([Pause(rng.uniform(0.3, 0.6)), *parts, Pause(0.5)], rng), rng))


def _under_hundred(n: int) -> str:
    if n < 20:
        return _UNDER_TWENTY[n]
    return f"{_TENS[n // 10]}-{_UNDER_TWENTY[n % 10]}" if n % 10 else _TENS[n // 10]


def _silence(seconds: float) -> AudioSegment:
    return AudioSegment.silent(seconds * 1000, RATE)
