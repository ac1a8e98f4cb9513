"""A seed app, and one request against it."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any

from codesign.errors import TaskError, suggest
from codesign.sandbox.spec import AppSpec
from codesign.suite.modules import load_module
from codesign.suite.task_file import Requirement, TaskFile

if TYPE_CHECKING:
    from codesign.browser.app import App
    from codesign.browser.draw import Draw

Check = Callable[["App", Any, "Draw"], None]


@dataclass(frozen=True)
class SeedApp:
    name: str
    folder: Path
    seed: Path
    spec: AppSpec


@dataclass(frozen=True)
class Task:
    name: str
    app: SeedApp
    folder: Path
    file: TaskFile
    seed_attachments: tuple[str, ...] = ()  # paths in the seed, for suites that keep them there
    hides_checks: bool = False  # so that a model judges everything

    @property
    def id(self) -> str:
        return f"{self.app.name}/{self.name}"

    @property
    def requirements(self) -> tuple[Requirement, ...]:
        return self.file.requirements

    def listing(self) -> dict[str, object]:
        shown = self.file.model_dump(include={"track", "modalities", "change_types"})
        requirements = [each.model_dump(include={"id", "kind", "text"}) for each in self.requirements]
        return {"id": self.id, "app": self.app.name, **shown, "requirements": requirements}

    def module(self, name: str) -> ModuleType | None:
        return load_module(self.app.folder, self.folder / f"{name}.py")

    @cached_property
    def checks(self) -> dict[str, Check]:
        """By requirement: the function named after it, in the task's checks.py or else in the app's pages.py."""
        if self.hides_checks:
            return {}
        own, shared = self.module("checks"), load_module(self.app.folder, self.app.folder / "pages.py")
        ids = [each.id for each in self.requirements]
        for name, function in inspect.getmembers(own, inspect.isfunction):
            if own and function.__module__ == own.__name__ and not name.startswith("_") and name not in ids:
                raise TaskError(
                    f"{own.__file__}: '{name}' is no requirement's id, and a helper's name starts with an underscore. "
                    + suggest(name, ids)
                )
        found = {each: getattr(own, each, None) or getattr(shared, each, None) for each in ids}
        return {each: check for each, check in found.items() if inspect.isfunction(check)}
