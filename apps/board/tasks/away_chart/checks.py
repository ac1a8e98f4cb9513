"""All but the first check use days past the wall chart, so a misread bar costs only once.

Those that only read markings back use 13 to 21 April, which the table has even if it does not follow today.
"""

import re
from datetime import date
from functools import partial

from codesign.authoring import App, Draw, Entry, Target

from ...cards import DONE, MEMBERS, SEED
from ...pages import cards_are, edit_card, fits_every_window, open_board, open_screen, page_text, set_today, tile
from .facts import Facts
from .wall import DAYS

HALVES = ("Morning", "Afternoon")
APRIL, MAY = 4, 5
WEDNESDAY = date(2026, MAY, 6)
OWNER_AWAY = "Away when due"


def chart_is_entered_as_amended(app: App, facts: Facts, draw: Draw) -> None:
    open_screen(app, "Away")
    for _ in app.revisits(restart=False):
        _row(app, DAYS[0]).is_visible()
        wrong = []
        for half in range(2 * len(DAYS)):
            seen = _away(app, DAYS[half // 2], HALVES[half % 2])
            if seen != [person for person in MEMBERS if half in facts.away(person)]:
                wrong.append(f"{DAYS[half // 2]:%d %b} {HALVES[half % 2].lower()} has {', '.join(seen) or 'nobody'}")
        app.expect("the half-days that differ", "; ".join(wrong) or "none", equals="none")


def half_days_are_marked_and_unmarked(app: App, facts: Facts, draw: Draw) -> None:
    person = draw.choice("person", MEMBERS, first="Priya")
    mark = partial(_mark, app, person, month=APRIL)
    _open_in_april(app)
    mark(15.5, 21.5)
    mark(17.5, 20.5, "Mark in")
    mark(13.5, 14)
    for _ in app.revisits(restart=False, second_session=False):
        _is_away(app, person, {13: "-x", 14: "--", 15: "-x", 16: "xx", 17: "x-", 20: "-x", 21: "x-"})


def warning_is_as_spoken(app: App, facts: Facts, draw: Draw) -> None:
    last, *others = draw.sample("people", MEMBERS, first=MEMBERS[:3], size=3)
    _open_in_may(app)
    for person in others[: len(MEMBERS) - facts.fewest]:
        _mark(app, person, 7, 9)
    _mark(app, others[0], 7, 8)  # twice away is still one person
    _row(app, _may(7)).lacks(facts.warning)
    _mark(app, last, 7.5, 8.5)
    for day, warned, calm in ((7, HALVES[1], HALVES[0]), (8, HALVES[0], HALVES[1])):
        _row(app, _may(day)).cell(warned).mentions(facts.warning)
        _row(app, _may(day)).cell(calm).lacks(facts.warning)


def export_joins_spells(app: App, facts: Facts, draw: Draw) -> None:
    person = draw.choice("person", ("Inês", "Ruth", "Tomas"), first="Inês")
    _open_in_may(app)
    _mark(app, person, 11, 13.5)
    _mark(app, person, 7.5, 9)
    _mark(app, person, 12, 16)
    _mark(app, person, 14, 14.5, "Mark in")
    _mark(app, person, 23.5, 26.5)  # from a Saturday
    _mark(app, "Callum", 16, 18)  # a weekend and no more
    rows = [row for row in app.download("Export absences").rows if "/05/2026" in row.get("to", "")]
    seen = sorted(" ".join(row.get(key, "") for key in ("person", "from", "to", "days")) for row in rows)
    wanted = ("07/05/2026 pm 13/05/2026 pm 4.5", "14/05/2026 pm 15/05/2026 pm 1.5", "25/05/2026 am 26/05/2026 am 1.5")
    app.expect("the spells in May", seen, equals=[f"{person} {spell}" for spell in wanted])


def due_soon_counts_days_in(app: App, facts: Facts, draw: Draw) -> None:
    number = draw.choice("card", (127, 129, 133), first=127)
    owner = SEED[number].owner or ""
    for each in (number, 131):
        edit_card(app, each, {"Due date": _may(13)})
    _open_in_may(app)
    _mark(app, owner, 6, 8.5)  # today does not count, which leaves three and a half days
    open_board(app).main().figure("Due soon").shows(0)
    open_screen(app, "Away")
    _mark(app, owner, 13.5, 14)
    open_board(app).main().figure("Due soon").shows(1)
    app.open("/#/list?due=soon").main().rows().lists([SEED[number].title])
    app.open("/#/list?due=later").main().rows().lists([SEED[131].title])
    edit_card(app, number, {"Assignee": "Callum"})
    app.main().figure("Due soon").shows(0)


def cards_due_in_an_absence_are_marked(app: App, facts: Facts, draw: Draw) -> None:
    number = draw.choice("card", (127, 129), first=129)
    edit_card(app, number, {"Due date": _may(12)})
    edit_card(app, 133, {"Due date": _may(12)})
    _open_in_may(app)
    _mark(app, SEED[number].owner or "", 11, 12.5)
    _mark(app, SEED[number].owner or "", 12.5, 13)
    _mark(app, "Inês", 11, 12.5)
    tile(open_board(app), number).mentions(OWNER_AWAY)
    tile(app, 133).lacks(OWNER_AWAY)
    tile(app.open("/#/list"), number).mentions(OWNER_AWAY)
    edit_card(app, number, {"Column": DONE})
    tile(app, number).lacks(OWNER_AWAY)


def cards_say_when_their_owner_is_back(app: App, facts: Facts, draw: Draw) -> None:
    back = draw.choice("day back", (12, 13, 14, 19), first=12)
    _open_in_may(app)
    _mark(app, "Tomas", 6, 9)
    _mark(app, "Tomas", 11, back + 0.5)
    _mark(app, "Ruth", 6.5, 9)
    for screen in ("board", "list"):
        app.open(f"/#/{screen}")
        seen = re.findall(r"\bBack:?\s+(?:\w+\s+)?(\d+ May)", page_text(tile(app, 127).is_visible()))
        app.expect("the day on which SK-127 has Tomas back", seen, equals=[f"{back} May"])
        for number in (115, 124):  # finished; its owner is in this morning
            tile(app, number).lacks("Back")


def each_marking_is_one_undo(app: App, facts: Facts, draw: Draw) -> None:
    person = draw.choice("person", MEMBERS, first="Ruth")
    mark = partial(_mark, app, person, month=APRIL)
    _open_in_april(app)
    mark(16, 18)
    mark(17, 22)
    mark(15, 14)
    app.mentions("That ends before it starts")
    # Neither of these changes anything, so neither is a step.
    mark(20, 21)
    mark(25, 27)
    _is_away(app.reload().click("Undo"), person, {14: "--", 15: "--", 16: "xx", 17: "xx", 20: "--"})
    _is_away(app.click("Redo"), person, {21: "xx"})


def two_tabs_do_not_clash(app: App, facts: Facts, draw: Draw) -> None:
    person = draw.choice("person", ("Inês", "Priya", "Tomas"), first="Tomas")
    _open_in_april(app)
    app.fill(_entries(person, 14.5, 16.5, APRIL))
    app.open_tab(app.path)
    _mark(app, "Ruth", 15, 16, month=APRIL)
    set_today(app, _april(10))
    _is_away(app.switch_tab(0), "Ruth", {15: "xx"})
    app.click("Mark away")
    _is_away(app, person, {13: "--", 14: "-x", 15: "xx", 16: "x-"})
    _is_away(app, "Ruth", {14: "--", 15: "xx"})


def table_follows_today_and_fits(app: App, facts: Facts, draw: Draw) -> None:
    saturday = draw.choice("Saturday", (9, 16), first=9)
    set_today(app, _may(saturday))
    table = open_screen(app, "Away")
    _row(app, _may(saturday + 2)).cell("Morning").is_visible()
    _row(app, date(2026, 6, saturday + 10)).is_visible()
    table.row("Saturday").is_absent()
    for day in (_may(saturday - 1), date(2026, 6, saturday + 13)):
        _row(app, day).is_absent()
    for person in MEMBERS[:4]:
        _mark(app, person, saturday + 2, saturday + 3)
    fits_every_window(app)


def dates_and_export_are_as_before(app: App, facts: Facts, draw: Draw) -> None:
    cards_are(app, SEED)
    # Time away is each owner's own, so all their cards are tried on both sides of the edge.
    numbers = [card.number for card in SEED if card.owner and card.column != DONE]
    numbers.append(draw.choice("card with no owner", (130, 131, 135), first=131))
    for number in numbers:
        edit_card(app, number, {"Due date": _may(12)})
    for today, soon in ((WEDNESDAY, 0), (_may(7), len(numbers))):
        set_today(app, today)
        open_board(app).main().figure("Due soon").shows(soon)


def _april(day: int) -> date:
    return date(2026, APRIL, day)


def _may(day: int) -> date:
    return date(2026, MAY, day)


def _open_in_april(app: App) -> None:
    set_today(app, _april(9))
    open_screen(app, "Away")


def _open_in_may(app: App) -> None:
    set_today(app, WEDNESDAY)
    open_screen(app, "Away")


def _entries(person: str, start: float, end: float, month: int) -> dict[str, Entry]:
    """Between two moments in a month: 7 is the start of the 7th, and 7.5 its lunchtime."""
    return {
        "Person": person,
        "First day": date(2026, month, int(start)),
        "Starts at lunchtime": bool(start % 1),
        "Last day": date(2026, month, int(end - 0.5)),
        "Ends at lunchtime": bool(end % 1),
    }


def _mark(app: App, person: str, start: float, end: float, button: str = "Mark away", *, month: int = MAY) -> None:
    app.fill(_entries(person, start, end, month)).click(button)


def _row(app: App, day: date) -> Target:
    return app.main().row(f"{day.day} {day:%B}")


def _away(app: App, day: date, half: str) -> list[str]:
    text = page_text(_row(app, day).cell(half))
    return [person for person in MEMBERS if person in text]


def _is_away(app: App, person: str, days: dict[int, str]) -> None:
    """An x for each half-day away."""
    _row(app, _april(min(days))).is_visible()
    seen = {day: "".join("-x"[person in _away(app, _april(day), half)] for half in HALVES) for day in days}
    app.expect(f"{person}'s days in April", seen, equals=days)
