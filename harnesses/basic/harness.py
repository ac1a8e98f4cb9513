"""Starts the agent in the sandbox."""

from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

from codesign.digests import class_docstrings, code_digest
from codesign.gateway.limits import Stop
from codesign.gateway.wires import Api
from codesign.harness.assignment import Assignment
from codesign.sandbox.python import python_argv
from codesign.suite.task import Task

FOLDER = Path(__file__).parent


@dataclass(frozen=True)
class Basic:
    name: str
    version = f"{version('codesign-bench')}+{code_digest(FOLDER, class_docstrings(FOLDER))[:6]}"
    uses_model = sends_images = True
    api: Api = "chat"

    def check(self, tasks: list[Task]) -> None:
        """It is installed with codesign, and can attempt any task."""

    def run(self, assignment: Assignment) -> Stop:
        modes = [self.name, *(["user"] if assignment.inputs.opening is not None else [])]
        return assignment.run([*python_argv(f"{__package__}.agent"), str(assignment.model), *modes])


basic = Basic("basic")
schema = Basic("schema")
