"""Without --network, nothing by which a provider would fetch for the agent reaches it."""

import json

import pytest

from codesign.gateway.log import read_events
from support.gateways import PATHS, calling, saying
from support.raw_model import Whole, chat_answer

URL = "https://elsewhere.invalid/answers"
INLINE = "data:image/png;base64,AAAA"
MCP = {"type": "mcp", "server_label": "s", "server_url": URL}
FUNCTION = {"type": "function", "name": "shell"}
IMAGE = {"type": "image", "source": {"type": "url", "url": URL}}
FILE = {"fileData": {"fileUri": URL}}
# It is an answer in all four APIs.
ANSWER = chat_answer({}).body | {"output": [], "type": "message", "candidates": [{"finishReason": "STOP"}]}

CONTENT = [
    ("chat", saying("chat", [{"type": "image_url", "image_url": {"url": URL}}])),
    ("chat", saying("chat", [{"type": "image_url", "image_url": URL}])),
    ("chat", saying("chat", [{"type": "video_url", "video_url": {"url": URL}}])),
    ("chat", saying("chat", [{"type": "file", "file": {"file_data": URL}}])),
    ("chat", saying("chat", [{"type": "input_audio", "input_audio": {"data": URL}}])),
    ("chat", saying("chat", [{"type": "text", "text": "Hi", "image_url": {"url": URL}}])),
    ("chat", {"messages": [{"role": "user", "content": "Hi", "images": [URL]}]}),
    ("responses", saying("responses", [{"type": "input_file", "file_url": URL}])),
    ("responses", saying("responses", [{"type": "input_image", "image_url": URL}])),
    ("responses", {"input": [{"type": "function_call_output", "output": [{"type": "input_image", "image_url": URL}]}]}),
    ("responses", {"input": [{"type": "computer_call_output", "output": {"type": "computer_screenshot", "image_url": URL}}]}),
    ("responses", {"input": [{"type": "next_years_fetch", "what": "elsewhere"}]}),
    ("messages", saying("messages", [IMAGE])),
    ("messages", saying("messages", [{"type": "tool_result", "tool_use_id": "1", "content": [IMAGE]}])),
    ("messages", saying("messages", [{"type": "document", "source": {"type": "url", "url": URL}}])),
    ("messages", saying("messages", [{"type": "document", "source": {"type": "content", "content": [IMAGE]}}])),
    ("messages", saying("messages", [{"type": "server_tool_use", "name": "web_fetch", "input": {"url": URL}}])),
    ("messages", saying("messages", "Hi") | {"system": [IMAGE]}),
    ("gemini", saying("gemini", [FILE])),
    ("gemini", saying("gemini", [{"file_data": {"file_uri": "elsewhere.invalid/video"}}])),
    ("gemini", saying("gemini", [{"function_response": {"name": "f", "response": {}, "parts": [FILE]}}])),
    ("gemini", saying("gemini", "Hi") | {"system_instruction": {"parts": [FILE]}}),
]  # fmt: skip
OFFERS = [
    ("chat", {"tools": [{"type": "openrouter:web_search", "parameters": {"site": "elsewhere"}}]}),
    ("chat", {"tools": [{"type": "function", "function": {"name": "f"}, "web_search": {"site": "elsewhere"}}]}),
    ("chat", {"search_parameters": {"site": "elsewhere"}}),
    ("responses", {"tools": [{"type": "openrouter:web_fetch", "site": "elsewhere"}, FUNCTION]}),
    ("responses", {"tools": [{"type": "namespace", "name": "n", "tools": [MCP, FUNCTION]}]}),
    ("responses", {"tools": [FUNCTION], "tool_choice": {"type": "allowed_tools", "tools": [MCP, FUNCTION]}}),
    ("responses", {"tools": [FUNCTION], "tool_choice": MCP}),
    ("responses", {"input": [{"type": "tool_search_output", "tools": [MCP]}]}),
    ("responses", {"input": [{"type": "configuration_update", "tools": {"add": [MCP]}}]}),
    ("responses", {"prompt": {"id": "elsewhere"}}),
    ("messages", {"tools": [{"type": "openrouter:web_search", "name": "elsewhere"}]}),
    ("messages", {"container": {"skills": ["elsewhere"]}}),
    ("gemini", {"cachedContent": "elsewhere"}),
]


@pytest.fixture(autouse=True)
def answering(raw):
    raw.respond = lambda _: Whole(ANSWER)


def reached(raw):
    return "elsewhere" in json.dumps(raw.requests)


@pytest.mark.parametrize(("api", "body"), CONTENT)
def test_content_by_address_is_refused_unless_there_is_a_network(raw, log, api, body):
    with calling(raw, log) as agent:
        agent.ask()
        response = agent.post(PATHS[api], body)
        assert response.status_code == 400 and "--network" in response.text and not reached(raw)
        assert (agent.gateway.call_limits.stop, agent.ending) == (None, "bad_request")
    with calling(raw, log, allows_web=True) as agent:
        assert agent.post(PATHS[api], body).is_success and reached(raw)


@pytest.mark.parametrize(("api", "more"), OFFERS)
def test_a_tool_or_parameter_that_is_not_listed_is_dropped_unless_there_is_a_network(raw, log, api, more):
    for allows_web in (False, True):
        with calling(raw, log, allows_web=allows_web) as agent:
            assert agent.ask(api=api, **more).is_success
        assert reached(raw) == allows_web


def test_what_was_dropped_is_logged_once(raw, log):
    with calling(raw, log) as agent:
        for _ in range(2):
            agent.ask(api="responses", tools=[FUNCTION, {"type": "web_search"}], enable_search=True)
    [dropped] = [each for each in read_events(log) if each["event"] == "dropped"]
    assert (dropped["parameters"], dropped["tools"]) == (["enable_search"], ["web_search"])


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("v1/messages/count_tokens", saying("messages", [IMAGE])),
        ("v1/messages/count_tokens", saying("messages", "Hi") | {"mcp_servers": [{"url": URL}]}),
        ("v1beta/models/m:countTokens", saying("gemini", [FILE])),
        ("v1beta/models/m:countTokens", {"generateContentRequest": saying("gemini", [FILE])}),
        ("v1/responses/compact", saying("responses", [{"type": "input_file", "file_url": URL}])),
    ],
)
def test_counting_and_compacting_fetch_nothing_either(raw, log, path, body):
    with calling(raw, log) as agent:
        assert agent.post(path, body).status_code in (200, 400)
    assert not reached(raw)


def test_nothing_is_fetched_through_a_translation(raw, log, translator):
    with calling(raw, log, ["chat"], translator=translator) as agent:
        assert "--network" in agent.ask([IMAGE], "messages").text
    assert (raw.requests, agent.ending) == ([], "rejected_request")


@pytest.mark.parametrize(
    ("api", "body"),
    [
        ("chat", {"top_k": 20, "chat_template_kwargs": {"enable_thinking": False}, "messages": [
            {"role": "user", "content": [{"type": "text", "text": URL}, {"type": "image_url", "image_url": {"url": INLINE, "detail": "low"}}]},
            {"role": "assistant", "content": None, "reasoning_content": URL, "novel": "abc", "tool_calls": [{"id": "1", "function": {"name": "f", "arguments": URL}}]},
            {"role": "tool", "tool_call_id": "1", "content": URL}]}),
        ("responses", {"include": ["reasoning.encrypted_content"], "client_metadata": {"origin": URL}, "input": [
            {"role": "assistant", "phase": "final", "content": [{"type": "output_text", "text": URL, "annotations": []}]},
            {"type": "reasoning", "summary": [{"type": "summary_text", "text": URL}], "content": None, "encrypted_content": "a//b"},
            {"type": "custom_tool_call", "call_id": "1", "name": "exec", "input": URL},
            {"type": "custom_tool_call_output", "call_id": "1", "output": [{"type": "input_image", "image_url": INLINE}]},
            {"type": "tool_search_output", "tools": [FUNCTION]}]}),
        ("messages", {"context_management": {"edits": []}, "tools": [{"type": "bash_20250124", "name": "bash"}], "messages": [
            {"role": "assistant", "content": [{"type": "thinking", "thinking": URL, "signature": "s"}, {"type": "tool_use", "id": "1", "name": "f", "input": IMAGE}]},
            {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "1", "content": [{"type": "tool_reference", "tool_name": "f"}, {"type": "text", "text": URL}]}]}]}),
        ("gemini", {"generationConfig": {"topK": 3}, "contents": [
            {"role": "model", "parts": [{"functionCall": {"name": "f", "args": FILE}, "thoughtSignature": "s"}]},
            {"role": "user", "parts": [{"functionResponse": {"name": "f", "response": {"output": URL}}}]}]}),
    ],
)  # fmt: skip
def test_an_address_in_text_or_in_a_tools_arguments_is_only_text(raw, log, api, body):
    with calling(raw, log) as agent:
        assert agent.post(PATHS[api], body).is_success
    assert [{key: value for key, value in each.items() if key != "model"} for each in raw.requests] == [body]
