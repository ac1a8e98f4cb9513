from dataclasses import replace

from codesign.authoring import Act, App, Pick, action, observation

from ...cards import COLUMNS, DONE, SEED, SIZES, URGENT
from ...pages import archive_card, edit_card, handle, open_board, open_card, page_text
from .moving import Moving
from .picking import Picking
from .sight import WHITE, Sight, colour_of, look_at, spell_bar
from .standup import CARDS, MOST_IN_A_COLUMN, PICKS, Picks, refs_of, spell, without
from .table import FILTERS, OWNERS, SEARCH


class AnyRun(Picking, Moving):
    steps, most_steps, route_length = 300, 300, 15

    def start(self, app: App) -> None:
        open_board(app)
        self.lefts = [app.region(name).is_visible().look()[0].box.x for name in COLUMNS]

    @action(CARDS)
    def archive(self, pick: Pick) -> Act:
        pick.only_if(shown := self._shown(self.picks))
        self._commit(self.table.archiving(shown), without(self.picks, shown), "an archiving")
        return self._act(
            "Press Archive these", lambda app: app.click("Archive these"), "some hidden" * bool(self.picks)
        )

    @action(CARDS)
    def change_filter(self, pick: Pick) -> Act:
        was, name = self.filter, pick.one("filter", [*without(FILTERS, [self.filter]), *[""] * 6 * bool(self.filter)])
        had_hidden, self.filter = len(self._shown(self.picks)) < len(self.picks), name
        self._set(self.picks, through="being hidden" if had_hidden else "")

        def do(app: App) -> None:
            if was:
                app.click("Clear filters")
            if name in OWNERS:
                app.fill({"Filter by assignee": name})
            elif name == SEARCH:
                app.fill({"Search cards": name}).press("Tab")  # or the box would take Escape and Ctrl+Z
            elif name:
                app.main().control(name, exact=True).click()

        case = "owner" if name in OWNERS else "search" if name == SEARCH else "label" if name else "cleared"
        return self._act(f"Show only {name}" if name else "Clear the filters", do, case)

    @action(CARDS)
    def undo(self, pick: Pick) -> Act:
        pick.only_if(self.past)
        return self._undo(pick.one("way", ("Control+z", "Undo")))

    @action(CARDS)
    def redo(self, pick: Pick) -> Act:
        pick.only_if(self.future)
        way, edit = pick.one("way", ("Control+Shift+z", "Redo")), self.future[-1]
        again = replace(edit, kinds=(*without(edit.kinds, ["redone"]), "redone"))
        self.table, self.past, self.future = edit.after, (*self.past, again), self.future[:-1]
        moved = without(edit.picks_before, edit.picks_after)
        self._set(self.picks, [without(self.picks, moved), edit.picks_after, ()], through="a redo")
        self.anchor = None
        return self._act(f"Press {way}", lambda app: _travel(app, way), edit.kinds[0])

    @action(CARDS)
    def edit(self, pick: Pick) -> Act:
        """In the card's own dialog."""
        number, what = self._any_card(pick), pick.one("what", ("Points", URGENT, "Column", "Archive"))
        table, card = self.table, self.table.board[number]
        pick.only_if(len(self.picks) > 1)
        if what == "Archive":
            self._commit(table.archiving([number]), self.picks, "one card's archiving")
            return self._act(f"Open SK-{number} and archive it", lambda app: archive_card(app, number), what)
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
        case, picks = f"{what}{' of a pick' * (number in self.picks)}", self.picks
        self._commit(table, picks, "an edit")
        self.others = [without(picks, [number])] if what == "Column" else []
        self.anchor = None if what == "Column" else self.anchor
        return self._act(
            f"Set {what} of SK-{number} to {entry}", lambda app: edit_card(app, number, {what: entry}), case
        )

    @action(CARDS)
    def go_elsewhere(self, pick: Pick) -> Act:
        """And come back. The picks may be kept or dropped meanwhile."""
        way, table, picks = pick.one("way", ("reload", "limits", "checklists", "restore")), self.table, self.picks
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

    @observation(CARDS)
    def cards(self, app: App) -> None:
        seen = self._look(app).columns(self.lefts)
        for name in COLUMNS:
            if seen[name] != self._column(name) or name == COLUMNS[-1]:
                app.expect(f"the column {name}", spell(seen[name]), equals=spell(self._column(name)))

    @observation(PICKS)
    def picked(self, app: App) -> None:
        sight, fair = self._look(app), [self.picks, *map(self._live, self.others)]
        tinted = sight.tinted()
        fitting = [each for each in fair if self._bar(each) == sight.bar]
        self.picks = next((each for each in fitting if set(self._shown(each)) == tinted), (fitting or fair)[0])
        app.expect("the bar", sight.bar, equals=self._bar(self.picks))
        if (wanted := set(self._shown(self.picks)) & set(sight.tiles)) != tinted:
            tinted = {each for each in tinted | wanted if colour_of(app, each) != WHITE}
            app.expect("the tinted cards", spell(sorted(tinted)), equals=spell(sorted(wanted)))

    @observation(PICKS)
    def order(self, app: App) -> None:
        """It is unseen until they move, so they are lifted and put back."""
        if len(group := self._shown(self.picks)) < 2 or (group, self.picks) == self.order_seen:
            return
        self.order_seen = (group, self.picks)
        handle(app, group[0]).press("Space")
        column = look_at(app).columns(self.lefts)[self.table.board[group[0]].column]
        app.press("Escape")
        app.expect("the lifted cards", spell(each for each in column if each in group), equals=spell(group))

    @observation(CARDS, at_the_end=True)
    def history(self, app: App) -> None:
        if self.filter:  # or a hidden card could be anywhere
            app.click("Clear filters")
            self.filter, self.sight = "", None
            self.cards(app)
        # The README: a card is finished on the day that it enters Done, and no longer once it leaves.
        crossed = [each for each in self.table.board if (each.column == DONE) != (SEED[each.number].column == DONE)]
        for card in {each.column == DONE: each for each in crossed}.values():
            sheet = open_card(app, card.number).is_visible()
            app.expect(
                f"whether {card.ref} is marked Finished", "Finished" in page_text(sheet), equals=card.column == DONE
            )
            sheet.click("Close")
        while self.past:
            self._undo("Control+z").do(app)
            self.cards(app)
            self.picked(app)
        app.control("Undo").is_enabled(False)

    def _undo(self, way: str) -> Act:
        edit = self.past[-1]
        self.table, self.past, self.future = edit.before, self.past[:-1], (*self.future, edit)
        # "Nothing that I can't see may ever get picked", so an undo may leave a hidden card unpicked.
        in_sight = tuple(each for each in edit.picks_before if each in self.picks or self._shown([each]))
        if edit.kinds[0] == "a group's move":
            is_remote = "from before a reload" in edit.kinds
            self._set(edit.picks_before, [in_sight, *[self.picks] * is_remote], through="an undo")
        else:
            self._set(self.picks, [edit.picks_before, in_sight], through="another's undo")
        self.anchor = None
        return self._act(f"Press {way}", lambda app: _travel(app, way), way, edit.kinds if edit.picks_before else ())

    def _look(self, app: App) -> Sight:
        self.sight = self.sight or look_at(app)
        return self.sight

    def _bar(self, picks: Picks) -> str:
        shown = self._shown(picks)
        return spell_bar(len(shown), self.table.board.points(shown), len(picks) - len(shown))


def _travel(app: App, way: str) -> None:
    app.press(way) if "+" in way else app.click(way)
