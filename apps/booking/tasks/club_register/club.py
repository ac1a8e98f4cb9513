"""Driving the Club pages, wherever a solution has put them."""

import csv
import re
from datetime import date
from io import StringIO

from codesign.authoring import App, Target

from ...timetable import PEOPLE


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


def marks_on(app: App, day: date) -> dict[str, str] | None:
    """By name, without the members who have none. None if there is no such session."""
    header, *rows = downloaded(club(app)) or [[]]
    if str(day) not in header:
        return None
    return {row[0]: mark for row in rows if (mark := dict(zip(header, row, strict=False)).get(str(day)))}


def row_of(app: App, member: str) -> Target:
    """Maya's name is also the start of another's."""
    name = PEOPLE[member].name
    rows = [seen.text for seen in app.main().row(name).is_visible().look()]
    index = next((n for n, text in enumerate(rows) if member != "maya" or "Maya B" not in text), 0)
    return app.main().row(name).nth(index)


def number_in(cell: Target) -> float | None:
    found = re.search(r"\d+(\.\d+)?", cell.is_visible().look()[0].text)
    return float(found[0]) if found else None


def have_strikes(app: App, **strikes: float) -> None:
    club(app)
    found = {member: number_in(row_of(app, member).cell("Strikes")) or 0.0 for member in strikes}
    app.expect("the strikes", found, equals={member: float(count) for member, count in strikes.items()})
