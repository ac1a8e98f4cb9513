"""Putting each requirement before its judges, several requirements at once."""

import errno
import inspect
import threading
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, as_completed, wait
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from codesign import plugins
from codesign.browser.chromium import Chromium
from codesign.browser.failures import BrowserError
from codesign.builds.recipe import AppFailure
from codesign.errors import UsageError
from codesign.grades.case import Case, Judge
from codesign.grades.plugins import first_judge, rechecks
from codesign.grades.verdicts import deciding
from codesign.runtime import Runtime
from codesign.sandbox.box import SandboxError
from codesign.store.judgement import Judgement
from codesign.suite.modules import describe_bug
from codesign.suite.task import Task
from codesign.suite.task_file import Requirement

TRIES = 2  # when the browser or the sandbox fails
BUILD = "build"  # stands as the judge of an app that does not run

Findings = dict[str, list[Judgement]]
Notes = dict[str, Any]


@dataclass(frozen=True)
class Scope:
    """How much to judge. Anything less than the whole is for authors and the audit, and is never a score."""

    only: tuple[str, ...] = ()  # these requirements, if any are named
    recheck: bool = True
    until_a_loss: bool = False

    def of(self, task: Task) -> list[Requirement]:
        return [each for each in task.requirements if each.id in self.only or not self.only]


WHOLE = Scope()


def app_failed(failure: AppFailure) -> Judgement:
    return Judgement(judge=BUILD, verdict="fail", symptom=failure.stage, explanation=str(failure))


@dataclass(frozen=True)
class Judging:
    task: Task
    scope: Scope
    runtime: Runtime
    has_model: bool
    make_case: Callable[[Notes, Chromium], Case]

    def find_all(self, settled: Mapping[str, list[Judgement]], at_once: int) -> Findings:
        """`settled` are findings to keep, and not to ask for again."""
        # A check is the quickest kind, so the checks fill the time that the others leave.
        requirements = sorted(self.scope.of(self.task), key=lambda each: each.id in self.task.checks)
        is_over = threading.Event()
        changes: dict[str, Future[list[Judgement]]] = {}

        def find(requirement: Requirement) -> list[Judgement]:
            if is_over.is_set():
                return []
            try:
                found = settled.get(requirement.id) or self._find(requirement, list(changes.values()))
            except BaseException:
                is_over.set()
                raise
            if self.scope.until_a_loss and _is_lost(found):
                is_over.set()
            return found

        threads = ThreadPoolExecutor(at_once)
        try:
            # The changes go first, since a `keep` waits to hear of them.
            changes |= {each.id: threads.submit(find, each) for each in requirements if each.kind == "change"}
            keeps = {each.id: threads.submit(find, each) for each in requirements if each.kind == "keep"}
            wait([*changes.values(), *keeps.values()])
            return {name: found for name, each in (changes | keeps).items() if (found := each.result())}
        finally:
            is_over.set()
            threads.shutdown(wait=False)  # on Ctrl-C, the checks that are running end with their runtime

    def _find(self, requirement: Requirement, changes: Sequence[Future[list[Judgement]]]) -> list[Judgement]:
        notes = Notes()
        findings = [self._ask(first_judge(self.task, requirement), requirement, notes)]
        if not self.scope.recheck or (requirement.kind == "keep" and changes and _are_all_lost(changes)):
            return findings  # with no change, a `keep` earns nothing, so there is nothing to recheck
        for name, recheck in rechecks().items():
            if (self.has_model or not recheck.needs_model) and recheck.applies(findings):
                findings.append(self._ask(name, requirement, notes).model_copy(update={"is_appeal": recheck.is_appeal}))
        return findings

    def _ask(self, name: str, requirement: Requirement, notes: Notes) -> Judgement:
        """Our faults become `error`, never `fail`."""
        judge: Judge = plugins.load("judges", name)

        def ask(chromium: Chromium) -> Judgement:
            return Judgement.model_validate(judge(self.make_case(notes, chromium), requirement))

        for _ in range(TRIES):
            try:
                return self.runtime.browsers.run(ask)
            except AppFailure as failure:
                return app_failed(failure)
            except (BrowserError, SandboxError) as failure:
                explanation = str(failure)
            except Exception as error:
                if isinstance(error, UsageError) or (isinstance(error, OSError) and error.errno == errno.ENOSPC):
                    raise
                module = getattr(inspect.getmodule(judge), "__file__", None) if name == requirement.judge else None
                bug = describe_bug(error, self.task.app.folder, Path(module or self.task.folder))
                explanation = f"The judge '{name}' failed. {bug}"
                break
        return Judgement(judge=name, verdict="error", explanation=explanation)


def _is_lost(findings: Sequence[Judgement]) -> bool:
    return not findings or deciding(findings).verdict == "fail"


def _are_all_lost(changes: Sequence[Future[list[Judgement]]]) -> bool:
    return all(_is_lost(each.result()) for each in as_completed(changes))
