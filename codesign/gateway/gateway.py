"""One try's gateway: passes or translates each call to the pair's model, and meters it."""

import json
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from pathlib import Path

from codesign.gateway.access import ModelAccess
from codesign.gateway.causes import Refusal
from codesign.gateway.endpoint import Asked, serving
from codesign.gateway.log import CallLog
from codesign.gateway.referee import Referee, Stop
from codesign.gateway.routes import Malformed, only_counts, read_request, wire_for
from codesign.gateway.transcribers import BadClip, SpeechAllowance, Transcriber
from codesign.gateway.translator import Untranslatable
from codesign.gateway.upstream import Client, Upstream
from codesign.gateway.wires import WIRES, Reply, Request, Wire
from codesign.sandbox.box import scratch_folder

DUMMY_KEY = "sk-the-gateway-holds-the-key"
DRAIN_SEC = 120
CHARACTERS_A_TOKEN = 4


class Gateway:
    def __init__(
        self, access: ModelAccess | None, log: Path, cancel: threading.Event, transcriber: Transcriber | None = None
    ) -> None:
        self.referee = Referee()
        self.lost_sec = 0.0  # to the provider's faults and our transcriber: not the agent's time
        self._access, self._log, self._cancel = access, CallLog(log), cancel
        self._speech = SpeechAllowance(transcriber)
        self._in_flight: set[object] = set()
        self._unanswered: set[_Metered] = set()
        self._resources = ExitStack()

    def __enter__(self) -> "Gateway":
        self.socket = self._resources.enter_context(scratch_folder()) / "gateway"
        if self._access:
            self._upstream = Upstream(self._access.provider, self._access.retries, self.referee.closed)
            self._resources.callback(self._upstream.close)
        self._resources.callback(self._drain)
        self._resources.enter_context(serving(self.socket, self._attend))
        return self

    def __exit__(self, *_: object) -> None:
        self.referee.closed.set()
        self._resources.close()

    def _drain(self) -> None:
        """A call in flight is paid for, so it is given time to be metered."""
        start = time.monotonic()
        while self._in_flight and time.monotonic() - start < (3 if self._cancel.is_set() else DRAIN_SEC):
            time.sleep(0.02)

    def long_calls(self, longer_than_sec: float) -> dict["_Metered", int]:
        """Those still unanswered, with how often each has failed so far."""
        now = time.monotonic()
        return {each: each.failures for each in list(self._unanswered) if now - each.sent_at > longer_than_sec}

    def has_stalled(self, stalled: dict["_Metered", int]) -> bool:
        """Whether the provider goes on to fail one of these long calls, or never answers it."""
        start = time.monotonic()
        while any(
            each in self._unanswered and not (each.is_answered or each.failures > seen)
            for each, seen in stalled.items()
        ):
            if self._cancel.wait(0.05) or time.monotonic() - start > DRAIN_SEC:
                return True
        return any(each.failures > seen for each, seen in stalled.items())

    def _attend(self, asked: Asked, client: Client) -> None:
        wire = wire_for(asked.path)
        self._in_flight.add(client)
        try:
            if wire:
                self._call_model(read_request(wire, asked), client, only_counts(asked.path))
            elif asked.path.endswith("/transcribe"):
                self._transcribe(asked.body, client)
            elif asked.path.endswith("/models"):
                models = [{"id": self._access.model, "object": "model"}] if self._access else []
                client.answer(200, json.dumps({"object": "list", "data": models}).encode())
            else:
                client.answer(404, WIRES["chat"].error_body("This gateway serves model calls only.", "not_found"))
        except Malformed as problem:
            client.answer(400, (wire or WIRES["chat"]).error_body(str(problem), "bad_request"))
        except Exception as error:
            self._halt(Stop("unforeseen", f"The gateway failed: {type(error).__name__}: {error}"), wire, client)
        finally:
            self._in_flight.discard(client)

    def _halt(self, stop: Stop, wire: Wire | None, client: Client) -> None:
        _tell(self.referee.halt(stop), wire or WIRES["chat"], client)

    def _call_model(self, request: Request, client: Client, only_count: bool) -> None:
        if not (access := self._access):
            stop = Stop("unknown_model", "The harness called a model, and none was given. Add --model.")
            self._halt(stop, request.wire, client)
        elif only_count:
            self._count_tokens(access, request, client)
        elif request.wire.api in access.provider.apis:
            self._pass_on(access, request, client)
        else:
            self._translate(access, request, client)

    def _count_tokens(self, access: ModelAccess, request: Request, client: Client) -> None:
        """A rough count where the provider gives none: harnesses use it only to know when to shorten their context."""
        wire, body = request.wire, request.body
        pinned = replace(request, body=body | {"model": access.model}) if "model" in body else request
        counted = self._upstream.count_tokens(pinned, access.model) if wire.api in access.provider.apis else None
        rough = len(json.dumps(body)) // CHARACTERS_A_TOKEN
        client.answer(
            200, counted or json.dumps({"totalTokens" if wire.api == "gemini" else "input_tokens": rough}).encode()
        )

    def _translate(self, access: ModelAccess, request: Request, client: Client) -> None:
        """The translator's own call comes back through `_pass_on`, so there is one meter, on the provider's side."""
        stops: list[Stop | None] = []

        def on_call(translated: Request, translator: Client) -> None:
            self._in_flight.add(translator)
            try:
                stops.append(self._pass_on(access, translated, translator))
            finally:
                self._in_flight.discard(translator)

        try:
            if not access.translator:
                raise Untranslatable("the provider does not speak its API")
            offline = request if access.allows_web else replace(request, body=request.wire.offline(request.body))
            access.translator.translate(offline, access.model, access.provider.apis[0], client, on_call)
        except Untranslatable as problem:
            if stop := next(filter(None, stops), None) or self.referee.stop or self.referee.last_refusal:
                _tell(stop, request.wire, client)
            else:
                detail = f"A {request.wire.api} call could not be translated: {problem}"
                self._halt(Stop("rejected_request", detail), request.wire, client)

    def _pass_on(self, access: ModelAccess, asked: Request, client: Client) -> Stop | None:
        if stop := self.referee.admit(access):
            _tell(stop, asked.wire, client)
            return stop
        request, reply = access.confined(asked), asked.wire.reply()
        call, had_tools = self._log.sent(request), bool(request.wire.tools(request.body))

        def on_delay(refusal: Refusal | None, lost_sec: float) -> None:
            self.lost_sec += lost_sec
            metered.sent_at = time.monotonic()
            if refusal:
                metered.failures += 1
                self._log.write("retry", call=call, detail=str(refusal))

        def meter() -> None:
            usage = access.price.usage(reply.tokens) if reply.tokens else None
            self._log.answered(call, reply.message, usage)
            self.referee.charge(access, usage)
            if reply.is_finished:
                self.referee.answered(access, was_counted=usage is not None, had_tools=had_tools)

        self._unanswered.add(metered := _Metered(client, reply, meter))
        try:
            self._upstream.forward(request, access.model, reply, metered, on_delay)
            metered.settle()
        except Refusal as refusal:
            if client.is_answered:  # a broken stream: what came of it may be billed
                metered.settle()
            else:
                self._log.write("refusal", call=call, cause=refusal.cause, detail=str(refusal))
            metered.failures += refusal.cause == "provider_outage"
            stop = self.referee.refused(refusal, in_mid_stream=client.is_answered, had_tools=had_tools)
            client.answer(refusal.status, refusal.body.encode(), stop.reason)
        finally:
            self._unanswered.discard(metered)
        return stop

    def _transcribe(self, wav: bytes, client: Client) -> None:
        start = time.monotonic()
        try:
            text = self._speech.transcribe(wav)
        except BadClip as problem:
            raise Malformed(problem) from problem
        except Refusal as refusal:
            self._halt(Stop(refusal.cause, f"The transcriber failed: {refusal}"), None, client)
        else:
            self.lost_sec += time.monotonic() - start
            self._log.write("transcription", text=text)
            client.answer(200, json.dumps({"text": text}).encode())


def _tell(stop: Stop, wire: Wire, client: Client) -> None:
    client.answer(400, wire.error_body(stop.detail, stop.reason), stop.reason)


@dataclass(eq=False)
class _Metered:
    """Meters a call before the agent has the end of it, so that its next call meets an up-to-date budget."""

    client: Client
    reply: Reply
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
        if self.reply.is_at_its_end:
            self.settle()
        self.client.stream(event)
