from collections.abc import Iterable
from datetime import date, timedelta
from decimal import Decimal
from random import Random

from codesign.authoring import App, Draw, Upload, Value

from ...books import MONTHS, SEED, THIS_MONTH, Expense
from ...pages import export
from .facts import CARD, STRANGERS, Facts, Line, LineMaker

BUTTON = "Import statement"
REFUSAL = "Nothing was imported"
WIDEST_GAP_PX = 48
OTHER_FILES = {
    "price list": Upload("prices.csv", "Item,Size,Price,In stock,Updated\r\nMug,12 oz,34.00,18,2025-09-02\r\n"),
    "photo": Upload("receipt.jpg", b"\xff\xd8\xff\xe0\x00\x10JFIF\x00" + bytes(range(256))),
}


def button_is_where_marked(app: App, facts: Facts, draw: Draw) -> None:
    page = app.open("/expenses").main()
    marked = page.control(facts.marked_button)
    button = page.control(BUTTON).is_left_of(marked)
    edge = marked.look()[0].box.x
    button.satisfies(
        f'to be right beside "{facts.marked_button}"',
        lambda seen: edge - seen.box.right <= WIDEST_GAP_PX,
        lambda seen: f"it {edge - seen.box.right:.0f} px away",
    )


def charges_become_expenses(app: App, facts: Facts, draw: Draw) -> None:
    statement = facts.statement(_number(facts, draw))
    _import(app, facts, statement.lines)
    app.open("/expenses")
    for _ in app.revisits():
        books = app.download("Export CSV")
        books.includes(
            [{**_entered(each), "Description": each.merchant} for each in statement.charges], as_entered=True
        )
        for credit in statement.credits:
            books.lacks_row({"Description": credit.merchant})


def merchants_are_filed_by_the_rules(app: App, facts: Facts, draw: Draw) -> None:
    rng = Random(_number(facts, draw))
    maker, amended, start = LineMaker(facts, rng), facts.amended, facts.amended_from
    filed = []
    for position, rule in enumerate(rng.sample(facts.rules, len(facts.rules))):
        keyword = rule.keyword.title() if position % 3 == 0 else rule.keyword
        day = start - timedelta(1) if rule.keyword == amended.keyword else None
        filed.append((maker.line(keyword, day), rule.vendor, rule.category))
    for day in (start, start + timedelta(rng.randint(1, 5))):
        filed.append((maker.line(amended.keyword, day), amended.vendor, amended.category))
    stranger = maker.line(rng.choice(STRANGERS))
    filed.append((stranger, stranger.merchant, facts.fallback))

    _import(app, facts, [line for line, _, _ in filed])
    export(app).includes(
        [{"Amount": line.amount, "Vendor": vendor, "Category": category} for line, vendor, category in filed]
    )


def duplicates_are_skipped(app: App, facts: Facts, draw: Draw) -> None:
    rng = Random(_number(facts, draw))
    maker, window = LineMaker(facts, rng), facts.window_days
    early, late, too_early, too_late, namesake = rng.sample(facts.recognisable(by_card=True), 5)
    twin = maker.line(rng.choice(facts.rules).keyword)
    skipped = [maker.repeat(early, -window), maker.repeat(late, window)]
    added = [
        maker.repeat(too_early, -window - 1),
        maker.repeat(too_late, window + 1),
        maker.repeat(rng.choice(facts.recognisable(by_card=False))),
        maker.line(rng.choice(STRANGERS), namesake.day + timedelta(1), namesake.amount),
        twin,
        twin,
    ]

    for _ in range(2):  # the second time, every line is in the books
        _import(app, facts, skipped + added)
    books = export(app).includes([_entered(each) for each in added])
    for line in skipped:
        books.lacks_row(_entered(line))
    books.has_rows(len(SEED) + len(added))


def result_is_shown(app: App, facts: Facts, draw: Draw) -> None:
    statement = facts.statement(_number(facts, draw))
    _import(app, facts, statement.lines)
    app.figure("Amount added").shows(sum((each.amount for each in statement.charges), Decimal(0)))
    app.figure("Expenses added").shows(len(statement.charges))
    app.figure("Credits skipped").shows(len(statement.credits))
    app.figure("Duplicates skipped").shows(len(statement.duplicates))


def dashboard_follows_the_import(app: App, facts: Facts, draw: Draw) -> None:
    charges = facts.statement(_number(facts, draw)).charges
    books = SEED.plus(*(Expense(each.merchant, each.amount, day=each.day) for each in charges))
    _import(app, facts, charges)
    app.open("/").figure("Total spent").shows(books.total)
    app.figure("This month").shows(books.where(month=THIS_MONTH).total)
    app.region("Monthly spending").chart().has_bars([books.where(month=each).total for each in MONTHS])


def wrong_file_changes_nothing(app: App, facts: Facts, draw: Draw) -> None:
    good, damaged, *others = facts.statement(_number(facts, draw)).charges
    no_such_day = date(2025, 9, 1).strftime(facts.date_format.replace("%d", "31"))
    damage = {"amount": {"amount": "#VALUE!"}, "date": {"bought": no_such_day, "posted": no_such_day}}
    last_row = facts.cells(damaged) | damage[draw.choice("unreadable", list(damage), first="amount")]

    _upload(app, OTHER_FILES[draw.choice("other file", list(OTHER_FILES), first="price list")])
    app.mentions(REFUSAL)
    _upload(app, Upload("statement.csv", facts.as_csv(others, last_row)))
    app.mentions(REFUSAL)
    _import(app, facts, [good])  # or refusing every file would pass
    export(app).has_rows(len(SEED) + 1).has_row({"Amount": good.amount})


def _number(facts: Facts, draw: Draw) -> int:
    """Every line of an upload follows from this. The first judge's is that of the attached statement."""
    return draw.integer("statement number", first=facts.sample_number, low=1, high=10**9)


def _entered(line: Line) -> dict[str, Value]:
    return {"Amount": line.amount, "Date": line.day, "Payment method": CARD}


def _upload(app: App, file: Upload) -> None:
    app.open("/expenses").click(BUTTON).fill({"Statement file": file}).click("Upload")


def _import(app: App, facts: Facts, lines: Iterable[Line]) -> None:
    _upload(app, Upload("statement.csv", facts.as_csv(lines)))
