"""A stream means the same wherever the network cuts its bytes."""

import json
import threading
from itertools import pairwise
from unittest.mock import patch

import httpx2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from codesign.gateway.provider import Provider
from codesign.gateway.upstream import Retries, Upstream, split_events
from codesign.gateway.usage import Tokens
from codesign.gateway.wires import WIRES, Request
from support import dialects

LINE_ENDS = st.sampled_from([b"\n", b"\r\n"])
# What looks like the stream's own framing, what Python takes for a line end, and characters of several bytes.
AWKWARD = ["\n\n", "\r\n", "data: ", "[DONE]", "\u2028", "\x85", "\x0b", "é", "€", "😀", '"', "\\", " "]
TEXTS = st.lists(st.sampled_from(AWKWARD) | st.text(max_size=4), max_size=6).map("".join)
CALLS = st.lists(st.tuples(st.sampled_from(["bash", "read_file"]), st.fixed_dictionaries({"text": TEXTS})), max_size=2)
CUTS = st.lists(st.integers(0, 10**4), max_size=12)


def ways_to_cut(stream, cuts):
    """Not at all, at the places drawn (where a repeat gives an empty read), and after every byte."""
    for places in ([], sorted(each % (len(stream) + 1) for each in cuts), range(1, len(stream))):
        yield [stream[start:end] for start, end in pairwise([0, *places, len(stream)])]


@given(st.lists(st.sampled_from([b"\n", b"\r", b"\r\n", b"data: a", b" ", b"\xff"]), max_size=20).map(b"".join), CUTS)
def test_any_bytes_split_alike_wherever_they_are_cut(stream, cuts):
    whole, *others = (list(split_events(iter(chunks))) for chunks in ways_to_cut(stream, cuts))
    assert others == [whole, whole]


LINES = TEXTS.map(lambda text: b"data: " + text.encode().replace(b"\n", b"").replace(b"\r", b""))


@given(st.lists(st.lists(st.tuples(LINES, LINE_ENDS), min_size=1, max_size=3), max_size=4), LINE_ENDS, CUTS)
def test_splitting_gives_the_events_that_were_sent(events, blank_line, cuts):
    stream = b"".join(b"".join(line + end for line, end in event) + blank_line for event in events)
    for chunks in ways_to_cut(stream, cuts):
        assert list(split_events(iter(chunks))) == [b"\n".join(line for line, _ in event) for event in events]


def test_a_last_event_with_no_blank_line_gets_plain_line_ends_too():
    assert list(split_events(iter([b"event: stop\r\ndata: {}"]))) == [b"event: stop\ndata: {}"]


class Agent:
    is_answered = False

    def __init__(self):
        self.received = b""

    def stream(self, event):
        self.received += event


def forward(api, chunks):
    """Through a mock transport, since a socket would join the chunks again as it pleased."""
    headers = {"content-type": "text/event-stream"}
    transport = httpx2.MockTransport(lambda _: httpx2.Response(200, headers=headers, content=iter(chunks)))
    reply, agent = WIRES[api].reply(), Agent()
    with httpx2.Client(transport=transport, trust_env=False) as http, patch("httpx2.Client", return_value=http):
        upstream = Upstream(Provider("http://provider.invalid/v1"), Retries(), threading.Event())
        upstream.forward(Request(WIRES[api], {}, is_streamed=True), "m", reply, agent, lambda *_: None, once=True)
    return reply, agent.received


@st.composite
def framed(draw, events):
    """As servers differ: in names for events, comments that keep the line alive, the space, and escapes."""
    opening = draw(st.sampled_from(["data: ", "data:", "event: chunk\ndata: ", ": waiting\n\ndata: "]))
    is_ascii = draw(st.booleans())
    texts = [each if isinstance(each, str) else json.dumps(each, ensure_ascii=is_ascii) for each in events]
    return "".join(f"{opening}{each}\n\n" for each in texts).encode()


@pytest.mark.parametrize("api", WIRES)
@settings(max_examples=30)
@given(text=TEXTS, calls=CALLS, line_end=LINE_ENDS, is_closed=st.booleans(), cuts=CUTS, data=st.data())
def test_a_reply_is_the_same_wherever_its_stream_is_cut(api, text, calls, line_end, is_closed, cuts, data):
    tool_calls = [
        {"id": f"call_{number}", "function": {"name": name, "arguments": json.dumps(arguments, ensure_ascii=False)}}
        for number, (name, arguments) in enumerate(calls)
    ]
    request, tokens = (
        {"model": "m", "stream_options": {"include_usage": True}},
        Tokens(input=70, cache_read=9, output=31),
    )
    _, events = getattr(dialects, api)(request, {"content": text, "tool_calls": tool_calls}, tokens.model_dump())
    plain = data.draw(framed(events))
    stream = (plain if is_closed else plain.removesuffix(b"\n\n")).replace(b"\n", line_end)
    for chunks in ways_to_cut(stream, cuts):
        reply, received = forward(api, chunks)
        made = [each["function"] for each in reply.message.get("tool_calls", [])]
        assert [(each["name"], json.loads(each["arguments"])) for each in made] == calls
        assert (reply.message.get("content", ""), reply.tokens, reply.is_finished) == (text, tokens, True)
        assert received == plain
