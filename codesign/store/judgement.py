"""What the judges found."""

from pathlib import Path
from typing import Literal, Self

from pydantic import BaseModel

from codesign.browser.evidence import Evidence
from codesign.files import write_atomically
from codesign.suite.task_file import Kind

Verdict = Literal["pass", "partial", "fail", "error"]
Reason = Literal["hardcoded", "facade", "unreachable", "inoperable", "wrong", "blocked", "no_change"]
Symptom = Literal["did_not_build", "did_not_start", "page_error", "control_missing", "wrong_value"]

FAKES: tuple[Reason, ...] = ("hardcoded", "facade")
CREDIT: dict[Verdict, float] = {"pass": 1, "partial": 0.5, "fail": 0, "error": 0}


class Citation(BaseModel):
    """Checked against what the browser recorded."""

    step: int  # from 1
    quote: str | None = None
    absent: str | None = None


class Judgement(BaseModel):
    """One judge's finding on one requirement."""

    judge: str
    verdict: Verdict
    reason: Reason | None = None
    symptom: Symptom | None = None
    explanation: str = ""
    inputs: dict[str, str] = {}
    evidence: Evidence = Evidence()
    citations: list[Citation] = []
    votes: list[Verdict] = []
    is_appealable: bool = False  # the loss may be the check's fault
    is_appeal: bool = False
    others: list["Judgement"] = []  # the other votes, or an appeal's run on the first inputs
    bad_replies: list[str] = []  # a model's, as they came
    needs_no_recheck: bool = False  # its inputs were already ones that no submission could know
    doubts: list[str] = []  # what went wrong and was not counted, since the fault may be the task's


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
    decided_by: str = ""
    appeal: Literal["won", "lost"] | None = None
    votes: list[Verdict] = []
    was_unmet_before: bool = False  # at the step before, in a chain. Reports work it out

    @property
    def is_lowered(self) -> bool:
        """By the recheck."""
        return (
            self.verdict != "error" and CREDIT[self.verdict] < CREDIT[self.first_verdict] and self.reason != "no_change"
        )

    @property
    def is_regression(self) -> bool:
        is_lost = self.verdict != "pass" and self.reason != "no_change"
        return self.kind == "keep" and is_lost and not self.was_unmet_before


def deny_idleness(results: list[RequirementResult]) -> list[RequirementResult]:
    changes = [each for each in results if each.kind == "change"]
    if not changes or any(each.verdict != "fail" for each in changes):
        return results
    idle = {"verdict": "fail", "reason": "no_change", "explanation": "It still holds, but no change earned credit."}
    return [each.model_copy(update=idle) if CREDIT[each.verdict] else each for each in results]


def without_appeals(results: list[RequirementResult]) -> list[RequirementResult]:
    return deny_idleness(
        [each.model_copy(update={"verdict": "fail"}) if each.appeal == "won" else each for each in results]
    )


class Judgements(BaseModel):
    """Every finding with its steps, by requirement. Kept out of the record, which reports read by the thousand."""

    format_version: int = 1
    requirements: dict[str, list[Judgement]] = {}

    @classmethod
    def read(cls, evidence: Path) -> Self:
        return cls.model_validate_json((evidence / "judgements.json").read_bytes())

    def write(self, evidence: Path) -> None:
        write_atomically(evidence / "judgements.json", self.model_dump_json(indent=1))
