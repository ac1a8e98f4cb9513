"""A model attacks a pass. It sees the diff but not the first judge's reasons, and must show what it alleges."""

import re
from typing import Annotated, Literal

from pydantic import Field

from codesign.folders.git import readable
from codesign.grades.case import Case
from codesign.store.judgement import Judgement
from codesign.suite.task_file import Requirement

from .driving.citations import Cited, verify
from .driving.driver import Driver, Unusable
from .driving.messages import as_data, clipped, text
from .driving.tools import Call
from .driving.visit import visit_app

MAX_DIFF = 80_000


class Conclude(Call):
    """Say whether the credit stands. This ends your work."""

    explanation: Annotated[str, Field(description="What you tried, what a real feature would give, and what you saw.")]
    evidence: Annotated[list[Cited], Field(description="The steps that reproduce the fault, if there is one.")] = []
    finding: Literal["upheld", "hardcoded", "facade", "unreachable", "wrong"]
    partly_met: Annotated[bool, Field(description="Despite the fault, a substantial part really works.")] = False


def recheck(case: Case, requirement: Requirement) -> Judgement:
    assert case.model_context
    diff = _fitted(readable(case.model_context.inputs.diff(case.build.source)))
    shared = [text(f"# The change, as a diff\n\n{as_data('diff', diff)}")]
    question = f"# The requirement that was given credit\n\n{requirement.text}"
    return visit_app(
        case, "refuter", case.model_context.model.settings.recheck_model, shared, question, Conclude, _accept
    )


def _fitted(diff: str) -> str:
    """Small files stay whole, so that one huge file cannot push the others out of sight."""
    files = [each for each in re.split(r"(?m)^(?=diff --git )", diff) if each]
    room, share = MAX_DIFF, MAX_DIFF
    for count, size in enumerate(sorted(map(len, files))):
        if size > (share := room // (len(files) - count)):
            break
        room -= size
    return clipped(
        "".join(each if len(each) <= share else f"{clipped(each, max(share, 200))}\n" for each in files), 2 * MAX_DIFF
    )


def _accept(call: Conclude, driver: Driver) -> Judgement:
    if len(driver.observations) < 2:
        raise Unusable("You have tried nothing yet. Use the app first.")
    if call.finding == "upheld":
        return Judgement(judge="refuter", verdict="pass", explanation=call.explanation)
    return Judgement(
        judge="refuter",
        verdict="partial" if call.partly_met and call.finding in ("unreachable", "wrong") else "fail",
        reason=call.finding,
        explanation=call.explanation,
        citations=verify(call.evidence, driver, first_step=2),  # the first is the home page, which we opened
    )
