import json

import pytest

from codesign.bundled.harnesses.basic import tools
from codesign.suite.instance import Instance
from codesign.suite.solutions import find_solution
from codesign.suite.suite import load_suite
from support import SOLVE_JAR, SUITE, codesign_json
from support.scripted_model import Fault, call, raw_call, say


@pytest.fixture
def evaluate(model, out):
    def run(*more):
        options = ["--harness", "basic", "--model", "gpt-4o", "--base-url", model.url, "--out", out]
        return codesign_json("eval", *options, *(more or ["--suite", SUITE]))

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
    steps = iter([*[call("shell", command="seq 2000")] * 12, call("shell", command=SOLVE_JAR), say("Done.")])
    model.script = lambda request: (
        Fault(400, "maximum context length exceeded") if len(json.dumps(request)) > 28_000 else next(steps)
    )
    [trial] = evaluate()["trials"]
    assert (trial["stop_reason"], trial["strict"]) == ("finished", 1)
    assert 'Show the "Goal"' in model.requests[-1]["messages"][1]["content"]


def test_it_outlasts_a_models_mistakes_and_a_provider_that_takes_no_images(evaluate, model):
    look = call("shell", command="app start && screenshot --out /tmp/a.png")
    model.script = [raw_call("shell", '{"comm'), call("nothing"), say(""), look, call("view_image", path="/tmp/a.png")]
    model.script += [Fault(400, "This model cannot see."), call("shell", command=SOLVE_JAR), say("Done.")]
    [trial] = evaluate()["trials"]
    assert (trial["stop_reason"], trial["strict"]) == ("finished", 1)
    told = json.dumps(model.requests[-1]["messages"])
    assert "Bad arguments" in told and "no tool 'nothing'" in told and "The image was refused" in told


def test_long_output_is_cut_in_the_middle_and_a_hung_command_is_ended():
    text = tools.Shell(command="seq 100000").run().text
    assert text.startswith("1\n2\n") and text.endswith("100000\n\n[exit status 0]") and len(text) < 16_100
    assert tools.Shell(command="echo begun; sleep 600", timeout_sec=1).run().text == "begun\n\n[killed after 1 s]"


def test_an_edit_needs_one_match_and_keeps_windows_line_ends(tmp_path):
    path = tmp_path / "a.txt"
    path.write_bytes(b"one\r\ntwo\r\none\r\n")
    assert "occurs 2 times" in tools.Edit(path=str(path), old="one", new="1").run().text
    tools.Edit(path=str(path), old="one\ntwo", new="1\n2").run()
    assert path.read_bytes() == b"1\r\n2\r\none\r\n"
