"""Checks and values that several conformance sets have in common."""

from datetime import date

SOON = date(2024, 6, 3)  # also a date if its day and month are swapped
SOON_SWAPPED = date(2024, 3, 6)
NEXT_YEAR = date(2025, 1, 23)
TOO_LATE = date(2024, 8, 27)  # a week past the last day that a bounded calendar offers
METHOD = "Rest the dough overnight"
STEPS = ["Weigh", "Knead", "Shape", "Bake"]
LOAVES = [24, 15, 48, 36, 57]
LOAVES_LAST_WEEK = [51, 33, 12, 42, 21]


def saved(app, words):
    app.main().says(f"Saved: {words}")


def picks(label):
    """Enters the value, which the app must then have. The twin is a value that the field does not take."""

    def check(app, value):
        app.fill({label: value})
        saved(app, value)

    return check


def enters(label, entry):
    """Enters a fixed entry. The value is what the app must then have, and the twin is a wrong expectation."""

    def check(app, expected):
        app.fill({label: entry})
        saved(app, expected)

    return check


def picks_and_reads_back(app, city):
    app.fill({"City": "Berlin"})
    app.field("City").shows(city)


def orders_a_fruit(app, fruit):
    app.fill({"Fruits": fruit})
    app.click("Place order")  # the open list covers this button
    app.main().says(f"Ordered: {fruit}")


def books_a_holiday(app, end):
    app.fill({"Start date": date(2024, 4, 8), "End date": date(2024, 4, 26)})
    saved(app, f"2024-04-08 to {end}")


def swaps_a_spread(app, ticked):
    app.fill({"Butter": False, "Jam": True})
    app.field(ticked).is_checked()
    saved(app, "Honey, Jam")


def clicks_along_the_slider(app, value):
    app.field("Sweetness").click_at(0.8, 0.5)
    saved(app, value)


def deletes_the_recipe(app, report):
    app.click("Delete recipe")
    app.confirm("Delete")
    app.main().says(report)


def adds_a_recipe(app, fruit):
    app.click("New recipe")
    app.dialog().fill({"Title": "Summer tart", "Fruit": fruit})
    app.dialog().click("Save")
    saved(app, f"Summer tart, {fruit}")


def renames_the_recipe(app, title):
    app.click("Rename recipe")
    app.dialog().fill({"Title": "Milk bread"})
    app.dialog().click("Save")
    app.dialog().is_absent()
    saved(app, title)


def reads_the_invoice(app, amount):
    app.click("Show invoice")
    app.dialog().detail("Amount due").shows(amount)
    app.dialog().click("Close")
    app.dialog().is_absent()


def chooses_an_action(app, action):
    app.click("Actions")
    app.click(action)
    saved(app, action)


def moves_to_a_shelf(app, shelf):
    app.click("Actions")
    app.click("Move to")
    app.click(shelf)
    saved(app, shelf)


def reads_a_cell(batch, column):
    def check(app, value):
        app.row(batch).cell(column).shows(value)

    return check


def sorts_by_fruit(app, upper):
    app.click("Fruit")
    app.row(upper).is_above(app.row("Batch 2021"))


def sorts_dearest_first(app, upper):
    app.click("Cost")
    app.row(upper).is_above(app.row("Batch 2398"))


def ships_a_batch(app, batch):
    app.row(batch).click("Ship")
    saved(app, batch)


def edits_a_cell(app, fruit):
    app.row("Batch 2004").cell("Fruit").click(twice=True)
    app.press("Control+a")
    app.type("Quince")
    app.press("Enter")
    app.row("Batch 2004").cell("Fruit").shows(fruit)


def replaces_the_method(app, expected):
    app.fill({"Method": METHOD})
    saved(app, expected)
    app.main().lacks("Fold gently")


def bolds_by_button(app, button):
    app.field("Method").click()
    app.press("Control+a")
    app.click(button)
    saved(app, "bold Fold gently")


def bolds_by_keys(app, keys):
    app.field("Method").click()
    app.press("End")
    app.press("Shift+Home")
    app.press(keys)
    saved(app, "bold Fold gently")


def drags_a_step_up(app, order):
    app.row("Shape").drag_to(app.row("Weigh"))
    app.rows().lists(order)


def drags_a_step_down(app, order):
    app.row("Weigh").drag_to(app.row("Shape"), at=(0.5, 0.7))
    saved(app, ", ".join(order))


def drags_a_card_across(app, lane):
    app.text("Shape").drag_to(app.region("Started"), at=(0.5, 0.5))
    saved(app, "Shape in Started")
    app.region(lane).mentions("Shape")


def has_sideways_bars(app, amounts):
    app.chart().has_bars(amounts, sideways=True)


def has_the_bars(app, amounts):
    app.chart().has_bars(amounts)


def redraws_the_bars(app, amounts):
    app.click("Show last week")
    app.chart().has_bars(amounts)


def hovers_the_middle_day(app, loaves):
    app.chart().hover_at(0.5, 0.5)
    app.figure("Loaves").shows(loaves)
