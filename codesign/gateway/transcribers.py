"""Speech to text: one transcriber for every pair of a run."""

import io
import math
import struct
import wave
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from typing import Protocol

from codesign.errors import UsageError
from codesign.gateway.causes import ProviderError, refusal_of
from codesign.gateway.log import CallLog
from codesign.gateway.prices import Budget, Price, Rates
from codesign.gateway.provider import Provider, Server, find_provider
from codesign.gateway.usage import Tokens

LOCAL = "whisper"
NONE = "none"
MAX_SPEECH_SEC = 1800
FORMAT = (1, 2, 16000)  # channels, bytes a sample, samples a second
BYTES_A_SECOND = math.prod(FORMAT)


class Transcriber(Hashable, Protocol):
    @property
    def name(self) -> str: ...

    def load(self) -> None: ...

    def transcribe(self, wav: bytes) -> str: ...


@dataclass(frozen=True)
class Transcript:
    text: str
    cost_usd: float | None = 0.0  # none when the price is unknown


@dataclass(frozen=True)
class HostedTranscriber:
    name: str
    provider: Provider
    rates: Rates | None = field(default=None, compare=False)
    budget: Budget = field(default_factory=Budget, compare=False)

    @property
    def price(self) -> Price:
        return Price(self.name, self.provider.base_url, self.rates, self.provider.price_list)

    def load(self) -> None:
        pass

    def transcribe(self, wav: bytes) -> str:
        return self.metered(wav).text

    def metered(self, wav: bytes) -> Transcript:
        import openai  # slow to import

        with openai.OpenAI(
            base_url=self.provider.base_url, api_key=self.provider.key or "none", max_retries=4
        ) as client:
            try:
                answer = client.audio.transcriptions.create(model=self.name, file=("speech.wav", wav, "audio/wav"))
            except openai.APIStatusError as error:
                body = self.provider.redact(error.response.text)
                raise refusal_of(error.status_code, body, error.response.headers) from error
            except openai.APIConnectionError as error:
                raise ProviderError("provider_outage", 502, f"{self.provider.host} could not be reached.") from error
        usage = answer.model_dump(warnings=False).get("usage") or {}
        tokens = Tokens(input=usage.get("input_tokens") or 0, output=usage.get("output_tokens") or 0)
        audio_tokens = (usage.get("input_token_details") or {}).get("audio_tokens") or tokens.input
        seconds = usage.get("seconds") or len(wav) / BYTES_A_SECOND
        return Transcript(answer.text, self.price.of_speech(seconds, tokens, audio_tokens))


def transcribe_metered(transcriber: Transcriber, wav: bytes) -> Transcript:
    if isinstance(transcriber, HostedTranscriber):
        return transcriber.metered(wav)
    return Transcript(transcriber.transcribe(wav))


def transcribe_logged(transcriber: Transcriber, wav: bytes, log: CallLog) -> Transcript:
    transcript = transcribe_metered(transcriber, wav)
    log.write("transcription", text=transcript.text, cost_usd=transcript.cost_usd)
    return transcript


def probe_clip() -> bytes:
    """A second of a tone: silence may never reach the model."""
    with wave.open(wav := io.BytesIO(), "wb") as sound:
        sound.setparams((*FORMAT, 0, "NONE", ""))
        sound.writeframes(b"".join(struct.pack("<h", int(8000 * math.sin(each / 6))) for each in range(FORMAT[2])))
    return wav.getvalue()


def is_speech_wav(wav: bytes) -> bool:
    try:
        with wave.open(io.BytesIO(wav)) as sound:
            return (sound.getnchannels(), sound.getsampwidth(), sound.getframerate()) == FORMAT
    except (wave.Error, EOFError, RuntimeError, struct.error):
        return False


def find_transcriber(
    choice: str | None,
    server: Server,
    *,
    needed_for: str | None,
    prices: Mapping[str, Rates] | None = None,
    budget: Budget | None = None,
    has_cost_limit: bool = False,
) -> Transcriber | None:
    """`needed_for` names a task with audio that a model will be given, if there is one."""
    from codesign.media import whisper

    if choice == NONE:
        return None
    if choice not in (None, LOCAL):
        name = str(choice)
        hosted = HostedTranscriber(name, find_provider(server), (prices or {}).get(name), budget or Budget())
        if has_cost_limit and not hosted.price.is_known:
            raise UsageError(
                f"No price is known for the transcriber '{name}', so a limit on cost cannot be held. "
                "Give its per_minute in --prices, or use --transcriber whisper."
            )
        return hosted
    if whisper.is_installed():
        return whisper.LocalWhisper()
    if choice or needed_for:
        raise UsageError(
            f"{f'{needed_for} has audio, and there is no transcriber' if needed_for else 'Whisper is not installed'}. "
            "Install the local one (pip install '.[whisper]' in codesign's folder), name one at your provider "
            "(--transcriber whisper-1), or go without (--transcriber none)."
        )
    return None
