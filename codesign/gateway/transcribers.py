"""Speech to text: one transcriber for every pair of a run."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Protocol

from codesign.errors import UsageError
from codesign.gateway.causes import Refusal, classify
from codesign.gateway.provider import Provider, find_provider

LOCAL = "whisper"
NONE = "none"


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
                cause = classify(error.status_code, body)
                is_ours = cause in ("provider_outage", "bad_key", "unknown_model")
                raise Refusal(cause if is_ours else "rejected_request", error.status_code, body) from error
            except openai.APIConnectionError as error:
                raise Refusal("provider_outage", 502, f"{self.provider.host} could not be reached.") from error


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
