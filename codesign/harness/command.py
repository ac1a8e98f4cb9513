"""Any command as a harness, from a TOML file."""

import re
import shutil
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Annotated, Self

from pydantic import Field, model_validator

from codesign.errors import UsageError, suggest
from codesign.files import Config, read_toml
from codesign.gateway.gateway import Stop
from codesign.harness.assignment import Assignment
from codesign.sandbox.mounts import program_folders
from codesign.sandbox.trees import digest
from codesign.suite.task import Task

PLACEHOLDERS = ("model", "gateway", "prompt_file")
SCRIPTS = (".py", ".js", ".mjs", ".cjs", ".sh")

_PLACEHOLDER = re.compile(r"(?<!\$)\{([a-z_]+)\}")


class HarnessFile(Config):
    name: Annotated[str, Field(min_length=1)]
    command: Annotated[tuple[str, ...], Field(min_length=1)]
    version: str | None = None
    env: dict[str, str] = {}
    read_only: tuple[str, ...] = ()  # more files and folders that it needs to see

    @model_validator(mode="after")
    def _has_no_mistyped_placeholder(self) -> Self:
        """Other braces are left alone: a command may hold a script."""
        for word in self.placeholders - set(PLACEHOLDERS):
            if (hint := suggest(word, PLACEHOLDERS, cutoff=0.8)).startswith("Did"):
                raise ValueError(f"{{{word}}} is no placeholder. {hint}")
        return self

    @property
    def placeholders(self) -> set[str]:
        return {word for text in (*self.command, *self.env.values()) for word in _PLACEHOLDER.findall(text)}


@dataclass(frozen=True)
class CommandHarness:
    path: Path
    file: HarnessFile

    @classmethod
    def read(cls, path: Path) -> "CommandHarness":
        return cls(path.resolve(), read_toml(path, HarnessFile))

    @property
    def name(self) -> str:
        return self.file.name

    @cached_property
    def version(self) -> str:
        """Undeclared, it is a digest, so that the trials of an edited harness are not pooled with the old ones."""
        return (
            self.file.version or digest(self.file.model_dump_json(exclude_defaults=True), *self._scripts.values())[:8]
        )

    @property
    def uses_model(self) -> bool | None:
        return True if "model" in self.file.placeholders else None

    def check(self, tasks: list[Task]) -> None:
        if not self._program:
            raise UsageError(f"{self.path}: '{self.file.command[0]}' is not installed, or is not executable.")
        for path in self._declared:
            if not path.exists():
                raise UsageError(f"{self.path}: 'read_only' names {path}, which does not exist.")

    def run(self, assignment: Assignment) -> Stop:
        values = {"model": assignment.model, "gateway": assignment.gateway_url, "prompt_file": assignment.prompt_file}

        def fill(text: str) -> str:
            return _PLACEHOLDER.sub(lambda match: str(values.get(match[1], match[0])), text)

        assert self._program
        arguments = [str(self._scripts.get(each) or fill(each)) for each in self.file.command[1:]]
        return assignment.run(
            [str(self._program), *arguments],
            env={name: fill(value) for name, value in self.file.env.items()},
            read_only=[*_installation(self._program), *self._scripts.values(), *self._declared],
        )

    def _beside(self, name: str) -> Path:
        return self.path.parent / Path(name).expanduser()

    @cached_property
    def _program(self) -> Path | None:
        name = self.file.command[0]
        if "/" in name:
            found = shutil.which(self._beside(name))
        else:  # the sandbox's own `python` or `node` goes before a version manager's shim
            found = shutil.which(name, path=":".join(map(str, program_folders()))) or shutil.which(name)
        if not found:
            return None
        program = Path(found).parent.resolve() / Path(found).name
        # A venv's python, or busybox, goes by the name of the link.
        keeps_name = (program.parent.parent / "pyvenv.cfg").exists() or program.parent in program_folders()
        return program if keeps_name else program.resolve()

    @cached_property
    def _scripts(self) -> dict[str, Path]:
        named = [each for each in self.file.command[1:] if each.endswith(SCRIPTS) and len(each) < 256]
        return {each: self._beside(each).resolve() for each in named if self._beside(each).is_file()}

    @property
    def _declared(self) -> list[Path]:
        return [self._beside(name).resolve() for name in self.file.read_only]


def _installation(program: Path) -> list[Path]:
    """The program, with the venv or the node_modules that it belongs to."""
    venv = program.parent.parent
    if (venv / "pyvenv.cfg").exists():
        interpreter = (venv / "bin" / "python").resolve()
        return [venv, interpreter.parent, interpreter.parent.parent / "lib"]
    return [program, *[folder for folder in program.parents if folder.name == "node_modules"][-1:]]
