"""One thing that a check does to a place: reaching it, using the mouse and the keyboard, and saying why it cannot."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, NoReturn

from playwright.sync_api import Error as PlaywrightError
from playwright.sync_api import Page

from codesign.browser.claims import Look, NamedQuery, Trace
from codesign.browser.seen import Seen, see
from codesign.browser.session import first_line

Point = tuple[float, float]

COVERED = "something covers it"


@dataclass(frozen=True)
class Operation:
    trace: Trace
    place: NamedQuery
    action: str  # completes "Could not ..."

    def part(self, name: str, *step: object) -> "Operation":
        """The same action, on something that the place holds or has opened."""
        return replace(self, place=NamedQuery((*self.place.query, step), (*self.place.names, name)))

    def opened(self, name: str, *step: object) -> "Operation":
        """The same action, on something anywhere on the page."""
        return replace(self, place=NamedQuery((step,), (name,)))

    def look(self) -> list[Seen]:
        return see(self.trace.session, self.place.query)

    def reach(
        self, *, even_if_covered: Point | None = None, even_if_read_only: bool = False, opens: bool = False
    ) -> tuple[Seen, Point]:
        """Waits until it is there, at rest, enabled and uncovered, and gives a point on it.

        `opens`: notes what is shown now, so that what the action brings up can be told from it.
        """
        session, query = self.trace.session, self.place.query
        reached: list[tuple[Seen, Point]] = []

        def look() -> Look:
            is_counted = any(step[0] == "nth" for step in query)  # in a long list, from rows that are out of view
            found: Any = {"is_partial": True} if is_counted else session.probe("aimAtRest", query, opens)
            if found.get("is_partial") and see(session, query, first_only=True):
                found = session.probe("aimAtRest", query, opens)
            if "seen" not in found:
                return Look(False, "there is no such thing", self.place)
            seen, point = Seen.model_validate(found["seen"]), found["result"] or even_if_covered
            if not (seen.enabled or (seen.read_only and even_if_read_only)):
                return Look(False, "it is disabled", self.place)
            if not point:
                self._leave_last_field()
                return Look(False, COVERED, self.place)
            reached.append((seen, point))
            return Look(True, "")

        if not (outcome := self.trace.wait_for(look)).ok:
            self.trace.cannot(self.action, outcome.seen, query, is_inoperable=outcome.seen == COVERED)
        self.trace.last_field = None
        return reached[0]

    def spot(self, shares: Point) -> Point:
        """By shares of its width and height."""
        _, anywhere = self.reach(even_if_covered=(0, 0))
        x, y = self.ask("spot", *shares) or anywhere
        return x, y

    def click(self, point: Point | None = None) -> None:
        where = point or self.reach()[1]
        self.do(lambda page: page.mouse.click(*where))

    def drag(self, start: Point, find_end: Callable[[], Point]) -> None:
        def pick_up(page: Page) -> None:
            page.mouse.move(*start)
            page.mouse.down()
            page.mouse.move(start[0] + 6, start[1] + 6, steps=2)

        def put_down(page: Page) -> None:
            page.mouse.move(*end)  # a native drag reports where it is only on the move after it arrives
            page.mouse.up()

        self.do(pick_up)
        end = find_end()  # only now, since picking something up can move the rest
        self.do(lambda page: page.mouse.move(*end, steps=8))  # and rests, since a list ignores moves while it slides
        self.do(put_down)

    def press(self, key: str) -> None:
        self.do(lambda page: page.keyboard.press(key))

    def type(self, text: str) -> None:
        self.do(lambda page: page.keyboard.type(text))

    def leave(self) -> bool:
        """Clicks on nothing, which closes whatever this field has opened. False if there is no such spot."""
        if point := self.ask("blankSpot"):
            self.click((point[0], point[1]))
        return bool(point)

    def do(self, use: Callable[[Page], object]) -> None:
        session = self.trace.session
        with session.acting():
            try:
                session.call(use)
            except PlaywrightError as error:
                self.refuse(first_line(error))

    def ask(self, name: str, *arguments: object) -> Any:
        """Calls a function of page/controls.js on it."""
        return (self.trace.session.probe("handle", self.place.query, name, *arguments) or {}).get("result")

    def set(self, name: str, argument: object) -> None:
        with self.trace.session.acting():
            self.ask(name, argument)

    def refuse(self, why: str) -> NoReturn:
        """The app does not allow it."""
        self.trace.cannot(self.action, why, self.place.query)

    def give_up(self, why: str) -> NoReturn:
        """A person might know how, and the judge does not."""
        self.trace.cannot(self.action, why, self.place.query, is_inoperable=True)

    def _leave_last_field(self) -> None:
        field, self.trace.last_field = self.trace.last_field, None
        if field:
            replace(self, place=field).leave()
