import subprocess
import sys
import wave
from io import BytesIO
from pathlib import Path

import numpy as np
import pytest

from codesign.media.audio import decode_audio, encode_audio, mono_segment, speech_wav


@pytest.mark.parametrize(("name", "seconds"), [("count.m4a", 6.44), ("english.wav", 2.745), ("friday.mp4", 6.166)])
def test_real_files_become_speech_wav(real_media: Path, name: str, seconds: float) -> None:
    with wave.open(BytesIO(speech_wav(real_media / name))) as wav:
        assert (wav.getframerate(), wav.getnchannels(), wav.getsampwidth()) == (16_000, 1, 2)
        assert wav.getnframes() / 16_000 == pytest.approx(seconds, abs=0.06)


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
