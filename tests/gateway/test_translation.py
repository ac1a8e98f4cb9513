"""Conversations of several turns, translated for providers that refuse what the real ones do."""

import base64
import io
import json
import threading
from contextlib import contextmanager

import httpx2
import openai
import pytest
from PIL import Image

from codesign.gateway.access import ModelAccess
from codesign.gateway.gateway import Gateway
from codesign.gateway.provider import Provider
from codesign.gateway.translator import Translator
from codesign.gateway.upstream import Retries
from codesign.sandbox.box import Sandbox
from support import KEY
from support.scripted_model import BrokenStream, Fault, call, say, together

PNG = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=="
PICTURE = {"type": "image_url", "image_url": {"url": f"data:image/png;base64,{PNG}"}}
SCHEMA = {"type": "object", "properties": {"path": {"type": "string"}}}
TOOLS = [{"type": "function", "function": {"name": "read", "parameters": SCHEMA}}]
GEMINI_TOOLS = [{"functionDeclarations": [{"name": "read", "parametersJsonSchema": SCHEMA}]}]
APIS = {"openai": "responses", "anthropic": "messages", "gemini": "gemini", "openrouter": "chat"}
SIGNATURES = {"openai": '"encrypted_content"', "anthropic": '"signature"', "gemini": '"thoughtSignature"'}
BOTH_FILES = together(call("read", path="a.txt"), call("read", path="b.txt"))


@pytest.fixture(scope="module")
def translator():
    with Translator(Sandbox()) as shared:
        yield shared


@pytest.fixture
def gateway(model, translator, tmp_path):
    """Gives an HTTP client of a gateway to that provider, and its limits."""

    @contextmanager
    def connected(prefix, name=None):
        name = name or model.play(prefix)[0].partition("/")[2]
        model.play(prefix)
        provider = Provider(model.url, KEY, (APIS[prefix],))
        access = ModelAccess(name, provider, 50, None, Retries(2, 0.01), translator=translator)
        with Gateway(access, tmp_path / "calls.jsonl", threading.Event()) as opened:
            transport = httpx2.HTTPTransport(uds=str(opened.socket))
            with httpx2.Client(transport=transport, base_url="http://gateway", timeout=None) as http:
                yield http, opened.call_limits

    return connected


def ask(http, messages, *, stream=False, **more):
    """As a Chat harness does, which keeps only what Chat defines."""
    chat = openai.OpenAI(base_url="http://gateway/v1", api_key="none", http_client=http, max_retries=0).chat
    options = {"model": "any", "messages": messages, "tools": TOOLS, **more}
    if stream:
        with chat.completions.stream(**options) as events:
            said = events.get_final_completion().choices[0].message
    else:
        said = chat.completions.create(**options).choices[0].message
    calls = [
        {"id": each.id, "type": "function", "function": each.function.model_dump(include={"name", "arguments"})}
        for each in said.tool_calls or []
    ]
    messages.append({"role": "assistant", "content": said.content} | ({"tool_calls": calls} if calls else {}))
    messages += [{"role": "tool", "tool_call_id": each["id"], "content": "Its text."} for each in calls]
    return said


def opening():
    return [
        {"role": "system", "content": "Be brief."},
        {"role": "user", "content": [{"type": "text", "text": "Look"}, PICTURE]},
    ]


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize("prefix", SIGNATURES)
def test_a_chat_harness_works_on_a_reasoning_model_whose_reasoning_is_brought_back(gateway, model, prefix, stream):
    model.script = [BOTH_FILES | {"content": "I will read both."}, call("read", path="c.txt"), say("All read.")]
    messages = opening()
    with gateway(prefix) as (http, _):
        said = [ask(http, messages, stream=stream, max_tokens=4000, temperature=0.2, top_p=0.9) for _ in range(3)]
    assert [(each.content or "", len(each.tool_calls or [])) for each in said] == [
        ("I will read both.", 2),
        ("", 1),
        ("All read.", 0),
    ]
    last = json.dumps(model.requests[-1])
    assert (last.count(SIGNATURES[prefix]), last.count("Its text."), PNG in last) == (2, 3, True)
    assert "skip_thought" not in last and "4000" in last and not model.refusals


@pytest.mark.parametrize(("prefix", "kept"), [("openai", 3), ("anthropic", 2), ("gemini", 3)])
def test_thinking_is_left_out_only_where_the_history_that_it_is_bound_to_was_cut(gateway, model, prefix, kept):
    model.script = [call("read", path=name) for name in "abcd"]
    messages = opening()
    with gateway(prefix) as (http, _):
        ask(http, messages), ask(http, messages)
        messages[3]["content"] = "[Cut to make room]"
        ask(http, messages), ask(http, messages)
    assert json.dumps(model.requests[-1]).count(SIGNATURES[prefix]) == kept and not model.refusals


@pytest.mark.parametrize(
    ("name", "sampling"),
    [("claude-sonnet-4-5", {"temperature": 1}), ("claude-opus-4-6", {"temperature": 1}), ("claude-opus-4-7", {})],
)
def test_anthropic_gets_no_more_ways_of_sampling_than_the_model_takes(gateway, model, name, sampling):
    with gateway("anthropic", name) as (http, _):
        ask(http, opening(), temperature=1.5, top_p=0.95)
    assert {key: each for key, each in model.requests[0].items() if key in ("temperature", "top_p")} == sampling


HISTORIES = {
    "v1/chat/completions": {
        "model": "any",
        "messages": [{"role": role, "content": f"Turn {n}"} for n, role in enumerate(["system", "user", "assistant", "user"])],
    },
    "v1/responses": {
        "model": "any",
        "instructions": "Turn 0",
        "input": [{"role": role, "content": f"Turn {n}"} for n, role in enumerate(["user", "assistant", "user"], 1)],
    },
    "v1beta/models/any:generateContent": {
        "systemInstruction": {"parts": [{"text": "Turn 0"}]},
        "contents": [{"role": role, "parts": [{"text": f"Turn {n}"}]} for n, role in enumerate(["user", "model", "user"], 1)],
    },
}  # fmt: skip


@pytest.mark.parametrize(
    ("path", "prefix"),
    [*((each, "anthropic") for each in HISTORIES), ("v1beta/models/any:generateContent", "openrouter")],
)
def test_a_call_translated_for_claude_is_marked_for_caching(gateway, model, path, prefix):
    with gateway(prefix) as (http, _):
        assert http.post(path, json=HISTORIES[path]).is_success
    [sent] = model.requests
    contents = [sent.get("system"), *(each["content"] for each in sent["messages"])]
    marked = [part["text"] for each in contents if isinstance(each, list) for part in each if "cache_control" in part]
    assert marked == ["Turn 0", "Turn 1", "Turn 3"]


def test_codexs_cache_key_outlasts_translation(gateway, model):
    with gateway("openrouter") as (http, _):
        http.post("v1/responses", json=HISTORIES["v1/responses"] | {"prompt_cache_key": "session-7"})
    assert model.requests[0]["prompt_cache_key"] == "session-7"


def results_by_path(sent):
    """What each call was told, by the id that pairs them."""
    if "input" in sent:
        asked = {each["call_id"]: json.loads(each["arguments"]) for each in sent["input"] if "arguments" in each}
        told = {each["call_id"]: each["output"] for each in sent["input"] if "output" in each}
    else:
        blocks = [part for each in sent["messages"] if isinstance(each["content"], list) for part in each["content"]]
        calls = [part for each in sent["messages"] for part in each.get("tool_calls") or []]
        asked = {each["id"]: each["input"] for each in blocks if each["type"] == "tool_use"}
        asked |= {each["id"]: json.loads(each["function"]["arguments"]) for each in calls}
        told = {each["tool_use_id"]: each["content"] for each in blocks if each["type"] == "tool_result"}
        told |= {each["tool_call_id"]: each["content"] for each in sent["messages"] if each["role"] == "tool"}
    return {arguments["path"]: json.dumps(told[call_id]) for call_id, arguments in asked.items()}


@pytest.mark.parametrize("has_ids", [False, True])
@pytest.mark.parametrize("prefix", ["openrouter", "anthropic", "openai"])
def test_each_of_a_gemini_harnesss_parallel_calls_gets_its_own_result(gateway, model, prefix, has_ids):
    def named(path):
        return {"name": "read"} | ({"id": f"read-{path}"} if has_ids else {})

    calls = [{"functionCall": named(path) | {"args": {"path": path}}} for path in "ab"]
    results = [{"functionResponse": named(path) | {"response": {"output": f"in {path}"}}} for path in "ab"]
    picture = {"inlineData": {"mimeType": "image/png", "data": PNG}}
    contents = [
        {"role": "user", "parts": [{"text": "Read both."}]},
        {"role": "model", "parts": calls},
        {"role": "user", "parts": [*(results[::-1] if has_ids else results), picture]},
    ]
    with gateway(prefix) as (http, _):
        response = http.post("v1beta/models/any:generateContent", json={"contents": contents, "tools": GEMINI_TOOLS})
    assert response.is_success, response.text
    told = results_by_path(model.requests[0])
    assert "in a" in told["a"] and "in b" in told["b"] and PNG in json.dumps(model.requests[0])


def test_a_gemini_harness_is_given_ids_that_bring_back_the_reasoning(gateway, model):
    model.script = [BOTH_FILES, say("Done.")]
    body = {"contents": [{"role": "user", "parts": [{"text": "Read both."}]}], "tools": GEMINI_TOOLS}
    with gateway("anthropic") as (http, _):
        events = http.post("v1beta/models/any:streamGenerateContent?alt=sse", json=body).text.split("data: ")[1:]
        parts = [part for each in events for part in json.loads(each)["candidates"][0]["content"]["parts"]]
        calls = [part["functionCall"] for part in parts if "functionCall" in part]
        results = [{"functionResponse": {"id": each["id"], "name": "read", "response": {}}} for each in calls]
        body["contents"] += [{"role": "model", "parts": parts}, {"role": "user", "parts": results}]
        assert http.post("v1beta/models/any:generateContent", json=body).is_success
    assert len({each["id"] for each in calls}) == 2 and '"signature"' in json.dumps(model.requests[1])


@pytest.mark.parametrize("prefix", SIGNATURES)
def test_a_chat_harness_hears_of_an_overflow_in_chats_words(gateway, model, prefix):
    model.script = [Fault(400, "prompt is too long")]
    with gateway(prefix) as (http, _), pytest.raises(openai.BadRequestError) as refused:
        ask(http, opening(), stream=True)
    assert refused.value.code == "context_length_exceeded"
    assert refused.value.response.headers["x-codesign-cause"] == "context_overflow"


@pytest.mark.parametrize("prefix", SIGNATURES)
def test_a_stream_that_breaks_is_not_taken_for_an_answer(gateway, model, prefix):
    model.script = [BrokenStream(3)]
    with gateway(prefix) as (http, call_limits), pytest.raises(openai.APIError):
        ask(http, opening(), stream=True)
    assert (call_limits.stop or call_limits.last_refusal).reason == "provider_outage"


def test_a_malformed_call_is_refused_and_stops_nothing(gateway, model):
    with gateway("anthropic") as (http, call_limits):
        response = http.post("v1/chat/completions", json={"messages": [{"role": "assistant", "tool_calls": [{}]}]})
    assert (response.status_code, call_limits.stop, model.requests) == (400, None, [])


@pytest.mark.parametrize("prefix", ["openrouter", "openai"])
def test_pictures_from_parallel_calls_say_which_call_gave_them(gateway, model, prefix):
    """Claude Code gives results in the order that they finish."""
    Image.new("RGB", (8, 8), "teal").save(other := io.BytesIO(), "PNG")
    pictures = {"call_a": PNG, "call_b": base64.b64encode(other.getvalue()).decode()}
    calls = [{"type": "tool_use", "id": each, "name": "read", "input": {}} for each in pictures]
    sources = {each: {"type": "base64", "media_type": "image/png", "data": data} for each, data in pictures.items()}
    results = [
        {"type": "tool_result", "tool_use_id": each, "content": [{"type": "image", "source": sources[each]}]}
        for each in reversed(pictures)
    ]
    turns = [("user", "Look at both."), ("assistant", calls), ("user", results)]
    body = {"model": "any", "max_tokens": 99, "messages": [{"role": role, "content": each} for role, each in turns]}
    with gateway(prefix) as (http, _):
        assert http.post("v1/messages", json=body | {"tools": [{"name": "read", "input_schema": SCHEMA}]}).is_success
    [sent] = model.requests
    parts = [json.dumps(each) for each in (sent.get("input") or sent["messages"])[-1]["content"]]
    wanted = [each for pair in pictures.items() for each in pair]
    assert len(parts) == 4 and all(each in part for each, part in zip(wanted, parts, strict=True))
