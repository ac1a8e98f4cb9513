"""Cases on fourteen more libraries, written without sight of the judge, each as (id, page, check, right, wrong).

`check(app, right)` must pass on the open page, and `check(app, wrong)` must fail.
"""

from datetime import date
from decimal import Decimal

from support.twins import twin_test
from support.widget_checks import (
    LOAVES,
    LOAVES_LAST_WEEK,
    METHOD,
    NEXT_YEAR,
    SOON,
    SOON_SWAPPED,
    STEPS,
    TOO_LATE,
    bolds_by_button,
    bolds_by_keys,
    chooses_an_action,
    deletes_the_recipe,
    drags_a_step_down,
    drags_a_step_up,
    edits_a_cell,
    enters,
    has_the_bars,
    hovers_the_middle_day,
    moves_to_a_shelf,
    picks,
    reads_a_cell,
    renames_the_recipe,
    replaces_the_method,
    saved,
)

# Fields


def picks_and_reads_back(app, fruit):
    app.fill({"Fruit": "Peach"})
    app.field("Fruit").shows(fruit)


def books_a_holiday(app, end):
    app.fill({"Holiday": "04/08/2024 - 04/26/2024"})
    app.press("Tab")
    saved(app, f"2024-04-08 to {end}")


def reads_the_date_back(app, day):
    app.fill({"Pickup date": SOON})
    app.field("Pickup date").shows(day)


def turns_on_and_off(app, state):
    app.fill({"Text reminders": True})
    app.field("Text reminders").is_checked()
    app.fill({"Text reminders": False})
    saved(app, state)


def turns_one_switch_on(app, label):
    app.fill({"Text reminders": True})
    saved(app, "on")
    app.field(label).is_checked()


# Dialogs and menus


def adds_a_recipe(app, size):
    app.click("New recipe")
    app.dialog().fill({"Title": "Summer tart", "Size": size})
    app.dialog().click("Save")
    saved(app, f"Summer tart, {size}")


def reads_the_invoice(app, amount):
    app.click("Show invoice")
    app.dialog().detail("Amount due").shows(amount)
    app.dialog().click("Done")
    app.dialog().is_absent()


# Virtual grids


def selects_a_batch(app, batch):
    app.row(batch).cell("Fruit").click()
    saved(app, batch)


def sorts_fewest_jars_first(app, upper):
    app.click("Jars")
    app.row(upper).is_above(app.row("Batch 2008"))


# Drag and drop


def drags_a_card_across(app, lane):
    app.text("Shape").drag_to(app.region("Started"), at=(0.5, 0.5))
    app.main().says("Shape in Started")
    app.region(lane).mentions("Shape")


# Charts


def redraws_sideways_bars(app, amounts):
    app.click("Show last week")
    app.chart().has_bars(amounts, sideways=True)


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
