"""All that an undo puts back, with the rules of the board's README."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from itertools import combinations
from pathlib import Path

from ...cards import COLUMNS, DONE, SEED, TODAY, URGENT, Board, Card

_DATA = json.loads((Path(__file__).parents[2] / "seed/data/board.json").read_text(encoding="utf-8"))
WAITS_ON: dict[int, list[int]] = {each["id"]: each["waitsOn"] for each in _DATA["cards"]}
HAS_OPEN_ITEMS = {each["id"] for each in _DATA["cards"] if each["progress"]["done"] < each["progress"]["total"]}
FINISHED_ON: dict[int, str] = {each["id"]: each["completedOn"] for each in _DATA["cards"]}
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
    travelled: frozenset[int] = frozenset()  # the cards that have changed columns

    @cached_property
    def _shown(self) -> dict[str, dict[int, str]]:
        return {}

    @cached_property
    def _columns(self) -> dict[str, dict[str, list[int]]]:
        return {}

    def columns(self, filter_name: str) -> dict[str, list[int]]:
        if filter_name not in self._columns:
            shown = self.shown(filter_name)
            self._columns[filter_name] = {name: [each for each in shown if shown[each] == name] for name in COLUMNS}
        return self._columns[filter_name]

    def shown(self, filter_name: str) -> dict[int, str]:
        """The column of each card, in order. It is kept, since a plan asks very often."""
        if filter_name not in self._shown:
            self._shown[filter_name] = {each.number: each.column for each in self.board if FILTERS[filter_name](each)}
        return self._shown[filter_name]

    def refusal(self, number: int, column: str) -> str:
        if self.board[number].column == column:
            return ""
        if column == DONE and self.needs_checklists and number in HAS_OPEN_ITEMS:
            return "checklist"
        if column == DONE and any(each.number in WAITS_ON[number] and each.column != DONE for each in self.board):
            return "waiting"
        return "no room" if not self.only_warns and self._fate(number, column) == "over the limit" else ""

    def moved(self, numbers: Sequence[int], column: str, above: int | None) -> "Move":
        """Room goes to the cards picked first, and "no card should be left behind that could have gone"."""
        table, left, rules = self, [each for each in numbers if self.board[each].column != column], set[str]()
        fates, outside = dict.fromkeys(numbers, "there already"), tuple(left)
        while going := next((each for each in left if not table.refusal(each, column)), None):
            fates[going] = table._fate(going, column)
            rules |= table._rules_for(going, column, outside, "goes")
            rules |= {"freed by another"} if self.refusal(going, column) else set()
            table = replace(table, board=table.board.moved([going], column), travelled=table.travelled | {going})
            left.remove(going)
        for each in left:
            fates[each] = table.refusal(each, column)
            rules |= table._rules_for(each, column, outside, fates[each])
        gone = [each for each in numbers if each not in left]
        # Code that goes through the cards in turn is most often wrong in what one card does to the next.
        rules |= {
            f"{a}, then {b}" for a, b in combinations(fates.values(), 2) if not {a, b} <= {"goes", "there already"}
        }
        rules |= {f"{fates[numbers[-1]]} comes last, over the limit"} if "over the limit" in fates.values() else set()
        after = replace(table, board=self.board.moved(gone, column, above=above))
        return Move(after, gone, left, sorted(rules | {*fates.values()} - {"goes", "there already"}))

    def excess(self, column: str) -> float:
        """Over its limit, so 0 if it is just full."""
        return self._excesses[column]

    @cached_property
    def _excesses(self) -> dict[str, float]:
        counted = [each.column for each in self.board if URGENT not in each.labels]
        return {name: counted.count(name) - (limit or float("inf")) for name, limit in self.limits}

    def _fate(self, number: int, column: str) -> str:
        if URGENT in self.board[number].labels and dict(self.limits)[column]:
            return "urgent"
        if self.excess(column) >= 0:
            return "over the limit"
        return "takes the last room" if self.excess(column) == -1 else "goes"

    def _rules_for(self, number: int, column: str, group: Sequence[int], outcome: str) -> set[str]:
        card, waits = self.board[number], WAITS_ON[number] if column == DONE else []
        blockers = [group.index(each) for each in waits if each in group]
        rules = {
            f"urgent, to Done: {outcome}": URGENT in card.labels and column == DONE,
            "urgent, into a full column": URGENT in card.labels and self.excess(column) >= 0,
            "no room, in a column that is over": outcome == "no room" and self.excess(column) > 0,
            f"picked before its blocker: {outcome}": any(each > group.index(number) for each in blockers),
            f"picked after its blocker: {outcome}": any(each < group.index(number) for each in blockers),
            "ahead of a chain of blockers that goes": outcome == "goes"
            and any(set(WAITS_ON[each]) & set(group[group.index(each) :]) for each in waits if each in group),
            "its blocker is archived": outcome == "goes" and any(each not in self.shown("") for each in waits),
            "out of Done": outcome == "goes" and card.column == DONE,
            "open items, allowed": outcome == "goes" and column == DONE and number in HAS_OPEN_ITEMS,
        }
        return {name for name, holds in rules.items() if holds}

    def status(self, card: Card) -> str:
        """As the export has it. A card is finished on the day that it enters Done, and no longer once it leaves."""
        if card.column != DONE:
            return "OVERDUE" if card.is_overdue else "OPEN"
        day = TODAY if card.number in self.travelled else date.fromisoformat(FINISHED_ON[card.number])
        return "FINISHED LATE" if card.due and day > card.due else "FINISHED"

    def finished_in_time(self, number: int) -> bool:
        """So that the export would show it, were the card finished again today."""
        card, again = self.board[number], replace(self, travelled=frozenset([number]))
        return self.status(card) != again.status(card)

    def archiving(self, numbers: Sequence[int]) -> "Table":
        cards = tuple(self.board[each] for each in numbers)
        return replace(self, board=self.board.without(*numbers), archived=self.archived + cards)

    def restoring(self, card: Card) -> "Table | None":
        """To the bottom of its old column, under the same rules as a move."""
        rest = tuple(each for each in self.archived if each != card)
        outside = replace(self, board=self.board.plus(replace(card, column="")), archived=rest)
        move = outside.moved([card.number], card.column, None)
        return None if move.left else replace(move.table, travelled=self.travelled)


@dataclass(frozen=True)
class Move:
    table: Table
    gone: list[int]
    left: list[int]
    rules: list[str]  # those that came into it
