"""How to drive the ledger's existing screens, and the `keep` checks that its tasks share."""

import re
from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from decimal import Decimal

from codesign.authoring import App, Download, Draw, Entry, Month

from .books import CATEGORIES, SEED, THIS_MONTH, TODAY, Books, Expense


def in_month(path: str, month: Month) -> str:
    return f"{path}?month={month.year}-{month.month:02}"


def submit_expense(app: App, expense: Expense, more: Mapping[str, Entry] | None = None) -> None:
    entries: dict[str, Entry] = {
        "Date": expense.day,
        "Vendor": expense.vendor,
        "Description": expense.description,
        "Category": expense.category,
        "Amount": expense.amount,
        "Payment method": expense.method,
    }
    app.open("/expenses/new").fill({**entries, **(more or {})}).click("Save expense")


def add_expense(app: App, expense: Expense, more: Mapping[str, Entry] | None = None) -> Expense:
    """As part of a scene. Gives it back with the reference that the app chose, and leaves its page open."""
    with app.scene():
        submit_expense(app, expense, more)
        app.detail("Vendor").mentions(expense.vendor)
        reference = app.detail("Reference").satisfies("to be like EX-0231", lambda seen: "EX-" in seen.text).look()[0]
    return replace(expense, reference=re.findall(r"EX-\w*", reference.text)[0])


def edit_expense(app: App, reference: str, entries: Mapping[str, Entry]) -> None:
    with app.scene():
        app.open(f"/expenses/{reference}/edit").fill(entries).click("Save expense")
        app.detail("Reference").mentions(reference)


def delete_expense(app: App, reference: str) -> None:
    with app.scene():
        app.open(f"/expenses/{reference}").click("Delete").confirm("Delete expense", "Delete")


def spend_more(app: App, draw: Draw, books: Books, *, category: str = "Equipment", day: date = TODAY) -> Books:
    """Nothing for the first judge. The recheck adds an expense, which a typed-in figure will not follow."""
    if not (amount := draw.money("added expense", first="0")):
        return books
    return books.plus(add_expense(app, Expense("Wickerby Hardware", amount, category, day)))


def search(app: App, words: str) -> None:
    app.open("/expenses").fill({"Search": words}).click("Apply")


def export(app: App) -> Download:
    return app.open("/expenses").download("Export CSV")


def expenses_can_be_added(app: App, facts: object, draw: Draw) -> None:
    expense = Expense(
        draw.words("vendor", first="Corner Stamps"),
        draw.money("amount", first="10.00"),
        draw.choice("category", CATEGORIES, first="Shipping"),
    )
    submit_expense(app, expense)
    app.open("/expenses")
    for _ in app.revisits():
        app.row(expense.vendor).mentions(expense.category, TODAY).cell("Amount").shows(expense.amount)


def editing_updates_the_dashboard(app: App, facts: object, draw: Draw) -> None:
    rent, amount = SEED["EX-0216"], draw.money("rent", first="1500.00", low=1000, high=1400)
    with app.scene():
        before = app.open("/").figure("This month").amount()
    edit_expense(app, rent.reference, {"Amount": amount})
    app.open("/").figure("This month").shows(before - rent.amount + amount)


def filters_narrow_the_list(app: App, facts: object, draw: Draw) -> None:
    category = draw.choice("category", ("Shipping", "Rent & Utilities"), first="Shipping")
    month = Month(2025, draw.integer("month", first=3, low=1, high=6))
    wanted = SEED.where(month=month, category=category)
    app.open("/expenses").fill({"Category": category, "Month": month}).click("Apply")
    app.main().rows().has_count(len(wanted))
    app.main().figure("Total").shows(wanted.total)


def budgets_can_be_edited(app: App, facts: object, draw: Draw) -> None:
    amount = Decimal(draw.integer("budget", first=1000, low=600, high=990))
    app.open(in_month("/budgets", THIS_MONTH)).click("Edit budgets").fill({"Shipping": amount}).click("Save budgets")
    for _ in app.revisits():
        app.row("Shipping").cell("Budget").shows(amount)


def pages_fit_a_phone(app: App, facts: object, draw: Draw) -> None:
    app.on_phone()
    for path, heading in (("/", "Dashboard"), ("/expenses", "Expenses"), ("/budgets", "Budgets")):
        app.open(path).heading(heading).is_visible()
        app.fits_the_window()
