import re
from datetime import date

import numpy as np
from PIL import ImageColor

from codesign.authoring import App, Draw, Seen, Target

from ...almanac import DAY, EVENTS, LAST_DAY, TODAY, TOWER_CLOSED, clock, closures, free_arrivals, opening_hours
from ...pages import plan_visit
from ...tickets import Party
from .facts import FIRST_MINUTE, LAST_MINUTE, SECTION, Facts, longest_stay, week

LAST_WEEK = (LAST_DAY - TODAY).days // 7
WORST_SHARE = 0.025  # of a strip that may be the wrong colour: its edges, and any ticks


def week_opens_on_today_in_its_place(app: App, facts: Facts, draw: Draw) -> None:
    section = _open(app, 0)
    app.heading("On the Point now").is_above(app.heading(SECTION))
    app.heading(SECTION).is_above(app.heading("Highlights"))
    _lists(section, week(0))
    section.control("Earlier").is_enabled(False)


def weeks_turn_up_to_the_last_day(app: App, facts: Facts, draw: Draw) -> None:
    if weeks_on := draw.choice("weeks on", [1], first=0):
        app.with_data("data/site.json", f'"now": "{TODAY}', f'"now": "{week(weeks_on)[0]}')
    section = _open(app, LAST_WEEK - weeks_on)
    _lists(section, week(LAST_WEEK))
    section.control("Later").is_enabled(False)
    for _ in range(back := draw.integer("weeks back", first=1, low=2, high=4)):
        section.click("Earlier")
    _lists(section, week(LAST_WEEK - back))
    section.mentions(week(LAST_WEEK - back)[0], week(LAST_WEEK - back)[-1])


def strips_are_drawn_to_scale(app: App, facts: Facts, draw: Draw) -> None:
    number = draw.choice("week", (3, 5), first=1)
    section = _open(app, number)
    for day in week(number)[::2]:
        _has_its_strip(app, _row(section, day), day, facts)


def longest_stay_is_worked_out(app: App, facts: Facts, draw: Draw) -> None:
    section, later = _open(app, 0), draw.integer("week", first=1, low=2, high=5)
    _gives_the_stay(_row(section, TODAY), TODAY)
    for _ in range(later):
        section.click("Later")
    for day in filter(opening_hours, week(later)):
        _gives_the_stay(_row(section, day), day)


def longest_day_has_the_badge(app: App, facts: Facts, draw: Draw) -> None:
    first = draw.integer("week", first=1, low=2, high=4)
    section = _open(app, 0)
    for number in range(LAST_WEEK + 1):
        if number in (first, LAST_WEEK - 1, LAST_WEEK):
            _row(section, facts.best_day(week(number))).mentions(facts.badge)
            section.text(facts.badge).has_count(1)
        if number < LAST_WEEK:
            section.click("Later")


def closed_days_say_why(app: App, facts: Facts, draw: Draw) -> None:
    section = _open(app, 0)
    monday = _row(section, date(2026, 5, 18)).mentions("Closed", "We close on Mondays in spring")
    monday.control("Book").is_absent()
    for _ in range(3):
        section.click("Later")
    works = _row(section, date(2026, 6, 9)).mentions("Closed", "Causeway resurfacing")
    works.control("Book").is_absent()
    _has_its_strip(app, works, date(2026, 6, 9), facts)


def days_carry_their_notes(app: App, facts: Facts, draw: Draw) -> None:
    section, later = _open(app, 0), draw.choice("week", (4, 5), first=1)
    _gives_its_notes(section, week(0))
    for _ in range(later):
        section.click("Later")
    _gives_its_notes(section, week(later))


def book_chooses_the_day_and_time(app: App, facts: Facts, draw: Draw) -> None:
    # The form would choose the first free time by itself.
    days = [each for number in range(1, 6) for each in week(number) if opening_hours(each)]
    not_the_first = [
        each for each in days if longest_stay(each)[1] > min(free_arrivals(each, closures(each)), default=DAY)
    ]
    day = draw.choice("day", not_the_first, first=date(2026, 5, 23))
    plan_visit(app, date(2026, 5, 16), 11 * 60, Party(adults=2))
    _row(_open(app, (day - TODAY).days // 7), day).click("Book")
    app.field("Date of visit").shows(day)
    app.field("Arrival time").mentions(clock(longest_stay(day)[1]))
    app.region("Your price").mentions(clock(longest_stay(day)[1]))


def phone_has_the_strip_under_the_day(app: App, facts: Facts, draw: Draw) -> None:
    number = draw.integer("week", first=1, low=2, high=5)
    day = week(number)[0]
    row = _row(_open(app.on_phone(), number), day)
    width, top = _has_its_strip(app, row, day, facts)
    app.holds("the strip", "to span the phone", width > 300, f"it {width} px wide")
    name = row.text(_name(day)).is_left_of(row.control("Book")).look()[0].box
    app.holds("the strip", "to be under the day", row.look()[0].box.y + top >= name.bottom, "it level or above")
    app.fits_the_window()


def slides_still_turn(app: App, facts: Facts, draw: Draw) -> None:
    slides = app.prefers(reduced_motion=True).open("/").region("Highlights")
    slides.click("Next slide").mentions("Climb the tower", "2 of 4")
    app.region("Coming up").mentions(EVENTS[0].title)


def _open(app: App, number: int) -> Target:
    section = app.prefers(reduced_motion=True).open("/").region(SECTION)
    for _ in range(number):
        section.click("Later")
    return section


def _name(day: date) -> str:
    return "Today" if day == TODAY else f"{day:%a} {day.day} {day:%b}"


def _row(section: Target, day: date) -> Target:
    return section.row(_name(day))


def _lists(section: Target, shown: list[date]) -> None:
    names = [_name(day).lower() for day in shown]

    def listed(seen: Seen) -> list[str]:
        return re.findall(r"^today|\b(?:mon|tue|wed|thu|fri|sat|sun) \d+ \w{3}", seen.text.lower(), re.M)

    section.satisfies(f"to list {', '.join(names)}", lambda seen: listed(seen) == names, lambda seen: str(listed(seen)))


def _gives_the_stay(row: Target, day: date) -> None:
    minutes, arrival = longest_stay(day)
    row.says(f"{minutes // 60} h {minutes % 60:02} from {clock(arrival)}")


def _gives_its_notes(section: Target, shown: list[date]) -> None:
    notes = {date(2026, 5, 25): "Bank holiday", date(2026, 6, 20): "Midsummer late"}
    for day in filter(opening_hours, shown):
        count = sum(each.day == day for each in EVENTS)
        wanted = [f"{count} event{'s' * (count > 1)}"] if count else []
        wanted += ["Tower shut"] * (day in TOWER_CLOSED) + ([notes[day]] if day in notes else [])
        unwanted = ["event", "events"] * (not count) + ["Tower"] * (day not in TOWER_CLOSED)
        row = _row(section, day)
        row.mentions(*wanted) if wanted else row.lacks(*unwanted)


def _has_its_strip(app: App, row: Target, day: date, facts: Facts) -> tuple[int, int]:
    """Gives its width, and its top within the row."""
    inks = [ImageColor.getrgb(each) for each in (facts.shut_colour, facts.open_colour, facts.tide_colour)]
    pixels = np.asarray(row.picture(), dtype=int)
    matches = np.stack([np.abs(pixels - ink).max(axis=2) <= 12 for ink in inks])
    per_line = matches.any(axis=0).sum(axis=1)
    lines = np.flatnonzero(per_line >= max(per_line.max() * 0.97, 150))
    subject = f"the strip of {_name(day)}"
    app.holds(subject, "to be drawn in the mock-up's colours", lines.size > 0, f"{per_line.max()} px of them on a line")
    line = matches[:, lines[lines.size // 2]]
    inked = np.flatnonzero(line.any(axis=0))  # the edges of letters can be one of the colours too
    left, right = max(np.split(inked, np.flatnonzero(np.diff(inked) > 4) + 1), key=len)[[0, -1]]
    hours = opening_hours(day)

    def ink_at(minutes: float) -> int:
        if not (hours and hours.start <= minutes < hours.end):
            return 0
        return 2 if any(span.start <= minutes < span.end for span in closures(day)) else 1

    scale = np.linspace(FIRST_MINUTE, LAST_MINUTE, right - left + 1)
    wrong = np.mean([not line[ink_at(minutes), x] for x, minutes in enumerate(scale, start=left)])
    app.holds(
        subject, "to show its hours and closures to scale", bool(wrong <= WORST_SHARE), f"{wrong:.0%} of it wrong"
    )
    return int(right - left), int(lines[0])
