import re
from collections.abc import Callable
from datetime import date, timedelta

import numpy as np

from codesign.authoring import App, Draw, Target

from ...almanac import (
    DAY,
    EVENTS,
    LAST_DAY,
    NOW,
    OPEN_DAYS,
    TODAY,
    Span,
    arrival_times,
    clock,
    closures,
    days,
    free_arrivals,
    leave_by,
    opening_hours,
    to_minutes,
)
from ...pages import event_card, open_tides, open_visit, plan_visit
from ...tickets import Party
from .facts import BIG_TIDE_M, WORKS, Facts

LIMIT_LINE = (194, 56, 15)


def gates_keep_the_new_margins(app: App, facts: Facts, draw: Draw) -> None:
    small = _days(facts, lambda day: day < WORKS and 0 < max(facts.peaks(day), default=0) < BIG_TIDE_M)
    for day in draw.sample("days", small, first=small[:2], size=2):
        _gives_closures(open_tides(app, day), facts.closures(day))


def big_tides_double_the_wait(app: App, facts: Facts, draw: Draw) -> None:
    mixed = _days(facts, lambda day: min(facts.peaks(day), default=9) < BIG_TIDE_M <= max(facts.peaks(day)))
    big = _days(facts, lambda day: max(facts.peaks(day), default=0) >= BIG_TIDE_M and day < WORKS)
    for day in [draw.choice("day", big, first=big[0]), *mixed[:2]]:
        _gives_closures(open_tides(app, day), facts.closures(day))


def road_is_higher_after_the_works(app: App, facts: Facts, draw: Draw) -> None:
    later = _days(facts, lambda day: day > WORKS and bool(facts.closures(day)))
    day = draw.choice("day", later, first=later[0])
    _gives_closures(open_tides(app, day), facts.closures(day))
    tides = open_tides(app, WORKS)
    for road_m in (facts.road_m(WORKS), facts.raised_road_m):
        tides.text("Road covered at").mentions(f"{road_m:.2f} m")
        tides.click("Next day")


def chart_draws_the_road_of_its_day(app: App, facts: Facts, draw: Draw) -> None:
    def line_y(day: date) -> int:
        pixels = np.asarray(open_tides(app, day).chart().picture(), dtype=int)
        return int((np.abs(pixels - LIMIT_LINE).sum(axis=2) < 260).sum(axis=1).argmax())

    day = draw.choice("day", days(WORKS + timedelta(2), LAST_DAY), first=date(2026, 6, 15))
    rise_px, expected_px = line_y(date(2026, 5, 22)) - line_y(day), facts.raised_cm / 600 * 268
    app.holds("the dashed line", f"to rise by {expected_px:.0f} px", abs(rise_px - expected_px) < 2, f"{rise_px} px")


def arrivals_leave_time_to_stay(app: App, facts: Facts, draw: Draw) -> None:
    tight = _days(
        facts, lambda day: bool(facts.arrivals(day)) and facts.arrivals(day) != free_arrivals(day, facts.closures(day))
    )
    exact = [
        day
        for day in tight
        if any(span.start - facts.least_stay in facts.arrivals(day) for span in facts.closures(day))
    ]
    for day in [*draw.sample("days", tight, first=tight[:2], size=2), *exact[:1]]:
        wanted = facts.arrivals(day, _posted_closures(app, day))
        choices = open_visit(app, day).region("Arrival time").is_visible().css("input[type=radio]", "the times").look()
        offered = [each.text[:5] for each in choices if each.enabled]
        app.expect(f"the times offered on {day}", offered, equals=[clock(each) for each in wanted])


def every_notice_follows(app: App, facts: Facts, draw: Draw) -> None:
    def near(start: int, end: int, shut: list[Span]) -> list[Span]:
        return [span for span in shut if span.start <= end + 30 and span.end > start - 30]

    cut = _days(facts, lambda day: bool(_during_opening(day, facts.closures(day))))
    day = draw.choice("day", cut, first=cut[0])
    events = [each for each in EVENTS if near(each.start, each.end, facts.closures(each.day))]
    posted = {each: _posted_closures(app, each) for each in dict.fromkeys([TODAY, day, *(one.day for one in events)])}
    app.holds(f"the closures on {day}", "to be new", posted[day] != closures(day), ", ".join(map(str, posted[day])))
    app.open("/events.html")
    for event in events:
        if shut := near(event.start, event.end, posted[event.day]):
            event_card(app, event).mentions(*map(str, shut))
    _status_gives(app, posted[TODAY], NOW)
    open_visit(app, day).region("Your day").mentions(*map(str, _during_opening(day, posted[day])))

    # No screen changes the site's clock, so the recheck sets it to either side of another day's closing.
    closings = [
        (each, span.start)
        for each in cut
        for span in facts.closures(each)
        if NOW < span.start < 16 * 60 and span.start not in [other.start for other in facts.closures(TODAY)]
    ]
    if closing := draw.choice("today, and its closing in minutes", closings, first=None):
        (today, start), was = closing, f"{TODAY}T{clock(NOW)}"
        for now in (start - 30, start + 30):
            moment = f"{today}T{clock(now)}"
            app.with_data("data/site.json", was, moment)
            was = moment
            _status_gives(app, _posted_closures(app, today), now)


def safety_answer_is_up_to_date(app: App, facts: Facts, draw: Draw) -> None:
    page = app.prefers(reduced_motion=True).open("/visit.html#causeway")
    answer = page.region("Good to know").mentions(facts.before, facts.after)
    answer.satisfies("to give the raised road", lambda seen: f"{facts.raised_road_m:g}" in seen.text)
    answer.satisfies("to drop the old margin", lambda seen: not re.search(r"\b15 minutes", seen.text))


def plan_says_when_to_leave(app: App, facts: Facts, draw: Draw) -> None:
    for name, options in (
        ("cut short", facts.long_visits(cut_short=True)),
        ("until closing", facts.long_visits(cut_short=False)),
    ):
        day, arrival = draw.choice(f"visit {name}", options, first=options[0])
        posted = _posted_closures(app, day)
        arrival = next((each for each in facts.arrivals(day, posted) if each >= arrival), arrival)
        plan_visit(app, day, arrival, Party(adults=2))
        line = app.row("Museum visit").text("Leave by").is_visible()
        stated = re.search(r"leave\W+by\W+(\d\d?)\W(\d\d)", app.row("Museum visit").look()[0].text, re.I)
        leave = stated and clock(60 * int(stated[1]) + int(stated[2]))
        app.expect("the time to leave", leave, equals=clock(leave_by(day, arrival, posted)))
    app.row("Museum visit").text(clock(arrival)).nth(0).is_above(line)


def history_keeps_its_heights(app: App, facts: Facts, draw: Draw) -> None:
    app.prefers(reduced_motion=True).open("/about.html").row("The Great Surge").mentions("7.1 m", "4.2 m deep")
    yesterday = TODAY - timedelta(1)
    _gives_closures(open_tides(app, yesterday), closures(yesterday))


def _days(facts: Facts, test: Callable[[date], bool]) -> list[date]:
    return [day for day in OPEN_DAYS if facts.is_clear_cut(day) and arrival_times(day) and test(day)]


def _during_opening(day: date, shut: list[Span]) -> list[Span]:
    hours = opening_hours(day) or Span(0, DAY)
    return [span for span in shut if span.start <= hours.end and span.end > hours.start]


def _posted_closures(app: App, day: date) -> list[Span]:
    """As the tide table gives them. Other requirements judge those, so a wrong margin is not counted again."""
    with app.scene():
        line = open_tides(app, day).text("Causeway").nth(0).is_visible().look()[0].text
    times = [to_minutes(each) for each in re.findall(r"\d\d:\d\d", line)]
    return list(map(Span, times[::2], times[1::2]))


def _status_gives(app: App, shut: list[Span], now: int) -> None:
    for coming in [span for span in shut if span.end > now][:1]:
        app.text("Open today").mentions(clock(coming.end if coming.start <= now else coming.start))


def _gives_closures(tides: Target, shut: list[Span]) -> None:
    wanted = [clock(minutes) for span in shut for minutes in span]
    tides.text("Causeway").nth(0).satisfies(
        f"to give {' and '.join(map(str, shut)) or 'no closure'}",
        lambda seen: re.findall(r"\d\d:\d\d", seen.text) == wanted,
    )
