"""Loads data/ into a new environment, through Trac's own models."""

import csv
from datetime import UTC, datetime
from pathlib import Path

from trac.attachment import Attachment
from trac.env import Environment
from trac.perm import PermissionSystem
from trac.ticket import model
from trac.util.datefmt import to_utimestamp
from trac.web.session import DetachedSession
from trac.wiki.model import WikiPage

DATA = Path(__file__).resolve().parent / "data"
INSTALLED = "2025-05-01 09:00"


def rows(name: str) -> list[dict[str, str]]:
    with (DATA / f"{name}.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def moment(text: str) -> datetime | None:
    return datetime.fromisoformat(text).replace(tzinfo=UTC) if text else None


def load(env: Environment) -> None:
    with env.db_transaction as db:
        for table in ("permission", "component", "milestone", "version"):
            db(f"DELETE FROM {table}")
        db("DELETE FROM enum WHERE type != 'resolution'")
        db("UPDATE wiki SET time=%s", [to_utimestamp(moment(INSTALLED))])  # Trac's help pages
        for step in (load_accounts, load_choices, load_tickets, load_wiki, load_attachments):
            step(env)


def load_accounts(env: Environment) -> None:
    from desk_login import password_hash  # importable once the environment has loaded its plug-ins

    permissions = PermissionSystem(env)
    for row in rows("permissions"):
        for action in row["permissions"].split():
            permissions.grant_permission(row["role"], action)
    env.db_transaction("CREATE TABLE desk_password (username TEXT PRIMARY KEY, hash TEXT NOT NULL)")
    for row in rows("accounts"):
        name = row["username"]
        permissions.grant_permission(name, row["role"])
        env.db_transaction("INSERT INTO desk_password VALUES (%s, %s)", [name, password_hash(name, row["password"])])
        session = DetachedSession(env, name)
        session["name"], session["email"] = row["name"], row["email"]
        session.save()


def load_choices(env: Environment) -> None:
    def insert(kind: type, **values: object) -> None:
        record = kind(env)
        for name, value in values.items():
            setattr(record, name, value)
        record.insert()

    kinds = {"type": model.Type, "priority": model.Priority, "version": model.Version}
    for row in rows("choices"):
        insert(kinds[row["field"]], name=row["name"])
    for row in rows("components"):
        insert(model.Component, **row)
    for row in rows("milestones"):
        insert(model.Milestone, **{**row, "due": moment(row["due"]), "completed": moment(row["completed"])})


def load_tickets(env: Environment) -> None:
    """tickets.csv has each ticket as it was opened, and changes.csv all that has happened to it since."""
    for row in rows("tickets"):
        ticket = model.Ticket(env)
        number, opened = int(row.pop("id")), moment(row.pop("opened"))
        ticket.populate({"status": "new", **row})
        if ticket.insert(opened) != number:
            raise ValueError(f"tickets.csv must count up from 1, and {number} is out of turn.")
    for row in rows("changes"):
        ticket = model.Ticket(env, row["ticket"])
        ticket.populate(dict(each.split("=", 1) for each in row["fields"].split("; ") if each))
        ticket.save_changes(row["author"], row["comment"], moment(row["time"]), row["reply_to"] or None)


def load_wiki(env: Environment) -> None:
    WikiPage(env, "WikiStart").delete()
    for row in rows("wiki"):
        page = WikiPage(env, row["page"])
        page.text = (DATA / "wiki" / row["file"]).read_text(encoding="utf-8")
        page.save(row["author"], row["comment"], moment(row["time"]))


def load_attachments(env: Environment) -> None:
    for row in rows("attachments"):
        path, attachment = DATA / "files" / row["file"], Attachment(env, row["realm"], row["parent"])
        attachment.author, attachment.description = row["author"], row["description"]
        with path.open("rb") as file:
            attachment.insert(path.name, file, path.stat().st_size, moment(row["time"]))
