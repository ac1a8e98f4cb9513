"""The first judge for a requirement with no check: a model uses the app. It never sees the source."""

from typing import Annotated, Literal

from pydantic import Field

from codesign.grades.case import Case
from codesign.store.judgement import CREDIT, Judgement
from codesign.suite.task_file import Requirement

from .driving.citations import Cited, verify
from .driving.driver import Driver, Unusable
from .driving.tools import Call
from .driving.visit import visit_app


class Verdict(Call):
    """Give your verdict. This ends your work."""

    explanation: Annotated[str, Field(description="What you expected and what you saw, in a few plain sentences.")]
    evidence: list[Cited] = []
    verdict: Literal["pass", "partial", "fail"]


def judge(case: Case, requirement: Requirement) -> Judgement:
    assert case.model_context
    settings = case.model_context.model.settings
    must = (
        "It held before the change, and must still hold"
        if requirement.kind == "keep"
        else "The change must bring this about"
    )
    question = f"# The requirement to judge\n\n{must}: {requirement.text}"
    ballots = []
    for _ in range(settings.votes):
        ballots.append(visit_app(case, "model", settings.model, [], question, Verdict, _accept))
        if ballots[-1].verdict == "error":
            return ballots[-1]
    # The median is the majority where there is one, and the more careful verdict where there is none.
    chosen = sorted(ballots, key=lambda each: CREDIT[each.verdict])[(len(ballots) - 1) // 2]
    others = [each for each in ballots if each is not chosen]
    return chosen.model_copy(update={"votes": [each.verdict for each in ballots] if others else [], "others": others})


def _accept(call: Verdict, driver: Driver) -> Judgement:
    try:
        citations = verify(call.evidence, driver)
    except Unusable:
        if call.verdict != "fail":
            raise
        citations = []  # no credit is asked for
    return Judgement(judge="model", verdict=call.verdict, explanation=call.explanation, citations=citations)
