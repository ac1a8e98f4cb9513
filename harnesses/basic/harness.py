"""Starts the agent in the sandbox."""

from importlib.metadata import version
from pathlib import Path

from codesign.gateway.referee import Stop
from codesign.gateway.wires import Api
from codesign.harness.assignment import Assignment
from codesign.sandbox.python import python_argv
from codesign.sandbox.trees import digest
from codesign.suite.task import Task


class Basic:
    name = "basic"
    version = f"{version('codesign-bench')}+{digest(Path(__file__).parent)[:6]}"
    uses_model = sends_images = True
    api: Api = "chat"

    def check(self, tasks: list[Task]) -> None:
        """It is installed with codesign, and can attempt any task."""

    def run(self, assignment: Assignment) -> Stop:
        return assignment.run([*python_argv(f"{__package__}.agent"), str(assignment.model)])


basic = Basic()
