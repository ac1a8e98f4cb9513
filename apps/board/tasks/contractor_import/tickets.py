"""The contractor's export: its tickets, and the ways in which its file gets saved."""

import csv
import io
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from codesign.authoring import Upload

HEADINGS = ("Ticket", "Summary", "Status", "Assigned to", "Hours", "Deadline", "Priority", "Your ref", "Notes")
FULL_NAMES = {
    "Callum": "Callum Reid",
    "Inês": "Ines Carvalho",
    "Priya": "Priya Nair",
    "Ruth": "Ruth MacLeod",
    "Tomas": "Tomás Berg",
}


@dataclass(frozen=True)
class Ticket:
    number: int
    ours: int | None = None
    summary: str = ""
    status: str = ""
    person: str = ""
    hours: float | None = None
    deadline: date | str = ""
    priority: str = ""
    notes: str = ""

    @property
    def name(self) -> str:
        return f"NL-{self.number}"

    def cells(self) -> dict[str, str]:
        deadline = f"{self.deadline:%d/%m/%Y}" if isinstance(self.deadline, date) else self.deadline
        hours, ref = f"{self.hours:g}" if self.hours else "", f"SK-{self.ours}" if self.ours else ""
        person = FULL_NAMES.get(self.person, self.person)
        cells = (self.name, self.summary, self.status, person, hours, deadline, self.priority, ref, self.notes)
        return dict(zip(HEADINGS, cells, strict=True))


def saved(
    tickets: Sequence[Ticket], *, headings: Sequence[str] = HEADINGS, mark: str = ",", encoding: str = "utf-8-sig"
) -> Upload:
    """Between a letterhead and a total, as the contractor's tracker writes them."""
    text = io.StringIO(newline="")
    writer = csv.DictWriter(text, headings, delimiter=mark, extrasaction="ignore")
    writer.writerows([{headings[0]: "Northlight Digital, Glasgow"}, {headings[0]: "Tickets for Skerry Line"}, {}])
    writer.writeheader()
    writer.writerows(ticket.cells() for ticket in tickets)
    writer.writerows([{}, {"Summary": "Total", "Hours": f"{sum(ticket.hours or 0 for ticket in tickets):g}"}])
    return Upload("northlight.csv", text.getvalue().encode(encoding))
