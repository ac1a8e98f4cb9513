"""The recheck: the same check on inputs drawn after the submission was frozen. A real feature follows them."""

from codesign.browser.claims import CheckFailure, Claim, Guide, Site, Trace
from codesign.browser.draw import Draw
from codesign.grades.case import Case
from codesign.store.judgement import Judgement, Reason
from codesign.suite.task_file import Requirement

from .scripted import FIRST_CLAIMS, try_check


def recheck(case: Case, requirement: Requirement) -> Judgement:
    return replay(case, requirement, "replay")


def replay(case: Case, requirement: Requirement, name: str, guide: Guide | None = None) -> Judgement:
    draw = Draw(f"{case.draw}/{requirement.id}")

    def diagnose(miss: CheckFailure, trace: Trace) -> Reason:
        if miss.revisit:
            return "facade"
        if _gives_the_first_answer(miss, trace, case.notes[FIRST_CLAIMS], draw):
            return "hardcoded"
        return "unreachable" if miss.kind == "control_missing" else "wrong"

    return try_check(case, requirement, draw, name, diagnose, guide)[0]


def _gives_the_first_answer(
    miss: CheckFailure, trace: Trace, first_claims: list[tuple[Site, Claim]], draw: Draw
) -> bool:
    """Whether what was right for the first inputs is still shown, now that it should not be.

    An accusation needs this much: a claim about another row of the seed may hold on both runs, and proves nothing.
    """
    if miss.claim is None:
        return False
    twins = [claim for site, claim in first_claims if site == miss.site and claim.strength != "absence"]
    alike = [claim for claim in twins if claim.subject == miss.claim.subject]
    turn = sum(site == miss.site and claim.subject == miss.claim.subject for site, claim in trace.claims)
    suspects = [claim for claim in alike[turn : turn + 1] if claim.strength == "exact"]
    suspects += [
        claim for claim in twins if any(word in f"{claim.subject} {claim.expected}" for word in draw.replaced_words)
    ]
    return any(claim.look(trace.session, miss.in_hand).ok for claim in suspects)
