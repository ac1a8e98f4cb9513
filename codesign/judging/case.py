"""What a judge is given, and what it must offer."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol

from codesign.browser.chromium import Chromium
from codesign.browser.claims import Claim, Site
from codesign.browser.session import Patience, Session
from codesign.results.judgement import Judgement
from codesign.sandbox.server import BuiltApp
from codesign.suite.instance import Instance
from codesign.suite.task_file import Requirement


@dataclass(frozen=True)
class Case:
    """One built submission, on trial."""

    instance: Instance
    app: BuiltApp
    chromium: Chromium
    patience: Patience
    evidence: Path
    draw: str
    first_claims: dict[str, list[tuple[Site, Claim]]] = field(default_factory=dict)

    @contextmanager
    def visit(self) -> Iterator[Session]:
        """A fresh copy of the app, in a fresh browser context."""
        with self.app.serve() as server, Session(self.chromium, server, self.evidence, self.patience) as session:
            yield session


class Judge(Protocol):
    """Grants credit."""

    def __call__(self, case: Case, requirement: Requirement) -> Judgement: ...


class Recheck(Protocol):
    """Can only lower it: a verdict above the one so far is ignored."""

    def __call__(self, case: Case, requirement: Requirement) -> Judgement: ...
