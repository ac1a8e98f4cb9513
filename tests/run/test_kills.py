"""`eval` killed outright, again and again, at seeded moments."""

import subprocess
import sys
from collections import Counter
from random import Random
from subprocess import PIPE

import psutil

from codesign.sandbox.process import descendants, kill_each
from codesign.store.trial_folder import TrialFolder
from support import SOLVE_JAR, SUITE, argv, codesign_json, environment, wait_until
from support.repositories import contents
from support.scripted_model import call, say

TRIALS, KILLS = 4, 6


def moments(out):
    """Counted in the run's own writes, not in seconds, so that the kills land in its work on any machine."""
    try:
        return {(path, path.stat().st_mtime_ns) for path in out.glob("trials/**/*")}
    except FileNotFoundError:
        return set()


def test_nothing_finished_is_lost_or_paid_for_twice(model, out, tmp_path):
    model.script = lambda request: call("shell", command=SOLVE_JAR) if len(request["messages"]) == 2 else say("Done.")
    command = ["eval", "--suite", SUITE, "--harness", "basic", "--model", "m", "--base-url", model.url]
    command += ["--attempts", TRIALS, "--variant", "random", "--out", out]
    rng, paid, scored, endings = Random(9), {}, {}, Counter()
    for _ in range(KILLS):
        seen, writes = moments(out), rng.randrange(8, 45)
        enough = len(seen) + writes
        with subprocess.Popen(argv(*command), env=environment(TMPDIR=str(tmp_path))) as run:
            wait_until(lambda: seen.update(moments(out)) or len(seen) >= enough or run.poll() is not None)  # noqa: B023
            run.kill()
        endings[run.returncode] += 1
        for trial in out.glob("trials/*"):
            record = TrialFolder(trial).read()
            if record and record.is_final:
                paid.setdefault(trial, (trial / "trajectory.jsonl").read_bytes())
            if record and record.grade:
                scored.setdefault(trial, contents(trial))

    report = codesign_json(*command)
    assert endings[-9] >= 3 and paid
    assert [(each["strict"], each["variant"]) for each in report["trials"]] == [
        (1, report["trials"][0]["variant"])
    ] * TRIALS
    assert paid == {trial: (trial / "trajectory.jsonl").read_bytes() for trial in paid}
    assert scored == {trial: contents(trial) for trial in scored}
    # A call whose answer a kill cut off was billed, and cannot have been counted. Two agents work at once.
    assert 0 <= len(model.requests) - report["pairs"][0]["model_calls"] <= 2 * KILLS


def test_the_folders_of_a_killed_run_are_cleared_and_those_of_a_live_one_are_not(out, tmp_path_factory):
    temporary = tmp_path_factory.mktemp("t")
    env = environment(TMPDIR=str(temporary))
    command = ["eval", "--suite", SUITE, "--harness", "reference", "--out", out]
    (temporary / "codesign-evidence-kept").mkdir()
    holder = "from codesign.folders.scratch import scratch_folder\nwith scratch_folder(): print(flush=True); input()"
    with subprocess.Popen([sys.executable, "-c", holder], env=env, stdin=PIPE, stdout=PIPE) as live:
        live.stdout.readline()
        kept = set(temporary.iterdir())
        with subprocess.Popen(argv(*command), env=env) as run:
            wait_until(lambda: list(out.glob("trials/*/evidence-*/*.jpg")))
            kill_each([psutil.Process(run.pid), *descendants(psutil.Process(run.pid))])
        assert set(temporary.iterdir()) > kept
        codesign_json(*command, env=env)
        assert set(temporary.iterdir()) == kept and len(kept) == 2
        live.communicate(b"\n")
