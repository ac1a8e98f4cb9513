"""`try`: part of a task's checks against one solution, for the task's author."""

from pathlib import Path

from codesign.errors import UsageError, suggest
from codesign.judging.bench import Scope
from codesign.judging.workshop import Announce, open_workshop
from codesign.results.judgement import RequirementResult
from codesign.sandbox.box import Sandbox, scratch_folder
from codesign.sandbox.trees import copy_tree
from codesign.suite.instance import Instance
from codesign.suite.solutions import apply_solution, find_solution

SEED = "seed"


def try_solution(
    instance: Instance, solution: str, scope: Scope, out: Path, sandbox: Sandbox, announce: Announce
) -> list[RequirementResult]:
    """`solution` is a known one's name, "seed", or a folder's path with a slash in it."""
    task, is_folder = instance.task, "/" in solution
    for name in scope.only:
        if name not in task.needs_no_model:
            raise UsageError(f"{task.id} has no check '{name}'. {suggest(name, task.needs_no_model)}")
    if is_folder and not Path(solution).is_dir():
        raise UsageError(f"{solution} is not a folder.")
    if not is_folder and solution != SEED:
        find_solution(task, solution)
    if not (scripted := tuple(each.id for each in scope.of(task) if each.id in task.needs_no_model)):
        raise UsageError(f"{task.id} has no checks to try. `codesign judge` takes a judge model.")
    with open_workshop([task], sandbox, announce) as workshop, scratch_folder() as scratch:
        work, attachments = Path(solution) if is_folder else scratch / "app", scratch / "attachments"
        if not is_folder:
            copy_tree(task.app.seed, work)
        if not is_folder and solution != SEED:
            apply_solution(instance, solution, work)
        return workshop.judge(instance, work, attachments, out, scope=Scope(scripted, scope.recheck)).requirements
