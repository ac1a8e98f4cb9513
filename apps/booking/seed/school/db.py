import sqlite3
from pathlib import Path

from flask import g

ROOT = Path(__file__).parent.parent
DATABASE = ROOT / "instance" / "school.db"


def connect(path):
    connection = sqlite3.connect(path)
    connection.row_factory = sqlite3.Row
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA synchronous = OFF")
    return connection


def close(_error=None):
    if "db" in g:
        g.pop("db").close()


def run(sql, *values):
    if "db" not in g:
        g.db = connect(DATABASE)
    return g.db.execute(sql, values)


def rows(sql, *values):
    return run(sql, *values).fetchall()


def row(sql, *values):
    return run(sql, *values).fetchone()


def insert(table, **fields):
    columns, marks = ", ".join(fields), ", ".join("?" * len(fields))
    return run(f"INSERT INTO {table} ({columns}) VALUES ({marks})", *fields.values()).lastrowid


def setting(key):
    if "settings" not in g:
        g.settings = dict(rows("SELECT key, value FROM settings"))
    value = g.settings[key]
    return int(value) if value.isdigit() else value


def user(user_id):
    return row("SELECT * FROM users WHERE id = ?", user_id)


def members():
    return rows("SELECT * FROM users WHERE role = 'member' AND active ORDER BY name")


def tutors():
    return rows("SELECT * FROM tutors JOIN users USING (id) ORDER BY tutors.rowid")


def tutor(tutor_id):
    return row("SELECT * FROM tutors JOIN users USING (id) WHERE id = ?", tutor_id)


def service(service_id):
    return row("SELECT * FROM services WHERE id = ?", service_id)


def services_of(tutor):
    return [each for each in rows("SELECT * FROM services ORDER BY rowid") if each["id"] in tutor["services"].split()]
