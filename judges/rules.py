"""When each bundled judge is asked. Apart from the judges, which are slow to import."""

from collections.abc import Sequence

from codesign.builds.server import find_faketime
from codesign.grades.data_files import plan_edits
from codesign.grades.plugins import DefaultJudge, Recheck
from codesign.grades.verdicts import deciding
from codesign.store.judgement import CREDIT, FAKES, Judgement
from codesign.suite.task import Task
from codesign.suite.task_file import Requirement

from .spec_runner import install_spec_runner


def _check_passed(findings: Sequence[Judgement]) -> bool:
    return findings[0].judge == "scripted" and findings[0].verdict == "pass"


def _check_may_be_at_fault(findings: Sequence[Judgement]) -> bool:
    last = findings[-1]
    return findings[0].judge in ("scripted", "walk") and last.is_appealable and last.reason not in FAKES


def _has_walk(task: Task, requirement: Requirement) -> bool:
    if not (task.folder / "walks.py").is_file():
        return False
    from codesign.walks.finding import declared_walks

    return requirement.id in declared_walks(task)


def _require_clock(task: Task, *_: object) -> None:
    """Before any trial is paid for."""
    if any(b".move_clock(" in each.read_bytes() for at in (task.folder, task.app.folder) for each in at.glob("*.py")):
        find_faketime()


def _prepare_checks(task: Task, *_: object) -> None:
    _require_clock(task)
    for changes in task.app.variations.values():
        plan_edits(changes, task.app.seed, [])  # which names a change that does nothing


spec = DefaultJudge(
    10, lambda _, each: bool(each.spec), prepare=lambda task, *rest: install_spec_runner(task.specs, *rest)
)
walk = DefaultJudge(15, _has_walk, prepare=_require_clock)
scripted = DefaultJudge(20, lambda task, each: each.id in task.checks, prepare=_prepare_checks)
model = DefaultJudge(100, lambda *_: True, needs_model=True)

replay = Recheck(10, _check_passed)
appeal = Recheck(20, _check_may_be_at_fault, needs_model=True, is_appeal=True)
refuter = Recheck(100, lambda findings: CREDIT[deciding(findings).verdict] > 0, needs_model=True)
