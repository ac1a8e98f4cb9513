"""Our own calls to a model, with the retries, metering and log that an agent's calls get."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from pathlib import Path

from codesign.errors import Cancelled
from codesign.gateway.causes import Refusal
from codesign.gateway.chat import Json, Reply
from codesign.gateway.log import CallLog
from codesign.gateway.provider import Provider
from codesign.gateway.upstream import Retries, Upstream
from codesign.gateway.usage import Tokens, price_usd


class OverBudget(Exception):
    pass


class DirectCalls:
    def __init__(
        self, provider: Provider, log: Path, cancel: threading.Event, max_cost_usd: float | None, retries: Retries
    ) -> None:
        self._provider, self._cancel, self._max_cost_usd = provider, cancel, max_cost_usd
        self._log, self._upstream = CallLog(log), Upstream(provider, retries, cancel)
        self._cost_usd = 0.0

    def close(self) -> None:
        self._upstream.close()

    def complete(self, request: Json) -> Json:
        """The model's message. Raises Refusal or OverBudget."""
        if self._max_cost_usd is not None and self._cost_usd >= self._max_cost_usd:
            raise OverBudget(f"the limit of ${self._max_cost_usd:g} was reached")
        call, reply = (
            self._log.sent({**request, "messages": [_without_images(each) for each in request["messages"]]}),
            Reply(),
        )

        def on_retry(refusal: Refusal, _: float) -> None:
            self._log.write("retry", call=call, detail=str(refusal))

        try:
            self._until_cancelled(
                lambda: self._upstream.forward(request, reply, _Nobody(), with_usage=True, on_retry=on_retry)
            )
        except Refusal as refusal:
            self._log.write("refusal", call=call, cause=refusal.cause, detail=str(refusal))
            raise
        cost_usd = price_usd(reply.tokens or Tokens(), request["model"], self._provider.base_url)
        self._log.answered(call, reply.message, reply.tokens, cost_usd)
        self._cost_usd += cost_usd or 0
        if reply.tokens is None and self._max_cost_usd is not None:
            raise Refusal(
                "rejected_request", 200, "The provider reports no token counts, so a cost limit cannot be held."
            )
        return reply.message

    def _until_cancelled(self, work: Callable[[], None]) -> None:
        """A model may think for minutes, and Ctrl-C should not wait for it."""
        future: Future[None] = Future()

        def run() -> None:
            try:
                work()
                future.set_result(None)
            except Exception as error:
                future.set_exception(error)

        threading.Thread(target=run, daemon=True).start()
        while not wait([future], timeout=0.2).done and not self._cancel.is_set():
            pass
        if self._cancel.is_set():
            raise Cancelled
        future.result()


class _Nobody:
    is_answered = False

    def answer(self, status: int, body: bytes, cause: str | None = None) -> None:
        pass

    def stream(self, event: bytes) -> None:
        pass


def _without_images(message: Json) -> Json:
    """They are in the evidence and the attachments already."""
    if not isinstance(message.get("content"), list):
        return message
    return {
        **message,
        "content": [{"type": "image_url"} if "image_url" in part else part for part in message["content"]],
    }
