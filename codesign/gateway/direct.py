"""Our own calls to a model, with the retries, metering and log that an agent's calls get."""

import threading
from collections.abc import Callable, Mapping
from concurrent.futures import Future, wait
from dataclasses import replace
from pathlib import Path

from codesign.errors import Cancelled
from codesign.gateway.causes import ProviderError
from codesign.gateway.log import CallLog
from codesign.gateway.provider import Route
from codesign.gateway.translation.bridge import Bridge
from codesign.gateway.translation.history import for_claude_in_chat
from codesign.gateway.upstream import Client, NoClient, Retries, Upstream
from codesign.gateway.wires import WIRES, Api, Json, Request
from codesign.gateway.wires.wire import error_message

NO_SUCH_ROUTE = (404, 405, 501)


class OverBudget(Exception):
    pass


def may_pass_in_another_api(refusal: ProviderError) -> bool:
    return refusal.status in NO_SUCH_ROUTE or refusal.cause not in ("provider_outage", "bad_key", "context_overflow")


class DirectCalls:
    def __init__(
        self,
        routes: Mapping[str, Route],
        log: Path,
        cancel: threading.Event,
        max_cost_usd: float | None,
        retries: Retries,
    ) -> None:
        """`routes` are by each model's name as the user gave it."""
        self._routes, self._cancel, self._max_cost_usd = dict(routes), cancel, max_cost_usd
        self._upstreams = {model: Upstream(route.provider, retries, cancel) for model, route in routes.items()}
        self.log, self._bridge = CallLog(log), Bridge()
        self._apis: dict[str, Api] = {}  # in which each model has answered
        self._cost_usd = 0.0

    def close(self) -> None:
        for upstream in self._upstreams.values():
            upstream.close()

    def complete(self, body: Json) -> Json:
        """The model's message, for a request in Chat Completions. Raises ProviderError or OverBudget."""
        model = body["model"]
        provider = self._routes[model].provider
        api = self._apis.get(model, provider.apis[0])
        try:
            message = self._complete_in(api, body)
        except ProviderError as refusal:
            if model in self._apis or provider.is_known or api != "chat" or not may_pass_in_another_api(refusal):
                raise
            try:  # it may be OpenAI behind a proxy, whose reasoning models take tools only in Responses
                message = self._complete_in(api := "responses", body)
            except ProviderError as second:
                raise refusal if second.status in NO_SUCH_ROUTE else second from None
        self._apis[model] = api
        return message

    def _complete_in(self, api: Api, body: Json) -> Json:
        model, name, messages = body["model"], self._routes[body["model"]].name, list[Json]()
        if api == "chat":
            return self.send(Request(WIRES["chat"], for_claude_in_chat(body | {"model": name}, name)), model)

        def on_call(translated: Request, client: Client) -> None:
            self.send(translated, model, client=client)

        self._bridge.call(Request(WIRES["chat"], body), name, api, NoClient(), on_call, messages.append)
        return messages[0]

    def send(self, request: Request, model: str, client: Client | None = None) -> Json:
        route, upstream = self._routes[model], self._upstreams[model]
        if self._max_cost_usd is not None and self._cost_usd >= self._max_cost_usd:
            raise OverBudget(f"the limit of ${self._max_cost_usd:g} was reached")
        call, reply = self.log.sent(_without_images(request)), request.wire.reply()

        def on_delay(refusal: ProviderError | None, _: float) -> None:
            if refusal:
                self.log.write("retry", call=call, detail=str(refusal))

        try:
            self._until_cancelled(lambda: upstream.forward(request, route.name, reply, client or NoClient(), on_delay))
        except ProviderError as refusal:
            self.log.write("refusal", call=call, cause=refusal.cause, detail=str(refusal))
            if refusal.cause == "bad_key":
                raise replace(refusal, body=f"{route.provider.key_advice} {error_message(refusal.body)}") from None
            raise
        usage = route.price.of_call(reply.bills)
        self.log.answered(call, reply.message, usage)
        self._cost_usd += (usage and usage.cost_usd) or 0
        if usage is None and self._max_cost_usd is not None:
            raise ProviderError(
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


def _without_images(request: Request) -> Request:
    """They are in the evidence and the attachments already."""

    def bare(message: Json) -> Json:
        if not isinstance(content := message.get("content"), list):
            return message
        return {**message, "content": [{"type": "image"} if "image_url" in part else part for part in content]}

    wire, body = request.wire, request.body
    parameters = {key: each for key, each in body.items() if key not in (wire.conversation_key, *wire.prompt_keys)}
    tools = [{"type": "function", "function": each} for each in wire.tools(body)]
    messages = [bare(each) for each in wire.conversation(body)]
    return replace(request, wire=WIRES["chat"], body={**parameters, "messages": messages, "tools": tools})
