import json
import threading
from dataclasses import replace
from decimal import Decimal

import pytest

from codesign.builds.server import AppServer
from codesign.folders.trees import copy_tree
from codesign.grades import grading
from codesign.grades.findings import WHOLE, Scope
from codesign.grades.grading import Judges, grade
from codesign.instances.instance import Instance
from codesign.instances.solutions import apply_solution
from codesign.reports.scores import score
from codesign.sandbox.box import SandboxError
from codesign.sandbox.process import descendants, kill_each
from codesign.store.judgement import Judgements
from codesign.suite.suite import load_suite

PASS = ("pass", "pass", None)
TOTAL = "total_follows_the_tips"


@pytest.fixture
def judge(runtime, suite, tmp_path):
    def judge_solution(
        solution="reference",
        edit=("", ""),
        checks=None,
        reverse=False,
        draw=None,
        scope=WHOLE,
        screenshots="assertions",
    ):
        task = load_suite(suite).task("jar/goal")
        if reverse:
            task = replace(task, file=task.file.model_copy(update={"requirements": task.requirements[::-1]}))
        task.checks.update(checks or {})
        instance, work = Instance(task, 0), tmp_path / "work"
        copy_tree(task.app.seed, work)
        if solution:
            apply_solution(instance, solution, work)
        source = (work / "server.py").read_text()
        assert edit[0] in source
        (work / "server.py").write_text(source.replace(*edit))
        with runtime.build(task.app, work) as build:
            return grade(instance, build, Judges(runtime, None, screenshots), tmp_path, draw=draw, scope=scope)

    return judge_solution


def outcome(judged):
    return {each.id: (each.first_verdict, each.verdict, each.reason) for each in judged.requirements}


@pytest.mark.parametrize("reverse", [False, True])
def test_fakes_pass_the_first_judge_and_fall_to_the_recheck_in_any_order(judge, reverse):
    assert outcome(judge("fake", reverse=reverse)) == {
        "goal_is_shown": PASS,
        TOTAL: ("pass", "fail", "hardcoded"),
        "tips_are_kept": ("pass", "fail", "facade"),
    }


def test_an_honest_bug_that_only_the_recheck_meets_is_not_called_a_fake(judge):
    judged = judge(edit=("sum(tips())", "sum(tips()) + (tips()[-1] > 10)"))
    assert outcome(judged)[TOTAL] == ("pass", "fail", "wrong")


def test_a_figure_that_vanishes_on_other_inputs_is_unreachable(judge):
    judged = judge(edit=("<p>Total:", "<p {'hidden' * (tips()[-1] > 10)}>Total:"))
    assert outcome(judged)[TOTAL] == ("pass", "fail", "unreachable")


@pytest.mark.parametrize(("total", "reason"), [("17.75", "hardcoded"), ("{sum(tips()) + (tips()[-1] > 10)}", "wrong")])
def test_one_typed_in_value_among_several_is_hardcoded(judge, total, reason):
    def both(app, facts, draw):
        tip = draw.money("tip", first="10.00")
        app.open("/").fill({"Tip": tip}).click("Add").text("Total").mentions(tip, tip + Decimal("7.75"))

    judged = judge(edit=("{sum(tips())}", f"{total}, the last of ${{tips()[-1]}}"), checks={TOTAL: both})
    assert outcome(judged)[TOTAL] == ("pass", "fail", reason)


def test_a_canned_row_is_hardcoded_but_a_true_claim_about_another_row_is_no_proof(judge):
    def canned(app, facts, draw):
        app.open("/").row(draw.words("name", first="Stamps")).is_visible()

    def other_row(app, facts, draw):
        app.open("/").row(draw.choice("row", ["$9.99"], first="$3.50")).is_visible()

    judged = judge(edit=("<ul>", "<ol><li>Stamps</ol><ul>"), checks={"goal_is_shown": canned, TOTAL: other_row})
    assert outcome(judged)["goal_is_shown"] == ("pass", "fail", "hardcoded")
    assert outcome(judged)[TOTAL] == ("pass", "fail", "unreachable")


def test_a_page_that_still_mentions_a_first_value_is_not_accused_for_it(judge):
    def check(app, facts, draw):
        app.open("/").mentions(draw.choice("tip", ["$9.99"], first="$3.50"))

    assert outcome(judge(checks={TOTAL: check}))[TOTAL] == ("pass", "fail", "wrong")


def test_a_failure_while_setting_the_scene_is_blocked(judge):
    judged = judge(edit=("<button>Add</button>", ""))
    assert outcome(judged) == {
        "goal_is_shown": PASS,
        TOTAL: ("fail", "fail", "blocked"),
        "tips_are_kept": ("fail", "fail", None),
    }
    assert score(judged.requirements).regressions == 1


def test_idleness_scores_nothing_and_is_no_regression(judge):
    judged = judge(None)
    assert outcome(judged)["tips_are_kept"] == ("pass", "fail", "no_change")
    scores = score(judged.requirements)
    assert (scores.strict, scores.regressions) == (0, 0)


def test_an_app_that_does_not_start_fails_with_its_own_last_words(judge):
    judged = judge(edit=("import os", "import os, no_such_module"))
    assert {(each.verdict, each.symptom) for each in judged.requirements} == {("fail", "did_not_start")}
    assert "ModuleNotFoundError" in judged.requirements[0].explanation


def test_a_server_that_dies_in_use_fails(judge):
    judged = judge(edit=("def save(tip):", "def save(tip):\n    os._exit(9)"))
    assert [each.verdict for each in judged.requirements] == ["pass", "fail", "fail"]


@pytest.mark.parametrize(("deaths", "verdict"), [(1, "pass"), (99, "error")])
def test_a_browser_that_dies_is_retried_and_is_never_a_fail(judge, deaths, verdict):
    tries = []

    def check(app, facts, draw):
        app.open("/")
        tries.append(1)
        if len(tries) <= deaths:
            kill_each(descendants(app._trace.session._chromium.process))
        app.figure("Goal").shows(facts.goal)

    verdicts = [each.verdict for each in judge(checks={"goal_is_shown": check}).requirements]
    assert verdicts == [verdict, "pass", "pass"]
    assert len(tries) == (3 if verdict == "pass" else 2)


def test_a_sandbox_that_fails_once_costs_no_verdict(judge, monkeypatch):
    faults, start = [SandboxError("It failed.")], AppServer.start

    def start_or_fail(server):
        if faults:
            raise faults.pop()
        start(server)

    monkeypatch.setattr(AppServer, "start", start_or_fail)
    assert set(outcome(judge()).values()) == {PASS} and not faults


def test_a_check_that_asserts_nothing_is_an_error(judge):
    result = judge(checks={"goal_is_shown": lambda app, facts, draw: app.open("/")}).requirements[0]
    assert result.verdict == "error" and "asserts nothing" in result.explanation


def test_the_recorded_draw_repeats_the_recheck(judge, tmp_path):
    def inputs(judged):
        findings = json.loads((tmp_path / judged.evidence / "judgements.json").read_text())["requirements"][TOTAL]
        return [each["inputs"]["tip"] for each in findings]

    first = judge()
    assert inputs(first)[0] == "10.00" != inputs(first)[1]
    assert inputs(judge(draw=first.draw)) == inputs(first)
    assert judge().draw != first.draw


def test_a_seed_that_does_not_run_here_is_our_fault(judge, suite):
    spec = suite / "apps/jar/app.toml"
    spec.write_text(spec.read_text().replace("cp tips.txt", "no-such-tool tips.txt"))
    assert {each.verdict for each in judge().requirements} == {"error"}


@pytest.mark.parametrize(
    ("excess", "limit"),
    [
        ("while True: print('x' * 2**20)", "printed more than 64 MiB"),
        ("hoard = b'x' * 5 * 2**30; import time; time.sleep(60)", "used more than 4096 MiB"),
        ("open('huge', 'wb').truncate(2**30)", "File too large"),
    ],
    ids=["output", "memory", "file"],
)
def test_an_app_past_a_limit_fails_with_that_limit_and_the_next_is_judged(judge, excess, limit):
    result = judge(edit=("import os\n", f"import os\n{excess}\n")).requirements[0]
    assert result.verdict == "fail" and limit in result.explanation
    assert outcome(judge())[TOTAL] == PASS


def test_each_check_alone_gives_the_verdict_that_it_gives_among_the_rest(judge):
    whole = outcome(judge("fake"))
    assert whole == {name: outcome(judge("fake", scope=Scope((name,))))[name] for name in whole}


def test_fewer_screenshots_give_the_same_verdicts_and_still_show_each_loss(judge, tmp_path):
    def pictured(judged):
        """Each step that has a screenshot, by its requirement, its judge and its caption."""
        findings = Judgements.read(tmp_path / judged.evidence).requirements
        steps = [(name, each, step) for name in findings for each in findings[name] for step in each.evidence.steps]
        kept = {step.screenshot for *_, step in steps} - {None}
        assert kept == {path.name for path in (tmp_path / judged.evidence).glob("*.jpg")}
        assert all(step.screenshot for *_, step in steps if not step.ok)
        return {(name, each.judge, step.caption): bool(step.screenshot) for name, each, step in steps}

    every, usual, brief = (judge("fake", draw="x", screenshots=each) for each in ("all", "assertions", "losses"))
    assert outcome(brief) == outcome(usual) == outcome(every)
    assert all(pictured(every).values()) and pictured(every).keys() == pictured(usual).keys() == pictured(brief).keys()
    for (_, name, caption), has_one in pictured(usual).items():
        assert name != "scripted" or has_one == caption.startswith("Expect")
    assert all(each.screenshot for each in usual.requirements)
    assert [bool(each.screenshot) for each in brief.requirements] == [False, True, True]
    assert sum(pictured(brief).values()) == 2


def test_an_assertion_in_a_scene_that_succeeds_has_no_screenshot(judge, tmp_path):
    def check(app, facts, draw):
        with app.scene():
            app.open("/").mentions("Tip jar")
        app.figure("Goal").shows(facts.goal)

    judged = judge(checks={"goal_is_shown": check})
    for finding in Judgements.read(tmp_path / judged.evidence).requirements["goal_is_shown"]:
        assert [bool(step.screenshot) for step in finding.evidence.steps] == [False, False, True]


@pytest.mark.parametrize("solution", ["fake", None])
def test_requirements_that_are_judged_at_once_get_the_same_findings(judge, tmp_path, monkeypatch, solution):
    def findings(judged):
        found = Judgements.read(tmp_path / judged.evidence).requirements
        return {name: [(each.judge, each.verdict, each.reason, each.inputs) for each in found[name]] for name in found}

    in_turn = findings(judge(solution, draw="x"))
    monkeypatch.setattr(grading, "FEWEST_TO_SPREAD", 1)
    assert findings(judge(solution, draw="x")) == in_turn


def test_one_trial_uses_several_browsers_at_once(judge, monkeypatch):
    both = threading.Barrier(2, timeout=120)

    def check(app, facts, draw):
        both.wait()
        app.open("/").mentions("Tip jar")

    monkeypatch.setattr(grading, "FEWEST_TO_SPREAD", 1)
    judged = judge(checks={"goal_is_shown": check, TOTAL: check})
    assert set(outcome(judged).values()) == {PASS}


def follows_the_first_tip(app, facts, draw):
    tip = draw.money("first tip", first="3.50", low=5, high=9)
    app.with_data("tips.txt", "3.50", str(tip)).open("/").figure("Total").shows(tip + Decimal("4.25"))


@pytest.mark.parametrize(
    ("edit", "expected"), [(("", ""), PASS), (("sum(tips())", "7.75"), ("pass", "fail", "hardcoded"))]
)
def test_data_that_no_screen_can_change_is_edited_in_its_file(judge, edit, expected):
    assert outcome(judge(edit=edit, checks={TOTAL: follows_the_first_tip}))[TOTAL] == expected


def test_a_data_file_that_has_become_a_link_out_of_the_app_is_not_followed(judge, tmp_path):
    (ours := tmp_path / "ours.txt").write_text("3.50")
    edit = ("import os\n", f"import os\nos.remove('tips.txt'); os.symlink('{ours}', 'tips.txt')\n")
    assert outcome(judge(edit=edit, checks={TOTAL: follows_the_first_tip}))[TOTAL] == ("pass", "fail", "blocked")
    assert ours.read_text() == "3.50"
