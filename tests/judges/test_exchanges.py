"""A capable model's own calls, recorded as it worked the real prompts, and played again on the real app."""

import json
from pathlib import Path

import pytest

from codesign.audit.calibrate import Item, calibrate
from codesign.grades.model_options import JudgeOptions
from codesign.instances.instance import Instance
from codesign.instances.solutions import find_solution
from codesign.suite.suite import load_suite
from support.scripted_judge import play, transcript
from support.scripted_model import call


def as_reply(calls):
    tool_calls = [call(each["name"], **each["arguments"])["tool_calls"][0] for each in calls]
    return {"role": "assistant", "content": None, "tool_calls": tool_calls}


@pytest.mark.parametrize("path", sorted(Path(__file__).with_name("exchanges").iterdir()), ids=lambda path: path.stem)
def test_a_recorded_exchange_comes_to_the_same_verdict(path, model, out):
    exchange, suite = json.loads(path.read_text(encoding="utf-8")), load_suite()
    task = suite.task(exchange["task"])
    [requirement] = [each for each in task.requirements if each.id == exchange["requirement"]]
    item = Item(Instance(task, exchange["variant"]), find_solution(task, exchange["solution"]), requirement)
    model.script = play(**{role: [as_reply(each) for each in replies] for role, replies in exchange["replies"].items()})

    options = JudgeOptions("recorded", model.url, transcriber="none")
    [result] = calibrate(suite, [item], 1, options, out, "bubblewrap", 1, print).items[0].results

    assert [result.first_verdict, result.verdict, result.reason] == exchange["outcome"], result.explanation
    assert len(model.requests) == sum(map(len, exchange["replies"].values()))
    assert not any("That failed" in transcript(request) for request in model.requests)
