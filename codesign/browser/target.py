"""What a check can do to a place."""

import base64
import mimetypes
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Self

from playwright.sync_api import Error as PlaywrightError
from playwright.sync_api import FilePayload, Page

from codesign.browser import values
from codesign.browser.claims import Look
from codesign.browser.download import Download
from codesign.browser.expectations import Expectations
from codesign.browser.failures import DownloadFailure
from codesign.browser.film import Film, filming
from codesign.browser.place import Seen
from codesign.browser.session import first_line
from codesign.browser.values import Value

Point = tuple[float, float]


@dataclass(frozen=True)
class Upload:
    name: str
    content: str | bytes

    def payload(self) -> FilePayload:
        content = self.content.encode() if isinstance(self.content, str) else self.content
        mime_type = mimetypes.guess_type(self.name)[0] or "application/octet-stream"
        return FilePayload(name=self.name, mimeType=mime_type, buffer=content)


Entry = Value | bool | Upload


class Target(Expectations):
    """A part of the page: find things in it, act on it, and assert of it."""

    def click(self, name: str | None = None, *, holding: str | None = None, twice: bool = False) -> Self:
        """Clicks the control of that name in here or, given no name, this itself. `holding` is a key: "Shift"."""
        target = self.control(name) if name else self
        _, point = target._reach(action := f"click {target._name}")
        with self._holding(holding):
            target._act(action, lambda page: page.mouse.click(*point, click_count=1 + twice))
        return self._done(f"{'Double-click' if twice else 'Click'} {target._name}{_with(holding)}")

    def click_at(self, across: float, down: float) -> Self:
        """At shares of its width and height, from 0 to 1."""
        point = self._spot(action := f"click {self._name}", (across, down))
        self._act(action, lambda page: page.mouse.click(*point))
        return self._done(f"Click {self._name}, {across:.0%} across and {down:.0%} down")

    def hover_at(self, across: float, down: float) -> Self:
        point = self._spot(action := f"point at {self._name}", (across, down))
        self._act(action, lambda page: page.mouse.move(*point))
        return self._done(f"Point at {self._name}, {across:.0%} across and {down:.0%} down")

    def scroll_into_view(self) -> Self:
        self._reach(f"scroll to {self._name}", even_if_covered=(0, 0))
        self._trace.session.settle()
        return self._done(f"Scroll to {self._name}")

    @contextmanager
    def filmed(self) -> Iterator[Film]:
        """Follows it through the actions in the block, until it is at rest."""
        with filming(self._trace.session, [self._query]) as (film,):
            yield film

    def hover(self) -> Self:
        _, point = self._reach(action := f"point at {self._name}")
        self._act(action, lambda page: page.mouse.move(*point))
        return self._done(f"Point at {self._name}")

    def press(self, keys: str) -> Self:
        """Such as "Enter" or "Control+z": in this element or, on the whole page, wherever the focus is."""
        if self._query:
            self._reach(f"press {keys} in {self._name}")
            self._handle("focus")
        self._act(f"press {keys}", lambda page: page.keyboard.press(keys))
        return self._done(f"Press {keys}")

    def drag_to(self, other: "Target", *, at: Point | None = None, holding: str | None = None) -> Self:
        """`at`: where in the other to let go, by shares of its width and height."""
        action = f"drag {self._name} to {other._name}"
        _, first_seen = other._reach(action)

        def end() -> Point:
            return other._spot(action, at) if at else other._reach(action, even_if_covered=first_seen)[1]

        with self._holding(holding):
            self._drag(action, self._reach(action)[1], end)
        return self._done(f"Drag {self._name} to {other._name}{_with(holding)}")

    def drag_across(self, start: Point, end: Point) -> Self:
        """Between two points of it, by shares of its width and height."""
        action = f"drag across {self._name}"
        self._drag(action, self._spot(action, start), lambda: self._spot(action, end))
        return self._done(f"Drag across {self._name}, from {start[0]:.0%} to {end[0]:.0%} of its width")

    def fill(self, entries: Mapping[str, Entry]) -> Self:
        """Sets fields by label, whether each is a box, a list, radio buttons, a tick box or a file chooser."""
        for label, entry in entries.items():
            field = self.field(label)
            if isinstance(entry, Upload) and not field.look() and self.control(label).look():
                field = self.control(label)  # a button that opens the file chooser
            field._enter(entry)
        return self._done("Fill in " + ", ".join(f"{label}: {_spell(entry)}" for label, entry in entries.items()))

    def enter(self, entry: Entry) -> Self:
        """Sets this field, or the first field in here, where it has no label to go by."""
        self._inside("the field", "anyField")._enter(entry)
        return self._done(f"Enter {_spell(entry)} in {self._name}")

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

    def _drag(self, action: str, start: Point, find_end: Callable[[], Point]) -> None:
        def pick_up(page: Page) -> None:
            page.mouse.move(*start)
            page.mouse.down()
            page.mouse.move(start[0] + 6, start[1] + 6, steps=2)

        def put_down(page: Page) -> None:
            page.mouse.move(*end, steps=8)
            page.mouse.move(*end)  # a native drag reports where it is only on the move after it arrives
            page.mouse.up()

        self._act(action, pick_up)
        end = find_end()  # only now, since picking something up can move the rest
        self._act(action, put_down)

    @contextmanager
    def _holding(self, key: str | None) -> Iterator[None]:
        if key:
            self._trace.session.call(lambda page: page.keyboard.down(key))
        yield
        if key:
            self._trace.session.call(lambda page: page.keyboard.up(key))

    def _spot(self, action: str, shares: Point) -> Point:
        _, anywhere = self._reach(action, even_if_covered=(0, 0))
        x, y = self._handle("spot", *shares) or anywhere
        return x, y

    def _enter(self, entry: Entry) -> None:
        action = f"enter {_spell(entry)} in {self._name}"
        field, point = self._reach(action)
        if isinstance(entry, Upload):
            self._upload(action, entry, field, point)
        elif isinstance(entry, bool):
            if field.checked != entry:
                self._act(action, lambda page: page.mouse.click(*point))
        elif field.kind.startswith("select"):
            self._set("choose", self._pick(action, field.options, entry))
        elif field.kind in ("radios", "radiogroup", "combobox"):
            if field.kind == "combobox":
                self._click(action)
            choices = (Target(self._trace) if field.kind == "combobox" else self)._inside("the choices", "choices")
            choices.nth(self._pick(action, [each.text for each in choices.look()], entry))._click(action)
        else:
            self._type(action, values.typed(entry))

    def _type(self, action: str, text: str) -> None:
        if not self._handle("selectText"):
            self._set("setValue", text)
        elif text:
            self._act(action, lambda page: page.keyboard.insert_text(text))
        else:
            self._act(action, lambda page: page.keyboard.press("Delete"))

    def _upload(self, action: str, upload: Upload, field: Seen, point: Point) -> None:
        payload = upload.payload()
        if field.kind == "file":
            self._set("attach", {**payload, "buffer": None, "bytes": base64.b64encode(payload["buffer"]).decode()})
            return
        session = self._trace.session
        session.choosers.clear()
        self._act(action, lambda page: page.mouse.click(*point))
        if not session.wait_for(lambda: Look(bool(session.choosers), ""), in_full=True).ok:
            self._trace.cannot(action, "no file chooser opened", self._query)
        self._act(action, lambda _: session.choosers[-1].set_files(payload))

    def _pick(self, action: str, options: list[str], value: Value) -> int:
        for test in (values.shows, values.mentions):
            for index, option in enumerate(options):
                if test(option, value):
                    return index
        return self._trace.cannot(action, f"the choices are {', '.join(options) or 'none'}", self._query)

    def _click(self, action: str) -> None:
        _, point = self._reach(action)
        self._act(action, lambda page: page.mouse.click(*point))

    def _reach(self, action: str, *, even_if_covered: Point | None = None) -> tuple[Seen, Point]:
        """Waits until it is there, at rest, enabled and uncovered, and gives a point on it."""
        reached: list[tuple[Seen, Point]] = []

        def look() -> Look:
            if not (found := self._trace.session.probe("aimAtRest", self._query)):
                return Look(False, "there is no such thing", self._sought)
            seen, point = Seen.model_validate(found["seen"]), found["result"] or even_if_covered
            if not (seen.enabled and point):
                return Look(False, "something covers it" if seen.enabled else "it is disabled", self._sought)
            reached.append((seen, point))
            return Look(True, "")

        if not (outcome := self._trace.wait_for(look)).ok:
            self._trace.cannot(action, outcome.seen, self._query)
        return reached[0]

    def _handle(self, name: str, *arguments: object) -> Any:
        return (self._trace.session.probe("handle", self._query, name, *arguments) or {}).get("result")

    def _set(self, name: str, argument: object) -> None:
        with self._trace.session.acting():
            self._handle(name, argument)

    def _act(self, action: str, do: Callable[[Page], object]) -> None:
        session = self._trace.session
        with session.acting():
            try:
                session.call(do)
            except PlaywrightError as error:
                self._trace.cannot(action, first_line(error), self._query)

    def _done(self, caption: str) -> Self:
        self._trace.did(caption)
        return self


def _with(key: str | None) -> str:
    return f", holding {key}" if key else ""


def _spell(entry: Entry) -> str:
    if isinstance(entry, bool):
        return "a tick" if entry else "no tick"
    return f"the file {entry.name}" if isinstance(entry, Upload) else values.spell(entry)
