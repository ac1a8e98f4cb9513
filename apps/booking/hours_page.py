"""Driving the Hours page, and comparing the open times that follow from it."""

import re
from collections.abc import Callable
from datetime import date, time

from codesign.authoring import App, Draw, Target

from .pages import OFFICE, log_in
from .timetable import HALF_HOUR, PEOPLE, SEED, Lesson, Span, Timetable, Week, at, usual_hours
from .wording import moment_for, times_in

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_DAY_HEADING = re.compile(r"(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun) (\d\d? [A-Z][a-z]{2})")


def hours_path(tutor: str) -> str:
    return f"/hours?tutor={tutor}"


def add_hours(card: Target, span: Span) -> None:
    card.fill({"Weekday": WEEKDAYS[span[0]], "From": span[1], "Until": span[2]}).click("Add hours")


def remove_hours(card: Target, weekday: int, index: int = 0) -> None:
    card.row(WEEKDAYS[weekday]).control("Remove").nth(index).click()


def lists_hours(app: App, title: str, week: Week) -> None:
    found: list[Span] = []
    for seen in app.region(title).is_visible().rows().look():
        weekday = next((number for number, name in enumerate(WEEKDAYS) if name in seen.text), None)
        if weekday is not None:
            times = times_in(seen.text)
            found += [(weekday, *pair) for pair in zip(times[::2], times[1::2], strict=False)]
    app.expect(f'the hours under "{title}"', _spelled(frozenset(found)), equals=_spelled(week))


def _spelled(week: Week) -> str:
    return ", ".join(f"{WEEKDAYS[weekday][:3]} {opens}-{closes}" for weekday, opens, closes in sorted(week))


def set_zone(app: App, city: str) -> None:
    with app.scene():
        app.open("/profile").fill({"Time zone": city}).click("Save profile")


def open_times(app: App) -> list[str]:
    """Those on this page, each as "14 Apr 09:30"."""
    _, *parts = _DAY_HEADING.split(app.region("Open times").is_visible().look()[0].text)
    return [f"{day} {each}" for day, text in zip(parts[::2], parts[1::2], strict=True) for each in times_in(text)]


def offers(
    app: App,
    tutor: str,
    monday: date,
    timetable: Timetable = SEED,
    *,
    reader: str = OFFICE,
    service: str = "chat",
    unless: Callable[[Lesson], bool] = lambda _: False,
) -> None:
    """The week's open times are exactly right. The office looks on Caio's behalf."""
    member, midnight = "caio" if reader == OFFICE else reader, at(monday, time(), PEOPLE[reader].zone)
    lessons = (Lesson(member, tutor, midnight + HALF_HOUR * step, service) for step in range(7 * 48))
    wanted = [moment_for(reader, each.start) for each in lessons if timetable.has_room_for(each) and not unless(each)]
    app.open(f"/book?tutor={tutor}&service={service}&member={member}&date={monday}")
    app.expect(f"{PEOPLE[tutor].name}'s open times", ", ".join(open_times(app)), equals=", ".join(wanted))


def is_refused(app: App, button: str) -> None:
    """On the page where a booking or a move is confirmed."""
    app.control("Choose another time").is_visible()
    offered = any(seen.enabled for seen in app.control(button, exact=True).look())
    app.holds(f'"{button}"', "not to be offered", not offered, "that it is")


def weekly_hours_can_be_changed(app: App, facts: object, draw: Draw) -> None:
    extra = (5, f"{draw.integer('hour', first=10, low=11, high=15)}:00", "17:00")
    add_hours(log_in(app, "luc", "/hours").region("Every week"), extra)
    remove_hours(app.region("Every week"), 6)
    lists_hours(app, "Every week", frozenset(span for span in usual_hours("luc") if span[0] != 6) | {extra})
    app.region("Time off").fill({"First day": date(2026, 4, 14), "Last day": date(2026, 4, 14)}).click("Add time off")
    log_in(app, "caio", "/book?tutor=luc&service=chat&date=2026-04-13")
    days = sorted({each[:6] for each in open_times(app)})
    app.expect("the days with open times", days, equals=["13 Apr", "16 Apr", "17 Apr", "18 Apr"])
