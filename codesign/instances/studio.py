"""What a task's `make_attachments` is given to work with."""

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
from codesign.browser.place import Place
from codesign.browser.recorded import Recorded
from codesign.browser.session import Session, Timeouts
from codesign.instances.instance import Instance
from codesign.instances.solutions import build_solution
from codesign.runtime import Runtime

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
    _runtime: Runtime

    @cached_property
    def rng(self) -> Random:
        """For noise and wording. Whatever a check depends on belongs in the facts."""
        return self._instance.random("attachments")

    def path(self, name: str) -> Path:
        return self._folder / name

    @contextmanager
    def camera(self, solution: str | None = None) -> Iterator[Camera]:
        """On the seed or, to film or mock up what is wanted, on a solution."""
        app = self._instance.task.app
        with (
            build_solution(self._instance, solution, self._runtime) as build,
            build.serve() as server,
            Session(self._chromium, server, None, Timeouts(), Recorded(app.recorded, app.spec.hosts)) as session,
        ):
            yield Camera(App(Trace(session)), session)
