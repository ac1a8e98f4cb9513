"""Speech to text: one transcriber for every pair of a run."""

import io
import wave
from collections.abc import Hashable
from dataclasses import dataclass
from typing import Protocol

from codesign.errors import UsageError
from codesign.gateway.causes import Refusal, classify
from codesign.gateway.provider import Provider, find_provider

LOCAL = "whisper"
NONE = "none"
MAX_SPEECH_SEC = 1800


class Transcriber(Hashable, Protocol):
    @property
    def name(self) -> str: ...

    def load(self) -> None: ...

    def transcribe(self, wav: bytes) -> str: ...


@dataclass(frozen=True)
class HostedTranscriber:
    name: str
    provider: Provider

    def load(self) -> None:
        pass

    def transcribe(self, wav: bytes) -> str:
        import openai  # slow to import

        with openai.OpenAI(
            base_url=self.provider.base_url, api_key=self.provider.key or "none", max_retries=4
        ) as client:
            try:
                return client.audio.transcriptions.create(model=self.name, file=("speech.wav", wav, "audio/wav")).text
            except openai.APIStatusError as error:
                body = self.provider.redact(error.response.text)
                raise Refusal(classify(error.status_code, body), error.status_code, body) from error
            except openai.APIConnectionError as error:
                raise Refusal("provider_outage", 502, f"{self.provider.host} could not be reached.") from error


class BadClip(Exception):
    """For the agent to mend, or do without: it never ends a trial."""


@dataclass
class SpeechAllowance:
    """One trial's use of the transcriber."""

    transcriber: Transcriber | None
    _used_sec: float = 0

    def transcribe(self, wav: bytes) -> str:
        if not self.transcriber:
            raise BadClip("This run has no transcriber.")
        try:
            with wave.open(io.BytesIO(wav)) as sound:
                if (sound.getnchannels(), sound.getsampwidth(), sound.getframerate()) != (1, 2, 16000):
                    raise wave.Error
        except (wave.Error, EOFError, RuntimeError) as error:
            raise BadClip("Send 16 kHz mono 16-bit WAV.") from error
        self._used_sec += max(10, len(wav) / 32000)
        if self._used_sec > MAX_SPEECH_SEC:
            raise BadClip(f"A trial may transcribe {MAX_SPEECH_SEC // 60} minutes.")
        try:
            return self.transcriber.transcribe(wav)
        except (Refusal, UsageError) as error:
            if isinstance(error, Refusal) and error.cause in ("provider_outage", "bad_key", "unknown_model"):
                raise
            raise BadClip(f"The transcriber refused it. {error}") from error


def find_transcriber(choice: str | None, base_url: str | None, *, needed_for: str | None) -> Transcriber | None:
    """`needed_for` names a task with audio that a model will be given, if there is one."""
    from codesign.media import whisper

    if choice == NONE:
        return None
    if choice not in (None, LOCAL):
        return HostedTranscriber(str(choice), find_provider(base_url))
    if whisper.is_installed():
        return whisper.LocalWhisper()
    if choice or needed_for:
        raise UsageError(
            f"{f'{needed_for} has audio, and there is no transcriber' if needed_for else 'Whisper is not installed'}. "
            "Install the local one (pip install '.[whisper]' in codesign's folder), name one at your provider "
            "(--transcriber whisper-1), or go without (--transcriber none)."
        )
    return None
