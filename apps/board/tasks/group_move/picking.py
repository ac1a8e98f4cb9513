"""The walk's actions that pick cards and let them go."""

from collections.abc import Sequence

from codesign.authoring import Act, App, Pick, action

from ...cards import COLUMNS, SEED
from ...pages import handle, tile
from .standup import PICKS, Picks, Standup, spell, those_that_hold, without


class Picking(Standup):
    @action(PICKS)
    def click(self, pick: Pick) -> Act:
        """Several at a time, or most steps would go on gathering a group."""
        count = pick.one("count", (1, 1, 2) if len(self.picks) > 1 else (2, 3, 4))
        numbers = [self._any_card(pick)]
        while len(numbers) < count:
            numbers.append(self._any_card(pick, f"card {len(numbers) + 1}", numbers))
        case = " and ".join(sorted({self._toggle(each) for each in numbers}))

        def do(app: App) -> None:
            for each in numbers:
                tile(app, each).click(holding="Control")

        return self._act(f"Ctrl+click {spell(numbers)}", do, case)

    @action(PICKS)
    def shift_click(self, pick: Pick) -> Act:
        near = [*self.picks[-1:], *filter(None, [self.anchor]), *(n for e in self.past[-1:] for n in e.picks_before)]
        columns = {each.column for each in self.table.board if each.number in near}
        wanted = columns if pick.one("where", ("near", "near", "anywhere")) == "near" and columns else COLUMNS
        number = pick.one("card", [each for name in COLUMNS if name in wanted for each in self._column(name)])
        is_certain = bool(self.picks and self.picks[-1] == self.anchor and self._shown(self.picks[-1:]))
        starts = [*self.picks[-1:], *self._shown(self.picks)[-1:], *([self.anchor, None] if self.picks else [None])]
        first, *others = (self._with_run(each, number) for each in starts[: 1 if is_certain else None])
        pick.only_if(number not in self.picks)
        added = first[len(self.picks) :]
        column = [each.number for each in self.table.board.column(self.table.board[number].column)]
        ends = [column.index(each) for each in (starts[0], number) if each in column and len(added) + is_certain > 1]
        between = column[min(ends, default=0) + 1 : max(ends, default=0)]
        rules = those_that_hold(
            {
                "up" if ends and ends[0] > ends[-1] else "down": len(added) > 1,
                "past a hidden card": len(self._shown(between)) < len(between),
                "past a pick": set(between) & set(self.picks),
                "from another column": is_certain and starts[0] not in column,
                "from nothing": not self.picks,
                "from nothing, after letting go": not self.picks and self.anchor in without(column, [number]),
                "from nothing, after a move": not self.picks and set(without(column, [number])) & set(near[-1:]),
                "from a pick by key": len(added) > 1 and self.been_through[-1:] == ("the key",),
                "from the later of two picks": len(added) > 1 and len(set(column) & set(self.picks)) > 1,
                "in a column that has changed": len(added) > 1 and not _are_as_seeded(added),
            }
        )
        self._set(first, others, through="a run" if len(added) > 1 else "")
        self.anchor = number
        return self._act(f"Shift+click SK-{number}", lambda app: tile(app, number).click(holding="Shift"), "", rules)

    @action(PICKS)
    def key(self, pick: Pick) -> Act:
        number, key = self._any_card(pick), pick.one("key", (*self.facts.key * 12, "ArrowUp", "ArrowDown"))
        column = self._column(self.table.board[number].column)
        pick.only_if(key == self.facts.key or self.filter or self.past)  # or the checks have tried it
        pick.only_if(after := self._next(number, key, self.filter))
        case = self._toggle(number, through="the key") if key == self.facts.key else "the focus"

        def do(app: App) -> None:
            handle(app, number).press(key)
            handle(app, after[0]).is_focused()

        is_last = number == column[-1] and key == self.facts.key
        rules = {
            "at the end": is_last,
            f"{case}, past a hidden card{', at the end' * is_last}": after != self._next(number, key, ""),
            f"{case}, in a column that has changed": not is_last and not _are_as_seeded([number, *after]),
        }
        return self._act(f"Press {key} on the handle of SK-{number}", do, case, those_that_hold(rules))

    @action(PICKS)
    def let_go(self, pick: Pick) -> Act:
        pick.only_if(self.picks)
        way = pick.one("way", ("Escape", "Let go"))
        rules = [f"{way}, with a hidden pick"] * (len(self._shown(self.picks)) < len(self.picks))
        rules += [f"{way}, with only hidden picks"] * (not self._shown(self.picks))
        self._set((), through="letting go")
        return self._act(f"Press {way}", lambda app: app.press(way) if way == "Escape" else app.click(way), way, rules)

    def _next(self, number: int, key: str, filter_name: str) -> list[int]:
        """Where the key takes the focus, if anywhere."""
        shown = self.table.shown(filter_name)
        onward = [each for each in shown if shown[each] == shown[number]][:: -1 if key == "ArrowUp" else 1]
        if key == self.facts.key:
            onward = onward * 2 if self.facts.wraps else sorted(shown, key=lambda each: COLUMNS.index(shown[each]))
        return onward[onward.index(number) + 1 :][:1]

    def _toggle(self, number: int, through: str = "") -> str:
        if is_new := number not in self.picks:
            was_picked = "unpicking" in self.been_through and number == self.anchor
            self._set((*self.picks, number), through="picking again" if was_picked else through)
        else:
            self._set(without(self.picks, [number]), through="unpicking")
        self.anchor = number
        return "pick" if is_new else "unpick"

    def _with_run(self, start: int | None, end: int) -> Picks:
        column = self._column(self.table.board[end].column)
        first, last = column.index(start if start in column else end), column.index(end)
        run = column[min(first, last) : max(first, last) + 1][:: 1 if first < last else -1]
        return (*self.picks, *without(run, self.picks))


def _are_as_seeded(numbers: Sequence[int]) -> bool:
    """In one column, and in this order or its reverse."""
    seeded = [each.number for each in SEED.column(SEED[numbers[0]].column) if each.number in numbers]
    return list(numbers) in (seeded, seeded[::-1])
