import subprocess

from codesign.store.folder import RunFolder
from support import SOLVE_JAR, SUITE, argv, codesign, codesign_json, environment, shell_harness, verdicts, wait_until
from support.repositories import contents
from support.scripted_model import call, say


def test_a_killed_damaged_and_moved_run_is_finished_by_the_same_command(model, out, tmp_path):
    def script(request):
        if len(request["messages"]) == 2:
            return call("shell", command=SOLVE_JAR)
        if len(model.requests) == 6:
            return call("shell", command="sleep 600")
        return say("Done.")

    model.script = script
    command = ["eval", "--suite", SUITE, "--harness", "basic", "--model", "m", "--base-url", model.url]
    command += ["--attempts", 3, "--jobs", 1, "--variant", "random"]
    with subprocess.Popen(argv(*command, "--out", out), env=environment(TMPDIR=str(tmp_path))) as run:
        wait_until(lambda: sum(path.read_text().count('"response"') for path in out.glob("trials/*/*.jsonl")) == 6)
        run.kill()
    moved = out.rename(tmp_path / "moved")
    whole, damaged, _ = sorted(moved.glob("trials/*"))
    before = contents(whole)
    (damaged / "grade-1.json").write_text((damaged / "grade-1.json").read_text()[:200])

    report = codesign_json(*command, "--out", moved)
    assert [(trial["strict"], trial["variant"] > 999) for trial in report["trials"]] == [(1, True)] * 3
    assert contents(whole) == before
    assert len(model.requests) == 8  # only the trial that was cut off was paid for again
    assert report["pairs"][0]["tokens"] == model.ledger


def test_a_second_command_on_the_same_folder_is_refused(out):
    with RunFolder(out).locked():
        assert (
            "Another codesign" in codesign("eval", "--suite", SUITE, "--harness", "noop", "--out", out, status=2).stderr
        )


def test_an_edited_check_needs_a_rejudge_which_runs_no_agent(suite, out, tmp_path):
    command = ["eval", "--suite", suite, "--harness", shell_harness(tmp_path, f"{SOLVE_JAR}; date +%N"), "--out", out]
    [first] = codesign_json(*command)["trials"]
    log = next(out.glob("trials/*/agent.log")).read_text()
    checks = suite / "apps/jar/tasks/goal/checks.py"
    checks.write_text(checks.read_text().replace("shows(facts.goal)", "shows(facts.goal + 1)"))

    assert "codesign rejudge" in codesign(*command, "--attempts", 2, status=2).stderr
    [second] = codesign_json("rejudge", out)["trials"]
    assert verdicts(second)["goal_is_shown"] == ("fail", "fail", None)
    assert second["draw"] == first["draw"]
    assert next(out.glob("trials/*/agent.log")).read_text() == log
    assert codesign_json(*command)["trials"] == [second]


def test_a_changed_request_or_limit_is_never_mixed_into_a_run(suite, out):
    command = ["eval", "--suite", suite, "--harness", "noop", "--out", out]
    codesign(*command)
    assert "max_steps=200" in codesign(*command, "--max-steps", 5, status=2).stderr
    task = suite / "apps/jar/tasks/goal/task.toml"
    task.write_text(task.read_text().replace("Show the", "Please show the"))
    assert "Use another --out" in codesign(*command, status=2).stderr
    assert "cannot be judged fairly" in codesign("rejudge", out, status=2).stderr


def test_a_broken_check_is_an_error_that_resuming_fixes_without_the_agent(suite, out, tmp_path):
    checks = suite / "apps/jar/tasks/goal/checks.py"
    sound = checks.read_text()
    checks.write_text(sound.replace("facts.goal", "facts.aim"))
    command = ["eval", "--suite", suite, "--harness", shell_harness(tmp_path, SOLVE_JAR), "--out", out]
    [trial] = codesign_json(*command, status=1)["trials"]
    assert (trial["status"], trial["strict"]) == ("error", None)
    assert "checks.py, line 9: AttributeError" in trial["error"]
    checks.write_text(sound)
    assert codesign_json(*command)["trials"][0]["strict"] == 1
    assert next(RunFolder(out).records()).tries == 1
