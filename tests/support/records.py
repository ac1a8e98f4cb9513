"""Records made up for tests of the arithmetic."""

from codesign.store.folder import RunFile, RunFolder
from codesign.store.grade import Grade, JudgeSettings
from codesign.store.judgement import RequirementResult
from codesign.store.record import TrialRecord
from codesign.store.trial import Conditions


def record(task, verdicts, *, harness="h", attempt=1, browser="Chromium 1", digest="d", **conditions):
    results = [
        RequirementResult(
            id=f"r{index}", kind="change", text=f"Criterion {index}", first_verdict=verdict, verdict=verdict
        )
        for index, verdict in enumerate(verdicts)
    ]
    judged = Grade(
        settings=JudgeSettings(browser=browser), digest=digest, draw="0", evidence="e", seconds=1, requirements=results
    )
    return TrialRecord(
        task=f"app/{task}",
        variant=1,
        harness=harness,
        model="m",
        attempt=attempt,
        track="repository",
        modalities=(),
        change_types=(),
        conditions=Conditions(**{"harness_version": "1", "suite": "s", **conditions}),
        seen_digest="s",
        stop_reason="finished",
        is_final=True,
        grade=judged,
    )


def write_run(path, records):
    run = RunFolder(path)
    run.write(RunFile())
    for each in records:
        run.trial(each).add_grade(each, each.grade)
    return path
