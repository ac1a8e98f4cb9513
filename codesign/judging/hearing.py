"""Which judges a requirement goes before, and what their findings come to."""

import errno

from codesign import plugins
from codesign.browser.failures import BrowserError
from codesign.errors import UsageError
from codesign.judging.case import Case, Judge
from codesign.results.judgement import CREDIT, FAKES, Judgement, RequirementResult
from codesign.sandbox.box import SandboxError
from codesign.sandbox.server import AppFailure
from codesign.suite.modules import describe_bug
from codesign.suite.task_file import Requirement

TRIES = 2  # when the browser or the sandbox fails


def hear(case: Case, requirement: Requirement, *, recheck: bool = True) -> list[Judgement]:
    """The findings in order. Only a check can be replayed on other inputs, or appealed."""
    first_judge = case.instance.task.judge_of(requirement)
    is_scripted, findings = first_judge == "scripted", [_ask(first_judge, case, requirement)]
    if recheck and is_scripted and CREDIT[findings[0].verdict]:
        findings.append(_ask("replay", case, requirement))
    if (
        case.counsel
        and recheck
        and is_scripted
        and findings[-1].symptom == "control_missing"
        and findings[-1].reason not in FAKES
    ):
        findings.append(_ask("appeal", case, requirement))
    if case.counsel and recheck and CREDIT[_deciding(findings).verdict]:
        findings.append(_ask("refuter", case, requirement))
    return findings


def _ask(name: str, case: Case, requirement: Requirement) -> Judgement:
    """Our faults become `error`, never `fail`."""
    judge: Judge = plugins.load("judges", name)
    for _ in range(TRIES):
        try:
            return judge(case, requirement)
        except AppFailure as failure:
            return app_failed(failure)
        except (BrowserError, SandboxError) as failure:
            explanation = str(failure)
        except Exception as error:
            if isinstance(error, UsageError) or (isinstance(error, OSError) and error.errno == errno.ENOSPC):
                raise
            task = case.instance.task
            explanation = f"The judge failed. {describe_bug(error, task.app.folder, task.folder)}"
            break
    return Judgement(judge=name, verdict="error", explanation=explanation)


def app_failed(failure: AppFailure) -> Judgement:
    return Judgement(judge="bench", verdict="fail", symptom=failure.stage, explanation=str(failure))


def _deciding(findings: list[Judgement]) -> Judgement:
    """An error, else the earliest of the lowest. An appeal that is won, or finds a fake, sets the rest aside."""
    for index, each in enumerate(findings):
        if each.judge == "appeal" and (each.verdict == "pass" or each.reason in FAKES):
            findings = findings[index:]
            break
    return min(findings, key=lambda each: (each.verdict != "error", CREDIT[each.verdict]))


def conclude(requirement: Requirement, findings: list[Judgement], evidence: str) -> RequirementResult:
    deciding = _deciding(findings)
    is_lowered = deciding.verdict != "error" and CREDIT[deciding.verdict] < CREDIT[findings[0].verdict]
    steps = [deciding.evidence.steps[each.step - 1] for each in deciding.citations] or deciding.evidence.steps
    screenshots = [step.screenshot for step in steps if step.screenshot]
    is_appealed = any(each.judge == "appeal" for each in findings)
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
        decided_by=deciding.judge,
        appeal=("won" if CREDIT[deciding.verdict] else "lost") if is_appealed and deciding.verdict != "error" else None,
        votes=findings[0].votes,
    )
