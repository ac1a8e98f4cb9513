"""Speech to text on this machine, with no key."""

import os
import re
import threading
import wave
from importlib.util import find_spec
from io import BytesIO
from typing import Any

import numpy as np
from numpy.typing import NDArray

from codesign.errors import UsageError

_MODEL = "openai/whisper-base"
_REVISION = "e37978b90ca9030d5170a5c07aadb050351a65bb"
_RATE = 16_000
_WINDOW_SAMPLES = 30 * _RATE
_SILENCE_PEAK = 0.003  # about -50 dBFS
_RUNAWAY = re.compile(r"((?: \S+){1,3}?)\1{11,}.*")  # a few words, a dozen times or more, then a cut-off one
_DECODING = {
    "task": "transcribe",
    "num_beams": 5,  # greedy decoding repeats one word without end on noisy speech
    "max_new_tokens": 224,  # for each 30 s window; bounds the time lost when it repeats all the same
    "return_timestamps": True,
    "return_segments": True,
}


def is_installed() -> bool:
    """Whether the `whisper` extra is there."""
    return all(find_spec(package) is not None for package in ("torch", "transformers"))


class LocalWhisper:
    """Whisper on the CPU, decoding without sampling, so that the same sound gives the same words."""

    name: str = f"{_MODEL}@{_REVISION[:7]}"

    def __init__(self) -> None:
        self._lock = threading.RLock()
        self._processor: Any = None
        self._model: Any = None

    def load(self) -> None:
        """Download the model (290 MB, once) and load it. `transcribe` does so itself if need be."""
        with self._lock:
            if self._model is not None:
                return
            try:
                # Otherwise its threads spin while they wait, and on a busy machine take ten times the CPU.
                os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")
                import torch  # noqa: F401  # transformers imports without it, and fails later
                from transformers import WhisperForConditionalGeneration, WhisperProcessor
                from transformers.utils import logging
            except ImportError as error:
                raise UsageError(
                    f"Local transcription cannot start ({error}). Run: pip install 'codesign-bench[whisper]'"
                ) from error
            logging.set_verbosity_error()
            logging.disable_progress_bar()
            try:
                self._processor = WhisperProcessor.from_pretrained(_MODEL, revision=_REVISION)
                self._model = WhisperForConditionalGeneration.from_pretrained(_MODEL, revision=_REVISION)
            except Exception as error:  # the hub's client, the cache and the weights' parser each have their own
                cause = str(error).strip().partition("\n")[0]
                raise UsageError(
                    f"Cannot load {self.name} ({cause}). Check that huggingface.co can be reached, "
                    "or set HF_HOME to a cache that holds the model."
                ) from error

    def transcribe(self, wav: bytes) -> str:
        """The speech in `wav` (as `speech_wav` gives it), in lines like `[0:04] Thank you.`; empty for silence."""
        samples = _samples(wav)
        if np.abs(samples).max(initial=0) < _SILENCE_PEAK:  # Whisper would invent words
            return ""
        with self._lock:
            self.load()
            inputs = self._processor(
                samples,
                sampling_rate=_RATE,
                return_tensors="pt",
                return_attention_mask=True,
                truncation=False,
                padding="longest" if len(samples) > _WINDOW_SAMPLES else "max_length",
            )
            output = self._model.generate(**inputs, **_DECODING)
            spoken = [
                (int(segment["start"]), self._processor.decode(segment["tokens"], skip_special_tokens=True).strip())
                for segment in output["segments"][0]
                if segment["start"] < len(samples) / _RATE  # later ones were invented for the padding
            ]
        return "\n".join(_line(start_sec, text) for start_sec, text in spoken if text)


def _line(start_sec: int, text: str) -> str:
    """Words that Whisper got stuck on were never said, and must not be taken for facts."""
    return _RUNAWAY.sub(" [unclear]", f"[{start_sec // 60}:{start_sec % 60:02}] {text}")


def _samples(wav: bytes) -> NDArray[np.float32]:
    """Parsed by `wave` alone: the bytes may come from an agent, and no native decoder should see them here."""
    try:
        with wave.open(BytesIO(wav)) as reader:
            if (reader.getframerate(), reader.getnchannels(), reader.getsampwidth()) != (_RATE, 1, 2):
                raise UsageError("The sound to transcribe must be 16 kHz mono 16-bit WAV.")
            data = reader.readframes(reader.getnframes())
    except (wave.Error, EOFError, RuntimeError) as error:
        raise UsageError(f"The sound to transcribe is not a WAV file ({str(error) or 'it is cut short'}).") from error
    return np.frombuffer(data, np.int16, count=len(data) // 2).astype(np.float32) / np.float32(32768)
