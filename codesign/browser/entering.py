"""Setting a field as a person would, whatever kind it is."""

import base64
import mimetypes
import re
from dataclasses import dataclass
from datetime import date

from playwright.sync_api import FilePayload

from codesign.browser import values
from codesign.browser.calendars import as_day, enter_day, shows_day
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
    try:
        seen, point = field.reach(even_if_read_only=bool(as_day(entry)), opens=True)
        _enter(field, seen, point, entry, was_open)
    except CheckFailure:
        # What looks like the app's refusal may be the judge's misreading of a widget.
        if not (trace.guide and field.look() and _is_set_on_appeal(field, entry)):
            raise
    else:
        if _may_be_misworked(seen, entry) and _shows_otherwise(field, entry) and not _is_set_on_appeal(field, entry):
            trace.doubt = f"{field.place.names[-1]} did not show {spell_entry(entry)} once that was entered"
    trace.last_field = field.place


def _may_be_misworked(seen: Seen, entry: Entry) -> bool:
    """The browser's own fields work in one way. If one does not keep an entry, that is the app's doing."""
    if isinstance(entry, bool):
        return seen.kind not in ("checkbox", "radio")
    is_typed_day = seen.kind == "text" and bool(as_day(entry))
    return not isinstance(entry, Upload) and (seen.widget != "native" or is_typed_day)


def _shows_otherwise(field: Operation, entry: Entry) -> bool:
    def shows(seen: Seen) -> bool:
        if isinstance(entry, bool | Upload):
            return seen.checked == entry
        if day := as_day(entry):
            return shows_day(seen.text, day) or bool(_DATE_PART.search(seen.name))
        has = values.mentions if isinstance(entry, str) else values.shows  # it may hold other choices too
        return has(seen.text, entry) or values.plain(seen.text) == values.plain(values.typed(entry))

    return not all(map(shows, field.look()[:1]))


def _is_set_on_appeal(field: Operation, entry: Entry) -> bool:
    guide, place = field.trace.guide, field.place
    return bool(guide and guide.set_field(field.trace.session, place.query, place.names[-1], spell_entry(entry)))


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
        suggestion = field.part("its suggestion", "suggestion", values.typed(entry))
        if (seen.kind in ("text", "search") or seen.widget == "editor") and suggestion.look():
            suggestion.click()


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
