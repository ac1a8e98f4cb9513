"""What happened when a task's checks first met independent work."""

from typing import Literal

from codesign.files import Config, read_toml
from codesign.store.judgement import Reason
from codesign.suite.task import Task

Label = Literal["met", "unmet", "faked"]


class LabelledVerdict(Config):
    """Of one requirement."""

    verdict: Literal["pass", "fail"]
    reason: Reason | None = None
    label: Label | None = None  # by a reviewer who saw neither the checks nor the verdicts
    settled: Label | None = None  # where a second look at the evidence overruled the label, or there is none
    note: str = ""

    @property
    def is_found_met(self) -> bool:
        """A `keep` that holds earns nothing where no change does, which is a rule of scoring and no error."""
        return self.verdict == "pass" or self.reason == "no_change"

    @property
    def truth(self) -> Label | None:
        return self.settled or self.label


class BlindTrial(Config):
    work: Literal["solution", "hurried", "fake"]  # a hurried solver had too little time, so that there are failures
    round: int = 1  # the judges are frozen through a round
    variant: int = 0
    judging_digest: str | None = None  # of the task at variant 0, when this was judged
    superseded: bool = False  # the task was made harder afterwards
    requirements: dict[str, LabelledVerdict]


def blind_trials(task: Task) -> list[BlindTrial]:
    return [read_toml(path, BlindTrial) for path in sorted((task.folder / "meetings").glob("*.toml"))]
