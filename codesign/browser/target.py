"""What a check can do to a place."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Self

from codesign.browser.claims import CheckFailure, Look
from codesign.browser.download import Download
from codesign.browser.entering import Entry, Upload, enter, spell_entry
from codesign.browser.expectations import Expectations
from codesign.browser.failures import DownloadFailure
from codesign.browser.film import Film, filming
from codesign.browser.operation import Operation, Point
from codesign.browser.session import BEFORE_LEAVING_MS


class Target(Expectations):
    """A part of the page: find things in it, act on it, and assert of it."""

    def click(self, name: str | None = None, *, holding: str | None = None, twice: bool = False) -> Self:
        """Clicks the control of that name in here or, given no name, this itself. `holding` is a key: "Shift"."""
        target = self.control(name) if name else self
        clicking = target._to(f"click {target._name}")

        def click_on(place: Operation) -> None:
            _, point = place.reach(opens=True)
            with self._holding(holding):
                place.do(lambda page: page.mouse.click(*point, click_count=1 + twice))

        try:
            click_on(clicking)
        except CheckFailure:
            if not name or target.look() or not self._answers(name, click_on):
                raise
        return self._done(f"{'Double-click' if twice else 'Click'} {target._name}{_with(holding)}")

    def _answers(self, name: str, click_on: Callable[[Operation], None]) -> bool:
        """Plain words are a control too, whatever their markup, if a click on them changes what the page says."""
        session, words = self._trace.session, self._to(f'click the words "{name}"').part(name, "plainWords", name)
        if len(words.look()) != 1:
            return False
        before, miss = session.probe("read")["text"], len(session.evidence.steps) - 1
        try:
            click_on(words)
        except CheckFailure:  # the miss is what is reported
            del session.evidence.steps[miss + 1 :]
            return False
        if has_answered := session.wait_for(lambda: Look(session.probe("read")["text"] != before, "")).ok:
            del session.evidence.steps[miss]
        return has_answered

    def click_at(self, across: float, down: float) -> Self:
        """At shares of its width and height, from 0 to 1."""
        clicking = self._to(f"click {self._name}")
        clicking.click(clicking.spot((across, down)))
        return self._done(f"Click {self._name}, {across:.0%} across and {down:.0%} down")

    def hover_at(self, across: float, down: float) -> Self:
        pointing = self._to(f"point at {self._name}")
        self._trace.session.settle(BEFORE_LEAVING_MS)  # a chart reads the pointer once, maybe before it has its data
        point = pointing.spot((across, down))
        pointing.do(lambda page: page.mouse.move(*point))
        return self._done(f"Point at {self._name}, {across:.0%} across and {down:.0%} down")

    def scroll_into_view(self) -> Self:
        self._to(f"scroll to {self._name}").reach(even_if_covered=(0, 0))
        self._trace.session.settle()
        return self._done(f"Scroll to {self._name}")

    @contextmanager
    def filmed(self) -> Iterator[Film]:
        """Follows it through the actions in the block, until it is at rest."""
        with filming(self._trace.session, [self._query]) as (film,):
            yield film

    def hover(self) -> Self:
        pointing = self._to(f"point at {self._name}")
        _, point = pointing.reach()
        pointing.do(lambda page: page.mouse.move(*point))
        return self._done(f"Point at {self._name}")

    def press(self, keys: str) -> Self:
        """Such as "Enter" or "Control+z": in this element or, on the whole page, wherever the focus is."""
        pressing = self._to(f"press {keys} in {self._name}" if self._query else f"press {keys}")
        if self._query:
            pressing.reach(opens=True)
            pressing.ask("focus")
        pressing.do(lambda page: page.keyboard.press(keys))
        return self._done(f"Press {keys}")

    def drag_to(self, other: "Target", *, at: Point | None = None, holding: str | None = None) -> Self:
        """`at`: where in the other to let go, by shares of its width and height."""
        action = f"drag {self._name} to {other._name}"
        lifting, landing = self._to(action), other._to(action)
        _, first_seen = landing.reach()

        def end() -> Point:
            return landing.spot(at) if at else landing.reach(even_if_covered=first_seen)[1]

        trace, before = self._trace, self._trace.guide and self._arrangement()
        with self._holding(holding):
            lifting.drag(lifting.reach()[1], end)
            if trace.guide and self._arrangement() == before:
                where = f", and let go {at[0]:.0%} across it and {at[1]:.0%} down" if at else ""
                trace.guide.take_action(trace.session, action + where)
        trace.is_unsure = True
        return self._done(f"Drag {self._name} to {other._name}{_with(holding)}")

    def _arrangement(self) -> object:
        return self._trace.session.probe("read")["text"], [each.box for each in self.look()]

    def drag_across(self, start: Point, end: Point) -> Self:
        """Between two points of it, by shares of its width and height."""
        dragging = self._to(f"drag across {self._name}")
        dragging.drag(dragging.spot(start), lambda: dragging.spot(end))
        return self._done(f"Drag across {self._name}, from {start[0]:.0%} to {end[0]:.0%} of its width")

    def fill(self, entries: Mapping[str, Entry]) -> Self:
        """Sets fields by label, as a person would, whatever kind of field each is."""
        for label, entry in entries.items():
            field = self.field(label)
            if isinstance(entry, Upload | bool) and not field.look() and self.control(label).look():
                field = self.control(label)  # a button that opens the file chooser, or that stays pressed
            enter(field._to(f"enter {spell_entry(entry)} in {field._name}"), entry)
        spelt = ", ".join(f"{label}: {spell_entry(entry)}" for label, entry in entries.items())
        return self._done(f"Fill in {spelt}")

    def enter(self, entry: Entry) -> Self:
        """Sets this field, or the first field in here, where it has no label to go by."""
        field = self._inside("the field", "anyField")
        enter(field._to(f"enter {spell_entry(entry)} in {field._name}"), entry)
        return self._done(f"Enter {spell_entry(entry)} in {self._name}")

    def download(self, name: str | None = None) -> Download:
        """Clicks as `click` does, and takes the file that follows."""
        session = self._trace.session
        session.downloads.clear()
        self.click(name)
        action = f"download a file from {name or self._name}"
        if not session.wait_for(lambda: Look(bool(session.downloads), ""), in_full=True).ok:
            self._trace.cannot(action, "no download began", kind="wrong_value")
        try:
            return Download(self._trace, *session.take_download())
        except DownloadFailure as failure:
            self._trace.cannot(action, str(failure), kind="wrong_value")

    @contextmanager
    def _holding(self, key: str | None) -> Iterator[None]:
        if key:
            self._trace.session.call(lambda page: page.keyboard.down(key))
        yield
        if key:
            self._trace.session.call(lambda page: page.keyboard.up(key))

    def _to(self, action: str) -> Operation:
        return Operation(self._trace, self._sought, action)

    def _done(self, caption: str) -> Self:
        self._trace.did(caption)
        return self


def _with(key: str | None) -> str:
    return f", holding {key}" if key else ""
