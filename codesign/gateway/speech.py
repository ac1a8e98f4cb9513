"""One try's use of the transcriber."""

import json
import time
from collections.abc import Callable

from codesign.gateway.access import ModelAccess
from codesign.gateway.blame import settle
from codesign.gateway.causes import THE_PAIRS, ProviderError
from codesign.gateway.limits import CallLimits, Stop
from codesign.gateway.log import CallLog
from codesign.gateway.prices import Budget
from codesign.gateway.routes import Malformed
from codesign.gateway.transcribers import (
    BYTES_A_SECOND,
    MAX_SPEECH_SEC,
    HostedTranscriber,
    Transcriber,
    is_speech_wav,
    probe_clip,
    transcribe_logged,
    transcribe_metered,
)
from codesign.gateway.upstream import Client
from codesign.gateway.usage import Usage

SHORTEST_CLIP_SEC = 10  # as counted against the allowance


class Speech:
    def __init__(
        self, transcriber: Transcriber | None, access: ModelAccess | None, call_limits: CallLimits, log: CallLog
    ) -> None:
        self.lost_sec = 0.0
        self._transcriber, self._call_limits, self._log = transcriber, call_limits, log
        self._hosted = transcriber if isinstance(transcriber, HostedTranscriber) else None
        self._budget = access.budget if access else self._hosted.budget if self._hosted else Budget()
        self._max_cost_usd = access.max_cost_usd if access else None
        self._used_sec = 0.0

    def transcribe(self, wav: bytes, client: Client) -> Stop | None:
        """Raises Malformed for what the agent can mend or do without, which never ends a trial."""
        if not (transcriber := self._transcriber):
            raise Malformed("This run has no transcriber.")
        if not is_speech_wav(wav):
            raise Malformed("Send 16 kHz mono 16-bit WAV.")
        self._used_sec += max(SHORTEST_CLIP_SEC, len(wav) / BYTES_A_SECOND)
        if self._used_sec > MAX_SPEECH_SEC:
            raise Malformed(f"A trial may transcribe {MAX_SPEECH_SEC // 60} minutes.")
        if self._hosted and (stop := self._call_limits.admit_cost(self._budget, self._max_cost_usd)):
            return stop
        start = time.monotonic()

        def attempt() -> None:
            transcript = transcribe_logged(transcriber, wav, self._log)
            self._call_limits.charge(self._budget, transcript.cost_usd)
            self.lost_sec += time.monotonic() - start
            client.answer(200, json.dumps({"text": transcript.text}).encode())

        def probe() -> None:
            cost_usd = transcribe_metered(transcriber, probe_clip()).cost_usd
            self._budget.charge(cost_usd)
            self._log.probed(Usage(cost_usd=cost_usd), None)

        refusal = _refusal_in(attempt)
        if not (refusal := refusal and settle(refusal, lambda _: _refusal_in(probe), lambda _: _refusal_in(attempt))):
            return None
        if refusal.cause in THE_PAIRS:
            raise Malformed(f"The transcriber refused it. {refusal}")
        advice = f"{self._hosted.provider.key_advice} " if self._hosted and refusal.cause == "bad_key" else ""
        return self._call_limits.halt(Stop(refusal.cause, f"The transcriber failed: {advice}{refusal}"))


def _refusal_in(work: Callable[[], None]) -> ProviderError | None:
    try:
        work()
    except ProviderError as refusal:
        return refusal
    except OSError:
        raise
    except Exception as error:  # a local model has no statuses, and fails in its own ways on an odd clip
        return ProviderError("unexplained", 400, f"{type(error).__name__}: {error}", may_be_provoked=True)
    return None
