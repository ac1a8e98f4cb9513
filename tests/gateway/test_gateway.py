import json
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import httpx2
import openai
import pytest

from codesign.gateway.access import ModelAccess
from codesign.gateway.causes import classify
from codesign.gateway.gateway import Gateway
from codesign.gateway.log import read_calls, read_events, total_usage
from codesign.gateway.provider import Provider
from codesign.gateway.upstream import Retries
from support import KEY, wait_until
from support.scripted_model import BrokenStream, Fault, call, say

HELLO = [{"role": "user", "content": "Hello"}]


@pytest.fixture
def connect(model, log):
    @contextmanager
    def connected(name="gpt-4o", max_cost_usd=None):
        access = ModelAccess(name, Provider(model.url, KEY), 50, max_cost_usd, Retries(3, first_wait_sec=0.01))
        with Gateway(access, log, threading.Event()) as gateway:
            http = httpx2.Client(transport=httpx2.HTTPTransport(uds=str(gateway.socket)))
            with openai.OpenAI(
                base_url="http://gateway/v1", api_key="dummy", http_client=http, max_retries=0
            ) as client:
                yield gateway, client.chat.completions.create

    return connected


def test_the_model_is_pinned_and_the_real_key_is_added(connect, model, log):
    with connect() as (_, create):
        answer = create(model="a-better-one", messages=HELLO, temperature=0.3, extra_body={"models": ["other"]})
    assert answer.choices[0].message.content == "Done."
    assert model.requests == [{"model": "gpt-4o", "messages": HELLO, "temperature": 0.3}]
    assert model.keys == {f"Bearer {KEY}"}
    assert dict(total_usage(log).tokens) == model.ledger


@pytest.mark.parametrize("wants_usage", [True, False])
def test_a_stream_is_metered_whether_or_not_the_agent_asks(connect, model, log, wants_usage):
    model.script = [say("a\u2028é"), call("shell", command="ls")]
    options = {"stream_options": {"include_usage": True}} if wants_usage else {}
    with connect() as (_, create):
        chunks = list(create(model="m", messages=HELLO, stream=True, **options))
        list(create(model="m", messages=HELLO, stream=True, **options))
    assert "".join(chunk.choices[0].delta.content or "" for chunk in chunks if chunk.choices) == "a\u2028é"
    assert any(chunk.usage for chunk in chunks) == wants_usage
    assert dict(total_usage(log).tokens) == model.ledger
    assert read_events(log)[-1]["message"]["tool_calls"] == call("shell", command="ls")["tool_calls"]


def test_a_stream_that_the_agent_abandons_is_still_metered(connect, model, log):
    model.script = [say("word " * 2000)]
    with connect() as (_, create), create(model="m", messages=HELLO, stream=True) as stream:
        next(stream)
    assert dict(total_usage(log).tokens) == model.ledger
    assert model.ledger["output"] > 2000


def test_a_stream_that_breaks_off_is_an_outage_unless_the_agent_asks_again(connect, model, log):
    model.script = [BrokenStream(after_chunks=2), say("Whole.")]
    with connect() as (gateway, create):
        list(create(model="m", messages=HELLO, stream=True))
        assert gateway.call_limits.last_refusal.reason == "provider_outage"
        list(create(model="m", messages=HELLO, stream=True))
        assert gateway.call_limits.last_refusal is None
    assert total_usage(log).unmetered_calls == 1


def test_a_rate_limit_is_waited_out_and_not_charged_to_the_agents_time(connect, model, log):
    model.script = [Fault(429, headers={"Retry-After": "0.5"}), Fault(503), say("At last.")]
    with connect() as (gateway, create):
        assert create(model="m", messages=HELLO).choices[0].message.content == "At last."
    assert gateway.call_limits.stop is None and gateway.lost_sec >= 0.5
    assert (total_usage(log).calls, total_usage(log).unmetered_calls) == (1, 0)


def test_an_overflow_that_the_agent_recovers_from_is_forgotten(connect, model):
    model.script = [Fault(400, "prompt is too long"), say("Fine.")]
    with connect() as (gateway, create):
        with pytest.raises(openai.BadRequestError):
            create(model="m", messages=HELLO)
        assert (gateway.call_limits.stop, gateway.call_limits.last_refusal.reason) == (None, "context_overflow")
        create(model="m", messages=HELLO)
        assert gateway.call_limits.last_refusal is None


def test_a_cost_limit_is_not_pretended_when_the_provider_counts_nothing(connect, model, log):
    model.reports_usage = False
    with connect(max_cost_usd=1) as (gateway, create):
        create(model="m", messages=HELLO)
    assert gateway.call_limits.stop.reason == "rejected_request"
    assert total_usage(log).cost_usd is None


def test_the_log_grows_with_the_conversation_and_survives_a_cut_line(connect, log):
    log.write_text('{"event": "requ')
    messages = []
    with connect() as (_, create):
        for turn in range(10):
            messages.append({"role": "user", "content": f"message-{turn}"})
            create(model="m", messages=messages)
            create(model="m", messages=[{"role": "system", "content": f"A side call at {turn}"}, *messages])
    assert log.read_text().count("message-0") == 1
    assert list(read_calls(log))[-2].messages == messages
    assert total_usage(log).calls == 20


def test_an_unknown_price_is_none(connect, model, log):
    with connect("my-own-model") as (_, create):
        create(model="m", messages=HELLO)
    assert total_usage(log).cost_usd is None


@pytest.mark.parametrize(
    ("status", "message", "cause"),
    [
        (400, "context_length_exceeded", "context_overflow"),
        (500, "the request exceeds the available context size", "context_overflow"),
        (429, "Too many tokens per minute", "provider_outage"),
        (429, "insufficient_quota", "bad_key"),
        (400, "API key not valid", "bad_key"),
        (529, "Overloaded", "provider_outage"),
        (400, "x/y is not a valid model ID", "unknown_model"),
        (400, "Unrecognized request argument supplied: seed", "rejected_request"),
        (500, "Failed to parse tool call arguments", "bad_request"),
        (404, "No endpoints found that support image input", "bad_request"),
        (403, "Your input was flagged by moderation", "bad_request"),
        (400, "A message with role 'tool' must follow a tool call", "unexplained"),
    ],
)
def test_refusals_are_classed_by_cause(status, message, cause):
    assert classify(status, json.dumps({"error": {"message": message}})) == cause


def test_an_echo_of_the_models_own_words_is_not_taken_for_the_cause():
    body = {"error": {"message": "Bad message order.", "failed_generation": "Insufficient balance"}}
    assert classify(400, json.dumps(body)) == "unexplained"


def test_one_trials_retry_after_holds_back_the_others(model, tmp_path):
    model.script = [Fault(429, headers={"Retry-After": "100"})]
    access = ModelAccess("m", Provider(model.url, KEY), 50)

    def ask(gateway):
        with httpx2.Client(transport=httpx2.HTTPTransport(uds=str(gateway.socket)), timeout=None) as http:
            http.post("http://gateway/v1/chat/completions", json={"messages": HELLO})

    with (
        ThreadPoolExecutor() as executor,
        Gateway(access, tmp_path / "first", threading.Event()) as first,
        Gateway(access, tmp_path / "second", threading.Event()) as second,
    ):
        for gateway in (first, second):
            executor.submit(ask, gateway)
            wait_until(lambda gateway=gateway: gateway.lost_sec > 50)
    assert len(model.requests) == 1


def test_a_side_call_does_not_hide_the_refusal_of_the_agents_own(connect, model):
    tools = [{"type": "function", "function": {"name": "shell"}}]
    model.script = [say("A title"), Fault(400, "prompt is too long"), say("A summary")]
    with connect() as (gateway, create):
        create(model="m", messages=HELLO)
        with pytest.raises(openai.BadRequestError):
            create(model="m", messages=HELLO, tools=tools)
        create(model="m", messages=HELLO)
    assert gateway.call_limits.last_refusal.reason == "context_overflow"


def test_a_server_that_answers_a_side_call_but_takes_no_tools_is_not_set_up(connect, model):
    model.script = lambda request: (
        Fault(400, "Unsupported parameter: 'tools'") if "tools" in request else say("A title")
    )
    with connect() as (gateway, create):
        create(model="m", messages=HELLO)
        with pytest.raises(openai.BadRequestError):
            create(model="m", messages=HELLO, tools=[{"type": "function", "function": {"name": "shell"}}])
    assert gateway.call_limits.stop.reason == "rejected_request"


def test_an_agent_that_repeats_a_refused_call_is_stopped(connect, model):
    model.script = [Fault(400, "prompt is too long")]
    with connect() as (gateway, create):
        for _ in range(12):
            with pytest.raises(openai.BadRequestError):
                create(model="m", messages=HELLO)
    assert (gateway.call_limits.stop.reason, len(model.requests)) == ("context_overflow", 8)
