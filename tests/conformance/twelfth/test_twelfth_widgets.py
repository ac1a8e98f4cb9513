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
    adds_a_recipe,
    bolds_by_button,
    bolds_by_keys,
    chooses_an_action,
    drags_a_card_across,
    drags_a_step_down,
    drags_a_step_up,
    enters,
    has_the_bars,
    hovers_the_middle_day,
    moves_to_a_shelf,
    orders_a_fruit,
    picks,
    picks_and_reads_back,
    reads_a_cell,
    redraws_the_bars,
    renames_the_recipe,
    replaces_the_method,
    saved,
    ships_a_batch,
    swaps_a_spread,
)

# Fields


# Dialogs and menus


def deletes_the_recipe(app, report):
    app.click("Delete recipe")
    app.confirm("Delete", "Yes")
    app.main().says(report)


def reads_the_invoice(app, amount):
    app.click("Show invoice")
    app.dialog().detail("Amount due").shows(amount)
    app.dialog().click("Done")
    app.dialog().is_absent()


def ticks_in_a_menu(app, shown):
    app.click("View")
    app.click("Allergens")
    saved(app, shown)


# Virtual grids and lists


def selects_a_batch(app, batch):
    app.row("Batch 2090").click()
    saved(app, batch)


def sorts_by_jars(app, upper):
    app.click("Jars")  # fewest first: Batch 2081 has 10, and Batch 2008 has 11
    app.row(upper).is_above(app.row("Batch 2008"))


def edits_a_cell(app, fruit):
    app.row("Batch 2004").cell("Fruit").click()
    app.press("Control+a")
    app.type("Quince")
    app.press("Enter")
    app.row("Batch 2004").cell("Fruit").shows(fruit)


# Rich text


def saves_the_method(app, expected):
    app.fill({"Method": METHOD})
    app.click("Save")
    saved(app, expected)
    app.main().lacks("Fold gently")


def bolds_and_saves(app, button):
    app.field("Method").click()
    app.press("Control+a")
    app.click(button)
    app.click("Save")
    saved(app, "bold Fold gently")


def reads_the_method(app, words):
    app.field("Method").mentions(words)


# Drag and drop


def swaps_two_steps(app, order):
    app.text("Weigh").drag_to(app.text("Bake"), at=(0.5, 0.5))
    saved(app, ", ".join(order))


def swaps_and_looks(app, upper):
    app.text("Shape").drag_to(app.text("Weigh"), at=(0.5, 0.5))
    app.text(upper).is_above(app.text("Knead"))


# Charts


def has_the_sideways_bars(app, amounts):
    app.chart().has_bars(amounts, sideways=True)


CASES = [
    # Selects and comboboxes
    ("antvue-select", "antvue/select", picks("City"), "Valencia", "Gotham"),
    ("antvue-multiple", "antvue/multiple", orders_a_fruit, "Peach", "Durian"),
    ("antvue-read-back", "antvue/select", picks_and_reads_back, "Berlin", "Bern"),
    ("oruga-autocomplete", "oruga/autocomplete", picks("City"), "Tallinn", "Gotham"),
    ("oruga-tags", "oruga/tags", enters("Fruits", "Lemon"), "Lemon", "Mango"),
    ("lion-select", "lion/select", picks("Fruit"), "Plum", "Durian"),
    ("lion-combobox", "lion/combobox", picks("City"), "Porto", "Gotham"),
    ("clarity-select", "clarity/select", picks("Fruit"), "Grape", "Durian"),
    # Date pickers
    ("antvue-date", "antvue/date", enters("Pickup date", SOON), SOON, SOON_SWAPPED),
    ("oruga-date", "oruga/date", enters("Pickup date", NEXT_YEAR), NEXT_YEAR, date(2024, 1, 23)),
    ("oruga-calendar", "oruga/calendar", picks("Pickup date"), SOON, TOO_LATE),
    ("lion-date", "lion/date", enters("Pickup date", SOON), SOON, SOON_SWAPPED),
    ("lion-date-next-year", "lion/date", enters("Pickup date", NEXT_YEAR), NEXT_YEAR, date(2024, 1, 23)),
    # Switches, tick boxes and radio buttons
    ("antvue-switch", "antvue/toggle", enters("Text reminders", False), "off", "on"),
    ("antvue-radios", "antvue/radios", picks("Loaf size"), "Large", "Huge"),
    ("oruga-switch", "oruga/toggle", enters("Text reminders", True), "on", "off"),
    ("lion-switch", "lion/toggle", enters("Text reminders", True), "on", "off"),
    ("lion-checkboxes", "lion/checkboxes", swaps_a_spread, "Honey", "Butter"),
    ("clarity-switch", "clarity/toggle", enters("Text reminders", True), "on", "off"),
    # Sliders
    ("antvue-slider", "antvue/slider", picks("Hydration"), 75, 100),
    ("oruga-slider", "oruga/slider", picks("Oven temperature"), 170, 100),
    ("clarity-slider", "clarity/range", picks("Servings"), 9, 20),
    ("range-whole", "range/whole", picks("Sweetness"), 64, 120),
    ("range-halves", "range/halves", picks("Proofing hours"), Decimal("4.5"), Decimal("12")),
    # Dialogs
    ("antvue-confirm", "antvue/confirm", deletes_the_recipe, "Deleted: Brioche", "Kept: Brioche"),
    ("antvue-modal", "antvue/modal", adds_a_recipe, "Cherry", "Durian"),
    ("oruga-modal", "oruga/modal", reads_the_invoice, Decimal("64.25"), Decimal("58.00")),
    ("lion-dialog", "lion/dialog", renames_the_recipe, "Milk bread", "Brioche"),
    ("clarity-confirm", "clarity/confirm", deletes_the_recipe, "Deleted: Brioche", "Kept: Brioche"),
    # Menus. Archive and Drinks are disabled.
    ("antvue-submenu", "antvue/submenu", moves_to_a_shelf, "Pastries", "Drinks"),
    ("oruga-menu", "oruga/menu", chooses_an_action, "Duplicate", "Archive"),
    ("szhsin-menu", "szhsin/menu", chooses_an_action, "Rename", "Archive"),
    ("szhsin-submenu", "szhsin/submenu", moves_to_a_shelf, "Pastries", "Drinks"),
    ("szhsin-ticks", "szhsin/ticks", ticks_in_a_menu, "Prices, Allergens", "Prices, Photos"),
    # Virtual grids. A read cell's twin is the value in the next row.
    ("katable-cell", "katable/grid", reads_a_cell("Batch 2251", "Cost"), Decimal("195.50"), Decimal("196.25")),
    ("katable-sort", "katable/grid", sorts_by_jars, "Batch 2081", "Batch 2088"),
    ("katable-edit", "katable/grid", edits_a_cell, "Quince", "Fig"),
    ("katable-button", "katable/actions", ships_a_batch, "Batch 2140", "Batch 2600"),
    ("inovua-near", "inovua/grid", reads_a_cell("Batch 2005", "Cost"), Decimal("11.00"), Decimal("11.75")),
    ("inovua-far", "inovua/grid", reads_a_cell("Batch 2318", "Jars"), 21, 44),
    ("inovua-select", "inovua/grid", selects_a_batch, "Batch 2090", "Batch 2091"),
    ("inovua-sort", "inovua/grid", sorts_by_jars, "Batch 2081", "Batch 2088"),
    # Rich text
    ("remirror-text", "remirror/editor", replaces_the_method, METHOD, "Bake at once"),
    ("remirror-bold-button", "remirror/editor", bolds_by_button, "Bold", "Italic"),
    ("remirror-bold-keys", "remirror/editor", bolds_by_keys, "Control+b", "Control+i"),
    ("sceditor-text", "sceditor/editor", saves_the_method, METHOD, "Bake at once"),
    ("sceditor-bold", "sceditor/editor", bolds_and_saves, "Bold", "Italic"),
    ("sceditor-read", "sceditor/editor", reads_the_method, "Fold gently", "Bake at once"),
    # Drag and drop
    ("beautiful-up", "beautiful/list", drags_a_step_up, ["Shape", "Weigh", "Knead", "Bake"], STEPS),
    ("beautiful-down", "beautiful/list", drags_a_step_down, ["Knead", "Shape", "Weigh", "Bake"], STEPS),
    ("beautiful-board", "beautiful/board", drags_a_card_across, "Started", "Waiting"),
    ("swapy-list", "swapy/list", swaps_and_looks, "Shape", "Weigh"),
    ("swapy-tiles", "swapy/tiles", swaps_two_steps, ["Bake", "Knead", "Shape", "Weigh"], STEPS),
    # Charts
    ("vega-bars", "vega/bars", has_the_bars, LOAVES, [24, 48, 15, 36, 57]),
    ("vega-redraw", "vega/bars", redraws_the_bars, LOAVES_LAST_WEEK, LOAVES),
    ("vega-sideways", "vega/sideways", has_the_sideways_bars, LOAVES, [24, 15, 48, 18, 57]),
    ("vega-tooltip", "vega/bars", hovers_the_middle_day, 48, 36),
    ("reactcharts-bars", "reactcharts/bars", has_the_bars, LOAVES, [24, 15, 48, 18, 57]),
    ("reactcharts-redraw", "reactcharts/bars", redraws_the_bars, LOAVES_LAST_WEEK, LOAVES),
    ("reactcharts-tooltip", "reactcharts/bars", hovers_the_middle_day, 48, 15),
]

test_the_right_check_passes_and_its_twin_fails = twin_test(CASES)
