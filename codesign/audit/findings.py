"""What an audit reports."""

from typing import Literal

from pydantic import BaseModel, Field, computed_field

from codesign.audit.mutants.report import MutantReport

Defect = Literal[
    "broken", "vacuous", "overly_strict", "low_coverage", "underspecified", "leaky", "memorisable", "illegible"
]

VARIANTS = (0, 1, 2)
GUARANTEES: dict[Defect, str] = {
    "broken": "that it can be solved",
    "vacuous": "that doing nothing fails it",
    "overly_strict": "that other right solutions pass",
    "low_coverage": "that wrong and faked solutions fail",
    "underspecified": "that the request asks for each requirement",
    "leaky": "that the answers are only in the attachments",
    "memorisable": "that a memorised solution fails",
    "illegible": "that the attachments can be read",
}


class Finding(BaseModel):
    defect: Defect
    requirement: str | None = None
    message: str
    evidence: str | None = None  # the path of a screenshot or an attachment
    is_gap: bool = False  # nothing was found wrong, but the task lacks the means to show that


def gap(defect: Defect, message: str, requirement: str | None = None) -> Finding:
    return Finding(defect=defect, requirement=requirement, message=message, is_gap=True)


class Certificate(BaseModel):
    task: str
    findings: list[Finding]
    # Never among the findings, since a mutant that survives may behave just as the reference does.
    mutants: MutantReport | None = Field(default=None, exclude_if=lambda report: report is None)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def certified(self) -> bool:
        return not self.findings

    @computed_field  # type: ignore[prop-decorator]
    @property
    def sound(self) -> bool:
        """No defect was found, though there may be gaps."""
        return all(each.is_gap for each in self.findings)
