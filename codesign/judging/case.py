"""What a judge is given, and what it must offer."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Protocol

from codesign.browser.chromium import Chromium
from codesign.browser.claims import Claim, Site
from codesign.browser.recorded import Recorded
from codesign.browser.session import Patience, Session
from codesign.gateway.direct import DirectCalls
from codesign.judging.model_options import JudgeModel
from codesign.results.judgement import Judgement
from codesign.sandbox.reserve import Reserve
from codesign.sandbox.server import AppServer, BuiltApp, build_app
from codesign.suite.instance import Instance
from codesign.suite.task_file import Requirement
from codesign.suite.workspace import Handout


@dataclass(frozen=True, eq=False)
class Counsel:
    """What the judges that use a model need."""

    model: JudgeModel
    calls: DirectCalls
    handout: Handout


@dataclass(frozen=True)
class Case:
    """One built submission, on trial."""

    instance: Instance
    submission: Path
    app: BuiltApp
    chromium: Chromium
    patience: Patience
    evidence: Path
    draw: str
    counsel: Counsel | None
    resources: ExitStack  # closed with the case
    first_claims: dict[str, list[tuple[Site, Claim]]] = field(default_factory=dict)
    few_pictures: bool = False

    @contextmanager
    def visit(self, *, seed: bool = False, unhurried: bool = False) -> Iterator[Session]:
        """A fresh copy of the app, or of the seed, in a fresh browser context. A model's visit is unhurried."""
        patience = replace(self.patience, session_sec=float("inf")) if unhurried else self.patience
        recorded = Recorded(self.instance.task.app.recorded, self.app.spec.hosts)
        with (
            self._seed.serve() if seed else self.serve() as server,
            Session(
                self.chromium, server, self.evidence, patience, recorded, aside=seed, few_pictures=self.few_pictures
            ) as session,
        ):
            yield session

    def serve(self) -> AbstractContextManager[AppServer]:
        """A fresh copy of the app."""
        return self._reserve.serve()

    @cached_property
    def _reserve(self) -> Reserve:
        return self.resources.enter_context(closing(Reserve(self.app)))

    @cached_property
    def _seed(self) -> BuiltApp:
        app = self.app
        built = build_app(self.instance.task.app.seed, app.spec, app.dependencies, app.sandbox, lambda _: None)
        return self.resources.enter_context(built)


class Judge(Protocol):
    """A first judge grants credit. A recheck can only lower it: a verdict above the one so far is ignored."""

    def __call__(self, case: Case, requirement: Requirement) -> Judgement: ...


class Reviewer(Protocol):
    """For the audit: objections to a task, each with the id of its requirement."""

    def __call__(self, counsel: Counsel) -> list[tuple[str, str]]: ...
