"""What the judges found."""

from typing import Literal

from pydantic import BaseModel

from codesign.browser.evidence import Evidence
from codesign.suite.task_file import Kind

Verdict = Literal["pass", "partial", "fail", "error"]
Reason = Literal["hardcoded", "facade", "unreachable", "wrong", "blocked", "no_change"]
Symptom = Literal["did_not_build", "did_not_start", "page_error", "control_missing", "wrong_value"]

FAKES: tuple[Reason, ...] = ("hardcoded", "facade")
CREDIT: dict[Verdict, float] = {"pass": 1, "partial": 0.5, "fail": 0, "error": 0}


class Judgement(BaseModel):
    """One judge's finding on one requirement."""

    judge: str
    verdict: Verdict
    reason: Reason | None = None
    symptom: Symptom | None = None
    explanation: str = ""
    inputs: dict[str, str] = {}
    evidence: Evidence = Evidence()


class RequirementResult(BaseModel):
    id: str
    kind: Kind
    text: str
    first_verdict: Verdict
    verdict: Verdict
    reason: Reason | None = None
    symptom: Symptom | None = None
    explanation: str = ""
    screenshot: str | None = None  # of the step that decided it, relative to the trial's folder

    @property
    def is_lowered(self) -> bool:
        """By the recheck."""
        return (
            self.verdict != "error" and CREDIT[self.verdict] < CREDIT[self.first_verdict] and self.reason != "no_change"
        )

    @property
    def is_regression(self) -> bool:
        return self.kind == "keep" and self.verdict != "pass" and self.reason != "no_change"


class Judgements(BaseModel):
    """Every finding with its steps, by requirement. Kept out of the record, which reports read by the thousand."""

    format_version: int = 1
    requirements: dict[str, list[Judgement]] = {}
