"""What every command that runs or judges an app needs, checked before any work is paid for."""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from weakref import WeakValueDictionary

from codesign.browser.failures import BrowserError
from codesign.errors import UsageError
from codesign.judging.bench import WHOLE, Scope
from codesign.judging.model_options import JudgeModel
from codesign.judging.pool import BenchPool
from codesign.results.record import Judged
from codesign.sandbox.box import Sandbox
from codesign.sandbox.dependencies import Dependencies, install_spec_runner
from codesign.sandbox.git import require_git
from codesign.sandbox.load import usable_cores
from codesign.suite.instance import Instance
from codesign.suite.studio import make_attachments
from codesign.suite.task import Task
from codesign.suite.workspace import Handout

Announce = Callable[[str], None]

_LOCKING = threading.Lock()


@dataclass(frozen=True)
class Workshop:
    sandbox: Sandbox
    benches: BenchPool
    judge_model: JudgeModel | None
    announce: Announce
    _locks: WeakValueDictionary[Path, threading.Lock] = field(default_factory=WeakValueDictionary)

    def lock(self, folder: Path) -> threading.Lock:
        with _LOCKING:
            return self._locks.setdefault(folder, threading.Lock())

    def dependencies(self, task: Task) -> Dependencies:
        """Installs them, the first time."""
        if any(each.spec for each in task.requirements):
            install_spec_runner(task.specs, self.announce)
        return task.app.install(self.announce)

    def attachments(self, instance: Instance, folder: Path) -> Path:
        """Made once, so that every pair gets the same bytes."""
        dependencies = self.dependencies(instance.task)
        with self.lock(folder):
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
            workshop = Workshop(sandbox, benches, judge_model, announce)
            for task in tasks:
                workshop.dependencies(task)
            if judge_model and judge_model.transcriber:
                judge_model.transcriber.load()
            yield workshop
        except BaseException:
            sandbox.cancel.set()
            raise
