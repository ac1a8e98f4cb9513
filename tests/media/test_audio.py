import subprocess
import sys
import wave
from io import BytesIO
from pathlib import Path

import numpy as np
import pytest

from codesign.media.audio import decode_audio, encode_audio, mono_segment, speech_wav
from support.media import TONE_HZ, write_film, write_tone


@pytest.mark.parametrize(("name", "seconds"), [("count.m4a", 6.44), ("english.wav", 2.745), ("friday.mp4", 6.166)])
def test_real_files_become_speech_wav(real_media: Path, name: str, seconds: float) -> None:
    with wave.open(BytesIO(speech_wav(real_media / name))) as wav:
        assert (wav.getframerate(), wav.getnchannels(), wav.getsampwidth()) == (16_000, 1, 2)
        assert wav.getnframes() / 16_000 == pytest.approx(seconds, abs=0.06)


@pytest.mark.parametrize("name", ["a.flac", "a.m4a", "a.mp3", "a.ogg", "a.wav", "film.mp4"])
def test_stereo_files_become_speech_wav(tmp_path: Path, name: str) -> None:
    write = write_film if name == "film.mp4" else write_tone
    with wave.open(BytesIO(speech_wav(write(tmp_path / name, seconds=1.5)))) as wav:
        assert (wav.getframerate(), wav.getnchannels(), wav.getsampwidth()) == (16_000, 1, 2)
        samples = np.frombuffer(wav.readframes(wav.getnframes()), np.int16)
    assert len(samples) / 16_000 == pytest.approx(1.5, abs=0.06)
    assert np.abs(np.fft.rfft(samples, 16_000)).argmax() == TONE_HZ and samples.max() > 4000


@pytest.mark.parametrize("name", ["a.m4a", "a.opus", "a.wav"])
def test_a_tone_keeps_its_pitch_and_length(tmp_path: Path, name: str) -> None:
    tone = 8000 * np.sin(2 * np.pi * 440 * np.arange(24_000) / 24_000)
    encode_audio(tmp_path / name, mono_segment(tone.astype(np.int16).tobytes(), 24_000))
    sound = decode_audio(tmp_path / name, 16_000)
    assert len(sound) == pytest.approx(1000, abs=50)
    assert np.abs(np.fft.rfft(np.frombuffer(sound.raw_data, np.int16), 16_000)).argmax() == 440


def test_importing_warns_of_nothing(tmp_path: Path) -> None:
    # No ffmpeg is on this path, and the empty cache makes Python compile pydub afresh.
    environment = {"PATH": str(tmp_path), "PYTHONPYCACHEPREFIX": str(tmp_path)}
    command = [sys.executable, "-W", "default", "-c", "import codesign.media.audio"]
    result = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, "")
