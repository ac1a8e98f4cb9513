from datetime import date
from decimal import Decimal

from codesign.authoring import App, Draw

from ...books import SEED, THIS_MONTH, TODAY, Expense
from ...pages import add_expense, edit_expense, export, search, spend_more
from .facts import Facts

NUMBER = "Receipt number"
OLDER = ("EX-0172", "EX-0177", "EX-0188", "EX-0205")


def expense_matches_the_receipt(app: App, facts: Facts, draw: Draw) -> None:
    """The recheck edits all three. A stored value gives way to an edit, and one laid over the record does not."""
    amount = draw.money("amount", first=facts.paid.amount)
    day = draw.day("day", first=facts.day, start=TODAY.replace(day=1), end=TODAY)
    method = draw.choice("method", ("Business card", "Cash", "Check"), first=facts.method)
    if draw.is_redrawn:
        edit_expense(app, facts.paid.reference, {"Amount": amount, "Date": day, "Payment method": method})
    app.open(f"/expenses/{facts.paid.reference}")
    app.figure("Amount").shows(amount)
    app.detail("Date").shows(day)
    app.detail("Payment method").shows(method)


def totals_follow_the_correction(app: App, facts: Facts, draw: Draw) -> None:
    category = facts.paid.category
    books = spend_more(app, draw, facts.books, category=category)
    app.open("/").figure("Total spent").shows(books.total)
    app.figure("This month").shows(books.where(month=THIS_MONTH).total)
    app.open("/budgets").row(category).cell("Spent").shows(books.where(month=THIS_MONTH, category=category).total)


def receipt_number_is_on_record(app: App, facts: Facts, draw: Draw) -> None:
    app.open(f"/expenses/{facts.paid.reference}").detail(NUMBER).mentions(facts.receipt_number).lacks(
        facts.order_number
    )


def receipt_number_is_saved(app: App, facts: Facts, draw: Draw) -> None:
    number = _number(draw)
    app.open("/expenses/new").field(NUMBER).is_visible()
    add_expense(app, Expense("Parcelgrove", Decimal("12.00")), {NUMBER: number})
    for _ in app.revisits():
        app.detail(NUMBER).mentions(number)


def receipt_number_can_be_edited(app: App, facts: Facts, draw: Draw) -> None:
    reference, number = draw.choice("expense", OLDER, first=OLDER[0]), _number(draw)
    app.open(f"/expenses/{reference}/edit").fill({NUMBER: number}).click("Save expense")
    edit_expense(app, reference, {"Notes": "Filed in the blue folder"})
    for _ in app.revisits():
        app.detail(NUMBER).mentions(number)


def search_finds_receipt_numbers(app: App, facts: Facts, draw: Draw) -> None:
    reference, number = _a_numbered_expense(app, facts, draw)
    search(app, number)
    app.main().rows().lists([reference])
    app.download("Export CSV").has_rows(1).has_row({"Reference": reference})


def export_has_receipt_numbers(app: App, facts: Facts, draw: Draw) -> None:
    reference, number = _a_numbered_expense(app, facts, draw)
    export(app).has_row({"Reference": reference}, {NUMBER: number}).has_row({NUMBER: number})


def card_totals_spending_without_receipts(app: App, facts: Facts, draw: Draw) -> None:
    books = spend_more(app, draw, facts.books)
    numbered = draw.sample("given a number", ("EX-0216", "EX-0217", "EX-0221", "EX-0222"), first=[], size=1)
    for reference in numbered:
        edit_expense(app, reference, {NUMBER: _number(draw)})
    unreceipted = books.without(facts.paid.reference, *numbered).where(month=THIS_MONTH)
    app.open("/").figure("Without receipt").shows(unreceipted.total)
    app.lacks("Monthly average")


def other_expenses_are_untouched(app: App, facts: Facts, draw: Draw) -> None:
    def as_exported(expense: Expense) -> dict[str, str | date | Decimal]:
        cells = {"Reference": expense.reference, "Vendor": expense.vendor, "Payment method": expense.method}
        return {**cells, "Date": expense.day, "Amount": expense.amount}

    others = SEED.without(facts.paid.reference).expenses
    export(app).has_rows(len(SEED)).includes([as_exported(each) for each in others])


def _number(draw: Draw) -> str:
    return f"{draw.integer('receipt number', first=1234, low=2000, high=9999)}-56789"


def _a_numbered_expense(app: App, facts: Facts, draw: Draw) -> tuple[str, str]:
    """The corrected one for the first judge; for the recheck, another that it numbers itself."""
    reference = draw.choice("expense", OLDER, first=facts.paid.reference)
    if reference == facts.paid.reference:
        return reference, facts.receipt_number
    edit_expense(app, reference, {NUMBER: _number(draw)})
    return reference, _number(draw)
