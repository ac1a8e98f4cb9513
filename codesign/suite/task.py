"""A seed app, and one request against it. Each step of a chain is a task too, with the same id."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any

from codesign.builds.recipe import server_programs
from codesign.builds.spec import AppSpec
from codesign.errors import Announce, TaskError, suggest
from codesign.installs.dependencies import Dependencies, install_dependencies
from codesign.installs.releases import overlaid
from codesign.installs.spec import ExtraPackages
from codesign.sandbox.box import Sandbox
from codesign.suite.modules import load_module
from codesign.suite.task_file import Requirement, TaskFile
from codesign.suite.variations import Change, read_variations

if TYPE_CHECKING:
    from codesign.browser.app import App
    from codesign.browser.draw import Draw

CERTIFICATE = "certificate.json"
Check = Callable[["App", Any, "Draw"], None]


def step_title(task: str, step: int, steps: int) -> str:
    """As commands take it."""
    return f"{task}:{step}" if steps > 1 else task


@dataclass(frozen=True)
class SeedApp:
    name: str
    folder: Path
    own_seed: Path  # all of the seed, or the files that are laid over its release
    spec: AppSpec
    packages: Path | None = None  # manifests to install from, in place of the seed's
    may_add: ExtraPackages | None = None

    @cached_property
    def seed(self) -> Path:
        """A release is downloaded the first time. Raises UsageError."""
        return overlaid(self.spec.release, self.own_seed) if self.spec.release else self.own_seed

    @property
    def recorded(self) -> Path:
        return self.folder / "recorded"

    @property
    def variations(self) -> dict[str, tuple[Change, ...]]:
        """None where a task has a seed of its own, whose data may be of another shape."""
        return read_variations(self.folder) if self.own_seed == self.folder / "seed" else {}

    def install(self, sandbox: Sandbox, announce: Announce) -> Dependencies:
        servers, seed = server_programs(self.spec), self.seed
        return install_dependencies(self.spec.install, self.packages or seed, sandbox, announce, self.may_add) + servers


@dataclass(frozen=True)
class Task:
    name: str
    app: SeedApp
    folder: Path
    file: TaskFile
    seed_attachments: tuple[str, ...] = ()  # paths in the seed, for suites that keep them there
    hides_checks: bool = False  # so that a model judges everything
    step: int = 1
    chain: TaskFile | None = None  # with every step, where `file` has only this one

    @property
    def id(self) -> str:
        return f"{self.app.name}/{self.name}"

    @property
    def title(self) -> str:
        return step_title(self.id, self.step, self.file.steps)

    @property
    def steps(self) -> list["Task"]:
        if not (chain := self.chain):
            return [self]
        return [replace(self, file=chain.at_step(each), step=each) for each in range(1, chain.steps + 1)]

    @property
    def earlier_steps(self) -> list["Task"]:
        return self.steps[: self.step - 1]

    @property
    def later_attachments(self) -> list[str]:
        return list(dict.fromkeys(name for each in self.file.then[self.step - 1 :] for name in each.attachments))

    @property
    def all_requirements(self) -> tuple[Requirement, ...]:
        """Of every step."""
        return (self.chain or self.file).requirements

    @property
    def requirements(self) -> tuple[Requirement, ...]:
        return self.file.requirements

    @property
    def has_variants(self) -> bool:
        return (self.folder / "facts.py").is_file()

    @property
    def specs(self) -> Path:
        """Its own folder of Playwright Test specs, or else its app's."""
        return self.folder / "specs" if (self.folder / "specs").is_dir() else self.app.folder / "specs"

    def listing(self, judge_of: Callable[["Task", Requirement], str]) -> dict[str, object]:
        shown = self.file.model_dump(include={"tier", "track", "modalities", "change_types"})
        keys = {"id", "kind", "text", *["step"] * bool(self.chain)}
        requirements = [
            each.model_dump(include=keys) | {"judge": judge_of(task, each)}
            for task in self.steps
            for each in task.requirements
            if each.step == task.step
        ]
        shown |= {"origin": "real" if self.app.spec.release else "written", "steps": self.file.steps}
        return {"id": self.id, "app": self.app.name, **shown, "requirements": requirements}

    def module(self, name: str) -> ModuleType | None:
        return load_module(self.app.folder, self.folder / f"{name}.py")

    @cached_property
    def checks(self) -> dict[str, Check]:
        """By requirement: the function named after it, in the task's checks.py or else in the app's pages.py."""
        if self.hides_checks:
            return {}
        own, shared = self.module("checks"), load_module(self.app.folder, self.app.folder / "pages.py")
        ids = [each.id for each in self.all_requirements]
        for name, function in inspect.getmembers(own, inspect.isfunction):
            if own and function.__module__ == own.__name__ and not name.startswith("_") and name not in ids:
                raise TaskError(
                    f"{own.__file__}: '{name}' is no requirement's id, and a helper's name starts with an underscore. "
                    + suggest(name, ids)
                )
        found = {each.id: getattr(own, each.id, None) or getattr(shared, each.id, None) for each in self.requirements}
        return {each: check for each, check in found.items() if inspect.isfunction(check)}
