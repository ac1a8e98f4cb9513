"""What the findings on a requirement come to."""

from collections.abc import Sequence

from codesign.store.judgement import CREDIT, FAKES, Judgement, RequirementResult
from codesign.suite.task_file import Requirement


def deciding(findings: Sequence[Judgement]) -> Judgement:
    """An error, else the earliest of the lowest. An appeal that is won, or finds a fake, sets the rest aside."""
    for index, each in enumerate(findings):
        if each.is_appeal and (each.verdict == "pass" or each.reason in FAKES):
            findings = findings[index:]
            break
    return min(findings, key=lambda each: (each.verdict != "error", CREDIT[each.verdict]))


def conclude(requirement: Requirement, findings: list[Judgement], evidence: str) -> RequirementResult:
    decisive = deciding(findings)
    is_lowered = decisive.verdict != "error" and CREDIT[decisive.verdict] < CREDIT[findings[0].verdict]
    steps = [decisive.evidence.steps[each.step - 1] for each in decisive.citations] or decisive.evidence.steps
    screenshots = [step.screenshot for step in steps if step.screenshot]
    is_appealed = any(each.is_appeal for each in findings)
    return RequirementResult(
        id=requirement.id,
        kind=requirement.kind,
        text=requirement.text,
        first_verdict=findings[0].verdict,
        verdict=decisive.verdict,
        reason=decisive.reason or ("wrong" if is_lowered else None),
        symptom=decisive.symptom,
        explanation=decisive.explanation,
        screenshot=f"{evidence}/{screenshots[-1]}" if screenshots else None,
        decided_by=decisive.judge,
        appeal=("won" if CREDIT[decisive.verdict] else "lost") if is_appealed and decisive.verdict != "error" else None,
        votes=findings[0].votes,
    )
