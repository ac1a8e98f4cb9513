"""The recheck: the same check on inputs drawn after the submission was frozen. A real feature follows them."""

from codesign.browser.claims import CheckFailure, Claim, Guide, Site, Trace
from codesign.browser.draw import Draw
from codesign.grades.case import Case
from codesign.store.judgement import Judgement, Reason
from codesign.suite.task_file import Requirement

from .other_data import find_stale_answer
from .scripted import FIRST_CLAIMS, try_check


def recheck(case: Case, requirement: Requirement) -> Judgement:
    redrawn = replay(case, requirement, "replay")
    return (redrawn.verdict == "pass" and find_stale_answer(case, requirement, "replay")) or redrawn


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
    if any(_keeps_one_value(claim, miss.claim, trace, miss.in_hand) for claim in alike[turn : turn + 1]):
        return True
    suspects = [claim for claim in alike[turn : turn + 1] if claim.strength == "exact"]
    suspects += [
        claim for claim in twins if any(word in f"{claim.subject} {claim.expected}" for word in draw.replaced_words)
    ]
    return any(claim.look(trace.session, miss.in_hand).ok for claim in suspects)


def _keeps_one_value(first: Claim, now: Claim, trace: Trace, in_hand: object) -> bool:
    """Whether each of a claim's values that is missing has the first run's value in its place."""
    if len(first.parts) != len(now.parts):
        return False
    wanted, session = [each.value for each in now.parts], trace.session
    stale = [old for old, new in zip(first.parts, now.parts, strict=True) if not new.is_there(session, in_hand)]
    return bool(stale) and all(each.value not in wanted and each.is_there(session, in_hand) for each in stale)
