"""All but the first check use days and cards that are not on the sheets, so a misread tally costs only once."""

import re
from collections import Counter
from collections.abc import Callable
from datetime import date

from codesign.authoring import App, Draw, Target

from ...cards import MEMBERS, SEED
from ...pages import (
    archive_card,
    cards_are,
    delete_archived_card,
    edit_card,
    fits_every_window,
    open_board,
    open_card,
    open_screen,
    page_text,
    tile,
)
from .facts import Facts

_KEYS = ("ref", "title", "person", "minutes")


def sheets_are_entered(app: App, facts: Facts, draw: Draw) -> None:
    wanted = {f"{day:%d/%m/%Y} SK-{card} {person}": time for (day, card, person), time in facts.minutes().items()}
    open_screen(app, "Time")
    for _ in app.revisits(restart=False):
        seen: Counter[str] = Counter()
        for row in app.download("Export time").rows:
            minutes = row.get("minutes", "")
            day = "/".join(reversed(row.get("day", "").split("-")))  # how a day is written is the export's matter
            seen[" ".join((day, row.get("ref", ""), row.get("person", "")))] += minutes.isdigit() and int(minutes)
        wrong = [f"{key} has {seen[key]}" for key in sorted({*seen, *wanted}) if seen[key] != wanted.get(key, 0)]
        app.expect("the minutes that differ from the sheets", "; ".join(wrong) or "none", equals="none")


def time_is_logged_as_people_write_it(app: App, facts: Facts, draw: Draw) -> None:
    extra = draw.integer("minutes", first=95, low=61, high=119)
    sheet = open_card(app, 127)
    for day, spent in ((9, "1:05"), (9, "2.25"), (9, "1h 10m"), (10, f"{extra}m"), (10, "2h"), (11, "3"), (11, "0.1")):
        _log(sheet, "Ruth", day, spent)
    _log(sheet, "Ruth", 11, "45m")
    total = _clock(65 + 135 + 70 + extra + 120 + 180 + 6 + 45)
    for _ in app.revisits(restart=False, second_session=False):
        sheet.mentions(total)
    tile(open_board(app), 127).mentions(total)


def nonsense_is_not_logged(app: App, facts: Facts, draw: Draw) -> None:
    minutes, write = draw.integer("minutes", first=35, low=11, high=59), _way_of_writing(app)
    sheet = open_card(app, 131)
    _log(sheet, "Priya", 10, write(130))
    entries = len(sheet.control("Remove time").look())
    for day, spent in ((11, "0:00"), (11, "-1"), (11, "1:75"), (11, "2 days"), (12, write(60))):
        _log(sheet, "Priya", day, spent)
    app.expect("the number of entries", len(sheet.control("Remove time").look()), equals=entries)
    _log(sheet, "Priya", 11, write(minutes))
    sheet.mentions(_clock(130 + minutes))


def a_day_has_a_limit(app: App, facts: Facts, draw: Draw) -> None:
    person, write = draw.choice("person", ("Callum", "Priya", "Tomas"), first="Tomas"), _way_of_writing(app)
    _log(open_card(app, 138), person, 10, write(60 * (facts.most_hours - 1)))
    archive_card(app, 138)
    delete_archived_card(app, 138)
    sheet = open_card(app, 131)
    _log(sheet, person, 10, write(61))
    app.mentions(facts.refusal)
    for who, day, minutes in ((person, 10, 60), (person, 10, 5), (person, 9, 120), ("Inês", 10, 240)):
        _log(sheet, who, day, write(minutes))
    sheet.mentions("7:00")


def one_entry_can_be_removed(app: App, facts: Facts, draw: Draw) -> None:
    minutes, write = draw.integer("minutes", first=50, low=41, high=59), _way_of_writing(app)
    sheet = open_card(app, 133)
    for _ in range(3):
        _log(sheet, "Inês", 10, write(minutes))
    was_reported = _clock(3 * minutes) in _reported(app, 133)

    def has_entries(count: int) -> None:
        open_card(app, 133).mentions(_clock(count * minutes)).control("Remove time").has_count(count)
        if was_reported:
            _card_row(_report(app), 133).cell("Total").shows(_clock(count * minutes))
        app.open("/#/board")

    open_card(app, 133).control("Remove time").nth(0).click()
    if app.dialog().control("Cancel", exact=True).look():
        app.confirm("Remove", "Remove time", "Delete")
    has_entries(2)
    app.click("Undo")
    has_entries(3)
    app.click("Undo")
    has_entries(2)


def report_adds_up_between_dates(app: App, facts: Facts, draw: Draw) -> None:
    start, write = draw.choice("first day", (9, 10), first=9), _way_of_writing(app)
    sheet = open_card(app, 127)
    for person, day, minutes in (("Priya", 9, 520), ("Priya", 10, 455), ("Ruth", 10, 530), ("Ruth", 11, 20)):
        _log(sheet, person, day, write(minutes))
    for person in ("Callum", "Inês", "Tomas"):
        _log(sheet, person, 10, write(200))
    _log(open_card(app, 131), "Ruth", 11, write(45))
    priya = 455 + 520 * (start == 9)
    row = _card_row(_report(app, start).fill({"To": date(2026, 3, 10)}), 127)
    row.cell("Priya").shows(_clock(priya))
    row.cell("Ruth").shows("8:50")
    row.cell("Total").shows(_clock(priya + 530 + 600))
    app.main().figure("Total time").mentions(_clock(priya + 530 + 600))
    app.region("By card").lacks(SEED[131].title, SEED[118].title)


def labels_share_to_the_minute(app: App, facts: Facts, draw: Draw) -> None:
    minutes, write = draw.choice("minutes", (61, 62, 100, 125), first=100), _way_of_writing(app)
    _log(open_card(app, 137), "Callum", 10, write(minutes))  # Urgent, Bug and Pier
    _log(open_card(app, 133), "Inês", 10, write(45))  # Content and Design
    _log(open_card(app, 131), "Ruth", 10, write(20))
    edit_card(app, 131, {"Booking": False})
    _report(app, 9)
    _is_shared(app, minutes, "Urgent", "Bug", "Pier")
    _is_shared(app, 45, "Content", "Design")
    _is_shared(app, 20, "No label")
    archive_card(app, 137)
    delete_archived_card(app, 137)
    with app.scene():
        if not _reported(app, 137):  # time that goes with its card is another requirement's fault
            app.click("Undo").click("Undo")
        app.open("/#/settings").click("Delete label Bug").confirm("Delete label")
    _is_shared(_report(app, 9), minutes, "Urgent", "Pier")


def time_outlives_its_card(app: App, facts: Facts, draw: Draw) -> None:
    title, write = draw.words("title", first="Tandem racks"), _way_of_writing(app)
    _log(open_card(app, 127), "Tomas", 10, write(130))
    rows = app.download("Export time").rows if _report(app).control("Export time").look() else []
    was_exported = any([row.get(key) for key in _KEYS] == ["SK-127", SEED[127].title, "Tomas", "130"] for row in rows)
    edit_card(app, 127, {"Title": title, "Assignee": "Ruth"})
    archive_card(app, 127)
    row = _report(app).region("By card").row(title)
    row.cell("Tomas").shows("2:10")
    delete_archived_card(app, 127)
    _report(app)
    row.mentions("SK-127").cell("Tomas").shows("2:10")
    if was_exported:
        app.download("Export time").has_row({"Ref": "SK-127"}, {"Title": title, "Person": "Tomas", "Minutes": 130})
    app.click("Undo")
    row.has_count(1).cell("Total").shows("2:10")


def export_has_a_line_a_day(app: App, facts: Facts, draw: Draw) -> None:
    title, write = f'={draw.words("title", first="Quayside racks")}, "phase 2"', _way_of_writing(app)
    edit_card(app, 131, {"Title": title})
    sheet = open_card(app, 131)
    for person, day, minutes in (("Inês", 10, 20), ("Ruth", 10, 60), ("Inês", 10, 25), ("Inês", 11, 15)):
        _log(sheet, person, day, write(minutes))
    rows = _report(app, 9).fill({"To": date(2026, 3, 10)}).download("Export time").rows
    seen = sorted([row.get(key) or "" for key in ("day", *_KEYS)] for row in rows)
    wanted = [["10/03/2026", "SK-131", f"'{title}", *rest] for rest in (("Inês", "45"), ("Ruth", "60"))]
    app.expect("the lines", seen, equals=wanted)


def report_fits_any_window(app: App, facts: Facts, draw: Draw) -> None:
    title, write = draw.words("title", first="Harbourmaster") + " " + "Llanfairpwllgwyngyll" * 4, _way_of_writing(app)
    edit_card(app, 131, {"Title": title})
    sheet = open_card(app, 131)
    for person in MEMBERS:
        _log(sheet, person, 10, write(495))
    _report(app).region("By card").row(title).cell("Total").is_visible()
    fits_every_window(app)


def cards_are_edited_as_before(app: App, facts: Facts, draw: Draw) -> None:
    title = draw.words("title", first="Tandem racks")
    edit_card(app, 127, {"Title": title, "Points": 8})
    archive_card(app, 118)
    delete_archived_card(app, 118)
    app.main().lacks(SEED[118].title)
    cards_are(app, SEED.edited(127, title=title, points=8).without(118))
    app.click("Undo").open("/#/archive").click("Restore SK-118")
    cards_are(app, SEED.edited(127, title=title, points=8))


def _clock(minutes: int) -> str:
    return f"{minutes // 60}:{minutes % 60:02}"


def _log(sheet: Target, person: str, day: int, spent: str) -> None:
    sheet.fill({"Worked by": person, "Worked on": date(2026, 3, day), "Time spent": spent})
    if all(seen.enabled for seen in sheet.control("Log time").look()):  # disabling it is one way to refuse
        sheet.click("Log time")


def _way_of_writing(app: App) -> Callable[[int], str]:
    """The first that the app reads rightly, tried on a spare card and day, so that a misread one costs only once."""
    ways: tuple[Callable[[int], str], ...] = (_clock, "{}m".format, lambda minutes: f"{minutes // 60}h {minutes % 60}m")
    with app.scene():
        sheet = open_card(app, 129)
        for write in ways:
            _log(sheet, "Ruth", 7, write(65))
            if "1:05" in page_text(sheet):
                return write
    return _clock


def _report(app: App, start: int | None = None) -> App:
    open_screen(app, "Time")
    return app.fill({"From": date(2026, 3, start)}) if start else app


def _reported(app: App, number: int) -> str:
    """The card's total on the Time screen, or nothing if either is missing."""
    if not app.open("/#/activity").control("Time", exact=True).look():
        return ""
    return page_text(_card_row(_report(app), number).cell("Total"))


def _card_row(app: App, number: int) -> Target:
    return app.region("By card").row(SEED[number].title)


def _is_shared(app: App, minutes: int, *labels: str) -> None:
    """Whichever labels take the odd minutes."""
    cells = [app.region("By label").row(label).cell("Total").is_visible() for label in labels]
    shares = [sum(60 * int(h) + int(m) for h, m in re.findall(r"(\d+):(\d\d)", page_text(cell))) for cell in cells]
    fair = [(minutes + at) // len(labels) for at in range(len(labels))]
    app.expect(f"the minutes of {', '.join(labels)}, least first", sorted(shares), equals=fair)
