"""The walk's actions that move cards."""

from collections.abc import Sequence
from dataclasses import replace

from codesign.authoring import Act, App, Pick, action

from ...cards import COLUMNS, DONE
from ...pages import BOTTOM, TOP, handle, page_text, press, tile
from .sight import LEFT_BEHIND
from .standup import CARDS, MOST_IN_A_COLUMN, Standup, numbers_of, spell, those_that_hold, without
from .table import WAITS_ON, Move


class Moving(Standup):
    @action(CARDS)
    def drag(self, pick: Pick) -> Act:
        return self._drag(pick, shows_order=True)

    @action(CARDS)
    def carry(self, pick: Pick) -> Act:
        return self._carry(pick, shows_order=True)

    @action(CARDS)
    def move_little(self, pick: Pick) -> Act:
        """One card or none. It is an action apart, since only a move of several shows the order of the picks."""
        way = pick.one("way", ("drag", "carry", "drag", "carry", "cancel"))
        if way == "drag":
            return self._drag(pick, shows_order=False)
        return self._carry(pick, shows_order=False, cancels=way == "cancel")

    def _group(self, number: int) -> list[int]:
        return self._shown(self.picks) if number in self.picks else [number]

    def _drag(self, pick: Pick, *, shows_order: bool) -> Act:
        number, column, others, above = self._route(pick, shows_order)
        group, order = self._group(number), self._column(column)
        before = others[: others.index(above) if above else None][-1:]
        # Under a filter, the spot below one card is not the spot above the next.
        is_below = before and (not above or (not self.filter and pick.one("aim", ("above", "below")) == "below"))
        is_on_its_own = is_below and set(order[order.index(before[0]) + 1 :][:1]) & set(group)
        target, at = (before[0], BOTTOM) if is_below else (above, TOP)
        move, case, rules = self._move(pick, number, column, above, "by mouse", shows_order)

        def do(app: App) -> None:
            tile(app, number).drag_to(tile(app, target) if target else app.region(column), at=at if target else None)
            _is_told(app, move, order, column)

        rules += ["just above one of the group"] * bool(is_on_its_own and shows_order)
        return self._act(f"Drag SK-{number} to {_spot(column, above)}", do, case, rules)

    def _carry(self, pick: Pick, *, shows_order: bool, cancels: bool = False) -> Act:
        number, column, others, above = self._route(pick, shows_order)
        group, home = self._group(number), self.table.board[number].column
        across, order, there = COLUMNS.index(column) - COLUMNS.index(home), self._column(home), self._column(column)
        place = others.index(above) if above else len(others)
        is_at_home = not across and place == len(without(order[: order.index(number)], group))
        # To the top first, since the recording does not show where a group stands in another column.
        keys = ["ArrowUp"] * order.index(number) + ["ArrowRight"] * across + ["ArrowLeft"] * -across
        keys = [] if is_at_home else keys + ["ArrowDown"] * place
        overshoots = shows_order and keys and place == len(others) - 1 and pick.one("overshoots", (False, True))
        keys += ["ArrowDown", "ArrowDown", "ArrowUp"] if overshoots else []
        move, case, rules = None, "cancelled", list[str]()
        if cancels:
            self._set(self.picks, through="a cancelled move")
        else:
            move, case, rules = self._move(pick, number, column, above, "by keyboard", shows_order)

        def do(app: App) -> None:
            handle(app, number).press("Space")
            press(app, *keys, "Space" if move else "Escape")
            handle(app, number).is_focused()
            if move:
                _is_told(app, move, there, column)

        caption = f"Carry SK-{number} by keyboard to {_spot(column, above)}, and press {'Space' if move else 'Escape'}"
        ways = {
            "put straight down": is_at_home,
            "put straight down, from under another pick": is_at_home and set(order[: order.index(number)]) & set(group),
            "past the end and back": overshoots,
        }
        return self._act(caption, do, case, rules + those_that_hold(ways) * shows_order)

    def _route(self, pick: Pick, shows_order: bool) -> tuple[int, str, list[int], int | None]:
        """A card, where it goes, the cards there that stay put, and the one of those that it goes above."""
        shown = self._shown(self.picks)
        pick.only_if(len(shown if shows_order else self.picks) > 1)  # a card alone is the seed's business
        number = pick.one("card", shown if shows_order else [*shown * 8, *self._shown(WAITS_ON)])
        has_a_blocker = any(set(WAITS_ON[each]) & set(shown) for each in shown)
        column = pick.one("column", (*COLUMNS, self.table.board[number].column, *[DONE] * 4 * has_a_blocker))
        others = list(without(self._column(column), self._group(number)))
        return number, column, others, pick.one("above", [*others, None])

    def _move(
        self, pick: Pick, number: int, column: str, above: int | None, way: str, shows_order: bool
    ) -> tuple[Move, str, list[str]]:
        group, is_picked = self._group(number), number in self.picks
        move, order = self.table.moved(group, column, above), self._column(column)
        pick.only_if((len(move.gone) > 1) == shows_order)
        arriving = without(move.gone, order)
        pick.only_if(len(move.table.board.column(column)) <= MOST_IN_A_COLUMN)
        # The recordings do not show a drop that leaves the cards where they were, unless all were refused.
        pick.only_if(not move.gone or arriving or self._shown(numbers_of(move.table.board.column(column))) != order)
        pick.only_if(arriving or not (move.left and move.gone))
        rules = [*move.rules, *self._circumstances(move, number, column, above)] if len(group) > 1 else []
        share = "refused" if not move.gone else "in part" if move.left else "whole"
        if not move.gone:
            self._set(self.picks, through="a refusal")
        elif is_picked:
            kinds = [way, *[share] * bool(move.left), *["with a hidden pick"] * (len(group) < len(self.picks))]
            self._commit(move.table, without(self.picks, move.gone), "a group's move", *kinds)
            self.anchor = None
        else:
            self._commit(move.table, self.picks, "another card's move")
        case = f"{'a group' if len(group) > 1 else 'one pick' if is_picked else 'unpicked'}, {share}, {way}"
        return move, case, rules

    def _circumstances(self, move: Move, held: int, column: str, above: int | None) -> list[str]:
        """Each is named only where getting it wrong would show."""
        table, group, order = self.table, self._group(held), self._column(column)
        arriving, hidden, whole = without(move.gone, order), without(self.picks, group), table.board.column(column)
        met: dict[str, object] = {
            "some are there already": arriving and len(arriving) < len(move.gone),
            "within a column": not arriving,
            "within a full column": not arriving and table.excess(column) >= 0,
            "within Done, finished in time": any(table.finished_in_time(each) for each in without(move.gone, arriving)),
            "below a hidden card": above and numbers_of(whole).index(above) > order.index(above),
            "several are left, out of order": move.left != [each for each in table.shown("") if each in move.left],
            "the held card is not the first": held != group[0],
            "the held card is left": held in move.left,
            "to the bottom": len(move.gone) > 1 and not above,
            f"{'in part' if move.left else 'whole'}, with a hidden pick": hidden,
        }
        if self.filter:
            in_sight = replace(table, board=table.board.without(*without(table.shown(""), self._shown(WAITS_ON))))
            what = "who is held up" if column == DONE else "who has room"
            met[f"hidden cards decide {what}"] = in_sight.moved(group, column, None).gone != move.gone
            met[f"hidden picks would change {what}"] = (
                self._shown(table.moved(self.picks, column, None).gone) != move.gone
            )
        return those_that_hold(met) if move.gone else []


def _is_told(app: App, move: Move, there_before: Sequence[int], column: str) -> None:
    if move.left and move.gone:
        told = LEFT_BEHIND.search(" ".join(page_text(app).split()))
        is_counted = not set(move.gone) & set(there_before)  # the recording does not show whether those count as moved
        seen = f"{f'{told[1]}, ' * is_counted}leaving {told[2].strip(' .')}" if told else "none"
        count = f"{len(move.gone)} of {len(move.gone) + len(move.left)}, "
        app.expect("the message", seen, equals=f"{count * is_counted}leaving {spell(move.left)}")
    elif "over the limit" in move.rules and not move.left:
        app.mentions(f"{column} is now over its limit")


def _spot(column: str, above: int | None) -> str:
    return f"{column}, above SK-{above}" if above else f"the bottom of {column}"
