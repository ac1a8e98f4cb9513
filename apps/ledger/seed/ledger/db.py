"""The SQLite connection, and the look-ups that several screens share."""

import sqlite3
from pathlib import Path

from flask import g

ROOT = Path(__file__).resolve().parent.parent
DATABASE = ROOT / "instance" / "ledger.db"


def connect(path=DATABASE):
    conn = sqlite3.connect(path)
    conn.row_factory = sqlite3.Row
    conn.execute("PRAGMA foreign_keys = ON")
    return conn


def get():
    if "db" not in g:
        g.db = connect()
    return g.db


def close(_error=None):
    conn = g.pop("db", None)
    if conn is not None:
        conn.close()


def query(sql, params=()):
    return get().execute(sql, params).fetchall()


def one(sql, params=()):
    return get().execute(sql, params).fetchone()


def settings():
    return {row["key"]: row["value"] for row in query("SELECT key, value FROM settings")}


def today():
    """The books' current date, as YYYY-MM-DD."""
    return settings()["current_date"]


def current_month():
    return today()[:7]


def months(*also):
    """Months to offer in a picker, newest first."""
    used = {row["month"] for row in query("SELECT month FROM monthly_totals")}
    return sorted(used | {current_month(), *filter(None, also)}, reverse=True)


def categories():
    return query("SELECT * FROM categories ORDER BY id")


def payment_methods():
    return [row["name"] for row in query("SELECT name FROM payment_methods ORDER BY rowid")]


def vendor_id(conn, name):
    """The id of the vendor with this name, who is added if new."""
    conn.execute("INSERT OR IGNORE INTO vendors (name) VALUES (?)", (name,))
    return conn.execute("SELECT id FROM vendors WHERE name = ?", (name,)).fetchone()["id"]


def refresh_monthly_totals(conn):
    conn.execute("DELETE FROM monthly_totals")
    conn.execute(
        """
        INSERT INTO monthly_totals (month, total_cents, expense_count)
        SELECT substr(date, 1, 7), SUM(amount_cents), COUNT(*) FROM expenses GROUP BY 1
        """
    )
