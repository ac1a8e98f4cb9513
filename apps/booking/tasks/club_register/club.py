"""Driving the Club pages, wherever a solution has put them."""

import csv
import re
from datetime import date
from io import StringIO

from codesign.authoring import App, Target

from ...timetable import PEOPLE
from .register import MARKS, MEMBERS


def club(app: App) -> App:
    app.region("Main").click("Club")
    return app


def link(day: date) -> str:
    return f"{day:%a} {day.day} {day:%b}"


def add_session(app: App, day: date, **marks: str) -> None:
    club(app).fill({"Session day": day}).click("Add session")
    if marks:
        save(app, **marks)


def open_session(app: App, day: date) -> App:
    return club(app).click(link(day))


def choose(app: App, **marks: str) -> App:
    return app.fill({PEOPLE[member].name: mark for member, mark in marks.items()})


def save(app: App, **marks: str) -> App:
    return choose(app, **marks).click("Save marks")


def remove_session(app: App) -> None:
    app.click("Remove session").confirm("Yes, remove it", "Yes, remove session", "Remove it", "Remove", "Yes")


def mark_lesson(app: App, lesson_id: int, button: str) -> None:
    with app.scene():
        app.open(f"/lessons/{lesson_id}").click(button)


def downloaded(app: App) -> list[list[str]]:
    """From the Club page, with its heading row."""
    text = app.download("Download register").text.lstrip("\ufeff")
    return [[cell.strip().replace("Not marked", "") for cell in row] for row in csv.reader(StringIO(text)) if row]


def offered_download(app: App) -> list[list[str]]:
    """As `downloaded`, or no rows if there is no button."""
    return downloaded(app) if club(app).control("Download register").look() else []


def column_of(table: list[list[str]], day: date) -> dict[str, str]:
    """The marks by name, without the members who have none."""
    header, *rows = table or [[]]
    return {row[0]: mark for row in rows if (mark := dict(zip(header, row, strict=False)).get(str(day)))}


def have_marks(app: App, day: date, wanted: dict[str, str], **renamed: str) -> None:
    """By the session's page, or else by the download, since not every kind of choice can be read."""
    open_session(app, day).control("Save marks").is_visible()
    names = [renamed.get(member, PEOPLE[member].name) for member in MEMBERS]
    shown = {name: " ".join(seen.text for seen in app.field(name).look()[:1]) for name in names}
    found = {name: marks for name, text in shown.items() if (marks := " ".join(each for each in MARKS if each in text))}
    if found != wanted and column_of(offered_download(app), day) == wanted:
        found = wanted
    app.expect("the marks", found, equals=wanted)


def row_of(app: App, member: str) -> Target:
    """Maya's name is also the start of another's."""
    name = PEOPLE[member].name
    rows = [seen.text for seen in app.main().row(name).is_visible().look()]
    index = next((n for n, text in enumerate(rows) if member != "maya" or "Maya B" not in text), 0)
    return app.main().row(name).nth(index)


def number_in(cell: Target) -> float | None:
    found = re.search(r"\d+(\.\d+)?", cell.is_visible().look()[0].text)
    return float(found[0]) if found else None


def strikes_of(app: App, *members: str) -> list[float]:
    club(app)
    return [number_in(row_of(app, member).cell("Strikes")) or 0.0 for member in members]


def have_strikes(app: App, **strikes: float) -> None:
    found = dict(zip(strikes, strikes_of(app, *strikes), strict=True))
    app.expect("the strikes", found, equals={member: float(count) for member, count in strikes.items()})
