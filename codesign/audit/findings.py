"""What an audit reports."""

from typing import Literal

from pydantic import BaseModel, computed_field

Defect = Literal[
    "broken", "vacuous", "overly_strict", "low_coverage", "underspecified", "leaky", "memorisable", "illegible"
]

VARIANTS = (0, 1, 2)


class Finding(BaseModel):
    defect: Defect
    requirement: str | None = None
    message: str
    evidence: str | None = None  # the path of a screenshot or an attachment


class Certificate(BaseModel):
    task: str
    findings: list[Finding]

    @computed_field  # type: ignore[prop-decorator]
    @property
    def certified(self) -> bool:
        return not self.findings
