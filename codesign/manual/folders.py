"""`checkout`, `judge` and `task patch`: the ends of a trial, for work done anywhere."""

import json
from contextlib import suppress
from pathlib import Path

from codesign.attempts.submission import freeze
from codesign.errors import UsageError
from codesign.files import require_new_folder
from codesign.folders.git import exact_patch
from codesign.folders.positional import positional_patch
from codesign.folders.scratch import scratch_folder
from codesign.folders.trees import TreeTooLarge, copy_tree
from codesign.gateway.log import total_usage
from codesign.grades.grading import Judges, grade
from codesign.instances.attachments import make_inputs
from codesign.instances.inputs import PROMPT_FILE
from codesign.instances.instance import Instance
from codesign.instances.solutions import apply_solution, find_solution, solved_tree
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
        inputs.make_workspace(folder, instance.task.app.install(runtime.sandbox, runtime.announce))
        if solution:
            apply_solution(instance, solution, folder)
        return inputs.prompt


def patch_of(instance: Instance, folder: Path, on_top_of: str | None) -> str:
    """The work in a checkout, as a solution's file."""
    app = instance.task.app
    if not folder.is_dir():
        raise UsageError(f"{folder} is not a folder. `codesign checkout {instance.task.id} {folder}` makes one.")
    with scratch_folder() as scratch, solved_tree(instance, on_top_of) as base:
        try:
            freeze(app, folder, scratch / "work")
        except TreeTooLarge as error:
            raise UsageError(f"{folder} cannot be copied: {error}.") from error
        given = [f"/{each}" for each in (PROMPT_FILE, "attachments") if not (base / each).exists()]
        for source, name in ((base, "a"), (scratch / "work", "b")):
            copy_tree(source, scratch / name, [*app.spec.not_source, *given])
        patch = (positional_patch if app.spec.release else exact_patch)(scratch / "a", scratch / "b")
    if not patch:
        raise UsageError(f"Nothing has been changed in {folder}.")
    return f"on_top_of = {json.dumps(on_top_of)}\n{patch}" if on_top_of else patch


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
