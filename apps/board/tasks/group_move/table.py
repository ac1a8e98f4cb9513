"""All that an undo puts back, with the rules of the board's README."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from ...cards import DONE, SEED, URGENT, Board, Card

_DATA = json.loads((Path(__file__).parents[2] / "seed/data/board.json").read_text(encoding="utf-8"))
WAITS_ON: dict[int, list[int]] = {each["id"]: each["waitsOn"] for each in _DATA["cards"]}
HAS_OPEN_ITEMS = {each["id"] for each in _DATA["cards"] if each["progress"]["done"] < each["progress"]["total"]}
SEARCHED = {each["id"]: f"SK-{each['id']} {each['title']} {each['description']}" for each in _DATA["cards"]}
OWNERS, SEARCH = ("Ruth", "Tomas"), "SK-1 the"
FILTERS: dict[str, Callable[[Card], bool]] = {
    "": lambda _: True,
    "Booking": lambda card: "Booking" in card.labels,
    "Design": lambda card: "Design" in card.labels,
    "Pier": lambda card: "Pier" in card.labels,
    "Ruth": lambda card: card.owner == "Ruth",
    "Tomas": lambda card: card.owner == "Tomas",
    SEARCH: lambda card: "the" in SEARCHED[card.number].lower(),
}


@dataclass(frozen=True)
class Table:
    board: Board = SEED
    archived: tuple[Card, ...] = ()
    limits: tuple[tuple[str, int | None], ...] = tuple((each["name"], each["limit"]) for each in _DATA["columns"])
    only_warns: bool = False
    needs_checklists: bool = True

    @cached_property
    def _shown(self) -> dict[str, dict[int, str]]:
        return {}

    def shown(self, filter_name: str) -> dict[int, str]:
        """The column of each card, in order. It is kept, since a plan asks very often."""
        if filter_name not in self._shown:
            self._shown[filter_name] = {each.number: each.column for each in self.board if FILTERS[filter_name](each)}
        return self._shown[filter_name]

    def load(self, column: str) -> int:
        return sum(URGENT not in each.labels for each in self.board.column(column))

    def is_full_for(self, number: int, column: str) -> bool:
        limit = dict(self.limits)[column]
        return limit is not None and self.load(column) >= limit and URGENT not in self.board[number].labels

    def refusal(self, number: int, column: str) -> str:
        if self.board[number].column == column:
            return ""
        if column == DONE and any(each.number in WAITS_ON[number] and each.column != DONE for each in self.board):
            return "waiting"
        if column == DONE and self.needs_checklists and number in HAS_OPEN_ITEMS:
            return "checklist"
        return "no room" if self.is_full_for(number, column) and not self.only_warns else ""

    def moved(self, numbers: Sequence[int], column: str, above: int | None) -> "Move":
        """Room goes to the cards picked first, and "no card should be left behind that could have gone"."""
        table, left, rules = self, [each for each in numbers if self.board[each].column != column], set[str]()
        while going := next((each for each in left if not table.refusal(each, column)), None):
            rules |= table._rules_for(going, column, numbers, "goes")
            rules |= {"freed by another"} if self.refusal(going, column) else set()
            table = replace(table, board=table.board.moved([going], column))
            left.remove(going)
        gone = [each for each in numbers if each not in left]
        rules |= {
            rule for each in left for rule in table._rules_for(each, column, numbers, table.refusal(each, column))
        }
        return Move(replace(self, board=self.board.moved(gone, column, above=above)), gone, left, sorted(rules))

    def _rules_for(self, number: int, column: str, group: Sequence[int], outcome: str) -> set[str]:
        card, limit = self.board[number], dict(self.limits)[column]
        blockers = [group.index(each) for each in WAITS_ON[number] if each in group and column == DONE]
        rules = {
            outcome: outcome != "goes",
            "over the limit": outcome == "goes" and self.is_full_for(number, column),
            "takes the last room": outcome == "goes" and self.load(column) + 1 == limit,
            f"urgent: {outcome}": URGENT in card.labels,
            "urgent, into a full column": URGENT in card.labels and limit and self.load(column) >= limit,
            f"picked before its blocker: {outcome}": any(each > group.index(number) for each in blockers),
            f"picked after its blocker: {outcome}": any(each < group.index(number) for each in blockers),
            "out of Done": outcome == "goes" and card.column == DONE,
            "open items, allowed": outcome == "goes" and column == DONE and number in HAS_OPEN_ITEMS,
        }
        return {name for name, holds in rules.items() if holds}

    def archiving(self, numbers: Sequence[int]) -> "Table":
        cards = tuple(self.board[each] for each in numbers)
        return replace(self, board=self.board.without(*numbers), archived=self.archived + cards)

    def restoring(self, card: Card) -> "Table | None":
        """To the bottom of its old column, under the same rules as a move."""
        rest = tuple(each for each in self.archived if each != card)
        outside = replace(self, board=self.board.plus(replace(card, column="")), archived=rest)
        move = outside.moved([card.number], card.column, None)
        return None if move.left else move.table


@dataclass(frozen=True)
class Move:
    table: Table
    gone: list[int]
    left: list[int]
    rules: list[str]  # those that came into it
