"""Cases on fourteen more libraries, written without sight of the judge, each as (id, page, check, right, wrong).

`check(app, right)` must pass on the open page, and `check(app, wrong)` must fail.
"""

from datetime import date
from decimal import Decimal

from support.twins import twin_test

SOON = date(2024, 6, 3)  # also a date if its day and month are swapped
SOON_SWAPPED = date(2024, 3, 6)
NEXT_YEAR = date(2025, 1, 23)
TOO_LATE = date(2024, 8, 27)  # a week past the last day that a bounded calendar offers
METHOD = "Rest the dough overnight"
STEPS = ["Weigh", "Knead", "Shape", "Bake"]
LOAVES = [24, 15, 48, 36, 57]
LOAVES_LAST_WEEK = [51, 33, 12, 42, 21]


def _saved(app, words):
    app.main().says(f"Saved: {words}")


# Fields


def picks(label):
    """Enters the value, which the app must then have. The twin is a value that the field does not take."""

    def check(app, value):
        app.fill({label: value})
        _saved(app, value)

    return check


def enters(label, entry):
    """Enters a fixed entry. The value is what the app must then have, and the twin is a wrong expectation."""

    def check(app, expected):
        app.fill({label: entry})
        _saved(app, expected)

    return check


def picks_and_reads_back(app, fruit):
    app.fill({"Fruit": "Peach"})
    app.field("Fruit").shows(fruit)


def books_a_holiday(app, end):
    app.fill({"Holiday": "04/08/2024 - 04/26/2024"})
    app.press("Tab")
    _saved(app, f"2024-04-08 to {end}")


def reads_the_date_back(app, day):
    app.fill({"Pickup date": SOON})
    app.field("Pickup date").shows(day)


def turns_on_and_off(app, state):
    app.fill({"Text reminders": True})
    app.field("Text reminders").is_checked()
    app.fill({"Text reminders": False})
    _saved(app, state)


def turns_one_switch_on(app, label):
    app.fill({"Text reminders": True})
    _saved(app, "on")
    app.field(label).is_checked()


# Dialogs and menus


def deletes_the_recipe(app, report):
    app.click("Delete recipe")
    app.confirm("Delete")
    app.main().says(report)


def adds_a_recipe(app, size):
    app.click("New recipe")
    app.dialog().fill({"Title": "Summer tart", "Size": size})
    app.dialog().click("Save")
    _saved(app, f"Summer tart, {size}")


def renames_the_recipe(app, title):
    app.click("Rename recipe")
    app.dialog().fill({"Title": "Milk bread"})
    app.dialog().click("Save")
    app.dialog().is_absent()
    _saved(app, title)


def reads_the_invoice(app, amount):
    app.click("Show invoice")
    app.dialog().detail("Amount due").shows(amount)
    app.dialog().click("Done")
    app.dialog().is_absent()


def chooses_an_action(app, action):
    app.click("Actions")
    app.click(action)
    _saved(app, action)


def moves_to_a_shelf(app, shelf):
    app.click("Actions")
    app.click("Move to")
    app.click(shelf)
    _saved(app, shelf)


# Virtual grids


def reads_a_cell(batch, column):
    def check(app, value):
        app.row(batch).cell(column).shows(value)

    return check


def selects_a_batch(app, batch):
    app.row(batch).cell("Fruit").click()
    _saved(app, batch)


def sorts_fewest_jars_first(app, upper):
    app.click("Jars")
    app.row(upper).is_above(app.row("Batch 2008"))


def edits_a_cell(app, fruit):
    app.row("Batch 2004").cell("Fruit").click(twice=True)
    app.press("Control+a")
    app.type("Quince")
    app.press("Enter")
    app.row("Batch 2004").cell("Fruit").shows(fruit)


# Rich text


def replaces_the_method(app, expected):
    app.fill({"Method": METHOD})
    _saved(app, expected)
    app.main().lacks("Fold gently")


def bolds_by_button(app, button):
    app.field("Method").click()
    app.press("Control+a")
    app.click(button)
    _saved(app, "bold Fold gently")


def bolds_by_keys(app, keys):
    app.field("Method").click()
    app.press("End")
    app.press("Shift+Home")
    app.press(keys)
    _saved(app, "bold Fold gently")


# Drag and drop


def drags_a_step_up(app, order):
    app.row("Shape").drag_to(app.row("Weigh"))
    app.rows().lists(order)


def drags_a_step_down(app, order):
    app.row("Weigh").drag_to(app.row("Shape"), at=(0.5, 0.7))
    _saved(app, ", ".join(order))


def drags_a_card_across(app, lane):
    app.text("Shape").drag_to(app.region("Started"), at=(0.5, 0.5))
    app.main().says("Shape in Started")
    app.region(lane).mentions("Shape")


# Charts


def has_the_bars(app, amounts):
    app.chart().has_bars(amounts)


def redraws_sideways_bars(app, amounts):
    app.click("Show last week")
    app.chart().has_bars(amounts, sideways=True)


def hovers_the_middle_day(app, loaves):
    app.chart().hover_at(0.5, 0.5)
    app.figure("Loaves").shows(loaves)


def hovers_the_last_day(app, loaves):
    app.chart().hover_at(0.95, 0.5)
    app.figure("Loaves").shows(loaves)


CASES = [
    # Selects and comboboxes
    ("garden-search", "garden/search", picks("City"), "Tallinn", "Gotham"),
    ("garden-multiple", "garden/multiple", picks("Fruits"), "Lemon", "Durian"),
    ("wordpress-combobox", "wordpress/combobox", picks("City"), "Valencia", "Gotham"),
    ("wordpress-select", "wordpress/select", picks_and_reads_back, "Peach", "Pear"),
    ("wordpress-tokens", "wordpress/tokens", enters("Fruits", "Cherry"), "Cherry", "Grape"),
    ("forge-select", "forge/list", picks("City"), "Warsaw", "Gotham"),
    ("forge-autocomplete", "forge/autocomplete", picks("City"), "Porto", "Gotham"),
    ("w2ui-list", "w2ui/list", picks("City"), "Lisbon", "Gotham"),
    ("w2ui-multiple", "w2ui/multiple", picks("Fruits"), "Mango", "Durian"),
    # Date pickers
    ("garden-date", "garden/date", enters("Pickup date", NEXT_YEAR), NEXT_YEAR, date(2024, 1, 23)),
    ("wordpress-calendar", "wordpress/calendar", picks("Pickup date"), SOON, date(2024, 6, 2)),  # a Sunday
    ("forge-date", "forge/date", enters("Pickup date", SOON), SOON, SOON_SWAPPED),
    ("forge-calendar", "forge/calendar", picks("Pickup date"), SOON, TOO_LATE),
    ("w2ui-date", "w2ui/date", enters("Pickup date", SOON), SOON, SOON_SWAPPED),
    ("daterange-single", "daterange/single", enters("Pickup date", NEXT_YEAR), NEXT_YEAR, date(2024, 1, 23)),
    ("daterange-range", "daterange/range", books_a_holiday, date(2024, 4, 26), date(2024, 4, 5)),
    ("garden-date-shown", "garden/date", reads_the_date_back, SOON, SOON_SWAPPED),
    # Switches
    ("garden-switch", "garden/toggle", enters("Text reminders", False), "off", "on"),
    ("wordpress-switch", "wordpress/toggle", enters("Text reminders", True), "on", "off"),
    ("forge-switch", "forge/toggle", enters("Text reminders", True), "on", "off"),
    ("onsen-switch", "onsen/toggle", turns_one_switch_on, "Text reminders", "Email receipts"),
    ("forge-switch-twice", "forge/toggle", turns_on_and_off, "off", "on"),
    # Sliders
    ("garden-slider", "garden/slider", picks("Servings"), 9, 20),
    ("wordpress-slider", "wordpress/slider", picks("Hydration"), 75, 100),
    ("forge-slider", "forge/slider", picks("Oven temperature"), 170, 100),
    ("ionrange-plain", "ionrange/plain", picks("Servings"), 9, 20),
    ("ionrange-stepped", "ionrange/stepped", picks("Oven temperature"), 170, 100),
    # Dialogs
    ("garden-confirm", "garden/confirm", deletes_the_recipe, "Deleted: Brioche", "Kept: Brioche"),
    ("garden-drawer", "garden/drawer", reads_the_invoice, Decimal("64.25"), Decimal("58.00")),
    ("wordpress-modal", "wordpress/modal", renames_the_recipe, "Milk bread", "Brioche"),
    ("forge-dialog", "forge/dialog", adds_a_recipe, "Large", "Huge"),
    ("onsen-confirm", "onsen/confirm", deletes_the_recipe, "Deleted: Brioche", "Kept: Brioche"),
    ("w2ui-confirm", "w2ui/confirm", deletes_the_recipe, "Deleted: Brioche", "Kept: Brioche"),
    # Menus. Archive is disabled where it is the twin and is shown.
    ("garden-menu", "garden/menu", chooses_an_action, "Duplicate", "Archive"),
    ("wordpress-menu", "wordpress/menu", chooses_an_action, "Rename", "Archive"),
    ("forge-submenu", "forge/menu", moves_to_a_shelf, "Pastries", "Drinks"),
    ("onsen-sheet", "onsen/sheet", chooses_an_action, "Print", "Archive"),
    ("w2ui-menu", "w2ui/menu", chooses_an_action, "Duplicate", "Archive"),
    # Virtual grids. A read cell's twin is the value in the next row.
    ("w2ui-near", "w2ui/grid", reads_a_cell("Batch 2005", "Fruit"), "Grape", "Lemon"),
    ("w2ui-far", "w2ui/grid", reads_a_cell("Batch 2251", "Cost"), Decimal("195.50"), Decimal("196.25")),
    ("w2ui-select", "w2ui/grid", selects_a_batch, "Batch 2140", "Batch 2600"),
    ("w2ui-sort", "w2ui/grid", sorts_fewest_jars_first, "Batch 2081", "Batch 2015"),
    ("datatable-near", "datatable/grid", reads_a_cell("Batch 2005", "Cost"), Decimal("11.00"), Decimal("11.75")),
    ("datatable-far", "datatable/grid", reads_a_cell("Batch 2318", "Jars"), 21, 44),
    ("datatable-edit", "datatable/grid", edits_a_cell, "Quince", "Fig"),
    # Rich text
    ("summernote-text", "summernote/editor", replaces_the_method, METHOD, "Bake at once"),
    ("summernote-button", "summernote/editor", bolds_by_button, "Bold", "Italic"),
    ("summernote-keys", "summernote/editor", bolds_by_keys, "Control+b", "Control+i"),
    ("easymde-text", "easymde/editor", replaces_the_method, METHOD, "Bake at once"),
    ("easymde-button", "easymde/editor", bolds_by_button, "Bold", "Italic"),
    # Drag and drop
    ("sortablehoc-up", "sortablehoc/list", drags_a_step_up, ["Shape", "Weigh", "Knead", "Bake"], STEPS),
    ("sortablehoc-down", "sortablehoc/list", drags_a_step_down, ["Knead", "Shape", "Weigh", "Bake"], STEPS),
    ("fluid-up", "fluid/list", drags_a_step_up, ["Shape", "Weigh", "Knead", "Bake"], STEPS),
    ("fluid-down", "fluid/list", drags_a_step_down, ["Knead", "Shape", "Weigh", "Bake"], STEPS),
    ("fluid-board", "fluid/board", drags_a_card_across, "Started", "Waiting"),
    # Charts
    ("toastchart-columns", "toastchart/columns", has_the_bars, LOAVES, [24, 48, 15, 36, 57]),
    ("toastchart-redraw", "toastchart/bars", redraws_sideways_bars, LOAVES_LAST_WEEK, LOAVES),
    ("toastchart-tooltip", "toastchart/columns", hovers_the_middle_day, 48, 36),
    ("dygraphs-legend", "dygraphs/line", hovers_the_middle_day, 48, 15),
    ("dygraphs-last-day", "dygraphs/line", hovers_the_last_day, 57, 36),
]

test_the_right_check_passes_and_its_twin_fails = twin_test(CASES)
