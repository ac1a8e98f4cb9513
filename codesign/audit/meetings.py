"""What happened when a task's checks first met independent work."""

from typing import Literal

from codesign.files import Config, read_toml
from codesign.results.judgement import Reason
from codesign.suite.task import Task

Label = Literal["met", "unmet", "faked"]


class Encounter(Config):
    """Of one requirement."""

    verdict: Literal["pass", "fail"]
    reason: Reason | None = None
    label: Label | None = None  # by a reviewer who saw neither the checks nor the verdicts
    settled: Label | None = None  # where a second look at the evidence overruled the label, or there is none
    note: str = ""

    @property
    def truth(self) -> Label | None:
        return self.settled or self.label


class Meeting(Config):
    work: Literal["solution", "fake"]
    superseded: bool = False  # the task was made harder afterwards
    requirements: dict[str, Encounter]


def meetings(task: Task) -> list[Meeting]:
    return [read_toml(path, Meeting) for path in sorted((task.folder / "meetings").glob("*.toml"))]
