"""A judge model's opinion of a dialogue."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import BaseModel, Field

from codesign.gateway.direct import DirectCalls
from codesign.gateway.forms import fill_form
from codesign.store.dialogue import Opinion, Transcript
from codesign.store.judgement import RequirementResult
from codesign.users.writer import PROMPTS


class Rating(BaseModel):
    """Give your ratings."""

    naturalness: Annotated[int, Field(ge=1, le=5)]
    coherence: Annotated[int, Field(ge=1, le=5)]
    misread: list[str] = []


def form_opinion(
    calls: DirectCalls, model: str, transcript: Transcript, lost: Sequence[RequirementResult], diff: str
) -> Opinion:
    prompt = PROMPTS.get_template("opinion.md").render(turns=transcript.turns, lost=lost, diff=diff)
    return Opinion.model_validate(fill_form(calls, model, prompt, Rating).model_dump())
