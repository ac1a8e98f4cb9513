from dataclasses import replace

from codesign.authoring import Act, App, Pick, action, observation

from ...cards import COLUMNS, DONE, SEED
from ...pages import export, handle, open_board
from .elsewhere import Elsewhere
from .moving import Moving
from .picking import Picking
from .sight import WHITE, Sight, colour_of, look_at, spell_bar
from .standup import CARDS, PICKS, Picks, spell, those_that_hold, without
from .table import FILTERS, OWNERS, SEARCH


class AnyRun(Picking, Moving, Elsewhere):
    steps, most_steps, route_length = 360, 360, 15

    def start(self, app: App) -> None:
        columns = [open_board(app).region(COLUMNS[0]).is_visible(), *map(app.region, COLUMNS[1:])]
        self.lefts = [(each.look() or each.is_visible().look())[0].box.x for each in columns]

    @action(CARDS)
    def archive(self, pick: Pick) -> Act:
        pick.only_if(shown := self._shown(self.picks))
        self._commit(self.table.archiving(shown), without(self.picks, shown), "an archiving")
        case = f"{'several' if len(shown) > 1 else 'one'}{', and some hidden' * bool(self.picks)}"
        return self._act("Press Archive these", lambda app: app.click("Archive these"), case, [case])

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
        return self._act(f"Press {way}", lambda app: _travel(app, way), way, edit.kinds if moved else ())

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
        held = max(group, key=lambda each: self._column(self.table.board[each].column).index(each))
        order = self._column(name := self.table.board[held].column)
        above, below = (without(each, group) for each in (order[: order.index(held)], order[order.index(held) :]))
        handle(app, held).press("Space")
        seen = look_at(app, reads_the_bar=False).columns(self.lefts)[name]
        app.press("Escape")
        app.expect(f"{name}, with SK-{held} lifted,", spell(seen), equals=spell([*above, *group, *below]))

    @observation(CARDS, at_the_end=True)
    def history(self, app: App) -> None:
        if self.filter:  # or a hidden card could be anywhere
            app.click("Clear filters")
            self.filter, self.sight = "", None
            self.cards(app)
        if self.table.board.column(DONE) != SEED.column(DONE) or self.table.travelled:
            path, wanted = app.path, {each.ref: self.table.status(each) for each in self.table.board}
            wrong = [
                f"{row['ref']} {row['status']}" for row in export(app).rows if row["status"] != wanted.get(row["ref"])
            ]
            app.expect("the exported cards with a wrong status", ", ".join(wrong) or "none", equals="none")
            app.open(path)
            self.others, self.sight = [()], None  # the picks may have been dropped meanwhile
            self.picked(app)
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
        rules = [f"{way}: {each}" for each in edit.kinds[:1] if edit.picks_before]
        if edit.kinds[0] == "a group's move":
            since = {
                "others were picked since": without(self.picks, edit.picks_before),
                "those left were let go": without(edit.picks_after, self.picks),
                "an earlier move": self.future[-2:-1] and self.future[-2].kinds[0] == edit.kinds[0],
            }
            rules += [*edit.kinds[1:], *those_that_hold(since)]
            is_remote = "from before a reload" in edit.kinds
            self._set(edit.picks_before, [in_sight, *[self.picks] * is_remote], through="an undo")
        else:
            self._set(self.picks, [edit.picks_before, in_sight], through="another's undo")
        self.anchor = None
        return self._act(f"Press {way}", lambda app: _travel(app, way), way, rules)

    def _look(self, app: App) -> Sight:
        self.sight = self.sight or look_at(app)
        return self.sight

    def _bar(self, picks: Picks) -> str:
        shown = self._shown(picks)
        return spell_bar(len(shown), self.table.board.points(shown), len(picks) - len(shown))


def _travel(app: App, way: str) -> None:
    app.press(way) if "+" in way else app.click(way)
