"""The first judge for a requirement with a check: it runs the check on the inputs that a person would try first."""

from collections.abc import Callable

from codesign.browser.app import run_check
from codesign.browser.claims import CheckFailure, Guide, Trace
from codesign.browser.draw import Draw
from codesign.browser.failures import PageFailure
from codesign.grades.case import Case
from codesign.store.judgement import FAKES, Judgement, Reason
from codesign.suite.task_file import Requirement

FIRST_CLAIMS, FIRST_ANSWERS = "first_claims", "first_answers"  # in the notes of a case, for the recheck


def judge(case: Case, requirement: Requirement) -> Judgement:
    judgement, trace = try_check(case, requirement, Draw(), "scripted", lambda *_: None)
    case.notes[FIRST_CLAIMS], case.notes[FIRST_ANSWERS] = trace.claims, trace.answers
    return judgement


def run(case: Case, requirement: Requirement, draw: Draw, trace: Trace) -> None:
    """Every run starts here, so that a claim has the same site in each."""
    check, facts = case.instance.task.checks[requirement.id], case.instance.facts
    run_check(lambda app: check(app, facts, draw), trace, is_recheck=draw.is_redrawn)


def try_check(
    case: Case,
    requirement: Requirement,
    draw: Draw,
    name: str,
    diagnose: Callable[[CheckFailure, Trace], Reason | None],
    guide: Guide | None = None,
) -> tuple[Judgement, Trace]:
    """`diagnose` gives the reason for a miss, while the page that caused it is still open."""
    with case.visit(unhurried=guide is not None) as session:
        # A recheck that passes shows the first run's screens again, with other values.
        repeats = draw.is_redrawn and case.screenshots == "assertions"
        trace = Trace(session, guide=guide, screenshots="losses" if repeats else case.screenshots)
        judgement = Judgement(judge=name, verdict="fail")
        try:
            try:
                run(case, requirement, draw, trace)
            except CheckFailure as miss:
                judgement.symptom, judgement.explanation = miss.kind, str(miss)
                judgement.is_appealable = miss.is_appealable
                judgement.reason = (
                    "inoperable" if miss.is_inoperable else "blocked" if miss.in_scene else diagnose(miss, trace)
                )
                if miss.doubt and judgement.reason not in FAKES:
                    judgement.reason = "inoperable"
            else:
                if not trace.claims:
                    raise AssertionError(f"the check '{requirement.id}' asserts nothing outside its scene")
                judgement.verdict = "pass"
        except PageFailure as failure:
            judgement.symptom, judgement.explanation = "page_error", str(failure)
            judgement.reason = "blocked" if failure.in_scene else None
        if judgement.verdict != "pass" or case.screenshots != "losses":
            session.picture_last_step()
        judgement.inputs, judgement.evidence = draw.inputs, session.evidence
        return judgement, trace
