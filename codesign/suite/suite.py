"""A folder holding `apps/`."""

from collections.abc import Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from importlib.metadata import version
from pathlib import Path

from codesign import bundled
from codesign.errors import UsageError, suggest
from codesign.files import Config, read_toml
from codesign.sandbox.spec import AppSpec
from codesign.suite.codesign_bench import load_cases
from codesign.suite.task import SeedApp, Task
from codesign.suite.task_file import TaskFile


class SuiteFile(Config):
    name: str
    version: str


@dataclass(frozen=True)
class Suite:
    root: Path
    label: str  # its name and version, for the record
    tasks: tuple[Task, ...]

    @property
    def is_bundled(self) -> bool:
        return self.root == bundled.ROOT

    @property
    def secrets(self) -> tuple[Path, ...]:
        """The folders that hold, or once held, its checks, facts and solutions."""
        return (
            *(self.root / name for name in ("apps", "cases", ".git")),
            *dict.fromkeys(task.app.folder for task in self.tasks),
        )

    def select(self, patterns: Sequence[str]) -> list[Task]:
        """By id or glob. An app's or a task's bare name will do."""
        chosen: set[str] = set()
        for pattern in patterns:
            found = [
                each.id for each in self.tasks if fnmatchcase(each.id, pattern) or pattern in (each.name, each.app.name)
            ]
            if not found:
                raise UsageError(f"No task matches '{pattern}'. {suggest(pattern, [each.id for each in self.tasks])}")
            chosen.update(found)
        return [each for each in self.tasks if each.id in chosen or not patterns]

    def task(self, name: str) -> Task:
        first, *others = self.select([name])
        if others:
            raise UsageError(f"'{name}' matches {len(others) + 1} tasks. Name one, such as '{first.id}'.")
        return first


def load_suite(folder: Path | None = None) -> Suite:
    root = (folder or bundled.ROOT).resolve()
    if (root / "cases").is_dir() and not (root / "apps").is_dir():
        return Suite(root, "Co-Design Bench", tuple(load_cases(root / "cases")))
    if not (root / "apps").is_dir():
        raise UsageError(f"{root} is not a suite: it has no folder 'apps', nor Co-Design Bench's 'cases'.")
    tasks = [task for app in _subfolders(root / "apps") for task in _load_tasks(app)]
    if not tasks:
        raise UsageError(f"{root} has no tasks. Each is a folder apps/APP/tasks/TASK holding a task.toml.")
    return Suite(root, _label(root), tuple(tasks))


def _label(root: Path) -> str:
    if root == bundled.ROOT:
        return f"bundled {version('codesign-bench')}"
    if not (root / "suite.toml").exists():
        return "private"
    file = read_toml(root / "suite.toml", SuiteFile)
    return f"{file.name} {file.version}"


def _subfolders(folder: Path) -> list[Path]:
    return sorted(each for each in folder.glob("[!._]*") if each.is_dir())


def _load_tasks(folder: Path) -> list[Task]:
    if not (task_folders := _subfolders(folder / "tasks")):
        return []
    app = SeedApp(folder.name, folder, folder / "seed", read_toml(folder / "app.toml", AppSpec))
    if not app.seed.is_dir():
        raise UsageError(f"{app.seed} is missing: it holds the app's source.")
    return [Task(each.name, app, each, read_toml(each / "task.toml", TaskFile)) for each in task_folders]
