"""Scores, as fractions from 0 to 1."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean

from pydantic import BaseModel

from codesign.results.judgement import CREDIT, RequirementResult, without_appeals
from codesign.results.record import TrialRecord


class Scores(BaseModel):
    """All none where nothing was scored."""

    strict: float | None = None
    graded: float | None = None
    full_pass: float | None = None
    changes_met: float | None = None
    regressions: float | None = None  # the share of `keep` requirements broken
    first_strict: float | None = None  # before the recheck


def score_requirements(results: Sequence[RequirementResult]) -> Scores:
    keeps = [each for each in results if each.kind == "keep"]
    return Scores(
        strict=fmean(each.verdict == "pass" for each in results),
        graded=fmean(CREDIT[each.verdict] for each in results),
        full_pass=float(all(each.verdict == "pass" for each in results)),
        changes_met=fmean(each.verdict == "pass" for each in results if each.kind == "change"),
        regressions=fmean(each.is_regression for each in keeps) if keeps else 0,
        first_strict=fmean(each.first_verdict == "pass" for each in results),
    )


def score_trial(record: TrialRecord, *, appeals: bool = True) -> Scores:
    if record.status != "scored":
        return Scores()
    return score_requirements(record.requirements if appeals else without_appeals(record.requirements))


def score_trials(records: Iterable[TrialRecord], *, appeals: bool = True) -> Scores:
    """Each task weighs the same, however many requirements or attempts it has."""
    by_task = defaultdict(list)
    for record in records:
        if record.status == "scored":
            by_task[record.task].append(score_trial(record, appeals=appeals))
    return _mean([_mean(attempts) for attempts in by_task.values()]) if by_task else Scores()


def _mean(scores: Sequence[Scores]) -> Scores:
    return Scores(**{name: fmean(getattr(each, name) for each in scores) for name in Scores.model_fields})
