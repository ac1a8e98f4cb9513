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
    books_a_holiday,
    chooses_an_action,
    deletes_the_recipe,
    drags_a_step_down,
    drags_a_step_up,
    edits_a_cell,
    enters,
    has_sideways_bars,
    has_the_bars,
    moves_to_a_shelf,
    orders_a_fruit,
    picks,
    picks_and_reads_back,
    reads_a_cell,
    reads_the_invoice,
    redraws_the_bars,
    renames_the_recipe,
    saved,
    ships_a_batch,
)

# Fields


def switches_and_reads_back(app, state):
    app.fill({"Text reminders": True})
    app.field("Text reminders").is_checked()
    saved(app, state)


# Virtual grids and lists


def sorts_dearest_first(app, upper):
    app.click("Cost")  # cheapest first
    app.click("Cost")
    app.row(upper).is_above(app.row("Batch 2398"))


# Rich text


def replaces_the_method(app, expected):
    app.fill({"Method": METHOD})
    app.click("Save")
    saved(app, expected)
    app.main().lacks("Fold gently")


def bolds_by_button(app, button):
    app.field("Method").click()
    app.press("Control+a")
    app.click(button)
    app.click("Save")
    saved(app, "bold Fold gently")


def bolds_by_keys(app, keys):
    app.text("Fold gently").click()
    app.press("End")
    app.press("Shift+Home")
    app.press(keys)
    app.click("Save")
    saved(app, "bold Fold gently")


# Drag and drop


def drags_a_tile_across(app, order):
    app.text("Knead").drag_to(app.text("Bake"), at=(0.5, 0.5))
    saved(app, ", ".join(order))


def drags_a_tile_up(app, order):
    app.text("Bake").drag_to(app.text("Shape"))
    saved(app, ", ".join(order))


# Charts


def hovers_the_middle_day(app, loaves):
    app.chart().hover_at(0.52, 0.6)
    app.figure("Loaves").shows(loaves)


def reads_the_total(app, count):
    app.figure("Items").shows(count)


CASES = [
    # Selects and comboboxes
    ("eui-combo", "eui/combo", picks("City"), "Valencia", "Gotham"),
    ("eui-multiple", "eui/multiple", orders_a_fruit, "Peach", "Durian"),
    ("eui-superselect", "eui/superselect", picks("Loaf size"), "Large", "Huge"),
    ("viewui-select", "viewui/select", picks_and_reads_back, "Berlin", "Bern"),
    ("viewui-multiple", "viewui/multiple", picks("Fruits"), "Plum", "Durian"),
    ("vkui-select", "vkui/select", picks("City"), "Tallinn", "Gotham"),
    ("vkui-chips", "vkui/chips", picks("Fruits"), "Lemon", "Durian"),
    ("vuestic-select", "vuestic/select", picks("City"), "Warsaw", "Gotham"),
    ("vuestic-multiple", "vuestic/multiple", picks("Fruits"), "Cherry", "Durian"),
    ("uui-combobox", "uui/combobox", picks("City"), "Porto", "Gotham"),
    # Date pickers
    ("eui-date", "eui/date", enters("Pickup date", SOON), SOON, SOON_SWAPPED),
    ("eui-range", "eui/range", books_a_holiday, date(2024, 4, 26), date(2024, 4, 19)),
    ("viewui-date", "viewui/date", enters("Pickup date", NEXT_YEAR), NEXT_YEAR, date(2024, 1, 23)),
    ("vkui-date", "vkui/date", enters("Pickup date", SOON), SOON, SOON_SWAPPED),
    ("vkui-calendar", "vkui/calendar", picks("Pickup date"), SOON, TOO_LATE),
    ("vuestic-date", "vuestic/date", enters("Pickup date", NEXT_YEAR), NEXT_YEAR, date(2024, 1, 23)),
    ("tempus-british", "tempus/british", enters("Pickup date", SOON), SOON, SOON_SWAPPED),
    ("tempus-inline", "tempus/inline", picks("Pickup date"), SOON, date(2024, 6, 2)),  # a Sunday
    # Switches and radio buttons
    ("eui-switch", "eui/toggle", enters("Text reminders", False), "off", "on"),
    ("viewui-switch", "viewui/toggle", enters("Text reminders", True), "on", "off"),
    ("vkui-switch", "vkui/toggle", enters("Text reminders", True), "on", "off"),
    ("vuestic-switch", "vuestic/toggle", enters("Text reminders", False), "off", "on"),
    ("uui-switch", "uui/toggle", switches_and_reads_back, "on", "off"),
    ("uui-radios", "uui/radios", picks("Loaf size"), "Medium", "Huge"),
    # Sliders. Each twin is out of range.
    ("eui-slider", "eui/slider", picks("Hydration"), 75, 100),
    ("viewui-slider", "viewui/slider", picks("Oven temperature"), 170, 100),
    ("vkui-slider", "vkui/slider", picks("Servings"), 9, 20),
    ("vuestic-slider", "vuestic/slider", picks("Sweetness"), 80, 120),
    ("uui-slider", "uui/slider", picks("Servings"), 2, 20),
    # Dialogs
    ("eui-confirm", "eui/confirm", deletes_the_recipe, "Deleted: Brioche", "Kept: Brioche"),
    ("viewui-modal", "viewui/modal", adds_a_recipe, "Cherry", "Durian"),
    ("vkui-alert", "vkui/alert", deletes_the_recipe, "Deleted: Brioche", "Kept: Brioche"),
    ("vuestic-modal", "vuestic/modal", reads_the_invoice, Decimal("64.25"), Decimal("58.00")),
    ("uui-dialog", "uui/dialog", renames_the_recipe, "Milk bread", "Brioche"),
    # Menus. Archive is disabled where it is shown.
    ("eui-submenu", "eui/submenu", moves_to_a_shelf, "Pastries", "Drinks"),
    ("viewui-menu", "viewui/menu", chooses_an_action, "Duplicate", "Archive"),
    ("vkui-sheet", "vkui/sheet", chooses_an_action, "Print", "Archive"),
    ("vuestic-menu", "vuestic/menu", chooses_an_action, "Rename", "Archive"),
    ("uui-menu", "uui/menu", chooses_an_action, "Duplicate", "Archive"),
    # Virtual grids and lists. A read cell's twin is the value in the next row.
    ("eui-grid", "eui/grid", reads_a_cell("Batch 2251", "Cost"), Decimal("195.50"), Decimal("196.25")),
    ("vuestic-list", "vuestic/list", ships_a_batch, "Batch 2140", "Batch 2600"),
    ("tuigrid-near", "tuigrid/grid", reads_a_cell("Batch 2005", "Cost"), Decimal("11.00"), Decimal("11.75")),
    ("tuigrid-far", "tuigrid/grid", reads_a_cell("Batch 2277", "Fruit"), "Mango", "Peach"),
    ("tuigrid-edit", "tuigrid/grid", edits_a_cell, "Quince", "Fig"),
    ("datatables-cell", "datatables/scroller", reads_a_cell("Batch 2318", "Jars"), 21, 44),
    ("datatables-sort", "datatables/scroller", sorts_dearest_first, "Batch 2400", "Batch 2396"),
    # Rich text
    ("blocknote-text", "blocknote/editor", replaces_the_method, METHOD, "Bake at once"),
    ("blocknote-bold", "blocknote/editor", bolds_by_keys, "Control+b", "Control+i"),
    ("rooster-text", "rooster/editor", replaces_the_method, METHOD, "Bake at once"),
    ("rooster-bold", "rooster/editor", bolds_by_button, "Bold", "Italic"),
    # Drag and drop
    ("nestable-up", "nestable/list", drags_a_step_up, ["Shape", "Weigh", "Knead", "Bake"], STEPS),
    ("nestable-down", "nestable/list", drags_a_step_down, ["Knead", "Shape", "Weigh", "Bake"], STEPS),
    ("gridlayout-across", "gridlayout/tiles", drags_a_tile_across, ["Weigh", "Shape", "Knead", "Bake"], STEPS),
    ("gridlayout-up", "gridlayout/tiles", drags_a_tile_up, ["Weigh", "Knead", "Bake", "Shape"], STEPS),
    # Charts
    ("agcharts-bars", "agcharts/bars", has_the_bars, LOAVES, [24, 48, 15, 36, 57]),
    ("agcharts-redraw", "agcharts/bars", redraws_the_bars, LOAVES_LAST_WEEK, LOAVES),
    ("agcharts-tooltip", "agcharts/bars", hovers_the_middle_day, 48, 36),
    ("carboncharts-bars", "carboncharts/bars", has_the_bars, LOAVES, [24, 15, 48, 18, 57]),
    ("carboncharts-lying", "carboncharts/lying", has_sideways_bars, LOAVES, [24, 48, 15, 36, 57]),
    ("carboncharts-donut", "carboncharts/donut", reads_the_total, 250, 140),
]

test_the_right_check_passes_and_its_twin_fails = twin_test(CASES)
