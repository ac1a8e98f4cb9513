"""Builds the database from data/, beside the old one, and swaps it in when every row has loaded."""

import csv
import sqlite3
from datetime import date

from flask import g

from . import clock, db, lessons
from .notices import Mailer

TABLES = ["settings", "users", "tutors", "services", "hours", "time_off", "closures", "bookings"]


class DataError(Exception):
    pass


def load(name, table):
    with (db.ROOT / "data" / f"{name}.csv").open(encoding="utf-8", newline="") as file:
        for line, record in enumerate(csv.DictReader(file), start=2):
            try:
                for column, value in record.items():
                    if value and column.endswith("_at"):
                        clock.parse(value)
                    elif column in ("day", "first_day", "last_day"):
                        date.fromisoformat(value)
                    elif column == "zone" and value not in clock.ZONES:
                        raise ValueError(f"{value} is not in clock.ZONES")
                db.insert(table, **record)
            except (AttributeError, TypeError, ValueError, sqlite3.Error) as error:
                raise DataError(f"{name}.csv, line {line}: {error}") from error


def replay(bookings):
    events = [(each["booked_at"], "booked", each) for each in bookings]
    events += [(each["cancelled_at"], "cancelled", each) for each in bookings if each["cancelled_at"]]
    for at, kind, lesson in sorted(events, key=lambda event: event[0]):
        if kind == "booked":
            lessons.post(lesson["member"], -lesson["credits"], lessons.title(lesson), at)
        elif lesson["status"] == "cancelled":
            lessons.post(lesson["member"], lesson["credits"], f"Refund: {lessons.title(lesson)}", at)
        if clock.parse(at) >= clock.now() - clock.WEEK:
            Mailer(lesson, at).send(kind)
    db.run("UPDATE users SET balance = (SELECT coalesce(sum(amount), 0) FROM credit_entries WHERE member = users.id)")


def rebuild():
    db.DATABASE.parent.mkdir(exist_ok=True)
    draft = db.DATABASE.with_suffix(".new")
    draft.unlink(missing_ok=True)
    g.db = db.connect(draft)
    g.db.executescript((db.ROOT / "school" / "schema.sql").read_text())
    for table in TABLES:
        load(table, table)
    load("top_ups", "credit_entries")
    bookings = lessons.find("1")
    replay(bookings)
    g.db.commit()
    db.close()
    draft.replace(db.DATABASE)
    return len(bookings)
