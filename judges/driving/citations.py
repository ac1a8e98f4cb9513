"""A model's word counts only as far as the browser's record bears it out."""

import re
from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from codesign.browser.values import plain
from codesign.store.judgement import Citation

from .driver import Driver, Unusable
from .tools import Call


class Cited(Call):
    """One step that shows it. Give `quote` or `absent`; or neither, for what a picture at that step shows."""

    step: int
    quote: Annotated[str | None, Field(description="A few words exactly as they stood at that step.")] = None
    absent: Annotated[str | None, Field(description="Words that were not there at that step.")] = None


def _normal(words: str) -> str:
    return plain(re.sub(r" ?\[ref=\w+\]|\\(?=\")", "", words))


def _holds(legible: str, words: str) -> bool:
    """As whole words and whole numbers: 170 is not in 1,170.50."""
    marked = [re.sub(r"(?<=\d)(\.(?=\d)|,(?=\d{3}(?![\d-])))", "_", _normal(each)) for each in (words, legible)]
    return bool(re.search(rf"(?<!\w){re.escape(marked[0])}(?!\w)", marked[1]))


def verify(cited: Sequence[Cited], driver: Driver, *, first_step: int = 1) -> list[Citation]:
    """Raises Unusable, naming each citation that the record does not bear out."""
    problems = [problem for each in cited if (problem := _problem(each, driver))]
    # Words can be absent from any page, so absence alone shows nothing.
    shown = [each for each in cited if not problems and (each.quote or driver.observations[each.step].pictures)]
    if not problems and all(driver.observations[each.step].on_seed or each.step < first_step for each in shown):
        problems.append("Cite at least one step of your own on the changed app, with a quote or a picture.")
    if problems:
        raise Unusable(" ".join(problems))
    return [Citation(**each.model_dump()) for each in cited]


def _problem(cited: Cited, driver: Driver) -> str | None:
    if not (seen := driver.observations.get(cited.step)):
        return f"There was no step {cited.step}."
    if any(words is not None and not re.search(r"\w", words) for words in (cited.quote, cited.absent)):
        return f"The words given for step {cited.step} hold no letter or digit."
    if cited.quote and not _holds(seen.legible, cited.quote):
        return f"{cited.quote!r} was not visible at step {cited.step}."
    if cited.absent and _holds(seen.legible, cited.absent):
        return f"{cited.absent!r} was there at step {cited.step}."
    if not (cited.quote or cited.absent or seen.pictures):
        return f"You saw no picture at step {cited.step}, so give a quote."
    return None
