"""What every command that runs or judges an app needs, checked before any work is paid for."""

import threading
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from codesign.browser.failures import BrowserError
from codesign.errors import UsageError
from codesign.judging.bench import WHOLE, Scope
from codesign.judging.model_options import JudgeModel
from codesign.judging.pool import BenchPool, usable_cores
from codesign.results.record import Judged
from codesign.sandbox.box import Sandbox
from codesign.sandbox.dependencies import Dependencies, install_dependencies
from codesign.sandbox.git import require_git
from codesign.suite.instance import Instance
from codesign.suite.studio import make_attachments
from codesign.suite.task import Task
from codesign.suite.workspace import Handout

Announce = Callable[[str], None]


@dataclass(frozen=True)
class Workshop:
    sandbox: Sandbox
    benches: BenchPool
    judge_model: JudgeModel | None
    _dependencies: dict[str, Dependencies]
    locks: defaultdict[Path, threading.Lock] = field(default_factory=lambda: defaultdict(threading.Lock))

    def dependencies(self, task: Task) -> Dependencies:
        return self._dependencies[task.app.name]

    def attachments(self, instance: Instance, folder: Path) -> Path:
        """Made once, so that every pair gets the same bytes."""
        dependencies = self.dependencies(instance.task)
        with self.locks[folder]:
            if not folder.exists():
                self.benches.run(
                    lambda bench: make_attachments(instance, folder, bench.chromium, self.sandbox, dependencies)
                )
        return folder

    def judge(
        self,
        instance: Instance,
        submission: Path,
        attachments: Path,
        folder: Path,
        draw: str | None = None,
        unfinished: Judged | None = None,
        scope: Scope = WHOLE,
    ) -> Judged:
        """The attachments are made only if a model is to see them."""
        dependencies, model = self.dependencies(instance.task), None
        if self.judge_model:
            model = self.judge_model, Handout(instance, self.attachments(instance, attachments))
        return self.benches.run(
            lambda bench: bench.judge(instance, submission, dependencies, folder, draw, model, unfinished, scope)
        )


@contextmanager
def open_workshop(
    tasks: Sequence[Task], sandbox: Sandbox, announce: Announce, jobs: int = 1, judge_model: JudgeModel | None = None
) -> Iterator[Workshop]:
    require_git()
    sandbox.require()
    # A judge model mostly waits, as an agent does.
    with BenchPool(sandbox, min(jobs, usable_cores() * (4 if judge_model else 1))) as benches:
        try:
            try:
                benches.run(lambda bench: bench.chromium.version)
            except BrowserError as error:
                raise UsageError(f"{error}\n`codesign doctor` names the mend.") from error
            apps = {task.app.name: task.app for task in tasks}
            installed = {name: install_dependencies(app.spec.install, app.seed, announce) for name, app in apps.items()}
            if judge_model and judge_model.transcriber:
                judge_model.transcriber.load()
            yield Workshop(sandbox, benches, judge_model, installed)
        except BaseException:
            sandbox.cancel.set()
            raise
