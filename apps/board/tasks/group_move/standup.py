"""What the walk's model holds: the board, the filter, the picks and the history."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from itertools import combinations
from typing import Any, Self, TypeVar

from codesign.authoring import Act, App, Pick, Walk

from ...cards import COLUMNS, URGENT, Card
from .facts import Facts
from .sight import Sight
from .table import WAITS_ON, Table

CARDS, PICKS = "any_run_of_steps_leaves_the_cards_right", "any_run_of_steps_leaves_the_picks_right"
MOST_IN_A_COLUMN = 9  # so that all are in the window, and clear of the bar
Item = TypeVar("Item")
Picks = tuple[int, ...]  # in the order picked


@dataclass(frozen=True)
class Edit:
    """One step of the history."""

    before: Table
    after: Table
    picks_before: Picks
    picks_after: Picks
    kinds: tuple[str, ...]


class Standup(Walk):
    """Where the recordings do not show what stays picked, `others` has the other fair outcomes, and the app chooses."""

    def __init__(self, facts: Facts) -> None:
        super().__init__(facts)
        self.table, self.filter = Table(), ""
        self.picks: Picks = ()
        self.others: list[Picks] = []
        self.past: tuple[Edit, ...] = ()
        self.future: tuple[Edit, ...] = ()
        self.anchor: int | None = None  # the card clicked last, while it is certain that a run starts from there
        self.been_through: tuple[str, ...] = ()  # what has lately happened to the picks, for a plan to vary
        self.lefts: list[float] = []
        self.sight: Sight | None = None
        self.order_seen: object = None

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        """Its parts are replaced and never changed, so they can be shared. That makes planning quicker."""
        return copy(self)

    def situation(self) -> list[str]:
        board, shown = self.table.board, self._shown(self.picks)
        checklists = f"{'with' if self.table.needs_checklists else 'no'} checklists"
        states = {
            "a filter": self.filter,
            "only warns": self.table.only_warns,
            "no checklists": not self.table.needs_checklists,
            f"a column over its limit, that {'warns' if self.table.only_warns else 'refuses'}": any(
                self.table.excess(each) > 0 for each in COLUMNS[1:4]
            ),
            "a chain of blockers": any(set(WAITS_ON[b]) & set(shown) for a in shown for b in WAITS_ON[a] if b in shown),
            "a hidden blocker": any(b in self.picks and b not in shown for a in shown for b in WAITS_ON[a]),
            "a hidden pick": len(shown) < len(self.picks),
            "a hidden pick before others": shown and self.picks[0] != shown[0],
            "a group": len(shown) > 1,
            "a group out of order": shown != [each for each in self.table.shown("") if each in shown],
            "a group of three": len(shown) > 2,
            f"a blocker picked first, {checklists}": any(set(WAITS_ON[b]) & {a} for a, b in combinations(shown, 2)),
            f"a blocker picked later, {checklists}": any(set(WAITS_ON[a]) & {b} for a, b in combinations(shown, 2)),
            "two picks in a column with a limit": any(len(set(self._column(c)) & set(shown)) > 1 for c in COLUMNS[1:4]),
            "a last pick beside a hidden card": self._is_beside_a_hidden_card(),
            "a group with an urgent card": len(shown) > 1 and any(URGENT in board[each].labels for each in shown),
        }
        return [
            *those_that_hold(states),
            *(f"picks after {each}" for each in self.been_through if len(self.picks) > 1),
            *(f"can undo: {kind}" for edit in self.past[-1:] for kind in edit.kinds if edit.picks_before),
            *("can redo a group's move" for edit in self.future[-1:] if edit.kinds[0] == "a group's move"),
            *("a group's move further back" for edit in self.past[-2:-1] if edit.kinds[0] == "a group's move"),
        ]

    def _act(self, caption: str, do: Callable[[App], object], case: str = "", rules: Sequence[str] = ()) -> Act:
        self.sight = None
        return Act(caption, do, case, rules)

    def _is_beside_a_hidden_card(self) -> bool:
        if not (self.filter and self._shown(self.picks[-1:]) and self.anchor == self.picks[-1]):
            return False
        column = numbers_of(self.table.board.column(self.table.board[self.picks[-1]].column))
        shown = self._shown(column)
        return column.index(shown[-1]) - column.index(shown[0]) >= len(shown)

    def _live(self, picks: Picks) -> Picks:
        return without(picks, [each.number for each in self.table.archived])

    def _shown(self, numbers: Iterable[int]) -> list[int]:
        shown = self.table.shown(self.filter)
        return [each for each in numbers if each in shown]

    def _column(self, name: str) -> list[int]:
        return self.table.columns(self.filter)[name]

    def _any_card(self, pick: Pick, name: str = "card", also: Sequence[int] = ()) -> int:
        """More often one that is picked, or that waits on a picked one or holds it up."""
        picks = [*self.picks, *also]
        linked = [each for each, waits in WAITS_ON.items() if set(waits) & set(picks)]
        linked += [each for number in picks for each in WAITS_ON[number]]
        return pick.one(name, without(self._shown([*WAITS_ON, *self.picks * 3, *linked * 4]), also))

    def _set(self, picks: Picks, others: Sequence[Picks] = (), *, through: str = "") -> None:
        earlier = self.been_through if self.picks and picks else self.been_through[-1:] if picks else ()
        self.been_through = (*without(earlier, [through]), *filter(None, [through]))[-3:]
        self.picks, self.others = self._live(picks), list(others)

    def _commit(self, table: Table, picks: Picks, *kinds: str) -> None:
        before, picks_before, self.table = self.table, self.picks, table
        self._set(picks, through=kinds[0])
        self.past, self.future = (*self.past, Edit(before, table, picks_before, self.picks, kinds)), ()


def without(items: Iterable[Item], unwanted: Sequence[object]) -> tuple[Item, ...]:
    return tuple(each for each in items if each not in unwanted)


def those_that_hold(named: Mapping[str, object]) -> list[str]:
    return [name for name, holds in named.items() if holds]


def numbers_of(cards: Iterable[Card]) -> list[int]:
    return [each.number for each in cards]


def refs_of(cards: Iterable[Card]) -> list[str]:
    return [each.ref for each in cards]


def spell(numbers: Iterable[int]) -> str:
    return ", ".join(f"SK-{each}" for each in numbers) or "none"
