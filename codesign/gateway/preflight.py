"""A call like the run's own, before the run, so that a bad key, model or parameter costs seconds."""

import base64
import io
import threading
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Literal

from PIL import Image

from codesign.errors import UsageError
from codesign.gateway.access import ModelAccess
from codesign.gateway.causes import ProviderError
from codesign.gateway.direct import NO_SUCH_ROUTE, DirectCalls, may_pass_in_another_api
from codesign.gateway.provider import Provider, Route
from codesign.gateway.routes import Malformed
from codesign.gateway.translation.bridge import TARGETS
from codesign.gateway.translation.history import SYSTEM_ROLES, tidy
from codesign.gateway.translator import Untranslatable, require_litellm
from codesign.gateway.upstream import Client, NoClient, Retries
from codesign.gateway.wires import WIRES, Api, Json, Request
from codesign.gateway.wires.wire import PING

Announce = Callable[[str], None]

_PARAMETERS = {"type": "object", "properties": {"word": {"type": "string"}}}
_TOOL = {"type": "function", "function": {"name": "reply", "description": "Say a word.", "parameters": _PARAMETERS}}


def usual_request(api: Api) -> Request:
    """With a tool, as nearly every agent's has."""
    chat = WIRES["chat"].ping(None) | {"tools": [_TOOL]}
    return Request(WIRES[api], chat if api == "chat" else TARGETS[api].body(chat, tidy(chat["messages"]), ""))


def preflight(access: ModelAccess, sent: Request, log: Path, announce: Announce, *, with_image: bool) -> Provider:
    """Gives the provider, with the APIs in which it takes what a harness `sent`. An outage is left to the trials."""
    api, refused = sent.wire.api, list[tuple[ModelAccess, ProviderError]]()
    for provider in _candidates(access.provider, api):
        tried = replace(access, provider=provider)
        if api not in (*provider.apis, "chat"):
            why = f" ({refused[0][1]})" if refused else ""
            require_litellm(f"{provider.host} does not take the harness's call in the {api} API{why}")
        if not (refusal := _try(tried, sent, log, with_image)):
            return provider
        if refusal.cause == "provider_outage" and refusal.status not in NO_SUCH_ROUTE:
            if any(each.provider.apis == ("chat",) for each, _ in refused):
                break
            assumed = access.provider if provider.apis == ("chat",) else provider
            spoken = api if api in assumed.apis else assumed.apis[0]
            announce(f"{provider.host} is not answering now, and is taken to speak the {spoken} API. {refusal}")
            return assumed
        refused.append((tried, refusal))
        if refusal.status == 401 or (provider.apis == ("chat",) and not may_pass_in_another_api(refusal)):
            break
    # An API that the server lacks says nothing of the fault, and Responses is where OpenAI would have taken the call.
    telling = [each for each in refused if each[1].status not in NO_SUCH_ROUTE] or [
        each for each in refused if each[0].provider.apis == ("chat",)
    ]
    access, refusal = (telling or refused)[-1]
    host = access.provider.host
    if refusal.cause == "bad_key":
        raise UsageError(str(refusal))
    if with_image and not _try(access, sent, log, False):
        raise UsageError(
            f"'{access.model}' takes no images, and these tasks have some. {refusal}\n"
            "Choose other tasks with --task, or let it work without seeing them: --no-preflight."
        )
    if refusal.cause == "unknown_model":
        raise UsageError(f"{host} has no model '{access.model}'; check --model and --base-url. {refusal}")
    raise UsageError(f"{host} refused a test call to '{access.model}'. {refusal}")


def preflight_own_model(
    role: Literal["judge", "user"], model: str, route: Route, retries: Retries, log: Path, announce: Announce
) -> None:
    """Both roles need tools, and the judge needs pictures too."""
    body = WIRES["chat"].ping(_picture() if role == "judge" else None) | {"model": model, "tools": [_TOOL]}
    with closing(DirectCalls({model: route}, log, threading.Event(), None, _brief(retries))) as calls:
        try:
            calls.complete(body)
        except ProviderError as refusal:
            if refusal.cause != "provider_outage":
                raise UsageError(f"The {role} model '{model}' cannot be used. {refusal}") from refusal
            announce(f"{route.provider.host} is not answering now. {refusal}")


def _candidates(provider: Provider, api: Api) -> list[Provider]:
    """The harness's own API comes first, so that a pair is translated only if it must be."""
    if provider.is_known or (api != "chat" and api in provider.apis):
        return [provider]
    choices: list[tuple[Api, ...]] = [("chat", api)] if api != "chat" and api in provider.may_speak else []
    choices += [("chat",)] if api == "responses" else [("chat",), ("responses",)]
    return [replace(provider, apis=each) for each in choices]


def _try(access: ModelAccess, sent: Request, log: Path, with_image: bool) -> ProviderError | None:
    """By the way that the gateway would send it."""
    request, provider, outcomes = _as_a_test(sent, with_image), access.provider, list[ProviderError | None]()
    routes = {access.model: Route(provider, access.model, access.rates)}
    with closing(DirectCalls(routes, log, threading.Event(), None, _brief(access.retries))) as calls:

        def send(outgoing: Request, client: Client) -> None:
            try:
                calls.send(access.confined(outgoing), access.model)
                outcomes.append(None)
            except ProviderError as refusal:
                outcomes.append(refusal)
            client.answer(400, outgoing.wire.error_body("The preflight needs no answer.", "preflight"))

        if request.wire.api in provider.apis:
            send(request, NoClient())
        else:
            _translate(access, request, send, outcomes)
    return outcomes[0]


def _translate(
    access: ModelAccess, request: Request, send: Callable[[Request, Client], None], outcomes: list[ProviderError | None]
) -> None:
    api, provider = request.wire.api, access.provider
    assert access.translator
    try:
        access.translator.translate(access.confined(request), access.model, provider.apis[0], NoClient(), send)
    except (Untranslatable, Malformed) as problem:
        if not outcomes:
            raise UsageError(
                f"The harness's {api} call cannot be translated for {provider.host}: {problem}"
            ) from problem


def _as_a_test(sent: Request, with_image: bool) -> Request:
    """Its tools, parameters and headers as they came, and its messages with few words."""
    wire, key = sent.wire, sent.wire.conversation_key
    turns: list[Json] = [each for each in sent.body[key] if isinstance(each, dict)]
    opening = [
        each if "tools" in each else each | {"content": PING}
        for each in turns
        if "tools" in each or (wire.api != "messages" and each.get("role") in SYSTEM_ROLES)
    ]
    conversation = [*opening, *wire.ping(_picture() if with_image else None)[key]]
    return replace(sent, body={key: conversation} | {name: each for name, each in sent.body.items() if name != key})


def _picture() -> str:
    png = io.BytesIO()
    Image.new("RGB", (64, 64), "teal").save(png, "PNG")
    return base64.b64encode(png.getvalue()).decode()


def _brief(retries: Retries) -> Retries:
    return replace(retries, attempts=2, longest_wait_sec=10)
