"""What a judge is given."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol

from codesign.browser.chromium import Chromium
from codesign.browser.evidence import Screenshots
from codesign.browser.recorded import Recorded
from codesign.browser.session import Session, Timeouts
from codesign.builds.build import Build
from codesign.builds.server import AppServer
from codesign.gateway.direct import DirectCalls
from codesign.grades.copies import AppCopies
from codesign.grades.data_files import Edits
from codesign.grades.model_options import JudgeModel
from codesign.instances.inputs import TaskInputs
from codesign.instances.instance import Instance
from codesign.store.judgement import Judgement
from codesign.suite.task_file import Requirement


@dataclass(frozen=True, eq=False)
class ModelContext:
    """What the judges that use a model need."""

    model: JudgeModel
    calls: DirectCalls
    inputs: TaskInputs


@dataclass(frozen=True)
class Case:
    """One built submission, and a browser to try it in."""

    instance: Instance
    build: Build
    evidence: Path
    screenshots: Screenshots
    shrinks: bool
    draw: str
    model_context: ModelContext | None
    _copies: AppCopies
    shared: dict[object, Any]  # between the judges of all requirements, which run at once
    notes: dict[str, Any]  # what a judge leaves for the later judges of this requirement
    _chromium: Chromium

    @property
    def has_reference(self) -> bool:
        return self._copies.has_reference

    @property
    def reference_build(self) -> Build:
        return self._copies.reference

    @contextmanager
    def visit(
        self,
        *,
        seed: bool = False,
        before: bool = False,
        reference: bool = False,
        unhurried: bool = False,
        edits: Edits | None = None,
    ) -> Iterator[Session]:
        """A fresh copy of the app, the seed or the reference, in a fresh context. A model's visit is unhurried.

        `before` is the seed too, except in a chain, where it is the work of the step before.
        `edits` are made to the data of the app or the reference.
        """
        app = self.instance.task.app
        timeouts = Timeouts(session_sec=float("inf")) if unhurried else Timeouts()
        recorded = Recorded(app.recorded, app.spec.hosts)
        serve = self._copies.serve_seed if seed else self._copies.serve_reference if reference else self.serve
        serve = self._copies.serve_before if before else serve
        if edits:
            serve = self._copies.edited(self.reference_build if reference else self.build, edits).serve
        with (
            serve() as server,
            Session(self._chromium, server, self.evidence, timeouts, recorded, aside=seed or before) as session,
        ):
            yield session

    def serve(self) -> AbstractContextManager[AppServer]:
        """A fresh copy of the app."""
        return self._copies.serve()


class Judge(Protocol):
    """A first judge grants credit. A recheck can only lower it: a verdict above the one so far is ignored."""

    def __call__(self, case: Case, requirement: Requirement) -> Judgement: ...


class Reviewer(Protocol):
    """For the audit: objections to a task, each with the id of its requirement."""

    def __call__(self, model_context: ModelContext) -> list[tuple[str, str]]: ...
