"""Where a task's attachments are made."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from random import Random

from codesign.browser.app import App
from codesign.browser.chromium import Chromium
from codesign.browser.claims import Trace
from codesign.browser.evidence import Box
from codesign.browser.failures import BrowserError
from codesign.browser.place import Place
from codesign.browser.recorded import Recorded
from codesign.browser.session import Patience, Session
from codesign.errors import TaskError, UsageError
from codesign.sandbox.box import Sandbox, SandboxError, scratch_folder
from codesign.sandbox.dependencies import Dependencies
from codesign.sandbox.server import build_app
from codesign.sandbox.trees import copy_tree
from codesign.suite.instance import Instance
from codesign.suite.modules import describe_bug
from codesign.suite.solutions import apply_solution

ANNOTATE = Path(__file__).with_name("annotate.js")


@dataclass(frozen=True)
class Camera:
    """A running app to drive and photograph."""

    app: App
    _session: Session

    def still(self) -> bytes:
        """The window, as a PNG."""
        return self._session.capture("png")

    def box(self, place: Place) -> Box:
        """Where it is in the window, once scrolled into view."""
        if not (box := self._session.probe("reveal", place._query)["box"]):
            raise LookupError(f"{place._name} is not on the page")
        return Box(**box)

    def point(self, place: Place) -> tuple[int, int]:
        box = self.box(place)
        return round(box.x + box.width / 2), round(box.y + box.height / 2)

    def annotated(self, *places: Place) -> bytes:
        """The whole page as a PNG, with the places ringed and numbered from 1."""
        for place in places:
            self.box(place)
        boxes = [place.look()[0].box.model_dump() for place in places]
        self.run_script(ANNOTATE.read_text(encoding="utf-8"), boxes)
        picture = self._session.call(lambda page: page.screenshot(full_page=True))
        self.run_script("() => document.getElementById('annotations').remove()")
        return picture

    def run_script(self, function: str, argument: object = None) -> None:
        """Calls a JavaScript function in the page, to dress it as a mock-up."""
        with self._session.acting():
            self._session.call(lambda page: page.evaluate(function, argument))


@dataclass(frozen=True)
class Studio:
    _instance: Instance
    _folder: Path
    _chromium: Chromium
    _sandbox: Sandbox
    _dependencies: Dependencies

    @cached_property
    def rng(self) -> Random:
        """For noise and wording. Whatever a check depends on belongs in the facts."""
        return self._instance.random("attachments")

    def path(self, name: str) -> Path:
        return self._folder / name

    @contextmanager
    def camera(self, solution: str | None = None) -> Iterator[Camera]:
        """On the seed or, to film or mock up what is wanted, on a solution."""
        seed_app = self._instance.task.app
        with scratch_folder() as scratch:
            copy_tree(seed_app.seed, scratch / "app")
            if solution:
                apply_solution(self._instance, solution, scratch / "app")
            # Its steps' screenshots are unused, but each makes the page draw, and a page not yet drawn drops clicks.
            with (
                build_app(scratch / "app", seed_app.spec, self._dependencies, self._sandbox, lambda _: None) as built,
                built.serve() as server,
                Session(
                    self._chromium,
                    server,
                    scratch / "steps",
                    Patience(),
                    Recorded(seed_app.recorded, seed_app.spec.hosts),
                ) as session,
            ):
                yield Camera(App(Trace(session)), session)


def make_attachments(
    instance: Instance, folder: Path, chromium: Chromium, sandbox: Sandbox, dependencies: Dependencies
) -> None:
    """The task's own files, and those that its facts.py makes. The folder appears whole or not at all."""
    task = instance.task
    draft = folder.with_name(f".{folder.name}.draft")
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir(parents=True)
    if (task.folder / "attachments").is_dir():
        copy_tree(task.folder / "attachments", draft)
    if make := getattr(task.module("facts"), "make_attachments", None):
        try:
            make(instance.facts, Studio(instance, draft, chromium, sandbox, dependencies))
        except (BrowserError, SandboxError, UsageError, OSError):
            raise
        except Exception as error:
            raise TaskError(describe_bug(error, task.app.folder, task.folder / "facts.py")) from error
    draft.rename(folder)
