from decimal import Decimal
from pathlib import Path
from random import Random

import pytest

from codesign.errors import UsageError
from codesign.media.audio import decode_audio, speech_wav
from codesign.media.clips import CLIPS_DIR, clip_path, listed_phrases, load_clip
from codesign.media.speech import Pause, spoken_money, spoken_number, spoken_ordinal, voice_note, with_digits
from codesign.media.whisper import LocalWhisper


@pytest.mark.parametrize(
    ("phrases", "expected"),
    [
        (spoken_number(0), "zero"),
        (spoken_number(700), "seven hundred"),
        (spoken_number(2005), "two thousand|five"),
        (spoken_number(99_913), "ninety-nine|thousand|nine hundred|thirteen"),
        (spoken_money(Decimal("12.50")), "twelve|dollars and|fifty|cents"),
        (spoken_money(Decimal("0.01")), "one|cent"),
        (spoken_money(1), "one|dollar"),
        (spoken_ordinal(14), "fourteenth"),
        (spoken_ordinal(22), "twenty-second"),
    ],
)
def test_numbers_become_phrases(phrases: list[str], expected: str) -> None:
    assert "|".join(phrases) == expected


def test_what_cannot_be_spoken_is_refused() -> None:
    with pytest.raises(ValueError, match="100000"):
        spoken_number(100_000)
    with pytest.raises(ValueError, match="whole number of cents"):
        spoken_money(Decimal("1.005"))


def test_every_number_is_listed() -> None:
    spoken = [spoken_number(n) for n in range(100_000)] + [spoken_ordinal(n) for n in range(1, 32)]
    spoken += [spoken_money(Decimal(cents) / 100) for cents in range(300)]
    assert {phrase for phrases in spoken for phrase in phrases} <= listed_phrases()


def test_clips_match_the_lists() -> None:
    assert set(CLIPS_DIR.iterdir()) == {clip_path(phrase) for phrase in listed_phrases()}, "run scripts/speak_clips.py"


def test_phrase_without_a_clip_names_the_script(tmp_path: Path) -> None:
    with pytest.raises(UsageError, match=r"'Never said\.'.*scripts/speak_clips\.py"):
        voice_note(tmp_path / "a.m4a", ["Never said."], Random(0))


def test_note_is_speech_then_room_noise_and_repeats(tmp_path: Path) -> None:
    for name in ("a.m4a", "b.m4a"):
        voice_note(tmp_path / name, ["The amount should be", Pause(2)], Random(0))
    assert (tmp_path / "a.m4a").read_bytes() == (tmp_path / "b.m4a").read_bytes()
    note = decode_audio(tmp_path / "a.m4a", 16_000)
    assert len(note) - len(load_clip("The amount should be")) == pytest.approx(3000, abs=250)
    assert note[-2000:].dBFS == pytest.approx(-54, abs=2)
    assert note[500:1500].dBFS == pytest.approx(-21, abs=4)


def test_whisper_hears_both_amounts(tmp_path: Path, whisper: LocalWhisper) -> None:
    wrong, right = spoken_money(Decimal("38.61")), spoken_money(Decimal("722.45"))
    voice_note(tmp_path / "a.m4a", ["The amount should be", *wrong, Pause(), "No, sorry, make that", *right], Random(0))
    text = whisper.transcribe(speech_wav(tmp_path / "a.m4a"))
    assert text.index("$38.61") < text.index("$722.45")


def test_numbers_in_words_are_read_whole():
    assert with_digits("The last twenty-one days, or Thirty six hours.") == "The last 21 days, or 36 hours."
    unchanged = "The other one: two hundred and forty, on the twenty-first, often sixtyish."
    assert with_digits(unchanged) == unchanged
