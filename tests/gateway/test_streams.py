"""Streams that stall, and streams that are huge."""

import json
import socket
from itertools import repeat

import pytest

from codesign.gateway import upstream
from codesign.gateway.log import read_calls, read_events
from codesign.gateway.upstream import Retries
from codesign.gateway.wires import WIRES
from support import wait_until
from support.gateways import PATHS, calling, saying
from support.long_streams import events_of
from support.raw_model import Stream, chat_answer

OPENING = {"choices": [{"index": 0, "delta": {"role": "assistant"}}]}
MB = 10**6


def open_stream(agent):
    """As an agent that sends its request and reads nothing."""
    body, client = json.dumps(saying("chat", "Hi") | {"stream": True}), socket.socket(socket.AF_UNIX)
    client.connect(str(agent.gateway.socket))
    client.sendall(f"POST /{PATHS['chat']} HTTP/1.1\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode())
    return client


def test_a_stream_that_goes_silent_is_an_outage_and_its_time_is_given_back(raw, log):
    raw.respond = lambda _: Stream([OPENING], then_silence=True)
    with calling(raw, log, retries=Retries(silence_sec=0.3)) as agent:
        agent.ask(stream=True)
    assert agent.ending == "provider_outage" and agent.gateway.lost_sec >= 0.3


@pytest.mark.parametrize("keep_alive", [[], [{"type": "ping"}]])
def test_time_that_runs_out_on_a_silent_stream_is_not_the_agents(raw, log, keep_alive):
    def events():
        yield OPENING
        while not raw.closing.wait(0.02):
            yield from keep_alive

    raw.respond = lambda _: Stream(events())
    with calling(raw, log) as agent, open_stream(agent) as client:
        client.recv(1)
        assert agent.gateway.has_stalled(agent.gateway.long_calls(0.05))


def test_time_that_runs_out_on_a_stream_that_still_flows_is_the_agents(raw, log):
    def events():
        while not raw.closing.wait(0.02):
            yield OPENING
        yield "[DONE]"

    raw.respond = lambda _: Stream(events())
    with calling(raw, log) as agent, open_stream(agent) as client:
        client.recv(1)
        assert not agent.gateway.has_stalled(agent.gateway.long_calls(5))
        raw.closing.set()


def test_a_silent_stream_that_the_agent_gave_up_and_asked_again_is_forgotten(raw, log):
    raw.respond = lambda request: chat_answer(request) if raw.requests[1:] else Stream([OPENING], then_silence=True)
    with calling(raw, log) as agent, open_stream(agent) as client:
        client.recv(1)
        agent.ask()
        assert not agent.gateway.has_stalled(agent.gateway.long_calls(0.05))
        raw.closing.set()
        wait_until(lambda: sum(each["event"] == "response" for each in read_events(log)) == 2)
    assert agent.ending == "finished"


def test_an_agent_that_does_not_read_its_stream_cannot_stall_it(raw, log):
    raw.respond = lambda _: Stream(events_of("chat", repeat("x" * 1000, 3000)))
    with calling(raw, log) as agent, open_stream(agent):
        wait_until(lambda: log.exists() and '"response"' in log.read_text(), 20)


@pytest.mark.parametrize("api", PATHS)
def test_a_reply_of_20_mb_in_one_event_arrives_whole(raw, log, api):
    raw.respond = lambda _: Stream(events_of(api, ["x" * 20 * MB]))
    with calling(raw, log) as agent:
        assert agent.ask(api=api, stream=True).content.count(b"x" * MB) >= 20
    [call] = read_calls(log)
    assert (len(call.response["message"]["content"]), agent.ending) == (20 * MB, "finished")


# Work that grew with the square of the size would make these two take hours.
def test_an_event_is_put_together_from_many_small_reads():
    chunks = [b"data: a\r\n\r", b"\ndata: ", *repeat(b"x" * 100, 200_000), b"\n", b"\ndata: b"]
    assert [len(each) for each in upstream.split_events(iter(chunks))] == [7, 6 + 20 * MB, 7]


@pytest.mark.parametrize("api", PATHS)
def test_a_message_is_put_together_from_many_small_events(api):
    reply = WIRES[api].reply()
    for event in events_of(api, repeat("x" * 200, 100_000)):
        reply.add(event)
    assert len(reply.message["content"]) == 20 * MB


@pytest.mark.parametrize("pieces", [["x" * 2 * MB], repeat("x" * 1000)], ids=["one event", "endless"])
def test_a_reply_past_the_limit_is_cut_off(raw, log, monkeypatch, pieces):
    monkeypatch.setattr(upstream, "MAX_REPLY_BYTES", 2**20)
    raw.respond = lambda request: Stream(events_of("chat", pieces)) if "ODD" in str(request) else chat_answer(request)
    with calling(raw, log) as agent:
        agent.ask()
        assert len(agent.ask("ODD", stream=True).content) <= 2**20
    assert agent.ending == "bad_request" and "over 1 MiB" in agent.gateway.call_limits.last_refusal.detail
    assert sum("ODD" in str(each) for each in raw.requests) == 1
