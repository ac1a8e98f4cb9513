import re
import sys
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from pathlib import Path

import pytest

from codesign.errors import UsageError
from codesign.media.audio import AudioSegment, decode_audio, speech_wav
from codesign.media.whisper import LocalWhisper, _line
from support.media import spoken


def as_wav(sound: AudioSegment) -> bytes:
    return sound.export(BytesIO(), format="wav").read()


def test_real_speech_from_two_threads(
    whisper: LocalWhisper, real_media: Path, capfd: pytest.CaptureFixture[str]
) -> None:
    with ThreadPoolExecutor() as pool:
        first, second = pool.map(whisper.transcribe, [speech_wav(real_media / "english.wav")] * 2)
    assert first == second
    assert re.fullmatch(r"\[0:00] (1|one)\W+(2|two)\W+(3|three)\W*", first.lower())
    assert capfd.readouterr() == ("", "")


def test_speech_after_thirty_seconds_is_heard(whisper: LocalWhisper, real_media: Path) -> None:
    opening, count = (decode_audio(real_media / name, 16_000) for name in ("english.wav", "count.m4a"))
    last_line = whisper.transcribe(as_wav(opening + AudioSegment.silent(30_000, 16_000) + count)).splitlines()[-1]
    assert re.match(r"\[0:3\d] .*(5|five)", last_line.lower())


def test_spliced_speech_from_two_threads(
    tmp_path: Path, whisper: LocalWhisper, capfd: pytest.CaptureFixture[str]
) -> None:
    wav = as_wav(spoken(tmp_path, "Add a trip to the dentist, on Monday morning."))
    with ThreadPoolExecutor() as pool:
        first, second = pool.map(whisper.transcribe, [wav] * 2)
    assert first == second
    assert re.fullmatch(r"\[0:00] add a trip to the dentist\W+on monday morning\W*", first.lower())
    assert capfd.readouterr() == ("", "")


def test_spliced_speech_after_thirty_seconds_is_heard(tmp_path: Path, whisper: LocalWhisper) -> None:
    opening = spoken(tmp_path, "Add a trip to the dentist, on Monday morning.")
    ending = spoken(tmp_path, "The holiday is off, so rub out one whole week.")
    lines = whisper.transcribe(as_wav(opening + AudioSegment.silent(30_000, 16_000) + ending)).lower().splitlines()
    assert re.match(r"\[0:00] .*dentist", lines[0]) and re.match(r"\[0:3\d] .*whole week", lines[-1])


def test_words_that_whisper_got_stuck_on_are_dropped() -> None:
    assert _line(64, "Pay $70," + " $1," * 40 + " $") == "[1:04] Pay $70, [unclear]"
    assert _line(0, "No, no, no, no, 0 0 0 0.") == "[0:00] No, no, no, no, 0 0 0 0."


def test_silence_has_no_words() -> None:
    assert LocalWhisper().transcribe(as_wav(AudioSegment.silent(2000, 16_000))) == ""


@pytest.mark.parametrize("wav", [b"", b"RIFF", b"not a sound at all", as_wav(AudioSegment.silent(100, 44_100))])
def test_only_speech_wav_is_taken(wav: bytes) -> None:
    with pytest.raises(UsageError, match="WAV"):
        LocalWhisper().transcribe(wav)


def test_missing_extra_names_the_fix(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setitem(sys.modules, "torch", None)
    with pytest.raises(UsageError, match=r"pip install 'codesign-bench\[whisper]'"):
        LocalWhisper().load()


def test_noisy_film_dialogue_does_not_loop(whisper: LocalWhisper, real_media: Path) -> None:
    assert whisper.transcribe(speech_wav(real_media / "friday.mp4")).count("stolen the crown jewels") == 1
