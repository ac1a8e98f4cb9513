from datetime import date, timedelta
from decimal import Decimal

from codesign.authoring import App, Draw, Entry, Upload

from ...books import SEED, THIS_MONTH, Expense
from ...pages import add_expense, edit_expense, submit_expense
from .facts import CARD, Facts, Rates, rates_file

DAY, VENDOR, TRANSFER = date(2025, 9, 11), "Ochre & Ash Glaze Supply", "Bank transfer"
RATE, OTHER_RATE = Decimal("0.8000"), Decimal("0.9125")


def amounts_are_changed_at_the_days_rate(app: App, facts: Facts, draw: Draw) -> None:
    won, amount = Decimal("1392.45"), draw.money("won", first="250000.00", low=90_000, high=900_000)
    _load(app, {DAY: {"KRW": won, "EUR": RATE}, DAY + timedelta(1): {"KRW": Decimal(1500)}})
    _spend(app, amount, "KRW", method=TRANSFER)
    for _ in app.revisits():
        app.detail("Amount").shows(facts.dollars(amount, won, TRANSFER))
        app.detail("Paid as").shows(amount).mentions("KRW")


def card_adds_its_fee(app: App, facts: Facts, draw: Draw) -> None:
    amount = draw.money("euros", first="80.02")
    _load(app, {DAY: {"EUR": RATE}})
    expense = _spend(app, amount, "EUR")
    app.detail("Amount").shows(dollars := facts.dollars(amount, RATE))
    app.open("/").figure("This month").shows(SEED.where(month=THIS_MONTH).total + dollars)
    edit_expense(app, expense.reference, {"Payment method": TRANSFER})
    app.detail("Amount").shows(facts.dollars(amount, RATE, TRANSFER))


def days_without_a_rate_look_back(app: App, facts: Facts, draw: Draw) -> None:
    amount, last_good = draw.money("euros", first="100.00"), DAY + timedelta(facts.stale_days)
    too_late = last_good + timedelta(1)
    _load(app, {DAY: {"EUR": RATE}, last_good: {"GBP": OTHER_RATE}, too_late + timedelta(1): {"EUR": OTHER_RATE}})
    submit_expense(app, Expense(VENDOR, amount, day=too_late), {"Currency": "EUR"})
    app.says("No rate for that day").field("Currency").mentions("EUR")
    app.fill({"Date": last_good}).click("Save expense")
    app.detail("Amount").shows(facts.dollars(amount, RATE))


def editing_keeps_the_foreign_amount(app: App, facts: Facts, draw: Draw) -> None:
    amount, later = draw.money("euros", first="100.00"), DAY + timedelta(1)
    _load(app, {DAY: {"EUR": RATE}, later: {"EUR": OTHER_RATE}})
    reference = _spend(app, amount, "EUR").reference
    edit_expense(app, reference, {"Date": later})
    app.detail("Amount").shows(facts.dollars(amount, OTHER_RATE))
    edit_expense(app, reference, {"Currency": "USD"})
    app.detail("Amount").shows(amount)
    app.region("Details").lacks("Paid as", "EUR")


def new_rates_revalue_what_they_touch(app: App, facts: Facts, draw: Draw) -> None:
    amount, later = draw.money("euros", first="100.00"), DAY + timedelta(2)
    _load(app, {DAY: {"EUR": RATE, "GBP": RATE}})
    _spend(app, amount, "EUR", later)
    _spend(app, amount, "GBP")
    _upload(app, rates_file({later - timedelta(1): {"EUR": OTHER_RATE}, DAY: {"EUR": Decimal("0.5")}}))
    app.says("1 expense revalued")
    total = SEED.where(month=THIS_MONTH).total + facts.dollars(amount, OTHER_RATE) + facts.dollars(amount, RATE)
    app.open("/").figure("This month").shows(total)
    app.open("/reports").figure("Month total").shows(total)


def what_the_bank_charged_is_final(app: App, facts: Facts, draw: Draw) -> None:
    charged = draw.money("dollars charged", first="131.07")
    _load(app, {DAY: {"EUR": RATE}})
    reference = _spend(app, Decimal(100), "EUR", date(2025, 8, 2), more={"Dollars charged": charged}).reference
    app.detail("Amount").shows(charged)
    edit_expense(app, reference, {"Date": DAY})
    _upload(app, rates_file({DAY: {"EUR": OTHER_RATE}}))
    app.says("0 expenses revalued").open(f"/expenses/{reference}").detail("Amount").shows(charged)
    edit_expense(app, reference, {"Dollars charged": ""})
    app.detail("Amount").shows(facts.dollars(Decimal(100), OTHER_RATE))


def bad_file_changes_nothing(app: App, facts: Facts, draw: Draw) -> None:
    _load(app, {DAY: {"EUR": RATE}})
    line = draw.integer("bad line", first=3, low=4, high=9)
    good = ["Date,EUR,CAD,", f"{DAY:%m/%d/%Y},0.5,1.4,", *(f"08/{day:02}/2025,0.9,1.4," for day in range(1, 10))]
    for number, spoiled in (
        (line, "08/20/2025,0,1.4,"),
        (line + 1, "08/21/2025,0.9,NaN,"),
        (line + 2, "20/08/2025,0.9,1.4,"),
    ):
        _upload(app, Upload("rates.csv", "\n".join([*good[: number - 1], spoiled, *good[number:]])))
        app.says(f"Line {number}")
    app.open("/expenses/new").field("Currency").satisfies(
        "not to offer CAD", lambda seen: "CAD" not in str(seen.options)
    )
    _spend(app, Decimal(100), "EUR")
    app.detail("Amount").shows(facts.dollars(Decimal(100), RATE))


def export_gives_both_amounts(app: App, facts: Facts, draw: Draw) -> None:
    amount, rent = draw.money("euros", first="100.00"), SEED["EX-0216"]
    _load(app, {DAY: {"EUR": RATE}})
    reference = _spend(app, amount, "EUR").reference
    file = app.open("/expenses").download("Export CSV")
    both = {"Amount": facts.dollars(amount, RATE), "Original amount": amount}
    for column, value in both.items():  # a claim each, so that the recheck can tell which one is typed in
        file.has_row({"Reference": reference, "Currency": "EUR"}, {column: value})
    file.has_row({"Reference": rent.reference, "Currency": "USD"}, dict.fromkeys(both, rent.amount))


def _upload(app: App, file: Upload) -> None:
    app.open("/").click("Rates").fill({"Rates file": file}).click("Upload rates")


def _load(app: App, rates: Rates) -> None:
    with app.scene():
        _upload(app, rates_file(rates))


def _spend(
    app: App, amount: Decimal, currency: str, day: date = DAY, method: str = CARD, more: dict[str, Entry] | None = None
) -> Expense:
    return add_expense(app, Expense(VENDOR, amount, day=day, method=method), {"Currency": currency, **(more or {})})
