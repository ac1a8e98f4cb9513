"""What a check can do to a place."""

import base64
import mimetypes
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Self

from playwright.sync_api import Error as PlaywrightError
from playwright.sync_api import FilePayload, Page

from codesign.browser import values
from codesign.browser.claims import Look
from codesign.browser.download import MAX_DOWNLOAD_BYTES, Download
from codesign.browser.expectations import Expectations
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

    def click(self, name: str | None = None) -> Self:
        """Clicks the control of that name in here or, given no name, this itself."""
        target = self.control(name) if name else self
        target._click(f"click {target._name}")
        return self._done(f"Click {target._name}")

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

    def drag_to(self, other: "Target") -> Self:
        action = f"drag {self._name} to {other._name}"

        def pick_up(page: Page) -> None:
            page.mouse.move(x, y)
            page.mouse.down()
            page.mouse.move(x + 6, y + 6, steps=2)

        def put_down(page: Page) -> None:
            page.mouse.move(*end, steps=8)
            page.mouse.up()

        _, end = other._reach(action)
        _, (x, y) = self._reach(action)
        self._act(action, pick_up)
        _, end = other._reach(action, even_if_covered=end)  # by whatever is being dragged
        self._act(action, put_down)
        return self._done(f"Drag {self._name} to {other._name}")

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
        download = session.downloads[0]
        try:
            path = session.call(lambda _: download.path())
        except PlaywrightError as error:
            self._trace.cannot(action, first_line(error), kind="wrong_value")
        if path.stat().st_size > MAX_DOWNLOAD_BYTES:
            self._trace.cannot(action, f"it is over {MAX_DOWNLOAD_BYTES // 2**20} MiB", kind="wrong_value")
        return Download(self._trace, download.suggested_filename, path.read_bytes())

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

        def through_chooser(page: Page) -> None:
            with page.expect_file_chooser(timeout=self._trace.session.patience.expect_sec * 1000) as chooser:
                page.mouse.click(*point)
            chooser.value.set_files(payload)

        if field.kind == "file":
            self._set("attach", {**payload, "buffer": None, "bytes": base64.b64encode(payload["buffer"]).decode()})
        else:
            self._act(action, through_chooser)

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
        """Waits until it is there, enabled and uncovered, and gives a point on it."""
        reached: list[tuple[Seen, Point]] = []

        def look() -> Look:
            if not (found := self._trace.session.probe("handle", self._query, "aim")):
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
        self._trace.session.record(caption)
        return self


def _spell(entry: Entry) -> str:
    if isinstance(entry, bool):
        return "a tick" if entry else "no tick"
    return f"the file {entry.name}" if isinstance(entry, Upload) else values.spell(entry)
