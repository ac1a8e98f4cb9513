"""Entering a date where the field is not the browser's own."""

import re
from collections import Counter
from contextlib import suppress
from datetime import date

from codesign.browser import values
from codesign.browser.choosing import choose_from_open_list
from codesign.browser.claims import Look
from codesign.browser.operation import Operation, Point
from codesign.browser.seen import Seen
from codesign.browser.typing_in import type_in
from codesign.browser.values import Value

MOST_TURNS = 24  # further than this, a person types the date if they can
MOST_TURNS_UNHINTED = 120  # where nothing shows how a date is to be written
_PATTERN = re.compile(r"(y{4}|m{1,2}|d{1,2})([-/. ])(m{1,2}|d{1,2})\2(y{4}|d{1,2})", re.I)
_EXAMPLE = re.compile(r"(\d\d?)([-/.])(\d\d?)\2\d{4}")


def as_day(entry: object) -> date | None:
    if isinstance(entry, str) and re.fullmatch(r"\d{4}-\d\d-\d\d", entry):
        with suppress(ValueError):
            return date.fromisoformat(entry)
    return entry if isinstance(entry, date) else None


def enter_day(field: Operation, seen: Seen, point: Point, day: date, entry: Value, *, was_open: bool) -> None:
    """`was_open`: the field before this one left a calendar open."""
    if seen.widget == "segments":
        for name, digits in (("year", f"{day:%Y}"), ("month", f"{day:%m}"), ("day", f"{day:%d}")):
            field.part(f"its {name}", "segment", name).click()
            field.type(digits)
        return
    if str(day.year) in seen.text and values.shows(seen.text, day):
        return  # a click on the chosen day can clear it
    can_type = seen.kind == "text" and not seen.read_only
    month = _open_calendar(field, seen, point, was_open)
    as_hinted = _written_as(seen, day, must_guess=bool(month))
    if month:
        most_turns = MOST_TURNS if as_hinted or seen.text else MOST_TURNS_UNHINTED
        is_near = abs(_months(day.year, day.month) - month) <= most_turns
        if (is_near or not can_type) and _picks(field, day):
            return
        if not can_type:
            _type_in_its_popup(field, day)
            return
    elif seen.widget == "picker" and (not can_type or field.opened("the list", "offered").look()):
        choose_from_open_list(field, seen, entry)
        return
    elif not can_type:
        field.refuse("it is disabled")
    written = as_hinted or values.typed(entry)
    if month or written != values.typed(entry) or field.ask("hasPopup"):
        _type_until_kept(field, seen, day, written, has_calendar=bool(month))
    else:
        type_in(field, seen, written)


def shows_day(text: str, day: date) -> bool:
    """In words, or in figures in any order."""
    figures = sorted(int(each) for each in re.findall(r"\d+", text))
    in_figures = (sorted((day.day, day.month, year)) for year in (day.year, day.year % 100))
    return figures in in_figures or values.mentions(text, day)


def _type_until_kept(field: Operation, seen: Seen, day: date, written: str, *, has_calendar: bool) -> None:
    def is_kept() -> bool:
        field.leave() if has_calendar else field.set("blur", None)  # such a field reads what was typed only then
        return all(shows_day(each.text, day) for each in field.look()[:1])

    type_in(field, seen, written, by_key=has_calendar)
    if is_kept():
        return
    field.ask("selectText")  # a mask may take only single keys
    field.press("Delete")
    field.type(written)
    if is_kept() or not has_calendar:
        return
    field.click(field.reach(opens=True)[1])
    type_in(field, seen, written, by_key=True)
    field.press("Enter")  # last, since it can send a form


def _type_in_its_popup(field: Operation, day: date) -> None:
    box = field.opened("its calendar's box", "focus")
    seen = next((each for each in box.look() if each.kind == "text" and not each.read_only), None)
    if not (seen and (written := _written_as(seen, day, must_guess=False))):
        field.refuse("its calendar does not offer that day")
    type_in(box, seen, written, by_key=True)
    field.press("Enter")


def _open_calendar(field: Operation, seen: Seen, point: Point, was_open: bool) -> int | None:
    """Gives the month that it shows, if the field has one."""
    if seen.widget != "calendar":
        field.click(point)
    if (month := _month_shown(field)) or any(
        each.kind == "option" for each in field.opened("the list", "offered").look()
    ):
        return month
    if was_open:
        field.trace.session.probe("recallPopup")
        if month := _month_shown(field):
            return month
    if (opener := field.part("its button", "calendarOpener")).look():
        opener.click()
    elif field.ask("hasPopup"):
        field.press("Alt+ArrowDown")  # which opens one, by convention
    else:
        field.ask("noteItsCalendar")
    return _month_shown(field)


def _months(year: int, month: int) -> int:
    return 12 * year + month


def _month_shown(field: Operation) -> int | None:
    shown = field.trace.session.probe("calendarMonth")
    return _months(*shown) if shown else None


def _month_after(field: Operation, before: int) -> int | None:
    """A calendar may show the old month, or both, while it slides."""
    field.trace.session.wait_for(lambda: Look(_month_shown(field) not in (before, None), ""))
    return _month_shown(field)


def _picks(field: Operation, day: date) -> bool:
    """False if the calendar does not offer it."""
    wanted, shown = _months(day.year, day.month), _month_shown(field)
    under_title: tuple[int, ...] = ()
    misled = Counter[bool]()  # by direction, how many of the buttons did something else
    while shown and shown != wanted:
        is_later = wanted > shown
        turners = field.opened("the button for another month", "monthTurners", is_later)
        found, title = turners.look(), field.opened(f"{day:%B %Y}", "monthTitle", day.year, day.month)
        if not found and title.look():
            title.reach(even_if_covered=(0, 0))  # which scrolls to it
            field.trace.session.settle()
            under_title = (day.year, day.month)
            break
        if not any(each.enabled for each in found[misled[is_later] :][:1]):
            return False
        turners.part("the button for another month", "nth", misled[is_later]).click()
        before, shown = shown, _month_after(field, shown)
        misled[is_later] += shown != before + (1 if is_later else -1)
    if not shown:
        field.give_up("its calendar could not be read")
    if not (cell := field.opened(f"day {day.day}", "calendarDay", day.day, *under_title)).look():
        return False
    cell.click()
    if (done := field.opened("the calendar's button", "calendarDone")).look():
        done.click()
    return True


def _written_as(seen: Seen, day: date, *, must_guess: bool) -> str | None:
    """As the field's hint has it, or else its present value. A guess puts the month first, as en-US does."""
    parts = {"y": f"{day:%Y}", "m": f"{day:%m}", "d": f"{day:%d}"}
    if hint := _PATTERN.search(f"{seen.placeholder} {seen.name}"):
        return hint[2].join(parts[hint[index][0].lower()] for index in (1, 3, 4))
    if re.fullmatch(r"\d\d? [A-Z][a-z]{2} \d{4}", seen.text.strip()):
        return f"{day.day} {day:%b %Y}"
    if example := _EXAMPLE.fullmatch(seen.text.strip()):
        is_day_first = example[2] == "." or int(example[1]) > 12
        if is_day_first or int(example[3]) > 12 or must_guess:
            return example[2].join(parts[each] for each in ("dmy" if is_day_first else "mdy"))
    return None
