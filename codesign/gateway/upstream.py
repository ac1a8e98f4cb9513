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
from codesign.gateway.chat import Json, Reply
from codesign.gateway.provider import Provider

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


class Upstream:
    def __init__(self, provider: Provider, retries: Retries, closed: threading.Event) -> None:
        self._provider, self._retries, self._closed = provider, retries, closed
        self._http = httpx2.Client(timeout=TIMEOUT, headers=provider.headers)

    def close(self) -> None:
        self._http.close()

    def forward(
        self,
        request: Json,
        reply: Reply,
        client: Client,
        *,
        with_usage: bool,
        on_retry: Callable[[Refusal, float], None],
    ) -> None:
        """Fills `reply`, or raises Refusal. `on_retry` is told of each failure, and of the seconds that it costs."""
        for attempt in range(1, self._retries.attempts + 1):
            start = time.monotonic()
            try:
                self._try_once(request, reply, client, with_usage)
                return
            except Refusal as refusal:
                if refusal.cause != "provider_outage" or client.is_answered or attempt == self._retries.attempts:
                    raise
                backoff_sec = self._retries.first_wait_sec * 2 ** (attempt - 1) * random.uniform(0.8, 1.2)
                wait_sec = backoff_sec if refusal.retry_after_sec is None else refusal.retry_after_sec
                wait_sec = min(wait_sec, self._retries.longest_wait_sec)
                on_retry(refusal, time.monotonic() - start + wait_sec)
                if self._closed.wait(wait_sec):
                    raise

    def _try_once(self, request: Json, reply: Reply, client: Client, with_usage: bool) -> None:
        url, headers = f"{self._provider.base_url}/chat/completions", {"Content-Type": "application/json"}
        try:
            with self._http.stream("POST", url, content=json.dumps(request), headers=headers) as response:
                if response.is_success and "text/event-stream" in response.headers.get("content-type", ""):
                    self._relay(response, reply, client, with_usage)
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

    def _relay(self, response: httpx2.Response, reply: Reply, client: Client, with_usage: bool) -> None:
        for event in _events(response.iter_bytes()):
            data = b"".join(line[5:].strip() for line in event.splitlines() if line.startswith(b"data:"))
            if data == b"[DONE]":
                reply.is_finished = True
            elif data:
                chunk = self._parse(data.decode(errors="replace"))
                reply.add(chunk)
                if chunk.get("usage") and not chunk.get("choices") and not with_usage:
                    continue  # we asked for it; the agent does not expect it
            client.stream(event + b"\n\n")
        if not reply.is_finished:
            raise Refusal("provider_outage", 502, "The provider's stream broke off.")

    def _parse(self, text: str) -> Json:
        """Some providers send their errors with status 200."""
        body = None
        with contextlib.suppress(ValueError):
            body = json.loads(text)
        if isinstance(body, dict) and not body.get("error"):
            return body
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
