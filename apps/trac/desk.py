"""A model of the desk's sample data and rules, from which checks work out what to expect."""

import csv
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

DATA = Path(__file__).parent / "seed/data"


def _rows(name: str) -> list[dict[str, str]]:
    with (DATA / f"{name}.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


@dataclass(frozen=True)
class Person:
    username: str
    name: str
    email: str
    role: str
    password: str

    @property
    def is_staff(self) -> bool:
        return self.role != "customer"


@dataclass(frozen=True)
class Comment:
    number: int
    time: datetime
    author: str
    text: str
    reply_to: int | None


@dataclass(frozen=True)
class Ticket:
    """As it stands after all its changes."""

    id: int
    opened: datetime
    comments: tuple[Comment, ...]
    files: tuple[str, ...]
    cc: tuple[str, ...]
    reporter: str
    type: str
    priority: str
    component: str
    milestone: str
    version: str
    owner: str
    keywords: str
    summary: str
    description: str
    status: str
    resolution: str

    @property
    def path(self) -> str:
        return f"/ticket/{self.id}"

    @property
    def is_open(self) -> bool:
        return self.status != "closed"

    def is_visible_to(self, person: str) -> bool:
        return PEOPLE[person].is_staff or person in (self.reporter, *self.cc)

    def matches(self, word: str) -> bool:
        """As the search does, for a word that is in no name of a person or a file."""
        texts = (self.summary, self.description, self.keywords, *(each.text for each in self.comments))
        return any(word.lower() in text.lower() for text in texts)


def _ticket(row: dict[str, str]) -> Ticket:
    fields, comments = {"status": "new", "resolution": "", **row}, []
    for number, change in enumerate((each for each in _CHANGES if each["ticket"] == row["id"]), start=1):
        fields.update(each.partition("=")[::2] for each in change["fields"].split("; ") if each)
        time, reply_to = datetime.fromisoformat(change["time"]), int(change["reply_to"] or 0) or None
        comments.append(Comment(number, time, change["author"], change["comment"], reply_to))
    files = tuple(each["file"] for each in _FILES if (each["realm"], each["parent"]) == ("ticket", row["id"]))
    opened, cc = datetime.fromisoformat(fields.pop("opened")), tuple(fields.pop("cc").replace(",", " ").split())
    return Ticket(int(fields.pop("id")), opened, tuple(comments), files, cc, **fields)


_CHANGES, _FILES = _rows("changes"), _rows("attachments")

PEOPLE = {row["username"]: Person(**row) for row in _rows("accounts")}
CUSTOMERS = tuple(name for name, person in PEOPLE.items() if not person.is_staff)
COMPONENT_OWNERS = {row["name"]: row["owner"] for row in _rows("components")}
COMPONENTS = tuple(COMPONENT_OWNERS)
MILESTONES = tuple(row["name"] for row in _rows("milestones"))
TICKETS = {int(row["id"]): _ticket(row) for row in _rows("tickets")}


def visible_to(person: str) -> list[Ticket]:
    return [each for each in TICKETS.values() if each.is_visible_to(person)]
