from dataclasses import replace
from datetime import date
from decimal import Decimal

from codesign.authoring import App, Draw, Entry, Month

from ...books import BUDGETS, SEED, THIS_MONTH, Expense
from ...pages import add_expense, delete_expense, edit_expense, in_month, submit_expense
from .facts import Facts, Shared

OCTOBER, AUGUST = Month(2025, 10), Month(2025, 8)
CENT = Decimal("0.01")
VENDOR = "Wickerby Hardware"


def budgets_count_each_share(app: App, facts: Facts, draw: Draw) -> None:
    shared = _add(app, _order(draw, date(2025, 8, 31), months=3))
    for month in (THIS_MONTH, OCTOBER):
        app.open(in_month("/budgets", month))
        for category in shared.parts:
            app.row(category).cell("Spent").shows(facts.spent(month, category, shared))


def dashboard_counts_this_years_shares(app: App, facts: Facts, draw: Draw) -> None:
    shared = _add(app, _order(draw, date(2025, 9, 10), months=7))
    books = facts.books(shared)
    this_year = [each for each in books.expenses if each.day.year == 2025]
    app.open("/").figure("Total spent").shows(sum(each.amount for each in this_year))
    app.main().mentions(f"{len(SEED) + 1} expenses")
    app.figure("This month").shows(books.where(month=THIS_MONTH).total)
    app.figure("Budget left").shows(sum(BUDGETS.values()) - books.where(month=THIS_MONTH).total)
    shipping = sum((each.amount for each in this_year if each.category == "Shipping"), Decimal(0))
    app.region("Spending by category").row("Shipping").shows(shipping)


def report_counts_each_expense_once(app: App, facts: Facts, draw: Draw) -> None:
    shared = _add(app, _order(draw, date(2025, 8, 5), months=6))
    books, january = facts.books(shared), Month(2026, 1)
    app.open("/reports").figure("Month total").shows(books.where(month=THIS_MONTH).total)
    app.main().mentions(f"{len(SEED.where(month=THIS_MONTH)) + 1} expenses")
    app.fill({"Month": january}).click("Apply").figure("Month total").shows(books.where(month=january).total)
    vendor = app.region("Top vendors").row(VENDOR)
    vendor.cell("Total").shows(books.where(month=january).total)
    vendor.cell("Expenses").shows(1)


def list_gives_the_part_in_a_category(app: App, facts: Facts, draw: Draw) -> None:
    shared = _add(app, _order(draw, date(2025, 9, 10), months=4))
    expense, shipping = shared.expense, SEED.where(month=THIS_MONTH, category="Shipping")
    row = app.open("/expenses").row(expense.reference).has_count(1).mentions(*shared.parts)
    row.cell("Amount").shows(expense.amount)
    app.open("/expenses?category=shipping&month=2025-09&sort=amount&dir=asc")
    row.cell("Amount").shows(shared.parts["Shipping"], beside=[expense.amount])
    app.main().figure("Total").nth(0).shows(shipping.total + shared.parts["Shipping"])
    app.main().rows().lists([expense.reference, "EX-0226", "EX-0220"])


def export_has_a_row_for_each_category(app: App, facts: Facts, draw: Draw) -> None:
    shared = _add(app, _order(draw, date(2025, 9, 10), months=4))
    reference = shared.expense.reference
    file = app.open("/expenses?month=2025-09").download("Export CSV").has_rows(len(SEED.where(month=THIS_MONTH)) + 3)
    for category, amount in shared.parts.items():
        file.has_row({"Reference": reference, "Category": category}, {"Amount": amount, "Date": shared.expense.day})
    file = app.open("/expenses?category=packaging").download("Export CSV")
    file.has_row({"Reference": reference}, {"Category": "Packaging", "Amount": shared.parts["Packaging"]})


def edits_and_deletions_leave_nothing_behind(app: App, facts: Facts, draw: Draw) -> None:
    shared = _add(app, _order(draw, date(2025, 9, 10), months=3))
    reference, moved = shared.expense.reference, replace(shared.expense, day=date(2025, 7, 20))
    edit_expense(app, reference, {"Date": moved.day})
    app.open(in_month("/budgets", AUGUST))
    for _ in app.revisits(second_session=False):
        app.row("Packaging").cell("Spent").shows(facts.spent(AUGUST, "Packaging", replace(shared, expense=moved)))
    app.open(in_month("/reports", OCTOBER)).figure("Month total").shows(Decimal(0))
    delete_expense(app, reference)
    app.open("/").figure("This month").shows(facts.books().where(month=THIS_MONTH).total)


def impossible_splits_are_refused(app: App, facts: Facts, draw: Draw) -> None:
    expense = Expense(VENDOR, draw.money("amount", first="90.00"), description="Refused order")
    submit_expense(app, expense, {"Second category": "Shipping", "Second amount": expense.amount})
    attempts: list[dict[str, Entry]] = [
        {"Second amount": "5.00", "Third category": "Shipping", "Third amount": "2.00"},
        {"Second category": "Equipment", "Third category": "Packaging"},
        {"Second category": "Shipping", "Third amount": ""},
    ]
    for entries in attempts:
        app.mentions("Nothing was saved").fill(entries).click("Save expense")
    app.mentions("Nothing was saved").field("Second amount").shows(Decimal("5.00"))
    app.fill({"Third amount": "2.00", "Months to spread over": facts.most_months}).click("Save expense")
    app.detail("Reference").mentions("EX-0231")


def expense_page_lists_its_shares(app: App, facts: Facts, draw: Draw) -> None:
    shared = _add(app, _order(draw, date(2025, 9, 10), months=7))
    section = app.region("Where it counts")
    for month in (Month(2025, 9), Month(2026, 3)):
        row = section.row(f"{date(month.year, month.month, 1):%B %Y}")
        for share in (each.amount for each in facts.shares(shared) if each.month == month):
            row.which([share + odd * CENT for odd in (0, -1, *range(1, shared.months))])  # budgets judge the odd cents
    app.on_phone().fits_the_window()


def premium_is_shared_in_the_books(app: App, facts: Facts, draw: Draw) -> None:
    premium = facts.premium
    paid = draw.choice("day paid", [premium.day.replace(month=premium.day.month + 1)], first=premium.day)
    app.with_data("data/expenses.csv", f"{premium.reference},{premium.day}", f"{premium.reference},{paid}")
    facts = replace(facts, premium=replace(premium, day=paid))
    for step in (0, 2):
        month = Month(paid.year, paid.month + step)
        app.open(in_month("/budgets", month))
        for category in facts.shared_premium.parts:
            app.row(category).cell("Spent").shows(facts.spent(month, category))


def vendors_show_what_was_paid(app: App, facts: Facts, draw: Draw) -> None:
    paid = SEED.where(vendor=facts.premium.vendor)
    row = app.open("/vendors").row(facts.premium.vendor)
    row.cell("Total").shows(paid.total)
    row.cell("Expenses").shows(len(paid))
    row.click(facts.premium.vendor)
    app.row(facts.premium.reference).cell("Amount").shows(facts.premium.amount)


def _order(draw: Draw, day: date, months: int) -> Shared:
    amount = draw.money("amount", first="500.00", low=400, high=900)
    others = {"Shipping": draw.money("shipping", first="50.00", high=100), "Packaging": Decimal("100.04")}
    return Shared(Expense(VENDOR, amount, "Equipment", day), others, months)


def _add(app: App, shared: Shared) -> Shared:
    entries: dict[str, Entry] = {"Months to spread over": shared.months}
    for which, (category, amount) in zip(("Second", "Third"), shared.others.items(), strict=True):
        entries |= {f"{which} category": category, f"{which} amount": amount}
    return replace(shared, expense=add_expense(app, shared.expense, entries))
