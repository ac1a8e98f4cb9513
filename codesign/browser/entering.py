"""Setting a field as a person would, whatever kind it is."""

import base64
import mimetypes
import re
from dataclasses import dataclass
from datetime import date

from playwright.sync_api import FilePayload

from codesign.browser import values
from codesign.browser.calendars import as_day, enter_day
from codesign.browser.choosing import choose_from_list, choose_from_open_list, index_of
from codesign.browser.claims import CheckFailure, Look
from codesign.browser.operation import Operation, Point
from codesign.browser.seen import Seen
from codesign.browser.sliding import slide
from codesign.browser.typing_in import type_in
from codesign.browser.values import Value

_DATE_PART = re.compile(r"^\W*(day|month|year)\W*$", re.I)


@dataclass(frozen=True)
class Upload:
    name: str
    content: str | bytes

    def payload(self) -> FilePayload:
        content = self.content.encode() if isinstance(self.content, str) else self.content
        mime_type = mimetypes.guess_type(self.name)[0] or "application/octet-stream"
        return FilePayload(name=self.name, mimeType=mime_type, buffer=content)


Entry = Value | bool | Upload


def spell_entry(entry: Entry) -> str:
    if isinstance(entry, bool):
        return "a tick" if entry else "no tick"
    return f"the file {entry.name}" if isinstance(entry, Upload) else values.spell(entry)


def enter(field: Operation, entry: Entry) -> None:
    trace = field.trace
    was_open = bool(as_day(entry) and trace.last_field and trace.session.probe("calendarMonth"))
    seen, point = field.reach(even_if_read_only=bool(as_day(entry)), opens=True)
    try:
        _enter(field, seen, point, entry, was_open)
    except CheckFailure as failure:
        task = f"{field.place.names[-1]}, once you have set it to {spell_entry(entry)}"
        if not (failure.is_inoperable and trace.guide and trace.guide(trace.session, field.place.query, task)):
            raise
    trace.last_field = field.place


def _enter(field: Operation, seen: Seen, point: Point, entry: Entry, was_open: bool = False) -> None:
    if isinstance(entry, Upload):
        _upload(field, seen, point, entry)
    elif isinstance(entry, bool):
        if seen.checked != entry:
            field.click(point)
    elif (day := as_day(entry)) and _DATE_PART.search(seen.name) and field.part("its year", "datePart", "year").look():
        _enter_parts(field, day)
    elif seen.kind.startswith("select"):
        field.set("choose", _index(field, seen.options, entry))
    elif seen.kind in ("radios", "radiogroup"):
        radios = field.part("the choices", "choices")
        radios.part("the choice", "nth", _index(field, [each.text for each in radios.look()], entry)).click()
    elif seen.widget == "slider":
        slide(field, entry)
    elif (day := as_day(entry)) and (seen.kind == "text" or seen.widget in ("picker", "calendar", "segments")):
        enter_day(field, seen, point, day, entry, was_open=was_open)
    elif seen.widget == "list":
        choose_from_open_list(field, seen, entry)
    elif seen.widget == "picker":
        choice = field.part("the choice", "shownChoice", values.typed(entry))
        choice.click() if choice.look() else choose_from_list(field, seen, point, entry)
    elif seen.widget == "calendar":
        field.refuse("it is a calendar, and that is not a date")
    elif seen.read_only:
        field.refuse("it is disabled")
    else:
        type_in(field, seen, values.typed(entry))


def _enter_parts(field: Operation, day: date) -> None:
    """The year first, since the days that are offered may depend on the rest."""
    for name, number in (("year", day.year), ("month", day.month), ("day", day.day)):
        part = field.part(f"its {name}", "datePart", name)
        seen, point = part.reach(opens=True)
        in_words = [each for each in seen.options if name == "month" and each.startswith(f"{day:%b}")]
        _enter(part, seen, point, in_words[0] if in_words else number)


def _index(field: Operation, options: list[str], value: Value) -> int:
    index = index_of(options, value, loosely=True)
    return field.refuse(f"the choices are {', '.join(options) or 'none'}") if index is None else index


def _upload(field: Operation, seen: Seen, point: Point, upload: Upload) -> None:
    payload, session = upload.payload(), field.trace.session
    if seen.kind == "file":
        field.set("attach", {**payload, "buffer": None, "bytes": base64.b64encode(payload["buffer"]).decode()})
        return
    session.choosers.clear()
    field.click(point)
    if not session.wait_for(lambda: Look(bool(session.choosers), ""), in_full=True).ok:
        field.give_up("no file chooser opened")
    field.do(lambda _: session.choosers[-1].set_files(payload))
