"""One call to the provider, with retries."""

import contextlib
import json
import random
import re
import threading
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Protocol

import httpx2

from codesign.gateway.causes import ProviderError, error_within, refusal_of
from codesign.gateway.provider import Provider
from codesign.gateway.wires import Json, Reply, Request

TIMEOUT = httpx2.Timeout(900, connect=20)
MAX_REPLY_BYTES = 128 * 2**20
HUGE_REQUEST_BYTES = 16 * 2**20  # a server may hang up on one of these rather than answer 413

_BLANK_LINE = re.compile(rb"\n\r?\n")
_KEEP_ALIVE = ("ping", "keepalive")


@dataclass(frozen=True)
class Retries:
    attempts: int = 5
    first_wait_sec: float = 1
    longest_wait_sec: float = 120
    silence_sec: float = 300  # after which a stream that has begun counts as broken


class Client(Protocol):
    """The agent's end of a call. Writing to one that has gone does nothing, so that the call is still metered."""

    @property
    def is_answered(self) -> bool: ...

    def answer(self, status: int, body: bytes, cause: str | None = None) -> None: ...

    def stream(self, event: bytes) -> None: ...


class NoClient:
    """For a call of our own, whose answer is read from its `Reply`."""

    is_answered = False

    def answer(self, status: int, body: bytes, cause: str | None = None) -> None:
        pass

    def stream(self, event: bytes) -> None:
        pass


# Told of each wait that is the provider's doing: the failure, if it was this call's own, and the seconds that it costs.
OnDelay = Callable[[ProviderError | None, float], None]


class Upstream:
    def __init__(self, provider: Provider, retries: Retries, closed: threading.Event) -> None:
        self._provider, self._retries, self._closed = provider, retries, closed
        self._http = httpx2.Client(timeout=TIMEOUT)

    def close(self) -> None:
        self._http.close()

    def forward(
        self, request: Request, model: str, reply: Reply, client: Client, on_delay: OnDelay, *, once: bool = False
    ) -> None:
        """Fills `reply`, or raises ProviderError."""
        url = request.wire.url(self._provider.base_url, model, is_streamed=request.is_streamed) + request.subpath
        cooldown, attempts = self._provider.cooldown, 1 if once else self._retries.attempts
        for attempt in range(1, attempts + 1):
            while wait_sec := cooldown.left_sec:
                on_delay(None, wait_sec)
                if self._closed.wait(wait_sec):
                    raise ProviderError("provider_outage", 429, "The provider asked us to wait.")
            start = time.monotonic()
            try:
                self._try_once(url, request, reply, client)
                return
            except ProviderError as refusal:
                if refusal.cause != "provider_outage" or client.is_answered or attempt == attempts:
                    raise
                wait_sec = self._retries.first_wait_sec * 2 ** (attempt - 1) * random.uniform(0.8, 1.2)
                if refusal.retry_after_sec is not None:
                    cooldown.extend(wait_sec := min(refusal.retry_after_sec, self._retries.longest_wait_sec))
                on_delay(refusal, time.monotonic() - start + wait_sec)
                if self._closed.wait(wait_sec):
                    raise

    def count_tokens(self, request: Request, model: str) -> bytes | None:
        """Free of charge. None if the provider will not."""
        url = request.wire.url(self._provider.base_url, model, is_streamed=False)
        url = url.replace(":generateContent", ":countTokens") if request.wire.api == "gemini" else f"{url}/count_tokens"
        with contextlib.suppress(httpx2.HTTPError):
            response = self._http.post(
                url, content=json.dumps(request.body), headers=self._headers(request), timeout=30
            )
            return response.content if response.is_success else None
        return None

    def _headers(self, request: Request) -> dict[str, str]:
        headers = {"content-type": "application/json", **request.headers}
        if request.wire.api == "messages":
            headers.setdefault("anthropic-version", "2023-06-01")
        if key := self._provider.key:
            # A server of several APIs, such as vLLM or a router, takes its key as a bearer token in all of them.
            bearer = {"Authorization": f"Bearer {key}"} if "chat" in self._provider.apis else {}
            headers |= request.wire.credentials(key) | bearer
        return headers

    def _try_once(self, url: str, request: Request, reply: Reply, client: Client) -> None:
        reply.restart()
        sent = json.dumps(request.body)
        try:
            with self._http.stream("POST", url, content=sent, headers=self._headers(request)) as response:
                if response.is_success and "text/event-stream" in response.headers.get("content-type", ""):
                    self._relay(response, request, reply, client)
                    return
                content = b"".join(_within_limit(response.iter_bytes()))
        except httpx2.HTTPError as error:
            text = self._provider.redact(f"{self._provider.host} could not be reached: {error or type(error).__name__}")
            raise ProviderError("provider_outage", 502, text, may_be_provoked=len(sent) > HUGE_REQUEST_BYTES) from error
        if not response.is_success:
            raise refusal_of(
                response.status_code, self._provider.redact(content.decode(errors="replace")), response.headers
            )
        self._read(content, reply)
        if not reply.is_finished:
            raise ProviderError("provider_outage", 502, "The provider's answer held no message.", may_be_provoked=True)
        client.answer(200, content)

    def _relay(self, response: httpx2.Response, request: Request, reply: Reply, client: Client) -> None:
        # The body's reads take their limit from here. The wait for the headers may be a queue, so it has a longer one.
        response.request.extensions["timeout"]["read"] = self._retries.silence_sec
        problem = "The provider's stream broke off."
        try:
            for event in split_events(_within_limit(response.iter_bytes())):
                self._relay_event(event, request, reply, client)
        except httpx2.ReadTimeout:
            problem = f"The provider's stream was silent for {self._retries.silence_sec:g} s."
        except httpx2.HTTPError:
            pass
        if not reply.is_finished:
            raise ProviderError("provider_outage", 502, problem)

    def _relay_event(self, event: bytes, request: Request, reply: Reply, client: Client) -> None:
        data = b"".join(line[5:].strip() for line in event.splitlines() if line.startswith(b"data:"))
        if data == b"[DONE]":
            reply.is_finished = reply.is_at_its_end = True
        elif data:
            try:
                chunk = self._read(data, reply)
            except ProviderError as refusal:
                refusal.event = self._provider.redact(event.decode(errors="replace")).encode() + b"\n\n"
                raise
            if chunk.get("type") not in _KEEP_ALIVE:
                reply.heard_at = time.monotonic()
            if request.hides_usage and chunk.get("usage") and not chunk.get("choices"):
                return
        client.stream(event + b"\n\n")

    def _read(self, data: bytes, reply: Reply) -> Json:
        """Errors also come with status 200: in a stream, or from a careless server."""
        try:
            body: Json = json.loads(data.decode(errors="replace"))
            if not (error := error_within(body)):
                reply.add(body)
                return body
            reply.count(body)
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as problem:
            text = self._provider.redact(data.decode(errors="replace"))[:1000]
            raise ProviderError("provider_outage", 502, f"Unreadable: {text}", may_be_provoked=True) from problem
        status, text = error
        raise refusal_of(status, self._provider.redact(text), {})


def _within_limit(chunks: Iterator[bytes]) -> Iterator[bytes]:
    size = 0
    for chunk in chunks:
        if (size := size + len(chunk)) > MAX_REPLY_BYTES:
            text = f"The reply is over {MAX_REPLY_BYTES // 2**20} MiB."
            raise ProviderError("unexplained", 400, text, may_be_provoked=True, is_worth_repeating=False)
        yield chunk


def split_events(chunks: Iterator[bytes]) -> Iterator[bytes]:
    """Split as bytes, since text may hold characters that Python takes for line ends. Each byte is searched once."""
    pending = bytearray()
    for chunk in chunks:
        searched, start = max(0, len(pending) - 2), 0
        pending += chunk
        for end, following in [each.span() for each in _BLANK_LINE.finditer(pending, searched)]:
            yield bytes(pending[start:end]).replace(b"\r\n", b"\n").removesuffix(b"\r")
            start = following
        del pending[:start]
    if last := bytes(pending).strip():
        yield last.replace(b"\r\n", b"\n")
