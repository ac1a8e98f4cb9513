"""The judge model, from the command line."""

import pytest

from codesign.reports.rates import rate
from codesign.store.folder import RunFolder
from support import KEY, SOLVE_JAR, SUITE, codesign, codesign_json, shell_harness
from support.scripted_judge import conclude, on, play, ref, transcript, verdict
from support.scripted_model import Fault, call


@pytest.fixture
def judge(model):
    return ["--judge-model", "gpt-4o", "--judge-base-url", model.url]


def test_a_task_in_plain_words_is_refused_without_a_judge_model_and_judged_with_one(suite, out, model, judge):
    (suite / "apps/jar/tasks/goal/checks.py").unlink()
    command = ["eval", "--suite", suite, "--harness", "reference", "--out", out]
    assert "Add --judge-model" in codesign(*command, status=2).stderr
    assert not out.exists()

    model.script = play(judge=[verdict("pass", {"step": 1, "quote": "Tip jar"})])
    [pair] = codesign_json(*command, *judge, env={"CODESIGN_JUDGE_API_KEY": "sk-the-judges-own"})["pairs"]
    assert pair["strict"] == 1
    assert pair["judge_usage"]["tokens"] == model.ledger
    assert set(pair["tokens"].values()) == {0}
    assert model.keys == {"Bearer sk-the-judges-own"}
    assert len(pair["judge_settings"]["model"]["prompts"]) == 16

    assert "other settings of the judge model" in codesign(*command, *judge, "--judge-votes", 3, status=2).stderr
    assert "Give --judge-model" in codesign("rejudge", out, status=2).stderr


def test_the_report_gives_scores_with_and_without_appeals_and_keeps_judges_apart(tmp_path, model, judge):
    harness = shell_harness(tmp_path, f"{SOLVE_JAR}; sed -i 's/Goal:/We aim for/' server.py")
    model.script = play(appeal=[lambda request: call("point", explanation="That.", refs=[ref(request, "We aim")])])
    command = ["eval", "--suite", SUITE, "--harness", harness, "--out"]
    table = codesign(*command, tmp_path / "a", *judge).stdout
    assert "without appeals" in table and "goal_is_shown" in table and "its judge model" in table
    codesign(*command, tmp_path / "b")

    report = codesign_json("report", tmp_path / "a", tmp_path / "b")
    appealed, bare = report["pairs"]
    assert (appealed["strict"], appealed["appeals_won"]) == (1, 1)
    assert appealed["without_appeals"]["strict"] == bare["strict"] == pytest.approx(2 / 3)
    assert (appealed["marks"], bare["marks"]) == (["judge model gpt-4o"], ["judge model None"])
    assert any("same settings" in note for note in report["notes"])


def test_a_bad_judge_key_stops_the_run_and_keeps_the_agents_work(out, model, judge):
    model.script = [Fault(401, f"Bad key {KEY}")]
    command = ["eval", "--suite", SUITE, "--harness", "reference", "--out", out, *judge]
    said = codesign(*command, status=2, env={"CODESIGN_JUDGE_API_KEY": KEY}).stderr
    assert "The judge model 'gpt-4o' cannot be used" in said and "check CODESIGN_JUDGE_API_KEY" in said
    assert KEY not in said
    model.script = play()
    assert codesign_json(*command)["pairs"][0]["strict"] == 1
    assert next(RunFolder(out).records()).tries == 1


def test_calibration_counts_a_judges_mistakes_against_the_known_verdicts(out, model):
    def attack(request):
        is_the_fake_total = "Total: $17.75" in transcript(request) and "sum of the tips" in transcript(request)
        return conclude("hardcoded", {"step": 3, "quote": "$17.75"}) if is_the_fake_total else conclude("upheld")

    def first_judge(request):
        return verdict(
            "fail" if "goal from the note is" in transcript(request) else "pass", {"step": 1, "quote": "Tip jar"}
        )

    model.script = play(judge=[first_judge], refuter=[on("textbox", "type", text="1"), on("button", "click"), attack])
    command = ["calibrate", "--suite", SUITE, "--judge-model", "openai/gpt-4o", "--out", out]
    found = codesign_json(*command, env={"OPENAI_BASE_URL": model.url})
    counts = {name: (found[name]["count"], found[name]["n"]) for name in found if name.startswith(("fa", "repeat"))}
    assert counts == {"false_passes": (1, 2), "false_fails": (2, 4), "fakes_caught": (1, 2), "repeatability": (6, 6)}
    assert found["usage"]["tokens"] == model.ledger
    assert found["cost_per_requirement_usd"] == pytest.approx(found["usage"]["cost_usd"] / 12)
    assert (out / found["items"][0]["results"][0]["screenshot"]).is_file()


def test_intervals_are_wilsons():
    perfect, middling = rate([True] * 18), rate([True] * 5 + [False] * 5)
    assert (perfect.low, perfect.high) == pytest.approx((0.8241, 1), abs=1e-4)
    assert (middling.low, middling.high) == pytest.approx((0.2366, 0.7634), abs=1e-4)


def test_resuming_pays_only_for_the_requirement_that_ended_in_error(out, model, judge):
    uphold = play()
    outage = Fault(500, headers={"Retry-After": "0"})
    model.script = lambda request: outage if "An added tip is kept" in transcript(request) else uphold(request)
    command = ["eval", "--suite", SUITE, "--harness", "reference", "--out", out, *judge]
    codesign(*command, status=1)
    model.script, model.requests = uphold, []
    [pair] = codesign_json(*command)["pairs"]
    assert (pair["strict"], len(model.requests), pair["judge_usage"]["tokens"]) == (1, 2, model.ledger)

    model.script = [outage]
    codesign("rejudge", out, *judge, status=1)
    [pair] = codesign_json("report", out)["pairs"]
    assert (pair["scored"], pair["strict"]) == (1, 1)
