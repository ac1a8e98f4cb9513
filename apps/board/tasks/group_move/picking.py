"""The walk's actions that pick cards and let them go."""

from codesign.authoring import Act, App, Pick, action

from ...cards import COLUMNS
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
        if key == self.facts.key:
            onward = column + column if self.facts.wraps else [each for name in COLUMNS for each in self._column(name)]
        else:
            onward = column[:: 1 if key == "ArrowDown" else -1]
        pick.only_if(after := onward[onward.index(number) + 1 :])
        case = self._toggle(number, through="the key") if key == self.facts.key else "the focus"

        def do(app: App) -> None:
            handle(app, number).press(key)
            handle(app, after[0]).is_focused()

        whole = [each.number for each in self.table.board.column(self.table.board[number].column)]
        beside = whole[whole.index(number) + (-1 if key == "ArrowUp" else 1) :][:1]
        is_last, is_past = number == column[-1] and key == self.facts.key, beside and not self._shown(beside)
        rules = {"at the end": is_last, f"{case}, past a hidden card": is_past}
        return self._act(f"Press {key} on the handle of SK-{number}", do, case, those_that_hold(rules))

    @action(PICKS)
    def let_go(self, pick: Pick) -> Act:
        pick.only_if(self.picks)
        way = pick.one("way", ("Escape", "Let go"))
        self._set((), through="letting go")
        return self._act(f"Press {way}", lambda app: app.press(way) if way == "Escape" else app.click(way), way)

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
