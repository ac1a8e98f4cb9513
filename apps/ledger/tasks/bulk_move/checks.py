import calendar
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches

from codesign.authoring import App, Draw, Seen, Target

from ...books import CATEGORIES, SEED, THIS_MONTH, TODAY, Books, Expense
from ...pages import export, in_month
from .facts import Facts

PAGE_SIZE = 25
NOTED = [each.reference for each in SEED.expenses if each.notes and each.month != THIS_MONTH]


@dataclass(frozen=True)
class _Batch:
    """Three expenses of one month, each in a different category."""

    noted: Expense
    other: Expense
    settled: Expense  # already in the category that the others go to
    spare: str  # a fourth category

    @property
    def moved(self) -> tuple[Expense, Expense]:
        return self.noted, self.other

    @property
    def category(self) -> str:
        return self.settled.category

    @property
    def list_path(self) -> str:
        return in_month("/expenses", self.noted.month)


def controls_are_placed_as_filmed(app: App, facts: Facts, draw: Draw) -> None:
    def is_at_its_end(seen: Seen) -> bool:
        share = (seen.box.x + seen.box.width / 2 - line.x) / line.width
        return share < 0.1 if facts.boxes_on_left else share > 0.9

    def stands_by_the_table(place: Target) -> None:
        if facts.bar_on_top:
            place.is_above(rows.nth(0))
        else:
            rows.nth(-1).is_above(place)

    # A short list, on which a bar that sticks to the edge of the window covers no row.
    rows = app.open("/expenses?q=dinnerware").main().rows()
    row, move = app.row("EX-0168"), app.control("Move", exact=True)
    line = row.is_visible().look()[0].box
    row.css("input, label, [role=checkbox]", "the tick box").nth(0).satisfies(
        f"to be at the {'left' if facts.boxes_on_left else 'right'} end",
        is_at_its_end,
        lambda seen: f"it {seen.box.x - line.x:.0f} px along a row of {line.width:.0f} px",
    )
    stands_by_the_table(app.text(facts.hint))
    row.enter(True)
    stands_by_the_table(move)
    app.lacks(facts.hint)
    row.enter(False)
    app.mentions(facts.hint)
    move.is_absent()
    app.on_phone()
    row.enter(True)
    move.is_visible()
    app.fits_the_window()


def bar_counts_and_sums_the_ticked(app: App, facts: Facts, draw: Draw) -> None:
    def tallies(expenses: Sequence[Expense]) -> None:
        _says(app, facts.tally.format(count=len(expenses), sum=_sum(expenses)))

    number = draw.integer("page", first=1, low=2, high=5)
    page = _page(sorted(SEED.expenses, key=lambda each: (each.day, each.reference), reverse=True), number)
    ticked = [page[index] for index in draw.sample("rows", range(PAGE_SIZE), first=[1, 2, 4], size=3)]
    _tick(app.open(f"/expenses?page={number}"), ticked)
    tallies(ticked)
    app.main().figure("Total").shows(SEED.total)
    app.row(ticked[0].reference).enter(False)
    tallies(ticked[1:])
    app.fill({"Select all": True})
    tallies(page)


def move_counts_everywhere(app: App, facts: Facts, draw: Draw) -> None:
    batch = _batch(draw)
    books = SEED.plus(*(replace(each, category=batch.category) for each in batch.moved))
    month = batch.noted.month
    _move(app.open(batch.list_path), batch.moved, batch.category)
    app.open(in_month("/budgets", month))
    for _ in app.revisits():
        for category in (batch.category, batch.noted.category):
            app.row(category).cell("Spent").shows(books.where(month=month, category=category).total)
    line = app.open(in_month("/reports", month)).region("Totals by category").row(batch.category)
    line.cell(calendar.month_name[month.month]).shows(books.where(month=month, category=batch.category).total)
    export(app).includes(
        [{"Reference": each.reference, "Category": each.category, "Amount": each.amount} for each in books.expenses]
    )


def move_is_confirmed_in_place(app: App, facts: Facts, draw: Draw) -> None:
    found = [each for each in SEED.expenses if "for" in f"{each.vendor} {each.description} {each.notes}".lower()]
    page = _page(sorted(found, key=lambda each: (each.amount, each.reference)), 2)
    settled = page[draw.integer("row already there", first=0, low=1, high=len(page) - 1)]
    elsewhere = [each.reference for each in page if each.category != settled.category]
    size = draw.integer("number moved", first=2, low=3, high=4)
    moved = [SEED[each] for each in draw.sample("moved", elsewhere, first=elsewhere[:2], size=size)]
    _move(app.open("/expenses?q=for&sort=amount&dir=asc&page=2"), [settled, *moved], settled.category)
    _says(app, facts.confirmation.format(expenses=f"{size} expenses", sum=_sum(moved), category=settled.category))
    app.main().rows().lists([each.reference for each in page])


def moved_expenses_get_the_note(app: App, facts: Facts, draw: Draw) -> None:
    def with_note(expense: Expense) -> str:
        note = facts.note.format(old=expense.category, new=batch.category, day=f"{TODAY:%b %d, %Y}")
        return f"{expense.notes} {note}".strip()

    batch = _batch(draw)
    _move(app.open(batch.list_path), [*batch.moved, batch.settled], batch.category)
    _has_notes(_open(app, batch.other), with_note(batch.other))
    _has_notes(_open(app, batch.settled), batch.settled.notes)
    _open(app, batch.noted)
    for _ in app.revisits():
        _has_notes(app, with_note(batch.noted))


def undo_restores_each_expense(app: App, facts: Facts, draw: Draw) -> None:
    batch = _batch(draw)
    with app.scene():
        _move(app.open(batch.list_path), [batch.other], batch.spare)  # an earlier move, which must stand
        _move(app, batch.moved, batch.category)
        for each in batch.moved:
            app.row(each.reference).cell("Category").shows(batch.category)
    _says(app.click("Undo"), "Move undone.")
    app.row(batch.noted.reference).cell("Category").shows(batch.noted.category)
    app.main().rows().has_count(len(SEED.where(month=batch.noted.month)))
    _has_notes(_open(app, batch.noted), batch.noted.notes)
    app.open(batch.list_path)
    for _ in app.revisits():
        app.row(batch.noted.reference).cell("Category").shows(batch.noted.category)
        app.row(batch.other.reference).cell("Category").shows(batch.spare)


def _batch(draw: Draw) -> _Batch:
    """Every month has an expense in every category."""
    noted = SEED[draw.choice("expense with notes", NOTED, first="EX-0219")]
    rest = [each for each in CATEGORIES if each != noted.category]
    source, target, spare = draw.sample("categories", rest, first=["Shipping", "Marketing", "Equipment"], size=3)
    other, settled = (SEED.where(month=noted.month, category=each).expenses[0] for each in (source, target))
    return _Batch(noted, other, settled, spare)


def _page(expenses: Sequence[Expense], number: int) -> Sequence[Expense]:
    return expenses[(number - 1) * PAGE_SIZE : number * PAGE_SIZE]


def _sum(expenses: Sequence[Expense]) -> str:
    return f"${Books(tuple(expenses)).total:,.2f}"


def _open(app: App, expense: Expense) -> App:
    return app.open(f"/expenses/{expense.reference}")


def _tick(app: App, expenses: Sequence[Expense]) -> None:
    for each in expenses:
        app.row(each.reference).enter(True)


def _move(app: App, expenses: Sequence[Expense], category: str) -> None:
    _tick(app, expenses)
    app.fill({"Move to": category}).click("Move")


def _words(text: str) -> str:
    """Wording is compared without case, punctuation or thousands separators, which a video blurs."""
    words = re.findall(r"\d+\.\d+|\w+", re.sub(r"(?<=\d),(?=\d{3})", "", text.casefold()))
    return f" {' '.join(words)} "


def _says(app: App, sentence: str) -> None:
    def nearest_line(seen: Seen) -> str:
        return f'"{"".join(get_close_matches(sentence, seen.text.splitlines(), n=1, cutoff=0))}"'

    app.satisfies(f'to say "{sentence}"', lambda seen: _words(sentence) in _words(seen.text), nearest_line)


def _has_notes(app: App, notes: str) -> None:
    wanted = notes or "No notes"
    app.detail("Notes").satisfies(f'to read "{wanted}"', lambda seen: _words(seen.text) == _words(wanted))
