"""One try's gateway: pins the model, holds the budget, and knows how the try really ended."""

import json
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path

from codesign.gateway import chat
from codesign.gateway.causes import Refusal
from codesign.gateway.endpoint import Endpoint, Route
from codesign.gateway.log import CallLog
from codesign.gateway.provider import Provider
from codesign.gateway.transcribers import BadClip, SpeechAllowance, Transcriber
from codesign.gateway.upstream import Client, Retries, Upstream
from codesign.gateway.usage import Tokens, price_usd
from codesign.sandbox.box import scratch_folder

DUMMY_KEY = "sk-the-gateway-holds-the-key"
DRAIN_SEC = 120


@dataclass(frozen=True)
class Stop:
    reason: str
    detail: str = ""


@dataclass(frozen=True)
class ModelAccess:
    model: str
    provider: Provider
    max_calls: int
    max_cost_usd: float | None = None
    retries: Retries = field(default_factory=Retries)


class Gateway:
    def __init__(
        self, access: ModelAccess | None, log: Path, cancel: threading.Event, transcriber: Transcriber | None = None
    ) -> None:
        self.stop: Stop | None = None  # once set, the agent must be ended
        self.last_refusal: Stop | None = None  # why it ended, if it ends with no further answer
        self.lost_sec = 0.0  # to the provider's faults and our transcriber: not the agent's time
        self._access, self._log, self._cancel = access, CallLog(log), cancel
        self._speech = SpeechAllowance(transcriber)
        self._lock = threading.Lock()
        self._closed = threading.Event()
        self._calls = self._answers = self._in_flight = 0
        self._cost_usd = 0.0
        self._unanswered: set[_Metered] = set()
        self._resources = ExitStack()

    def __enter__(self) -> "Gateway":
        self.socket = self._resources.enter_context(scratch_folder()) / "gateway"
        if self._access:
            self._upstream = Upstream(self._access.provider, self._access.retries, self._closed)
            self._resources.callback(self._upstream.close)
        routes = {
            ("POST", "/chat/completions"): self._tracked(self._complete),
            ("POST", "/transcribe"): self._tracked(self._transcribe),
            ("GET", "/models"): self._list_models,
        }
        self._endpoint = self._resources.enter_context(Endpoint(self.socket, routes))
        threading.Thread(target=self._endpoint.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._closed.set()
        self._endpoint.shutdown()
        # A call in flight is paid for, so it is given time to be metered.
        start = time.monotonic()
        while self._in_flight and time.monotonic() - start < (3 if self._cancel.is_set() else DRAIN_SEC):
            time.sleep(0.02)
        self._resources.close()

    def has_stalled(self, longer_than_sec: float) -> bool:
        """Asked when time runs out: whether it went on a long call that the provider then fails, or never answers."""
        stalled = {
            each: each.failures for each in list(self._unanswered) if time.monotonic() - each.sent_at > longer_than_sec
        }
        start = time.monotonic()
        while any(
            each in self._unanswered and not (each.is_answered or each.failures > seen)
            for each, seen in stalled.items()
        ):
            if self._cancel.wait(0.05) or time.monotonic() - start > DRAIN_SEC:
                return True
        return any(each.failures > seen for each, seen in stalled.items())

    def _halt(self, reason: str, detail: str, client: Client) -> None:
        if not self._closed.is_set():
            self.stop = self.stop or Stop(reason, detail)
        client.answer(400, chat.error_body(detail, reason), reason)

    def _tracked(self, route: Route) -> Route:
        def tracked(body: bytes, client: Client) -> None:
            with self._lock:
                self._in_flight += 1
            try:
                route(body, client)
            except Exception as error:
                self._halt("unforeseen", f"The gateway failed: {type(error).__name__}: {error}", client)
            finally:
                with self._lock:
                    self._in_flight -= 1

        return tracked

    def _list_models(self, _: bytes, client: Client) -> None:
        models = [{"id": self._access.model, "object": "model"}] if self._access else []
        client.answer(200, json.dumps({"object": "list", "data": models}).encode())

    def _complete(self, body: bytes, client: Client) -> None:
        try:
            asked = json.loads(body)
            if not isinstance(asked["messages"], list):
                raise TypeError
        except (ValueError, LookupError, TypeError, RecursionError):
            client.answer(400, chat.error_body("Send a JSON object with a list of messages.", "bad_request"))
            return
        if not (access := self._access):
            self._halt("unknown_model", "The harness called a model, and none was given. Add --model.", client)
        elif stop := self._admit(access):
            self._halt(stop.reason, stop.detail, client)
        else:
            self._forward(access, asked, client)

    def _admit(self, access: ModelAccess) -> Stop | None:
        with self._lock:
            if self.stop:
                return self.stop
            if self._calls >= access.max_calls:
                return Stop("max_steps", f"The limit of {access.max_calls} model calls was reached.")
            if access.max_cost_usd is not None and self._cost_usd >= access.max_cost_usd:
                return Stop("max_cost", f"The limit of ${access.max_cost_usd:g} was reached.")
            self._calls += 1
        return None

    def _forward(self, access: ModelAccess, asked: chat.Json, client: Client) -> None:
        request, reply = chat.pinned(asked, access.model), chat.Reply()
        call = self._log.sent(request)

        def on_retry(refusal: Refusal, lost_sec: float) -> None:
            self.lost_sec += lost_sec
            metered.sent_at, metered.failures = time.monotonic(), metered.failures + 1
            self._log.write("retry", call=call, detail=str(refusal))

        metered = _Metered(client, lambda: self._meter(access, call, reply))
        self._unanswered.add(metered)
        try:
            self._upstream.forward(request, reply, metered, with_usage=chat.asks_for_usage(asked), on_retry=on_retry)
            metered.settle()
        except Refusal as refusal:
            if client.is_answered:  # a broken stream: what came of it may be billed
                metered.settle()
            else:
                self._log.write("refusal", call=call, cause=refusal.cause, detail=str(refusal))
            metered.failures += refusal.cause == "provider_outage"
            self._refuse(refusal, client)
        finally:
            self._unanswered.discard(metered)

    def _meter(self, access: ModelAccess, call: str, reply: chat.Reply) -> None:
        cost_usd = price_usd(reply.tokens or Tokens(), access.model, access.provider.base_url)
        self._log.answered(call, reply.message, reply.tokens, cost_usd)
        with self._lock:
            self._answers += 1
            self._cost_usd += cost_usd or 0
            self.last_refusal = None
            if reply.is_finished and reply.tokens is None and access.max_cost_usd is not None:
                detail = "The provider reports no token counts, so a cost limit cannot be held."
                self.stop = self.stop or Stop("rejected_request", detail)

    def _refuse(self, refusal: Refusal, client: Client) -> None:
        # A provider that has never answered is not set up for this harness, whatever it calls the fault.
        cause = "rejected_request" if refusal.cause == "bad_request" and not self._answers else refusal.cause
        cause = "bad_request" if cause == "unknown_model" and self._answers else cause  # it has just answered
        stop = Stop(cause, str(refusal))
        is_recoverable = cause in ("context_overflow", "bad_request") or (cause == "rejected_request" and self._answers)
        if not self._closed.is_set():
            if is_recoverable:
                self.last_refusal = stop
            else:
                self.stop = self.stop or stop
        client.answer(refusal.status, refusal.body.encode(), cause)

    def _transcribe(self, wav: bytes, client: Client) -> None:
        start = time.monotonic()
        try:
            text = self._speech.transcribe(wav)
        except BadClip as problem:
            client.answer(400, chat.error_body(str(problem), "bad_request"))
        except Refusal as refusal:
            self._halt(refusal.cause, f"The transcriber failed: {refusal}", client)
        else:
            self.lost_sec += time.monotonic() - start
            self._log.write("transcription", text=text)
            client.answer(200, json.dumps({"text": text}).encode())


@dataclass(eq=False)
class _Metered:
    """Meters a call before the agent has the end of it, so that its next call meets an up-to-date budget."""

    client: Client
    meter: Callable[[], None] | None
    sent_at: float = field(default_factory=time.monotonic)
    failures: int = 0

    @property
    def is_answered(self) -> bool:
        return self.client.is_answered

    def settle(self) -> None:
        meter, self.meter = self.meter, None
        if meter:
            meter()

    def answer(self, status: int, body: bytes, cause: str | None = None) -> None:
        self.settle()
        self.client.answer(status, body, cause)

    def stream(self, event: bytes) -> None:
        if event.rstrip().endswith(b"[DONE]"):
            self.settle()
        self.client.stream(event)
