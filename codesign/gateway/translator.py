"""Translation between model APIs. litellm puts a call in Chat, and the bridge takes it on to any other API.

litellm is given agents' text, and would fetch any address in it; so it runs in a sandbox with no network, and never
holds a key. Its only way out is back to the gateway that asked.
"""

import json
import secrets
import threading
from contextlib import ExitStack
from dataclasses import replace
from importlib.util import find_spec

import httpx2

from codesign.errors import UsageError
from codesign.folders.scratch import scratch_folder
from codesign.gateway.endpoint import HttpRequest, serving
from codesign.gateway.routes import Malformed, read_request, wire_for
from codesign.gateway.translation.bridge import Bridge, OnCall
from codesign.gateway.translation.call_ids import name_calls, with_ids_of
from codesign.gateway.translation.history import calls_of, for_chat_server
from codesign.gateway.upstream import Client
from codesign.gateway.wires import Api, Json, Request
from codesign.sandbox.box import Command, Relay, Sandbox, SandboxError
from codesign.sandbox.launcher import dial_path
from codesign.sandbox.ports import answers_http
from codesign.sandbox.process import Process
from codesign.sandbox.python import python_argv, python_folders

START_SEC = 300


class Untranslatable(Exception):
    pass


def require_litellm(why: str) -> None:
    if not find_spec("litellm"):
        raise UsageError(
            f"{why}, so its calls must be translated. Run: pip install '.[translate]' in codesign's folder."
        )


class Translator:
    """One for a run. litellm is started when first needed: it takes seconds and hundreds of megabytes."""

    def __init__(self, sandbox: Sandbox) -> None:
        self.sandbox = sandbox
        self._bridge = Bridge()
        self._tickets: dict[str, OnCall] = {}
        self._lock = threading.Lock()
        self._resources = ExitStack()
        self._process: Process | None = None

    def __enter__(self) -> "Translator":
        return self

    def __exit__(self, *_: object) -> None:
        self._resources.close()

    def start(self) -> None:
        with self._lock:
            if self._process and self._process.wait(0) is None:
                return
            require_litellm("The provider does not speak the harness's API")
            scratch = self._resources.enter_context(scratch_folder())
            inlet = Relay(self.sandbox.port_for(4200), scratch / "in")
            outlet = Relay(self.sandbox.port_for(4201), scratch / "out")
            self._resources.enter_context(serving(outlet.path, self._hand_back))
            argv = [*python_argv("codesign.gateway.litellm_process"), str(inlet.port), str(outlet.port)]
            (scratch / "empty").mkdir()
            env = {"LITELLM_LOCAL_MODEL_COST_MAP": "True", "LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS": "True"}
            command = Command(
                argv, scratch / "empty", scratch, env, (), python_folders(), inlets=[inlet], outlets=[outlet]
            )
            process = self._resources.enter_context(self.sandbox.start(command))
            for _ in range(START_SEC * 10):
                if answers_http(lambda: dial_path(str(inlet.path)), "/", START_SEC) or process.wait(0.1) is not None:
                    break
            if process.wait(0) is not None:
                raise SandboxError(f"litellm did not start: {process.output[-500:]}")
            transport = httpx2.HTTPTransport(uds=str(inlet.path))
            self._http = self._resources.enter_context(httpx2.Client(transport=transport, timeout=None))
            self._process = process

    def translate(self, request: Request, model: str, into: Api, client: Client, on_call: OnCall) -> None:
        """Answers the client in the request's own API. `on_call` is given the translated request to forward."""
        if request.wire.api == "chat":
            self._bridge.call(request, model, into, client, on_call)
            return
        call_ids: list[str] = []

        def on_chat(chat: Request, litellm: Client) -> None:
            body = with_ids_of(request.body, chat.body) if request.wire.api == "gemini" else chat.body
            if into == "chat":
                on_call(replace(chat, body=for_chat_server(body, model)), litellm)
            else:
                self._bridge.call(replace(chat, body=body), model, into, litellm, on_call, note_calls)

        def note_calls(message: Json) -> None:
            call_ids.extend(each["id"] for each in calls_of(message))

        self._through_litellm(request, model, client, on_chat, call_ids)

    def _through_litellm(
        self, request: Request, model: str, client: Client, on_chat: OnCall, call_ids: list[str]
    ) -> None:
        self.start()
        self._tickets[ticket := secrets.token_hex(16)] = on_chat
        order = {"api": request.wire.api, "model": model, "ticket": ticket, "body": request.body}
        content, is_gemini = json.dumps(order | {"is_streamed": request.is_streamed}), request.wire.api == "gemini"
        try:
            with self._http.stream("POST", "http://translator/", content=content) as response:
                if not response.is_success:
                    raise Untranslatable(response.read().decode(errors="replace")[:500])
                if not request.is_streamed:
                    client.answer(200, name_calls(response.read(), call_ids) if is_gemini else response.read())
                elif is_gemini:
                    for line in filter(None, response.iter_lines()):
                        client.stream(b"data: " + name_calls(line.removeprefix("data:").encode(), call_ids) + b"\n\n")
                else:
                    for chunk in response.iter_bytes():
                        client.stream(chunk)
        except httpx2.HTTPError as error:
            raise Untranslatable(f"the translation broke off: {error}") from error
        finally:
            del self._tickets[ticket]

    def _hand_back(self, asked: HttpRequest, client: Client) -> None:
        _, ticket, path = asked.path.split("/", 2)
        if wire := wire_for(f"/{path}"):
            try:
                self._tickets[ticket](read_request(wire, replace(asked, path=path)), client)
            except Malformed as problem:
                client.answer(400, wire.error_body(str(problem), "bad_request"))
