"""`checkout` and `judge`: the two ends of a trial, for work done anywhere."""

from contextlib import suppress
from pathlib import Path

from codesign.attempts.submission import freeze
from codesign.errors import UsageError
from codesign.files import require_new_folder
from codesign.folders.scratch import scratch_folder
from codesign.folders.trees import TreeTooLarge
from codesign.gateway.log import total_usage
from codesign.grades.grading import Judges, grade
from codesign.instances.attachments import make_inputs
from codesign.instances.instance import Instance
from codesign.instances.solutions import apply_solution, find_solution
from codesign.runtime import Runtime
from codesign.store.record import TrialRecord
from codesign.store.trial import Conditions, Trial
from codesign.store.trial_folder import TrialFolder
from codesign.suite.suite import Suite


def check_out(instance: Instance, folder: Path, solution: str | None, runtime: Runtime) -> str:
    """Gives the prompt."""
    require_new_folder(folder)
    if solution:
        find_solution(instance.task, solution)
    with scratch_folder() as scratch:
        inputs = make_inputs(instance, runtime, scratch / "attachments")
        inputs.make_workspace(folder, instance.task.app.install(runtime.announce))
        if solution:
            apply_solution(instance, solution, folder)
        return inputs.prompt


def judge_folder(
    suite: Suite, instance: Instance, folder: Path, judges: Judges, out: Path, draw: str | None
) -> TrialRecord:
    """The folder is only read. The evidence goes to `out`."""
    task, runtime, left_out = instance.task, judges.runtime, list[str]()
    if not folder.is_dir():
        raise UsageError(f"{folder} is not a folder. `codesign checkout {task.id} {folder}` makes one to work in.")
    with scratch_folder() as scratch:
        with suppress(TreeTooLarge):  # the build says so
            left_out = freeze(task.app, folder, scratch / "submission")
        with runtime.build(task.app, scratch / "submission") as build:
            found = grade(instance, build, judges, out, draw=draw)
    conditions = Conditions(harness_version="", suite=suite.label, sandbox=runtime.sandbox.kind)
    return TrialRecord(
        **dict(Trial.of(instance, "by hand", None, 1, conditions)),
        stop_reason="finished",
        is_final=True,
        left_out=left_out,
        judge_usage=total_usage(TrialFolder(out).judge_calls),
        grade=found,
    )
