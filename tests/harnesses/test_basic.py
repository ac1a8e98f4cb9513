import json
import re

import pytest
from PIL import Image

from codesign.bundled.harnesses.basic import tools
from codesign.gateway.blame import PROBE
from codesign.instances.instance import Instance
from codesign.instances.solutions import find_solution
from codesign.sandbox.contention import Contention
from codesign.suite.suite import load_suite
from support import SOLVE_JAR, SUITE, codesign_json
from support.outside import has_image
from support.scripted_model import Fault, call, raw_call, say, together


def in_order(steps, refuses=lambda request: False):
    """A refusal holds for as long as its cause does. The gateway's probe after one takes no step."""
    steps = iter(steps)
    return lambda request: refuses(request) or (say("OK") if PROBE in json.dumps(request) else next(steps))


def refuses_images(request):
    return has_image(request) and Fault(400, "Could not process image")


def refuses_past(size):
    return lambda request: len(json.dumps(request)) > size and Fault(400, "prompt is too long")


@pytest.fixture
def evaluate(model, out):
    def run(*more):
        options = ["--harness", "basic", "--model", "openai/gpt-4o", "--out", out]
        return codesign_json("eval", *options, *(more or ["--suite", SUITE]), env={"OPENAI_BASE_URL": model.url})

    return run


def test_it_solves_a_ledger_task_and_its_tokens_equal_the_servers_ledger(evaluate, model, out):
    instance = Instance(load_suite().task("ledger/receipt_fix"), 0)
    solution = find_solution(instance.task, "reference")
    model.script = [
        call("view_image", path="attachments/receipt.jpg"),
        call("edit", path="/tmp/change.patch", new=instance.fill(solution.patch, solution.path)),
        call("shell", command="git apply --recount --unidiff-zero /tmp/change.patch && app start"),
        call("shell", command="echo 'print(page.inner_text(\"main\"))' | browse -"),
        say("Done."),
    ]
    report = evaluate("--task", "ledger/receipt_fix")

    [pair] = report["pairs"]
    assert (pair["strict"], pair["model_calls"]) == (1, 5)
    assert pair["tokens"] == model.ledger
    assert pair["cost_usd"] > 0
    assert model.requests[1]["messages"][-1]["content"][1]["image_url"]["url"].startswith("data:image/jpeg;base64,")
    assert "Without receipt" in model.requests[-1]["messages"][-1]["content"]
    assert "+++ b/ledger/schema.sql" in next(out.glob("trials/*/diff.patch")).read_text()


def test_it_works_on_through_a_full_context(evaluate, model):
    steps = [*[call("shell", command="seq 2000")] * 12, call("shell", command=SOLVE_JAR), say("Done.")]
    model.script = in_order(steps, refuses_past(28_000))
    [trial] = evaluate()["trials"]
    assert (trial["stop_reason"], trial["strict"]) == ("finished", 1)
    assert 'Show the "Goal"' in model.requests[-1]["messages"][1]["content"]


def test_it_outlasts_a_models_mistakes_and_a_provider_that_takes_no_images(evaluate, model):
    look = call("shell", command="app start && screenshot --out /tmp/a.png")
    steps = [raw_call("shell", '{"comm'), call("nothing"), say(""), look, call("view_image", path="/tmp/a.png")]
    model.script = in_order([*steps, call("shell", command=SOLVE_JAR), say("Done.")], refuses_images)
    [trial] = evaluate()["trials"]
    assert (trial["stop_reason"], trial["strict"]) == ("finished", 1)
    told = json.dumps(model.requests[-1]["messages"])
    assert "Bad arguments" in told and "no tool 'nothing'" in told and "The image was refused" in told


def test_long_output_is_cut_in_the_middle_and_a_hung_command_is_ended():
    text = tools.Shell(command="seq 100000").run().text
    assert text.startswith("1\n2\n") and text.endswith("100000\n\n[exit status 0]") and len(text) < 16_100
    assert tools.Shell(command="echo begun; sleep 600", timeout_sec=1).run().text == "begun\n\n[killed after 1 s]"


def test_a_command_is_given_back_the_time_that_it_waited_for_a_core(monkeypatch):
    monkeypatch.setattr(Contention, "lost_sec", lambda self: 600)
    assert tools.Shell(command="sleep 1.3", timeout_sec=1).run().text == "[exit status 0]"


def test_an_edit_needs_one_match_and_keeps_windows_line_ends(tmp_path):
    path = tmp_path / "a.txt"
    path.write_bytes(b"one\r\ntwo\r\none\r\n")
    assert "occurs 2 times" in tools.Edit(path=str(path), old="one", new="1").run().text
    tools.Edit(path=str(path), old="one\ntwo", new="1\n2").run()
    assert path.read_bytes() == b"1\r\n2\r\none\r\n"


@pytest.mark.parametrize(
    ("prefix", "cause"),
    [
        ("anthropic", "a full context"),
        *(("openrouter", each) for each in ("a full context", "a refused image", "many images")),
    ],
)
def test_signed_thinking_goes_when_the_history_before_it_changes(suite, model, out, prefix, cause):
    Image.new("RGB", (8, 8)).save(suite / "apps/jar/seed/a.png")
    look, count = call("view_image", path="a.png"), call("shell", command="seq 2000")
    quiet = [call("shell", command="true"), say("Done.")]
    model.script = {
        "a full context": in_order([*[count] * 5, *quiet], refuses_past(55_000)),
        "a refused image": in_order(
            [look, count, *quiet], lambda request: "1999" in json.dumps(request) and refuses_images(request)
        ),
        "many images": in_order([look, together(*[look] * 40), *quiet]),
    }[cause]
    given, env = model.play(prefix)
    options = ["--harness", "basic", "--model", given, "--out", out]
    [trial] = codesign_json("eval", "--suite", suite, *options, env=env)["trials"]
    assert [message for message, _ in model.refusals] == [] and trial["stop_reason"] == "finished"
    last = json.dumps(model.requests[-1])
    assert re.search("cut to make room|image was refused|image removed", last)
    assert '"signature"' in last, "what it thinks after the change is kept"
