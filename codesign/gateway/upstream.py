"""One call to the provider, with retries."""

import contextlib
import json
import random
import threading
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import Protocol

import httpx2

from codesign.gateway.causes import Refusal, classify
from codesign.gateway.provider import Provider
from codesign.gateway.wires import Json, Reply, Request

TIMEOUT = httpx2.Timeout(900, connect=20)


@dataclass(frozen=True)
class Retries:
    attempts: int = 5
    first_wait_sec: float = 1
    longest_wait_sec: float = 120


class Client(Protocol):
    """The agent's end of a call. Writing to one that has gone does nothing, so that the call is still metered."""

    @property
    def is_answered(self) -> bool: ...

    def answer(self, status: int, body: bytes, cause: str | None = None) -> None: ...

    def stream(self, event: bytes) -> None: ...


class Nobody:
    """For a call of our own, whose answer is read from its `Reply`."""

    is_answered = False

    def answer(self, status: int, body: bytes, cause: str | None = None) -> None:
        pass

    def stream(self, event: bytes) -> None:
        pass


# Told of each wait that is the provider's doing: the failure, if it was this call's own, and the seconds that it costs.
OnDelay = Callable[[Refusal | None, float], None]


class Upstream:
    def __init__(self, provider: Provider, retries: Retries, closed: threading.Event) -> None:
        self._provider, self._retries, self._closed = provider, retries, closed
        self._http = httpx2.Client(timeout=TIMEOUT)

    def close(self) -> None:
        self._http.close()

    def forward(self, request: Request, model: str, reply: Reply, client: Client, on_delay: OnDelay) -> None:
        """Fills `reply`, or raises Refusal."""
        url = request.wire.url(self._provider.base_url, model, is_streamed=request.is_streamed)
        cooldown = self._provider.cooldown
        for attempt in range(1, self._retries.attempts + 1):
            while wait_sec := cooldown.left_sec:
                on_delay(None, wait_sec)
                if self._closed.wait(wait_sec):
                    raise Refusal("provider_outage", 429, "The provider asked us to wait.")
            start = time.monotonic()
            try:
                self._try_once(url, request, reply, client)
                return
            except Refusal as refusal:
                if refusal.cause != "provider_outage" or client.is_answered or attempt == self._retries.attempts:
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
        content = json.dumps(request.body)
        try:
            with self._http.stream("POST", url, content=content, headers=self._headers(request)) as response:
                if response.is_success and "text/event-stream" in response.headers.get("content-type", ""):
                    self._relay(response, request, reply, client)
                    return
                response.read()
        except httpx2.HTTPError as error:
            text = self._provider.redact(f"{self._provider.host} could not be reached: {error or type(error).__name__}")
            raise Refusal("provider_outage", 502, text) from error
        if not response.is_success:
            text = self._provider.redact(response.text)
            raise Refusal(classify(response.status_code, text), response.status_code, text, _retry_after(response))
        reply.add(self._parse(response.text))
        if not reply.is_finished:
            raise Refusal("provider_outage", 502, "The provider's answer held no message.")
        client.answer(200, response.content)

    def _relay(self, response: httpx2.Response, request: Request, reply: Reply, client: Client) -> None:
        for event in _events(response.iter_bytes()):
            data = b"".join(line[5:].strip() for line in event.splitlines() if line.startswith(b"data:"))
            if data == b"[DONE]":
                reply.is_finished = reply.is_at_its_end = True
            elif data:
                try:
                    chunk = self._parse(data.decode(errors="replace"))
                except Refusal:
                    if client.is_answered:  # too late for a status, and the agent may know what to do about it
                        client.stream(self._provider.redact(event.decode(errors="replace")).encode() + b"\n\n")
                    raise
                reply.add(chunk)
                if request.hides_usage and chunk.get("usage") and not chunk.get("choices"):
                    continue
            client.stream(event + b"\n\n")
        if not reply.is_finished:
            raise Refusal("provider_outage", 502, "The provider's stream broke off.")

    def _parse(self, text: str) -> Json:
        """Errors also come with status 200: in a stream, or from a careless server."""
        body = None
        with contextlib.suppress(ValueError):
            body = json.loads(text)
        if isinstance(body, dict):
            inner = body.get("response") if isinstance(body.get("response"), dict) else {}
            error = body.get("error") or (inner or {}).get("error") or (body.get("type") == "error" and body)
            if not error:
                return body
            text = json.dumps({"error": error})
        text = self._provider.redact(text)
        cause = classify(500, text) if body else "provider_outage"
        raise Refusal(cause, 502 if cause == "provider_outage" else 400, text)


def _events(chunks: Iterator[bytes]) -> Iterator[bytes]:
    """Split as bytes: text may hold characters that Python takes for line ends."""
    pending = b""
    for chunk in chunks:
        *events, pending = (pending + chunk).replace(b"\r\n", b"\n").split(b"\n\n")
        yield from events
    if pending.strip():
        yield pending.strip()


def _retry_after(response: httpx2.Response) -> float | None:
    header = response.headers.get("retry-after", "")
    with contextlib.suppress(ValueError):
        return max(0.0, float(header))
    with contextlib.suppress(ValueError, TypeError):
        return max(0.0, (parsedate_to_datetime(header) - datetime.now(UTC)).total_seconds())
    return None
