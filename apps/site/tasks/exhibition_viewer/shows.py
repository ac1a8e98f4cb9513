"""The exhibitions, in the order that the page lists them."""

import json
from dataclasses import dataclass
from datetime import date

from codesign.authoring import App, Target

from ...almanac import DATA, EVENTS, TODAY, Event


@dataclass(frozen=True)
class Show:
    title: str
    room: str
    first: date
    last: date
    is_step_free: bool

    @property
    def countdown(self) -> str | None:
        if self.first > TODAY:
            return f"Opens in {(self.first - TODAY).days} days"
        return None if self.last == date.max else f"Closes in {(self.last - TODAY).days} days"

    @property
    def events(self) -> list[Event]:
        return [each for each in EVENTS if each.place == self.room and self.first <= each.day <= self.last]

    def __str__(self) -> str:
        return self.title


SHOWS = [
    Show(
        each["title"],
        each["room"],
        date.fromisoformat(each.get("from", str(date.min))),
        date.fromisoformat(each.get("to", str(date.max))),
        each["stepFree"],
    )
    for each in json.loads((DATA / "exhibitions.json").read_bytes())
]
ON_NOW = [each for each in SHOWS if each.first <= TODAY <= each.last]
SOON = [each for each in SHOWS if each.first > TODAY]


def card(app: App, show: Show) -> Target:
    return app.main().row(show.title, "Take a look")


def more_about(app: App, show: Show) -> Target:
    return card(app, show).control("Take a look")
