"""Starts the agent in the sandbox."""

from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

from codesign.gateway.referee import Stop
from codesign.gateway.wires import Api
from codesign.harness.assignment import Assignment
from codesign.sandbox.python import python_argv
from codesign.sandbox.trees import digest
from codesign.suite.task import Task


@dataclass(frozen=True)
class Basic:
    name: str
    version = f"{version('codesign-bench')}+{digest(Path(__file__).parent)[:6]}"
    uses_model = sends_images = True
    api: Api = "chat"

    def check(self, tasks: list[Task]) -> None:
        """It is installed with codesign, and can attempt any task."""

    def run(self, assignment: Assignment) -> Stop:
        modes = [self.name, *(["user"] if assignment.handout.opening is not None else [])]
        return assignment.run([*python_argv(f"{__package__}.agent"), str(assignment.model), *modes])


basic = Basic("basic")
schema = Basic("schema")
