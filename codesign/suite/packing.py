"""One task as a suite of its own, to be judged somewhere else."""

import shutil
from pathlib import Path

from codesign.folders.trees import NEVER_SOURCE, copy_tree
from codesign.suite.suite import Suite
from codesign.suite.task import Task


def copy_task(suite: Suite, task: Task, root: Path) -> None:
    copy_tree(
        task.app.folder, root / task.app.folder.relative_to(suite.root), (*NEVER_SOURCE, "/tasks", "/origin.toml")
    )
    if task.folder != task.app.folder:
        copy_tree(task.folder, root / task.folder.relative_to(suite.root))
    if (suite.root / "suite.toml").exists():
        shutil.copyfile(suite.root / "suite.toml", root / "suite.toml")
