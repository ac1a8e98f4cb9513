"""Whose fault a refusal is: an agent cannot unscore itself, and never pays for the provider's faults."""

import json
import socket
from contextlib import suppress
from itertools import count

import httpx2
import pytest

from codesign.gateway import log as logs
from codesign.gateway.causes import classify
from codesign.gateway.prices import Budget, Rates
from support import wait_until
from support.gateways import PATHS, calling, saying
from support.raw_model import Stream, Whole, chat_answer, refusal
from support.scripted_model import Fault, say

TOOLS = [{"type": "function", "function": {"name": "shell"}}]
OPENING = {"choices": [{"index": 0, "delta": {"role": "assistant"}}]}
DOLLAR_A_CALL = Rates(input=10_000, output=0)


def refusing_the_odd(answer):
    return lambda request: answer if "ODD" in json.dumps(request) else chat_answer(request)


@pytest.mark.parametrize(
    ("answer", "ending"),
    [
        (refusal(400, "You have reached your specified API usage limits. You will regain access soon."), "bad_key"),
        (refusal(400, "Your project has exceeded its monthly spending cap."), "bad_key"),
        (refusal(400, "Error 7731."), "rejected_request"),
        (refusal(403, "Your account has been flagged."), "bad_key"),
        (refusal(404, "The model `m` does not exist"), "unknown_model"),
        (refusal(500, "Internal error"), "provider_outage"),
    ],
)
def test_a_provider_that_begins_to_refuse_everything_is_not_the_pairs_fault(raw, log, answer, ending):
    with calling(raw, log) as agent:
        agent.ask()
        raw.respond = lambda _: answer
        agent.ask()
    assert agent.gateway.call_limits.stop.reason == ending


@pytest.mark.parametrize(
    "answer",
    [
        refusal(400, "Unknown parameter: 'ODD'"),
        refusal(400, "Invalid role: 'invalid api key'"),
        refusal(400, "Invalid role: 'insufficient quota'"),
        refusal(400, "Invalid role: 'model not found' \ud800"),
        refusal(401, "That beta is not for this key"),
        refusal(403, "Forbidden"),
        refusal(404, "Previous response not found"),
        refusal(405, "Not allowed"),
        refusal(500, "Internal error"),
        Whole({"choices": []}),
        Whole({"choices": [7]}),
        Stream([OPENING, {"error": {"message": "Internal error"}}]),
        Stream([OPENING, {"error": {"message": "Invalid role: 'invalid api key'"}}]),
    ],
    ids=lambda answer: ascii(answer)[:80],
)
def test_a_refusal_that_the_agent_provokes_is_its_own(raw, log, answer):
    raw.respond = refusing_the_odd(answer)
    with calling(raw, log) as agent:
        agent.ask()
        agent.ask("ODD", stream=isinstance(answer, Stream))
        assert (agent.gateway.call_limits.stop, agent.ending) == (None, "bad_request")
        assert agent.gateway.call_limits.last_refusal.detail.encode() and agent.gateway.lost_sec == pytest.approx(0)
        assert agent.ask().is_success and agent.ending == "finished"


@pytest.mark.parametrize("status", [402, 429, 503, 504, 529])
def test_a_small_probe_does_not_make_a_busy_provider_or_a_thin_account_the_pairs_fault(raw, log, status):
    raw.respond = refusing_the_odd(refusal(status, "Not now"))
    with calling(raw, log) as agent:
        agent.ask()
        agent.ask("ODD")
    assert agent.ending == ("bad_key" if status == 402 else "provider_outage")


def test_a_rate_limit_met_by_a_request_that_no_context_could_hold_is_an_overflow(raw, log):
    raw.respond = refusing_the_odd(refusal(429, "Request too large on tokens per min"))
    with calling(raw, log, model="gpt-4o") as agent:
        agent.ask()
        agent.ask("ODD " * 400_000)
    assert agent.ending == "context_overflow"


@pytest.mark.parametrize(("status", "failures"), [(400, 1), (500, 2)])
def test_a_fault_that_has_passed_by_the_time_of_the_probe_costs_the_pair_nothing(raw, log, status, failures):
    numbers = count(1)
    with calling(raw, log) as agent:
        agent.ask()
        raw.respond = lambda request: refusal(status, "Oops") if next(numbers) <= failures else chat_answer(request)
        assert agent.ask().is_success and agent.ending == "finished"


def test_one_lucky_probe_in_an_outage_does_not_blame_the_pair(raw, log):
    numbers = count(1)
    with calling(raw, log) as agent:
        agent.ask()
        raw.respond = lambda request: chat_answer(request) if next(numbers) == 3 else refusal(500, "Oops")
        agent.ask()
    assert agent.ending == "provider_outage"


def test_a_harness_whose_first_call_is_refused_is_not_set_up(raw, log):
    raw.respond = refusing_the_odd(refusal(400, "Error 7731."))
    with calling(raw, log) as agent:
        agent.ask("ODD")
    assert (agent.gateway.call_limits.stop.reason, len(raw.requests)) == ("rejected_request", 1)


def test_the_probe_has_a_tool_and_the_pinned_settings_and_is_the_runs_cost_and_not_the_pairs(raw, log):
    raw.respond, budget = refusing_the_odd(refusal(400, "No")), Budget(10)
    with calling(raw, log, rates=DOLLAR_A_CALL, budget=budget, reasoning_effort="low") as agent:
        agent.ask()
        agent.ask("ODD", tools=TOOLS)
    probe = raw.requests[2]
    assert (probe["model"], probe["reasoning_effort"], len(probe["tools"])) == ("m", "low", 1)
    own, ours = logs.total_usage(log), logs.probe_usage(log)
    assert (own.calls, own.cost_usd, ours.calls, ours.cost_usd, budget.left_usd) == (1, 1, 1, 1, 8)


@pytest.mark.parametrize("api", PATHS)
def test_each_apis_probe_is_answered(model, log, api):
    model.apis = {api}
    model.script = lambda request: Fault(403) if "ODD" in json.dumps(request) else say("OK")
    tools = {
        "chat": TOOLS,
        "responses": [{"type": "function", "name": "shell", "parameters": {"type": "object"}}],
        "messages": [{"name": "shell", "input_schema": {"type": "object"}}],
        "gemini": [{"functionDeclarations": [{"name": "shell"}]}],
    }
    with calling(model, log, [api]) as agent:
        agent.ask(api=api)
        agent.ask("ODD", api, tools=tools[api])
    assert agent.ending == "bad_request" and model.requests[2]["tools"]


@pytest.mark.parametrize("more", [{"api": "responses"}, {"api": "gemini"}, {"stream": True}])
def test_an_agent_gains_nothing_by_picking_a_way_that_the_provider_lacks(raw, log, more):
    raw.respond = lambda request: refusal(404, "No") if request.keys() & {"input", "stream"} else chat_answer(request)
    with calling(raw, log, ["chat", "responses"]) as agent:
        agent.ask()
        agent.ask(**more)
    assert (agent.gateway.call_limits.stop, agent.ending) == (None, "bad_request")


def test_an_answer_without_a_count_does_not_stop_a_run_whose_provider_counts(raw, log):
    raw.respond = refusing_the_odd(Whole(chat_answer({}).body | {"usage": None}))
    with calling(raw, log, rates=DOLLAR_A_CALL, max_cost_usd=9) as agent:
        agent.ask()
        agent.ask("ODD")
    assert (agent.ending, logs.total_usage(log).unmetered_calls) == ("finished", 1)


@pytest.mark.parametrize("allows_web", [False, True])
@pytest.mark.parametrize(
    ("api", "body"),
    [
        ("chat", saying("chat", [7])),
        ("chat", saying("chat", [{"type": "image_url", "image_url": {"url": "data:image/png;base64,A"}}])),
        ("chat", '{"messages": [{"role": "user", "content": "Hi", "deep": ' + "[" * 900 + "]" * 900 + "}]}"),
        ("responses", {"input": [], "reasoning": "high"}),
        ("responses", {"input": [{"type": "additional_tools"}]}),
        ("messages", {"messages": [], "output_config": 7}),
        ("gemini", {"contents": [], "generationConfig": [1]}),
    ],
    ids=lambda each: str(each)[:60],
)
def test_a_body_that_the_gateway_cannot_read_leaves_the_trial_scored(raw, log, api, body, allows_web):
    with calling(raw, log, reasoning_effort="low", allows_web=allows_web) as agent:
        agent.ask()
        agent.post(PATHS[api], body)
    assert agent.gateway.call_limits.stop is None and agent.ending in ("finished", "bad_request")
    assert "[" * 200 not in log.read_text()


@pytest.mark.parametrize("path", ["/v1/chat/completions", "/v1/messages/count_tokens"])
@pytest.mark.parametrize("value", [b"a\r\n b", b"\xe9", b"a" * 20_000], ids=["folded", "not ascii", "long"])
def test_a_header_that_cannot_be_sent_on_is_refused_and_is_no_outage(raw, log, path, value):
    with calling(raw, log) as agent, socket.socket(socket.AF_UNIX) as client:
        agent.ask()
        client.connect(str(agent.gateway.socket))
        head = f"POST {path} HTTP/1.1\r\nContent-Length: 16\r\nanthropic-beta: ".encode()
        client.sendall(head + value + b'\r\n\r\n{"messages": []}')
        assert b" 400 " in client.recv(100)
    assert (agent.ending, len(raw.requests)) == ("finished", 1)


@pytest.mark.parametrize(("size", "ending"), [(1, "provider_outage"), (17 * 2**20, "bad_request")])
def test_a_provider_that_hangs_up_is_out_unless_the_request_is_huge(raw, log, size, ending):
    def respond(request):
        if "metadata" in request:
            raise ConnectionAbortedError
        return chat_answer(request)

    raw.respond = respond
    with calling(raw, log) as agent:
        agent.ask()
        agent.ask(metadata="x" * size)
    assert agent.ending == ending


def test_what_an_agent_sends_cannot_break_the_readers_of_the_log(raw, log):
    with calling(raw, log) as agent:
        odd = saying("chat", "\ud800") | {"tools": [{"type": "function", "function": {"name": ["a"]}}]}
        agent.post(PATHS["chat"], json.dumps(odd))
    [call] = logs.read_calls(log)
    assert call.messages[0]["content"].encode() and {each["name"] for each in call.tools} == {"['a']"}


def test_an_untranslatable_request_is_the_pairs_unless_it_is_the_first(raw, log, translator):
    odd = {"contents": [{"role": "user", "parts": [{"text": "Hi"}]}], "tools": [], "generationConfig": 7}
    with calling(raw, log, ["chat"], translator=translator) as agent:
        assert agent.ask(api="gemini").is_success
        assert "could not be translated" in agent.post(PATHS["gemini"], odd).text
        assert (agent.gateway.call_limits.stop, agent.ending) == (None, "bad_request")
    with calling(raw, log, ["chat"], translator=translator) as agent:
        agent.post(PATHS["gemini"], odd)
        assert agent.ending == "rejected_request"


@pytest.mark.parametrize(
    ("answer", "wait_sec"),
    [
        (refusal(429, "Quota", details=[{"@type": "type.googleapis.com/google.rpc.RetryInfo", "retryDelay": "34.5s"}]), 34.5),
        (refusal(402, "In-flight budget: insufficient credits", {"Retry-After": "20"}), 20),
    ],
    ids=["gemini", "openrouter"],
)  # fmt: skip
def test_a_delay_that_the_provider_names_is_waited_out(raw, log, answer, wait_sec):
    raw.respond = lambda _: answer
    with calling(raw, log) as agent:
        agent.http.timeout = 0.3
        with suppress(httpx2.ReadTimeout):
            agent.ask()
        wait_until(lambda: agent.gateway.lost_sec or agent.ending != "finished")
        assert agent.ending == "finished" and wait_sec <= agent.gateway.lost_sec < wait_sec + 10


@pytest.mark.parametrize("stream", [False, True])
def test_an_answer_that_ends_in_error_is_not_an_answer(raw, log, stream):
    ended = {"choices": [{"delta" if stream else "message": {"content": "Hal"}, "finish_reason": "error"}]}
    ended |= {"usage": {"prompt_tokens": 5, "completion_tokens": 1}}
    raw.respond = lambda _: Stream([OPENING, ended, "[DONE]"]) if stream else Whole(ended)
    with calling(raw, log) as agent:
        agent.ask(stream=stream)
    assert agent.ending == "provider_outage"
    assert logs.total_usage(log).tokens.input == 5 * len(raw.requests)


def test_an_invalid_image_in_a_responses_stream_is_the_pairs(raw, log):
    failed = {"type": "response.failed", "response": {"error": {"code": "invalid_image", "message": "No."}}}
    with calling(raw, log) as agent:
        agent.ask()
        raw.respond = lambda _: Stream([{"type": "response.created", "response": {}}, failed])
        assert "invalid_image" in agent.ask(api="responses", stream=True).text
    assert (agent.ending, len(raw.requests)) == ("bad_request", 2)


@pytest.mark.parametrize(
    "body",
    [
        {"code": "Client specified an invalid argument", "error": "This model's maximum prompt length is 131072 but the request contains 537812 tokens."},
        {"error": {"message": "Invalid request: Your request exceeded model token limit: 262144 (requested: 265424)"}},
    ],
    ids=["xai", "moonshot"],
)  # fmt: skip
def test_an_overflow_is_known_in_each_providers_words(raw, log, body):
    raw.respond = lambda _: Whole(body, 400)
    with calling(raw, log) as agent:
        assert agent.ask().headers["x-codesign-cause"] == "context_overflow"


def test_openrouters_code_for_any_invalid_request_blames_nobody_without_a_probe():
    body = json.dumps({"error": {"code": "invalid_prompt", "message": "This account is not enabled."}})
    assert classify(400, body) == "unexplained"
