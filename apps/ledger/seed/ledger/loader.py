"""Builds the database from the CSV files in data/."""

import csv
import re
import sqlite3
from contextlib import closing
from pathlib import Path

from . import db
from .dates import parse_day
from .money import parse_money

DATA = db.ROOT / "data"
SCHEMA = Path(__file__).with_name("schema.sql")


class DataError(Exception):
    """A row in data/ that cannot be loaded."""


def category_id(conn, name):
    row = conn.execute("SELECT id FROM categories WHERE name = ?", (name,)).fetchone()
    if row is None:
        raise ValueError(f"unknown category {name!r}")
    return row["id"]


def add_setting(conn, row):
    value = parse_day(row["value"]) if row["key"] == "current_date" else row["value"]
    conn.execute("INSERT INTO settings (key, value) VALUES (?, ?)", (row["key"], value))


def add_category(conn, row):
    conn.execute("INSERT INTO categories (name, slug) VALUES (:name, :slug)", row)


def add_payment_method(conn, row):
    conn.execute("INSERT INTO payment_methods (name) VALUES (:name)", row)


def add_vendor(conn, row):
    conn.execute("INSERT INTO vendors (name, supplies, terms) VALUES (:name, :supplies, :terms)", row)


def add_budget(conn, row):
    conn.execute(
        "INSERT INTO budgets (category_id, monthly_cents) VALUES (?, ?)",
        (category_id(conn, row["category"]), parse_money(row["monthly_amount"])),
    )


def add_expense(conn, row):
    number = re.fullmatch(r"EX-(\d{4,9})", row["reference"])
    if number is None:
        raise ValueError(f"{row['reference']!r} is not a reference like EX-0142")
    conn.execute(
        """
        INSERT INTO expenses (id, date, vendor_id, description, category_id, amount_cents, payment_method, notes)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?)
        """,
        (
            int(number[1]),
            parse_day(row["date"]),
            db.vendor_id(conn, row["vendor"]),
            row["description"],
            category_id(conn, row["category"]),
            parse_money(row["amount"]),
            row["payment_method"],
            row["notes"],
        ),
    )


FILES = [
    ("settings.csv", add_setting),
    ("categories.csv", add_category),
    ("payment_methods.csv", add_payment_method),
    ("vendors.csv", add_vendor),
    ("budgets.csv", add_budget),
    ("expenses.csv", add_expense),
]


def load_file(conn, name, add_row):
    with (DATA / name).open(newline="", encoding="utf-8-sig") as file:
        reader = csv.DictReader(file, restval="")
        for row in reader:
            try:
                if None in row:
                    raise ValueError("more fields than columns")
                add_row(conn, row)
            except (KeyError, ValueError, sqlite3.Error) as error:
                raise DataError(f"data/{name}, line {reader.line_num}: {error}") from error


def rebuild():
    """Replace the database, once every file has loaded cleanly. Returns the number of expenses."""
    with closing(db.connect(":memory:")) as conn:
        conn.executescript(SCHEMA.read_text(encoding="utf-8"))
        for name, add_row in FILES:
            load_file(conn, name, add_row)
        db.refresh_monthly_totals(conn)
        conn.commit()

        db.DATABASE.parent.mkdir(exist_ok=True)
        with closing(db.connect()) as target:
            conn.backup(target)
        return conn.execute("SELECT COUNT(*) FROM expenses").fetchone()[0]
