"""What a check can do to a place."""

import json
import mimetypes
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Self
from urllib.parse import quote

from playwright.sync_api import Error as PlaywrightError
from playwright.sync_api import FilePayload, Locator, Page

from codesign.browser import values
from codesign.browser.claims import Look
from codesign.browser.download import MAX_DOWNLOAD_BYTES, Download
from codesign.browser.expectations import Expectations
from codesign.browser.place import Seen
from codesign.browser.session import first_line
from codesign.browser.values import Value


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
        return self._step(f"click {target._name}", target, lambda locator: locator.click())

    def hover(self) -> Self:
        return self._step(f"point at {self._name}", self, lambda locator: locator.hover())

    def press(self, keys: str) -> Self:
        """Such as "Enter" or "Control+z": in this element or, on the whole page, wherever the focus is."""
        return self._step(
            f"press {keys}",
            self,
            lambda locator: locator.press(keys) if self._query else locator.page.keyboard.press(keys),
        )

    def drag_to(self, other: "Target") -> Self:
        action = f"drag {self._name} to {other._name}"
        other._find(action)
        return self._step(action, self, lambda locator: locator.drag_to(other._locator(locator.page), steps=8))

    def fill(self, entries: Mapping[str, Entry]) -> Self:
        """Sets fields by label, whether each is a box, a list, radio buttons, a tick box or a file chooser."""
        for label, entry in entries.items():
            self.field(label)._enter(entry)
        listed = ", ".join(f"{label}: {_spell(entry)}" for label, entry in entries.items())
        self._trace.session.record(f"Fill in {listed}")
        return self

    def enter(self, entry: Entry) -> Self:
        """Sets this field, or the only field in here, where it has no label to go by."""
        self.css("input:not([type=hidden]), select, textarea", "the field")._enter(entry)
        self._trace.session.record(f"Enter {_spell(entry)} in {self._name}", self._query)
        return self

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
        if isinstance(entry, Upload):
            self._upload(action, entry)
            return
        field = self._find(action)
        if isinstance(entry, bool):
            if field.checked != entry:
                # A styled tick box is often hidden behind its label.
                self._act(action, lambda box: box.dispatch_event("click") if field.enabled else box.click())
        elif field.kind.startswith("select"):
            index = self._choose(action, field.options, entry)
            self._act(action, lambda locator: locator.select_option(index=index))
        elif field.kind in ("radios", "radiogroup", "combobox", "button"):
            is_inline = field.kind.startswith("radio")
            if not is_inline:
                self._act(action, lambda locator: locator.click())
            choices = (self if is_inline else Target(self._trace))._inside("the choices", "choices")
            index = self._choose(action, [each.text for each in choices.look()], entry)
            choices.nth(index)._act(action, lambda locator: locator.click())
        else:
            self._act(action, lambda locator: locator.fill(values.typed(entry)))

    def _upload(self, action: str, upload: Upload) -> None:
        def through_chooser(locator: Locator) -> None:
            with locator.page.expect_file_chooser(timeout=self._trace.session.patience.expect_sec * 1000) as chooser:
                locator.click()
            chooser.value.set_files(upload.payload())

        if not self.look() and self._query[-1][0] == "field":  # then a button of that name may open the chooser
            button = Target(self._trace, self._query[:-1]).control(str(self._query[-1][1]))
            if button.look():
                button._act(action, through_chooser)
                return
        self._find(action)
        self._act(action, lambda locator: locator.set_input_files(upload.payload()))

    def _choose(self, action: str, options: list[str], value: Value) -> int:
        for test in (values.shows, values.mentions):
            for index, option in enumerate(options):
                if test(option, value):
                    return index
        return self._trace.cannot(action, f"the choices are {', '.join(options) or 'none'}", self._query)

    def _step(self, action: str, target: "Target", do: Callable[[Locator], object]) -> Self:
        target._find(action)
        target._act(action, do)
        self._trace.session.record(action[0].upper() + action[1:])
        return self

    def _find(self, action: str) -> Seen:
        matches: list[Seen] = []

        def look() -> Look:
            matches[:] = self.look()
            return Look(bool(matches) and matches[0].enabled, "it is disabled" if matches else "there is no such thing")

        if not (outcome := self._trace.session.wait_for(look)).ok:
            self._trace.cannot(action, outcome.seen, self._query)
        return matches[0]

    def _act(self, action: str, do: Callable[[Locator], object]) -> None:
        session = self._trace.session
        with session.acting():
            try:
                session.call(lambda page: do(self._locator(page)))
            except PlaywrightError as error:
                why = "something covers it" if "intercepts pointer events" in str(error) else first_line(error)
                self._trace.cannot(action, why, self._query)

    def _locator(self, page: Page) -> Locator:
        return page.locator(f"probe={quote(json.dumps(self._query), safe='')}").first


def _spell(entry: Entry) -> str:
    if isinstance(entry, bool):
        return "a tick" if entry else "no tick"
    return f"the file {entry.name}" if isinstance(entry, Upload) else values.spell(entry)
