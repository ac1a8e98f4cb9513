"""A mutant, and what an audit reports of a task's mutants."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, computed_field

Status = Literal["caught", "survived", "did_not_run", "error"]
STATUSES: tuple[Status, ...] = ("caught", "survived", "did_not_run", "error")


class Mutant(BaseModel):
    """The reference for variant 0, with one line replaced."""

    model_config = ConfigDict(frozen=True)

    file: str
    line: int  # from 1
    before: str
    after: str

    def applied_to(self, source: str) -> str:
        lines = source.split("\n")
        lines[self.line - 1] = lines[self.line - 1].replace(self.before, self.after, 1)  # keeps a CR at its end
        return "\n".join(lines)

    def apply(self, tree: Path) -> None:
        path = tree / self.file
        path.write_bytes(self.applied_to(path.read_bytes().decode()).encode())


class JudgedMutant(Mutant):
    status: Status
    requirement: str | None = None  # that caught it, or that could not be judged
    explanation: str = ""


class MutantReport(BaseModel):
    judged: list[JudgedMutant] = []
    did_not_parse: int = 0  # these were replaced by others, and never judged
    skipped: str | None = None  # why none was judged

    @computed_field  # type: ignore[prop-decorator]
    @property
    def counts(self) -> dict[Status, int]:
        return {status: sum(each.status == status for each in self.judged) for status in STATUSES}
