"""All but the first check use days and cards that are not on the sheets, so a misread tally costs only once."""

import re
from collections import Counter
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


def sheets_are_entered(app: App, facts: Facts, draw: Draw) -> None:
    wanted = {f"{day:%d/%m/%Y} SK-{card} {person}": time for (day, card, person), time in facts.minutes().items()}
    open_screen(app, "Time")
    for _ in app.revisits(restart=False):
        seen: Counter[str] = Counter()
        for row in app.download("Export time").rows:
            minutes = row.get("minutes", "")
            seen[" ".join(row.get(key, "") for key in ("day", "ref", "person"))] += minutes.isdigit() and int(minutes)
        wrong = [f"{key} has {seen[key]}" for key in sorted({*seen, *wanted}) if seen[key] != wanted.get(key, 0)]
        app.expect("the minutes that differ from the sheets", "; ".join(wrong) or "none", equals="none")


def time_is_logged_as_people_write_it(app: App, facts: Facts, draw: Draw) -> None:
    extra = draw.integer("minutes", first=95, low=61, high=119)
    sheet = open_card(app, 127)
    for day, spent in ((9, "1:05"), (9, "2.25"), (9, "1h 10m"), (10, f"{extra}m"), (10, "2h"), (11, "3"), (11, "0.1")):
        _log(sheet, "Ruth", day, spent)
    total = _clock(65 + 135 + 70 + extra + 120 + 180 + 6)
    for _ in app.revisits(restart=False, second_session=False):
        sheet.mentions(total)
    tile(open_board(app), 127).mentions(total)


def nonsense_is_not_logged(app: App, facts: Facts, draw: Draw) -> None:
    minutes = draw.integer("minutes", first=35, low=11, high=59)
    sheet = open_card(app, 131)
    for day, spent in ((11, "0:00"), (11, "-1"), (11, "1:75"), (11, "2 days"), (12, "1:00"), (11, f"{minutes}m")):
        _log(sheet, "Priya", day, spent)
    _card_row(_report(app), 131).cell("Total").shows(_clock(minutes))


def a_day_has_a_limit(app: App, facts: Facts, draw: Draw) -> None:
    person = draw.choice("person", ("Callum", "Priya", "Tomas"), first="Tomas")
    _log(open_card(app, 138), person, 10, f"{facts.most_hours - 1}:00")
    archive_card(app, 138)
    delete_archived_card(app, 138)
    sheet = open_card(app, 131)
    _log(sheet, person, 10, "1:01")
    app.mentions(facts.refusal)
    for who, day, spent in ((person, 10, "1:00"), (person, 10, "0:05"), (person, 9, "2:00"), ("Inês", 10, "4:00")):
        _log(sheet, who, day, spent)
    _card_row(_report(app), 131).cell("Total").shows("7:00")


def one_entry_can_be_removed(app: App, facts: Facts, draw: Draw) -> None:
    minutes = draw.integer("minutes", first=50, low=41, high=59)
    sheet = open_card(app, 133)
    _log(sheet, "Inês", 10, f"{minutes}m")
    _log(sheet, "Inês", 10, f"{minutes}m")
    _log(sheet, "Inês", 10, f"{minutes}m")
    sheet.control("Remove time").nth(0).click()
    if app.dialog().control("Cancel", exact=True).look():
        app.confirm("Remove", "Remove time", "Delete")
    _card_row(_report(app), 133).cell("Total").shows(_clock(2 * minutes))
    _card_row(app.click("Undo"), 133).cell("Total").shows(_clock(3 * minutes))
    _card_row(app.click("Undo"), 133).cell("Total").shows(_clock(2 * minutes))


def report_adds_up_between_dates(app: App, facts: Facts, draw: Draw) -> None:
    start = draw.choice("first day", (9, 10), first=9)
    sheet = open_card(app, 127)
    for person, day, spent in (("Priya", 9, "8:40"), ("Priya", 10, "7:35"), ("Ruth", 10, "8:50"), ("Ruth", 11, "0:20")):
        _log(sheet, person, day, spent)
    _log(open_card(app, 131), "Ruth", 11, "0:45")
    priya = 455 + 520 * (start == 9)
    row = _card_row(_report(app, start).fill({"To": date(2026, 3, 10)}), 127)
    row.cell("Priya").shows(_clock(priya))
    row.cell("Ruth").shows("8:50")
    row.cell("Total").shows(_clock(priya + 530))
    app.main().figure("Total time").mentions(_clock(priya + 530))
    app.region("By card").lacks(SEED[131].title, SEED[118].title)


def labels_share_to_the_minute(app: App, facts: Facts, draw: Draw) -> None:
    minutes = draw.choice("minutes", (61, 62, 100, 125), first=100)
    _log(open_card(app, 137), "Callum", 10, f"{minutes}m")  # Urgent, Bug and Pier
    _log(open_card(app, 133), "Inês", 10, "45m")  # Content and Design
    _log(open_card(app, 131), "Ruth", 10, "20m")
    edit_card(app, 131, {"Booking": False})
    _report(app)
    _is_shared(app, minutes, "Urgent", "Bug", "Pier")
    _is_shared(app, 45, "Content", "Design")
    _is_shared(app, 20, "No label")
    archive_card(app, 137)
    delete_archived_card(app, 137)
    with app.scene():
        app.open("/#/settings").click("Delete label Bug").confirm("Delete label")
    _is_shared(_report(app), minutes, "Urgent", "Pier")


def time_outlives_its_card(app: App, facts: Facts, draw: Draw) -> None:
    title = draw.words("title", first="Tandem racks")
    _log(open_card(app, 127), "Tomas", 10, "2:10")
    edit_card(app, 127, {"Title": title, "Assignee": "Ruth"})
    archive_card(app, 127)
    row = _report(app).region("By card").row(title)
    row.cell("Tomas").shows("2:10")
    delete_archived_card(app, 127)
    _report(app)
    row.mentions("SK-127").cell("Tomas").shows("2:10")
    app.download("Export time").has_row({"Ref": "SK-127"}, {"Title": title, "Person": "Tomas", "Minutes": 130})
    app.click("Undo")
    row.has_count(1).cell("Total").shows("2:10")


def export_has_a_line_a_day(app: App, facts: Facts, draw: Draw) -> None:
    title = f'={draw.words("title", first="Quayside racks")}, "phase 2"'
    edit_card(app, 131, {"Title": title})
    sheet = open_card(app, 131)
    for person, day, spent in (("Inês", 10, "0:20"), ("Ruth", 10, "1:00"), ("Inês", 10, "0:25"), ("Inês", 11, "0:15")):
        _log(sheet, person, day, spent)
    rows = _report(app).fill({"To": date(2026, 3, 10)}).download("Export time").rows
    seen = sorted([row.get(key) or "" for key in ("day", "ref", "title", "person", "minutes")] for row in rows)
    wanted = [["10/03/2026", "SK-131", f"'{title}", *rest] for rest in (("Inês", "45"), ("Ruth", "60"))]
    app.expect("the lines", seen, equals=wanted)


def report_fits_any_window(app: App, facts: Facts, draw: Draw) -> None:
    title = draw.words("title", first="Harbourmaster") + " " + "Llanfairpwllgwyngyll" * 4
    edit_card(app, 131, {"Title": title})
    sheet = open_card(app, 131)
    for person in MEMBERS:
        _log(sheet, person, 10, "8:15")
    open_screen(app, "Time").region("By card").row(title).cell("Total").shows("41:15")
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


def _report(app: App, start: int = 9) -> App:
    open_screen(app, "Time")
    return app.fill({"From": date(2026, 3, start)})


def _card_row(app: App, number: int) -> Target:
    return app.region("By card").row(SEED[number].title)


def _is_shared(app: App, minutes: int, *labels: str) -> None:
    """Whichever labels take the odd minutes."""
    cells = [app.region("By label").row(label).cell("Total").is_visible() for label in labels]
    shares = [sum(60 * int(h) + int(m) for h, m in re.findall(r"(\d+):(\d\d)", page_text(cell))) for cell in cells]
    fair = [(minutes + at) // len(labels) for at in range(len(labels))]
    app.expect(f"the minutes of {', '.join(labels)}, least first", sorted(shares), equals=fair)
