from collections.abc import Mapping
from datetime import date
from decimal import ROUND_DOWN, Decimal

from codesign.authoring import App, Draw, Entry, Month, Percent, Seen

from ...books import BUDGETS, CATEGORIES, MONTHS, SEED, THIS_MONTH, TODAY, Books
from ...pages import in_month, spend_more
from .facts import CENT, Facts

COLUMN = "Safe to spend"
CARD = "Daily allowance"
OLD_PERCENT = 85
EMPTY_MONTH = Month(2025, 11)


def budgets_match_the_note(app: App, facts: Facts, draw: Draw) -> None:
    books = spend_more(app, draw, SEED, category=facts.raised)
    app.open("/budgets")
    for category, amount in facts.changed.items():
        app.row(category).cell("Budget").shows(amount)
    app.row(facts.raised).cell("Remaining").shows(facts.remaining(facts.raised, books))
    app.open("/").figure("Budget left").shows(sum(facts.budgets.values()) - books.where(month=THIS_MONTH).total)


def budgets_page_warns_at_the_new_percentage(app: App, facts: Facts, draw: Draw) -> None:
    near, short = _either_side_of_the_warning(app, facts, draw)
    app.row(near).mentions("Near budget")
    app.row(short).mentions("On track")
    # With nothing spent, no row's percentage can be taken for the footnote's.
    app.open(in_month("/budgets", EMPTY_MONTH)).main().mentions(Percent(facts.percent)).lacks(Percent(OLD_PERCENT))


def dashboard_warns_at_the_new_percentage(app: App, facts: Facts, draw: Draw) -> None:
    near, short = _either_side_of_the_warning(app, facts, draw)
    alerts = app.open("/").region("Budget alerts")
    alerts.row(near).mentions("Near budget")
    alerts.lacks(short)


def column_gives_what_is_safe_to_spend(app: App, facts: Facts, draw: Draw) -> None:
    safe = facts.safe_to_spend(_as_in_the_note(app, facts, draw))
    for category, amount in safe.items():
        app.row(category).cell(COLUMN).shows(amount)
    row = app.row("Equipment")
    row.cell("Remaining").is_left_of(row.cell(COLUMN))
    row.cell(COLUMN).is_left_of(row.cell("Status"))
    app.on_phone().row("Equipment").mentions(safe["Equipment"])


def card_adds_up_the_column(app: App, facts: Facts, draw: Draw) -> None:
    safe = facts.safe_to_spend(_as_in_the_note(app, facts, draw))
    total = sum(safe.values(), Decimal(0))
    card = app.figure(CARD).nth(0)  # a footnote may name it again
    card.shows(total)
    app.figure("Remaining").nth(0).is_left_of(card)
    app.on_phone()
    card.shows(total)


def safe_amounts_show_only_where_they_apply(app: App, facts: Facts, draw: Draw) -> None:
    unbudgeted = draw.choice("no budget", ("Clay & Glazes", "Packaging", "Shipping", "Marketing"), first="Marketing")
    _set_budgets(app, {unbudgeted: ""})
    app.row("Equipment").cell(COLUMN).satisfies("to show an amount", _has_a_number)
    for category in (facts.spoken_for, unbudgeted):
        app.row(category).cell(COLUMN).satisfies("to show no amount", lambda seen: not _has_a_number(seen))
    for month in (draw.choice("earlier month", MONTHS[:-1], first=MONTHS[-2]), EMPTY_MONTH):
        app.open(in_month("/budgets", month)).main().mentions("Equipment").lacks(COLUMN, CARD)
    today = draw.choice("the books' date", (date(2025, 10, 12), date(2025, 12, 3)), first=TODAY)
    app.with_data("data/settings.csv", str(TODAY), str(today))
    app.open("/budgets").main().mentions(COLUMN, CARD)


def other_budgets_are_untouched(app: App, facts: Facts, draw: Draw) -> None:
    app.open("/budgets")
    for category, amount in BUDGETS.items():
        if category not in facts.changed:
            app.row(category).cell("Budget").shows(amount)


def _has_a_number(seen: Seen) -> bool:
    return any(map(str.isdigit, seen.text))


def _set_budgets(app: App, amounts: Mapping[str, Entry]) -> None:
    """Leaves this month's budgets open."""
    with app.scene():
        app.open("/budgets/edit").fill(amounts).click("Save budgets")
        app.heading("By category").is_visible()


def _as_in_the_note(app: App, facts: Facts, draw: Draw) -> Books:
    """Enters every budget that the note names, so that mishearing it does not also cost the sums built on them."""
    books = spend_more(app, draw, SEED)
    _set_budgets(app, {**facts.changed, facts.left_alone: BUDGETS[facts.left_alone]})
    return books


def _either_side_of_the_warning(app: App, facts: Facts, draw: Draw) -> tuple[str, str]:
    """Gives one category the largest budget that it is near, and another the smallest that it is not."""

    def largest_near(category: str) -> Decimal:
        spent = SEED.where(month=THIS_MONTH, category=category).total
        return (spent * 100 / facts.percent).quantize(CENT, ROUND_DOWN)

    near, short = draw.sample("near and not near", CATEGORIES, first=("Markets & Fairs", "Shipping"), size=2)
    _set_budgets(app, {near: largest_near(near), short: largest_near(short) + CENT})
    return near, short
