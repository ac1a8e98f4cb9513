"""People's reviews of verdicts. They are appended beside the records, and never change one."""

import os
from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, Field, ValidationError

from codesign.store.judgement import RequirementResult, Verdict, deny_idleness

MAX_NOTE = 4000


class Review(BaseModel):
    format_version: int = 1
    trial: str  # its folder's name
    requirement: str
    verdict: Literal["pass", "partial", "fail"]
    judged: Verdict  # what the reviewer was shown
    evidence: str | None = None  # the folder of the judging that gave it
    note: Annotated[str, Field(max_length=MAX_NOTE)] = ""
    reviewer: Annotated[str, Field(max_length=200)] = ""
    at: datetime = Field(default_factory=lambda: datetime.now(UTC))


def append_review(path: Path, review: Review) -> None:
    with path.open("ab") as file:
        # On a line of its own, even if a crash cut the one before short.
        file.write(f"\n{review.model_dump_json()}\n".encode())
        file.flush()
        os.fsync(file.fileno())


def read_reviews(path: Path) -> dict[str, list[Review]]:
    """By trial, oldest first."""
    reviews = defaultdict(list)
    for line in filter(None, path.read_bytes().splitlines() if path.exists() else []):
        try:
            review = Review.model_validate_json(line)
        except ValidationError:
            continue
        reviews[review.trial].append(review)
    return dict(reviews)


def standing_verdict(result: RequirementResult) -> Verdict:
    """What a reviewer is asked about: whether the requirement holds, even where idleness denied it credit."""
    return "pass" if result.reason == "no_change" else result.verdict


def as_reviewed(results: Sequence[RequirementResult], latest: Mapping[str, Review]) -> list[RequirementResult]:
    def reviewed(result: RequirementResult) -> RequirementResult:
        verdict = latest[result.id].verdict if result.id in latest else standing_verdict(result)
        return result.model_copy(update={"verdict": verdict, "reason": None})

    return deny_idleness([reviewed(each) for each in results])
