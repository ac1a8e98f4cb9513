"""Each of the four APIs, passed through and translated."""

import json
import threading
from contextlib import contextmanager

import httpx2
import pytest

from codesign.gateway.access import ModelAccess
from codesign.gateway.gateway import Gateway
from codesign.gateway.log import read_calls, total_usage
from codesign.gateway.provider import Provider
from codesign.gateway.upstream import Retries
from support import KEY
from support.scripted_model import Fault, call, say

PNG = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=="
URL = f"data:image/png;base64,{PNG}"
SCHEMA = {"type": "object", "properties": {"command": {"type": "string"}}}
APIS = ("chat", "responses", "messages", "gemini")
ASKED = {
    "chat": {
        "messages": [{"role": "user", "content": [{"type": "text", "text": "Look"}, {"type": "image_url", "image_url": {"url": URL}}]}],
        "tools": [{"type": "function", "function": {"name": "shell", "parameters": SCHEMA}}],
    },
    "responses": {
        "input": [{"role": "user", "content": [{"type": "input_text", "text": "Look"}, {"type": "input_image", "image_url": URL}]}],
        "tools": [{"type": "function", "name": "shell", "parameters": SCHEMA}],
    },
    "messages": {
        "max_tokens": 99,
        "messages": [{"role": "user", "content": [{"type": "text", "text": "Look"}, {"type": "image", "source": {"type": "base64", "media_type": "image/png", "data": PNG}}]}],
        "tools": [{"name": "shell", "input_schema": SCHEMA}],
    },
    "gemini": {
        "contents": [{"role": "user", "parts": [{"text": "Look"}, {"inlineData": {"mimeType": "image/png", "data": PNG}}]}],
        "tools": [{"functionDeclarations": [{"name": "shell", "parametersJsonSchema": SCHEMA}]}],
    },
}  # fmt: skip
WEB = {"responses": {"type": "web_search"}, "messages": {"type": "web_search_20250305", "name": "web_search"}, "gemini": {"googleSearch": {}}}  # fmt: skip
EFFORT = {
    "chat": lambda body: body["reasoning_effort"],
    "responses": lambda body: body["reasoning"]["effort"],
    "messages": lambda body: body["output_config"]["effort"],
    "gemini": lambda body: body["generationConfig"]["thinkingConfig"]["thinkingLevel"],
}


@pytest.fixture
def connect(model, log, translator):
    @contextmanager
    def connected(provider_api, **options):
        model.apis = {provider_api}
        provider, retries = Provider(model.url, KEY, (provider_api,)), Retries(2, first_wait_sec=0.01)
        access = ModelAccess("the-model", provider, 50, None, retries, translator=translator, **options)
        with (
            Gateway(access, log, threading.Event()) as gateway,
            httpx2.Client(transport=httpx2.HTTPTransport(uds=str(gateway.socket)), timeout=None) as http,
        ):

            def ask(api, *, stream=False, **more):
                method = "streamGenerateContent?alt=sse" if stream else "generateContent"
                path = {"chat": "v1/chat/completions", "gemini": f"v1beta/models/other:{method}"}.get(api, f"v1/{api}")
                named = {} if api == "gemini" else {"model": "other", "stream": stream}
                return http.post(f"http://gateway/{path}", json=ASKED[api] | named | more)

            yield gateway.call_limits, ask, http

    return connected


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize("api", APIS)
def test_a_call_is_passed_through_pinned_metered_and_read_alike(connect, model, log, api, stream):
    model.script = [call("shell", command="ls -l") | {"content": "I will look."}]
    with connect(api, allows_web=True) as (call_limits, ask, _):
        assert ask(api, stream=stream, unheard_of=[1]).is_success
    [sent], [logged] = model.requests, read_calls(log)
    ours = ("model", "stream", "stream_options")
    assert {key: each for key, each in sent.items() if key not in ours} == ASKED[api] | {"unheard_of": [1]}
    assert "the-model" in (sent.get("model") or model.paths.pop())
    assert model.keys == {KEY if api in ("messages", "gemini") else f"Bearer {KEY}"}
    assert dict(total_usage(log).tokens) == model.ledger and call_limits.stop is None
    [text, picture], answer = logged.messages[0]["content"], logged.response["message"]
    assert text["text"] == "Look" and (log.parent / picture["source"]["path"]).read_bytes().startswith(b"\x89PNG")
    assert (answer["content"], [each["name"] for each in logged.tools]) == ("I will look.", ["shell"])
    assert json.loads(answer["tool_calls"][0]["function"]["arguments"]) == {"command": "ls -l"}


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize(
    ("api", "into"), [(api, into) for api in APIS for into in ("chat", "messages", "gemini") if api != into]
)
def test_any_api_reaches_any_provider_with_its_tools_and_pictures(connect, model, log, api, into, stream):
    model.script = [call("shell", command="pwd")]
    with connect(into) as (call_limits, ask, _):
        response = ask(api, stream=stream)
    assert response.is_success and call_limits.stop is None, response.text
    [sent] = map(json.dumps, model.requests)
    assert PNG in sent and '"shell"' in sent and '"command"' in sent
    assert '"shell"' in response.text and "wd" in response.text
    assert dict(total_usage(log).tokens) == model.ledger


def test_one_translator_serves_call_after_call(connect, translator):
    processes = []
    for _ in range(2):
        with connect("chat") as (_, ask, _):
            assert ask("messages").is_success
        processes.append(translator._process)
    assert processes[0] is processes[1]


def test_a_request_cannot_set_the_translators_own_options(connect, model, outside_port):
    with connect("chat") as (_, ask, _):
        response = ask("messages", api_base=f"http://127.0.0.1:{outside_port}", mock_response="Free answer")
    assert "Done." in response.text and len(model.requests) == 1


@pytest.mark.parametrize(
    ("fault", "cause", "words"),
    [
        (Fault(400, "maximum context length"), "context_overflow", "prompt is too long"),
        (Fault(503), "provider_outage", "503"),
    ],
)
def test_a_refusal_keeps_its_cause_through_translation(connect, model, fault, cause, words):
    model.script = [fault]
    with connect("chat") as (call_limits, ask, _):
        assert words in ask("messages", stream=True).json()["error"]["message"]
    assert (call_limits.stop or call_limits.last_refusal).reason == cause


@pytest.mark.parametrize("allows_web", [False, True])
@pytest.mark.parametrize("api", WEB)
def test_the_providers_web_tools_go_with_the_network(connect, model, api, allows_web):
    with connect(api, allows_web=allows_web) as (_, ask, _):
        ask(api, tools=[*ASKED[api]["tools"], WEB[api]])
        ask(api, tools=[WEB[api]])
    assert model.requests[0]["tools"] == ASKED[api]["tools"] + [WEB[api]] * allows_web
    assert ("tools" in model.requests[1]) == allows_web


@pytest.mark.parametrize(("api", "into"), [*((api, api) for api in APIS), ("messages", "chat")])
def test_the_reasoning_effort_is_set_in_the_providers_words(connect, model, api, into):
    with connect(into, reasoning_effort="low") as (_, ask, _):
        ask(api)
    assert EFFORT[into](model.requests[0]) == "low"


def test_only_model_calls_are_served_and_counting_is_free(connect, model, log):
    model.script = [say("Never asked for.")]
    with connect("chat") as (call_limits, _, http):
        for path in ("v1/files", "v1/embeddings", "v1/responses/resp_1", "v1beta/cachedContents"):
            assert http.post(f"http://gateway/{path}", json={}).status_code == 404
        assert http.post("http://gateway/v1/messages", json={"messages": [7]}).status_code == 400
        assert http.post("http://gateway/v1/messages/count_tokens", json=ASKED["messages"]).json()["input_tokens"] > 50
        assert http.post("http://gateway/v1beta/models/m:countTokens", json=ASKED["gemini"]).json()["totalTokens"] > 50
    assert (model.requests, total_usage(log).calls, call_limits.stop) == ([], 0, None)
