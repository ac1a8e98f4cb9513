"""What the helpdesk should hold, worked out from the seed's data and never from the app's own code."""

import csv
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from uuid import NAMESPACE_URL, uuid5

PRIORITIES = {1: "Critical", 2: "High", 3: "Normal", 4: "Low", 5: "Very Low"}
OPEN = ("Open", "Reopened")
SEARCHED = (*OPEN, "Resolved")  # by the box at the top of each page


def _rows(name: str) -> list[dict[str, str]]:
    with (Path(__file__).parent / "seed" / "data" / f"{name}.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


@dataclass(frozen=True)
class Person:
    name: str
    email: str
    role: str


@dataclass(frozen=True)
class Queue:
    title: str
    roles: tuple[str, ...]
    is_public: bool


@dataclass(frozen=True)
class FollowUp:
    at: datetime
    by: str  # empty for a customer's e-mail
    comment: str
    is_public: bool
    new_status: str


@dataclass(frozen=True)
class Ticket:
    id: int
    created: datetime
    queue: str
    title: str
    description: str
    submitter: str
    owner: str
    priority: int
    serial: str
    followups: tuple[FollowUp, ...]

    @property
    def status(self) -> str:
        return next((each.new_status for each in reversed(self.followups) if each.new_status), "Open")

    @property
    def customer_path(self) -> str:
        """The link in the customer's e-mails."""
        key = uuid5(NAMESPACE_URL, f"copperline/{self.id}")
        return f"/view/?ticket={self.queue}-{self.id}&email={self.submitter}&key={key}"

    def is_open_to(self, person: str) -> bool:
        return self.owner == person or PEOPLE[person].role in ("Owner", *QUEUES[self.queue].roles)

    def matches(self, word: str) -> bool:
        """For a word that is in no resolution and no date, which the search also reads."""
        return word.lower() in f"{self.title} {self.description} {self.submitter} {self.serial}".lower()


def _ticket(row: dict[str, str], followups: list[dict[str, str]]) -> Ticket:
    return Ticket(
        id=int(row["id"]),
        created=datetime.fromisoformat(row["created"]),
        queue=row["queue"],
        title=row["title"],
        description=row["description"],
        submitter=row["submitter"],
        owner=row["owner"],
        priority=int(row["priority"]),
        serial=row["serial"],
        followups=tuple(
            FollowUp(
                datetime.fromisoformat(each["date"]),
                each["by"],
                each["comment"],
                each["public"] == "yes",
                each["new_status"],
            )
            for each in followups
            if each["ticket"] == row["id"]
        ),
    )


PEOPLE = {
    row["username"]: Person(f"{row['first_name']} {row['last_name']}", row["email"], row["role"])
    for row in _rows("people")
}
QUEUES = {
    row["slug"]: Queue(row["title"], tuple(row["roles"].split(";")), row["public"] == "yes") for row in _rows("queues")
}
_FOLLOWUPS = _rows("followups")
TICKETS = {int(row["id"]): _ticket(row, _FOLLOWUPS) for row in _rows("tickets")}


def listed_for(person: str, statuses: tuple[str, ...] = OPEN) -> list[Ticket]:
    """Oldest first, as the ticket list opens."""
    tickets = [each for each in TICKETS.values() if each.status in statuses and each.is_open_to(person)]
    return sorted(tickets, key=lambda each: each.created)
