"""A contractor's words for the board's columns and sizes, and a sample of its export."""

from dataclasses import dataclass
from datetime import date
from random import Random

from codesign.authoring import Studio

from ...cards import BACKLOG, COLUMNS, DOING, DONE, READY, REVIEW, SEED
from .tickets import Ticket, saved

# Left to right. Some mean another column in another variant.
STATUSES = (
    ("Logged", "Open", "Started", "With client", "Closed"),
    ("Open", "Queued", "Active", "Testing", "Delivered"),
    ("Raised", "Accepted", "Building", "Delivered", "Signed off"),
    ("Parked", "Scheduled", "Open", "Fixed", "Accepted"),
    ("Idea", "Agreed", "Under way", "On staging", "Live"),
)


@dataclass(frozen=True)
class Facts:
    statuses: tuple[tuple[str, str], ...]  # theirs, and our column
    hours_per_point: int
    top_priority: str

    def status(self, column: str) -> str:
        return next(status for status, ours in self.statuses if ours == column)

    def hours(self, points: float) -> float:
        return points * self.hours_per_point

    @property
    def sample(self) -> list[Ticket]:
        status, hours = self.status, self.hours
        note = 'Ruth said "no rush".\r\nNeeds the new fonts, too.'
        return [
            Ticket(201, 127, SEED[127].title, status(DOING), "Tomas", hours(6), date(2026, 3, 24), "Normal"),
            Ticket(202, 122, SEED[122].title, status(REVIEW), "Callum", hours(3), date(2026, 3, 12), "High"),
            Ticket(204, None, "Café menu, with allergens", status(BACKLOG), "Inês", 1.5, "7/4/2026", "Low", note),
            Ticket(205, None, "Renew the booking site's certificate", status(DOING), "Priya", 1, "", self.top_priority),
            Ticket(207, 111, "Webcam on the car queue", status(READY), "Callum", hours(3), "", "Low"),
            Ticket(208, 116, "", status(DONE), notes="Checked on a screen reader"),
        ]


def make_facts(rng: Random) -> Facts:
    return Facts(
        statuses=tuple(zip(rng.choice(STATUSES), COLUMNS, strict=True)),
        hours_per_point=rng.choice((2, 3, 4, 5, 6, 7)),
        top_priority=rng.choice(("Blocker", "Critical", "Showstopper", "Immediate")),
    )


def make_attachments(facts: Facts, studio: Studio) -> None:
    content = saved(facts.sample).content
    assert isinstance(content, bytes)
    studio.path("northlight.csv").write_bytes(content)
