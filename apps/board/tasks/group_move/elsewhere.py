"""The walk's actions away from the board: in a card's dialog, and on the other screens."""

from dataclasses import replace

from codesign.authoring import Act, App, Pick, action

from ...cards import COLUMNS, SIZES, URGENT
from ...pages import archive_card, edit_card
from .standup import CARDS, MOST_IN_A_COLUMN, Standup, refs_of, spell, without


class Elsewhere(Standup):
    @action(CARDS)
    def edit(self, pick: Pick) -> Act:
        """In the card's own dialog."""
        number, what = self._any_card(pick), pick.one("what", ("Points", URGENT, "Column", "Archive"))
        table, card, case = self.table, self.table.board[number], f"{what}{' of a pick' * (number in self.picks)}"
        pick.only_if(len(self.picks) > 1)
        if what == "Archive":
            self._commit(table.archiving([number]), self.picks, "one card's archiving")
            return self._act(f"Open SK-{number} and archive it", lambda app: archive_card(app, number), what, [case])
        entry: int | bool | str
        if what == "Points":
            entry = pick.one("points", without(SIZES, [card.points]))
            table = replace(table, board=table.board.edited(number, points=entry))
        elif what == URGENT:
            entry = URGENT not in card.labels
            table = replace(table, board=table.board.edited(number, labels=card.labels ^ {URGENT}))
        else:
            entry = pick.one("column", without(COLUMNS, [card.column]))
            pick.only_if(not table.refusal(number, entry) and len(table.board.column(entry)) < MOST_IN_A_COLUMN)
            table = table.moved([number], entry, None).table
        picks = self.picks
        self._commit(table, picks, "an edit")
        self.others = [without(picks, [number])] if what == "Column" else []
        self.anchor = None if what == "Column" else self.anchor
        return self._act(
            f"Set {what} of SK-{number} to {entry}", lambda app: edit_card(app, number, {what: entry}), case, [case]
        )

    @action(CARDS)
    def go_elsewhere(self, pick: Pick) -> Act:
        """And come back. The picks may be kept or dropped meanwhile."""
        way = pick.one("way", ("reload", "limits", "checklists", "restore", "list"))
        if way == "list":
            return self._move_from_the_list(pick)
        table, picks = self.table, self.picks
        is_first = not (self.past or self.future or way == "reload")
        pick.only_if(is_first or len(picks) > 1 or any(each.picks_before for each in self.past[-1:]))
        if way == "reload":
            self.past, self.future = (
                tuple(replace(each, kinds=(*without(each.kinds, [way]), "from before a reload")) for each in edits)
                for edits in (self.past, self.future)
            )
            self._set((), [picks], through="a reload")
            return self._act("Reload the page", lambda app: app.reload(), way)
        screen, entries, button = "settings", dict[str, str | bool](), "Save settings"
        if way == "restore":
            card = table.archived[
                [each.ref for each in table.archived].index(pick.one("card", refs_of(table.archived)))
            ]
            restored = table.restoring(card)
            pick.only_if(restored and len(restored.board.column(card.column)) <= MOST_IN_A_COLUMN)
            table, screen, button = restored or table, "archive", f"Restore {card.ref}"
        elif way == "limits":
            table = replace(table, only_warns=not table.only_warns)
            entries["When a column is full"] = "Allow them" if table.only_warns else "Refuse"
        else:
            table = replace(table, needs_checklists=not table.needs_checklists)
            entries["checklist"] = table.needs_checklists
        self._commit(table, picks, "a restoring" if way == "restore" else "a setting")
        self.others, self.anchor = [()], None

        def do(app: App) -> None:
            path = app.path
            app.open(f"/#/{screen}").fill(entries).click(button).open(path)

        told = "".join(f'set "{label}" to {entry}, and ' for label, entry in entries.items())
        return self._act(f"In {screen.capitalize()}, {told}press {button}", do, way)

    def _move_from_the_list(self, pick: Pick) -> Act:
        """All or none, to the bottom and in the List's order, as in the seed."""
        column = pick.one("column", COLUMNS)
        outside = without(self.table.shown(""), [number for number, at in self.table.shown("").items() if at == column])
        first = pick.one("card", outside)
        chosen = (first, pick.one("card 2", without(outside, [first])))
        pair = [each.number for name in COLUMNS for each in self.table.board.column(name) if each.number in chosen]
        move = self.table.moved(pair, column, None)
        pick.only_if(not self.picks and move.gone and len(move.table.board.column(column)) <= MOST_IN_A_COLUMN)
        pick.only_if("picked before its blocker: goes" not in move.rules)  # which the List puts in another order
        if not move.left:
            self._commit(move.table, (), "a move from the List")

        def do(app: App) -> None:
            path, boxes = app.path, [f"Select SK-{each}" for each in pair]
            app.open("/#/list").fill({**dict.fromkeys(boxes, True), "Move to": column}).click("Move")
            app.fill(dict.fromkeys(boxes * bool(move.left), False)).open(path)

        rule = f"from the List: {'one cannot go' if move.left else 'both go'}"
        return self._act(f"In the List, move {spell(pair)} to {column}", do, "list", [rule])
