"""The bakery's sample data, from which checks work out what to expect."""

import csv
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

DATA = Path(__file__).parent / "seed" / "data"


@dataclass(frozen=True)
class Person:
    name: str
    email: str
    team: str
    role: str  # "writer" or "reader"
    password: str


@dataclass(frozen=True)
class Page:
    title: str
    tag: str  # its section; a section's is "Welcome"
    modified: datetime  # in UTC, as is the judge's browser
    modifier: str
    text: str  # as wiki text

    def matches(self, search: str) -> bool:
        """As the sidebar's search has it: each word is somewhere in the title, the tags or the text."""
        return all(word in f"{self.title} {self.tag} {self.text}".lower() for word in search.lower().split())


def _read_page(file: Path) -> Page:
    head, _, text = file.read_text(encoding="utf-8").partition("\n\n")
    fields = dict(line.split(": ", 1) for line in head.splitlines())
    modified = datetime.strptime(fields["modified"][:14], "%Y%m%d%H%M%S")
    return Page(fields["title"], fields.get("tags", "").strip("[]"), modified, fields["modifier"], text)


PEOPLE = {
    row["name"]: Person(**row) for row in csv.DictReader((DATA / "people.csv").read_text(encoding="utf-8").splitlines())
}
WRITERS = tuple(name for name, person in PEOPLE.items() if person.role == "writer")
READERS = tuple(name for name, person in PEOPLE.items() if person.role == "reader")

PAGES = {page.title: page for page in map(_read_page, sorted((DATA / "pages").glob("*.tid")))}
NEWEST_FIRST = tuple(sorted(PAGES, key=lambda title: PAGES[title].modified, reverse=True))


def members(team: str) -> tuple[str, ...]:
    return tuple(name for name, person in PEOPLE.items() if person.team == team)


def tagged(tag: str) -> tuple[str, ...]:
    return tuple(sorted(title for title, page in PAGES.items() if page.tag == tag))


def found_by(search: str) -> tuple[str, ...]:
    return tuple(sorted(title for title, page in PAGES.items() if page.matches(search)))
