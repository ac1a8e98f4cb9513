"""Judging one submission."""

import errno
import secrets
import time
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from codesign import bundled, plugins
from codesign.browser.chromium import Chromium
from codesign.browser.failures import BrowserError
from codesign.browser.session import Patience
from codesign.errors import UsageError
from codesign.files import write_atomically
from codesign.judging.case import Case, Judge, Recheck
from codesign.results.judgement import CREDIT, Judgement, Judgements, RequirementResult
from codesign.results.record import Judged, JudgeSettings
from codesign.sandbox.box import Sandbox, SandboxError
from codesign.sandbox.dependencies import Dependencies
from codesign.sandbox.server import AppFailure, build_app
from codesign.sandbox.trees import digest
from codesign.suite.instance import Instance
from codesign.suite.modules import describe_bug
from codesign.suite.task import Task
from codesign.suite.task_file import Requirement

TRIES = 2  # when the browser or the sandbox fails
MAX_LOG_CHARACTERS = 20_000  # for each start of the app


def require_checks(task: Task) -> None:
    if unchecked := [each.id for each in task.requirements if each.id not in task.checks]:
        raise UsageError(f"{task.id}: '{unchecked[0]}' has no check. Write a function of that name in its checks.py.")


@cache
def _judges_digest() -> str:
    here = Path(__file__).parent
    return digest(here, here.parent / "browser", bundled.JUDGES)


def judging_digest(instance: Instance) -> str:
    return digest(instance.checks_digest, _judges_digest())


@dataclass(frozen=True)
class Bench:
    """The judges, with a browser. For one thread."""

    chromium: Chromium
    sandbox: Sandbox
    patience: Patience = field(default_factory=Patience)

    def judge(
        self, instance: Instance, submission: Path, dependencies: Dependencies, folder: Path, draw: str | None = None
    ) -> Judged:
        """Leaves its evidence in a new folder inside `folder`. `draw` repeats an earlier recheck's inputs."""
        start, draw = time.monotonic(), draw or secrets.token_hex(8)
        evidence = folder / f"evidence-{secrets.token_hex(3)}"
        requirements, logs = instance.task.requirements, list[str]()
        with ExitStack() as stack:
            try:
                if not submission.is_dir():
                    raise AppFailure("did_not_build", "There is no submission")
                spec = instance.task.app.spec
                app = stack.enter_context(build_app(submission, spec, dependencies, self.sandbox, logs.append))
                findings = _hear(Case(instance, app, self.chromium, self.patience, evidence, draw))
            except AppFailure as failure:
                findings = {each.id: [_app_failed(failure)] for each in requirements}
        write_atomically(evidence / "judgements.json", Judgements(requirements=findings).model_dump_json(indent=1))
        write_atomically(evidence / "app.log", "\n".join(each[-MAX_LOG_CHARACTERS:] for each in logs))
        return Judged(
            settings=JudgeSettings(browser=f"Chromium {self.chromium.version}", sandbox=self.sandbox.kind),
            digest=judging_digest(instance),
            draw=draw,
            evidence=evidence.name,
            seconds=time.monotonic() - start,
            requirements=_deny_idleness([_conclude(each, findings[each.id], evidence.name) for each in requirements]),
        )


def _hear(case: Case) -> dict[str, list[Judgement]]:
    """Each requirement's findings in order: the first judge's, then each recheck's."""
    judge: Judge = plugins.load("judges", "scripted")
    recheck: Recheck = plugins.load("judges", "replay")
    findings: dict[str, list[Judgement]] = {}
    has_change = False
    for requirement in sorted(case.instance.task.requirements, key=lambda each: each.kind == "keep"):
        found = findings[requirement.id] = [_ask(case, requirement, judge)]
        if found[0].symptom == "did_not_start" and len(findings) == 1:
            return {each.id: found for each in case.instance.task.requirements}  # each would wait as long again
        if CREDIT[found[0].verdict] and (requirement.kind == "change" or has_change):
            found.append(_ask(case, requirement, recheck))
        has_change |= requirement.kind == "change" and _deciding(found).verdict != "fail"
    return findings


def _ask(case: Case, requirement: Requirement, judge: Judge | Recheck) -> Judgement:
    """Our faults become `error`, never `fail`."""
    for _ in range(TRIES):
        try:
            return judge(case, requirement)
        except AppFailure as failure:
            return _app_failed(failure)
        except (BrowserError, SandboxError) as failure:
            explanation = str(failure)
        except Exception as error:
            if isinstance(error, OSError) and error.errno == errno.ENOSPC:
                raise
            task = case.instance.task
            explanation = f"The judge failed. {describe_bug(error, task.app.folder, task.folder)}"
            break
    return Judgement(judge="bench", verdict="error", explanation=explanation)


def _app_failed(failure: AppFailure) -> Judgement:
    return Judgement(judge="bench", verdict="fail", symptom=failure.stage, explanation=str(failure))


def _deciding(findings: list[Judgement]) -> Judgement:
    """An error, else the earliest of the lowest."""
    return min(findings, key=lambda each: (each.verdict != "error", CREDIT[each.verdict]))


def _conclude(requirement: Requirement, findings: list[Judgement], evidence: str) -> RequirementResult:
    deciding = _deciding(findings)
    is_lowered = deciding is not findings[0] and deciding.verdict != "error"
    screenshots = [step.screenshot for step in deciding.evidence.steps if step.screenshot]
    return RequirementResult(
        id=requirement.id,
        kind=requirement.kind,
        text=requirement.text,
        first_verdict=findings[0].verdict,
        verdict=deciding.verdict,
        reason=deciding.reason or ("wrong" if is_lowered else None),
        symptom=deciding.symptom,
        explanation=deciding.explanation,
        screenshot=f"{evidence}/{screenshots[-1]}" if screenshots else None,
    )


def _deny_idleness(results: list[RequirementResult]) -> list[RequirementResult]:
    if any(each.kind == "change" and each.verdict != "fail" for each in results):
        return results
    idle = {"verdict": "fail", "reason": "no_change", "explanation": "It still holds, but no change earned credit."}
    return [each.model_copy(update=idle) if CREDIT[each.verdict] else each for each in results]
