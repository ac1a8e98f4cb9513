"""How a judge model did on requirements whose right verdicts are known."""

from typing import Literal

from pydantic import BaseModel

from codesign.gateway.usage import Usage
from codesign.reports.rates import Rate, rate
from codesign.store.grade import ModelSettings
from codesign.store.judgement import RequirementResult


class CalibrationItem(BaseModel):
    task: str
    variant: int
    solution: str
    requirement: str
    truth: Literal["pass", "fail"]
    is_fake: bool
    results: list[RequirementResult]  # one for each repeat


class Calibration(BaseModel):
    format_version: int = 1
    settings: ModelSettings
    false_passes: Rate
    false_fails: Rate
    fakes_caught: Rate
    repeatability: Rate
    errors: int
    usage: Usage
    cost_per_requirement_usd: float | None
    items: list[CalibrationItem]


def summarise(items: list[CalibrationItem], settings: ModelSettings, usage: Usage) -> Calibration:
    """Error rates take each requirement once, since its repeats are not independent. A partial is not a pass."""
    answered = [(item, [each.verdict for each in item.results if each.verdict != "error"]) for item in items]
    first = [(item, verdicts[0] == "pass") for item, verdicts in answered if verdicts]
    judgings = sum(len(item.results) for item in items)
    return Calibration(
        settings=settings,
        false_passes=rate(passed for item, passed in first if item.truth == "fail"),
        false_fails=rate(not passed for item, passed in first if item.truth == "pass"),
        fakes_caught=rate(not passed for item, passed in first if item.is_fake),
        repeatability=rate(len(set(verdicts)) == 1 for _, verdicts in answered if len(verdicts) > 1),
        errors=judgings - sum(len(verdicts) for _, verdicts in answered),
        usage=usage,
        cost_per_requirement_usd=None if usage.cost_usd is None else usage.cost_usd / judgings,
        items=items,
    )
