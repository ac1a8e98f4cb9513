"""The board's data, so that a check can work out what it should see without the app's code."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path
from typing import Any

_DATA = json.loads((Path(__file__).parent / "seed/data/board.json").read_text(encoding="utf-8"))
_NAMES = {kind: {each["id"]: each["name"] for each in _DATA[kind]} for kind in ("columns", "labels", "members")}

COLUMNS: tuple[str, ...] = tuple(_NAMES["columns"].values())
LABELS: tuple[str, ...] = tuple(_NAMES["labels"].values())
MEMBERS: tuple[str, ...] = tuple(_NAMES["members"].values())
BACKLOG, READY, DOING, REVIEW, DONE = COLUMNS
URGENT = "Urgent"
SIZES = (1, 2, 3, 5, 8, 13)
TODAY = date.fromisoformat(_DATA["settings"]["today"])
NEXT_NUMBER: int = _DATA["nextId"]


@dataclass(frozen=True)
class Card:
    number: int
    title: str
    column: str = BACKLOG
    owner: str | None = None
    points: int | None = None
    due: date | None = None
    labels: frozenset[str] = frozenset()

    @property
    def ref(self) -> str:
        return f"SK-{self.number}"

    @property
    def is_overdue(self) -> bool:
        return self.column != DONE and self.due is not None and self.due < TODAY


@dataclass(frozen=True)
class Board:
    """The cards that are not archived, top to bottom. It applies no rules: a check says what should happen."""

    cards: tuple[Card, ...]

    def __iter__(self) -> Iterator[Card]:
        return iter(self.cards)

    def __getitem__(self, number: int) -> Card:
        return next(card for card in self if card.number == number)

    def column(self, name: str) -> list[Card]:
        return [card for card in self if card.column == name]

    def points(self, numbers: Sequence[int]) -> int:
        return sum(self[number].points or 0 for number in numbers)

    def labelled(self, label: str) -> "Board":
        return Board(tuple(card for card in self if label in card.labels))

    def plus(self, *cards: Card) -> "Board":
        return Board((*self.cards, *cards))

    def without(self, *numbers: int) -> "Board":
        return Board(tuple(card for card in self if card.number not in numbers))

    def edited(self, number: int, **changes: Any) -> "Board":
        return Board(tuple(replace(card, **changes) if card.number == number else card for card in self))

    def moved(self, numbers: Sequence[int], column: str, *, above: int | None = None) -> "Board":
        """Together and in this order: above a card, or else at the bottom."""
        rest = self.without(*numbers).cards
        at = rest.index(self[above]) if above else len(rest)
        return Board((*rest[:at], *(replace(self[number], column=column) for number in numbers), *rest[at:]))


SEED = Board(
    tuple(
        Card(
            each["id"],
            each["title"],
            _NAMES["columns"][each["column"]],
            _NAMES["members"].get(each["assignee"]),
            each["points"],
            each["due"] and date.fromisoformat(each["due"]),
            frozenset(_NAMES["labels"][label] for label in each["labels"]),
        )
        for each in _DATA["cards"]
        if not each["archivedOn"]
    )
)
