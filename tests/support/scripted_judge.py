"""Scripts for a judge model: each role plays its steps in order, in every conversation."""

import re

from support.scripted_model import call


def words(message):
    content = message.get("content") or ""
    return content if isinstance(content, str) else "\n".join(part.get("text", "[image]") for part in content)


def transcript(request):
    return "\n".join(map(words, request["messages"]))


def role(request):
    roles = {"verdict": "judge", "conclude": "refuter", "point": "appeal", "finish": "appeal"}
    return roles[request["tools"][-1]["function"]["name"]]


def ref(request, pattern):
    """Of the element most lately shown on a line that matches."""
    lines = [line for line in transcript(request).splitlines() if re.search(pattern, line) and "[ref=" in line]
    return re.search(r"\[ref=(\w+)\]", lines[-1])[1]


def on(pattern, tool, **arguments):
    return lambda request: call(tool, ref=ref(request, pattern), **arguments)


def verdict(value, *evidence):
    return call("verdict", verdict=value, explanation="As seen.", evidence=list(evidence))


def conclude(finding, *evidence):
    return call("conclude", finding=finding, explanation="As tried.", evidence=list(evidence))


UPHOLD = [call("snapshot"), conclude("upheld")]


def play(**steps_by_role):
    def answer(request):
        steps = {"refuter": UPHOLD, **steps_by_role}[role(request)]
        turn = sum(message["role"] == "assistant" for message in request["messages"])
        step = steps[min(turn, len(steps) - 1)]
        return step(request) if callable(step) else step

    return answer
