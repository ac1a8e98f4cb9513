"""Cases on fourteen more libraries, written without sight of the judge, each as (id, page, check, right, wrong).

`check(app, right)` must pass on the open page, and `check(app, wrong)` must fail.
"""

from datetime import date
from decimal import Decimal

from support.twins import twin_test
from support.widget_checks import (
    METHOD,
    NEXT_YEAR,
    SOON,
    SOON_SWAPPED,
    STEPS,
    TOO_LATE,
    bolds_by_button,
    chooses_an_action,
    deletes_the_recipe,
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
    sorts_dearest_first,
    swaps_a_spread,
)

LOAVES = [32, 18, 54, 41, 63]
LOAVES_LAST_WEEK = [58, 37, 14, 46, 25]


# Fields


def picks_a_stay(app, end):
    app.region("Holiday").click("15")
    app.region("Holiday").click("26")
    saved(app, f"2024-04-15 to {end}")


# Dialogs and menus


def adds_a_recipe(app, fruit):
    app.click("New recipe")
    app.dialog().fill({"Title": "Summer tart", "Fruit": fruit})
    app.dialog().click("Save")
    app.dialog().is_absent()
    saved(app, f"Summer tart, {fruit}")


def reads_the_invoice(app, amount):
    app.click("Show invoice")
    app.dialog().detail("Amount due").shows(amount)
    app.dialog().click("Done")
    app.dialog().is_absent()


# Virtual grids and lists


def reads_a_line(app, cost):
    app.row("Batch 2318").shows(cost)


# Rich text


def makes_a_heading(app, kind):
    app.field("Method").click()
    app.click("Paragraph")
    app.click(kind)
    saved(app, "heading Fold gently")


# Charts


def reads_the_centre(app, count):
    app.chart().figure("Items sold").shows(count)


CASES = [
    # Selects and comboboxes
    ("polaris-autocomplete", "polaris/autocomplete", picks("City"), "Porto", "Gotham"),
    ("ring-select", "ring/select", picks("City"), "Valencia", "Gotham"),
    ("ring-multiple", "ring/multiple", orders_a_fruit, "Peach", "Durian"),
    ("itwin-combobox", "itwin/combobox", picks("City"), "Tallinn", "Gotham"),
    ("itwin-select", "itwin/select", picks_and_reads_back, "Berlin", "Bern"),
    ("varlet-select", "varlet/select", picks("City"), "Warsaw", "Gotham"),
    ("varlet-multiple", "varlet/multiple", picks("Fruits"), "Lemon", "Durian"),
    ("materialize-select", "materialize/select", picks("Fruit"), "Plum", "Durian"),
    ("materialize-autocomplete", "materialize/autocomplete", enters("City", "Prague"), "Prague", "Porto"),
    ("scale-select", "scale/select", picks("City"), "Seoul", "Gotham"),
    # Date pickers
    ("polaris-calendar", "polaris/calendar", picks("Pickup date"), SOON, TOO_LATE),
    ("ring-date", "ring/date", enters("Pickup date", SOON), SOON, SOON_SWAPPED),
    ("itwin-date", "itwin/date", enters("Pickup date", NEXT_YEAR), NEXT_YEAR, date(2024, 1, 23)),
    ("varlet-calendar", "varlet/calendar", enters("Pickup date", SOON), SOON, SOON_SWAPPED),
    ("scale-date", "scale/date", enters("Pickup date", NEXT_YEAR), NEXT_YEAR, date(2024, 1, 23)),
    ("polaris-range", "polaris/range", picks_a_stay, date(2024, 4, 26), date(2024, 4, 19)),
    # Switches and radio buttons
    ("ring-switch", "ring/toggle", enters("Text reminders", False), "off", "on"),
    ("itwin-switches", "itwin/toggles", swaps_a_spread, "Honey", "Butter"),
    ("varlet-switch", "varlet/toggle", enters("Text reminders", True), "on", "off"),
    ("materialize-switch", "materialize/toggle", enters("Text reminders", True), "on", "off"),
    ("scale-switch", "scale/toggle", enters("Text reminders", False), "off", "on"),
    ("scale-radios", "scale/radios", picks("Loaf size"), "Large", "Huge"),
    # Sliders
    ("polaris-slider", "polaris/slider", picks("Hydration"), 75, 100),
    ("ring-slider", "ring/slider", picks("Servings"), 9, 20),
    ("itwin-slider", "itwin/slider", picks("Oven temperature"), 170, 100),
    ("varlet-slider", "varlet/slider", picks("Sweetness"), 80, 120),
    ("scale-slider", "scale/slider", picks("Proofing minutes"), 90, 150),
    # Dialogs
    ("polaris-modal", "polaris/modal", adds_a_recipe, "Cherry", "Durian"),
    ("ring-confirm", "ring/confirm", deletes_the_recipe, "Deleted: Brioche", "Kept: Brioche"),
    ("varlet-confirm", "varlet/confirm", deletes_the_recipe, "Deleted: Brioche", "Kept: Brioche"),
    ("scale-modal", "scale/modal", reads_the_invoice, Decimal("75.75"), Decimal("71.00")),
    ("itwin-modal", "itwin/modal", adds_a_recipe, "Mango", "Durian"),
    ("scale-rename", "scale/rename", renames_the_recipe, "Milk bread", "Brioche"),
    # Menus. Archive is disabled where it is shown.
    ("polaris-menu", "polaris/menu", chooses_an_action, "Duplicate", "Archive"),
    ("ring-menu", "ring/menu", chooses_an_action, "Rename", "Archive"),
    ("itwin-submenu", "itwin/submenu", moves_to_a_shelf, "Pastries", "Drinks"),
    ("varlet-sheet", "varlet/sheet", chooses_an_action, "Print", "Archive"),
    ("materialize-menu", "materialize/menu", chooses_an_action, "Duplicate", "Archive"),
    ("scale-menu", "scale/menu", chooses_an_action, "Rename", "Archive"),
    # Virtual grids and lists. A read cell's twin is the value in the next row.
    ("itwin-table-cell", "itwin/table", reads_a_cell("Batch 2251", "Cost"), Decimal("195.50"), Decimal("196.25")),
    ("itwin-table-sort", "itwin/table", sorts_dearest_first, "Batch 2400", "Batch 2396"),
    ("fixedtable-near", "fixedtable/grid", reads_a_cell("Batch 2005", "Jars"), 22, 45),
    ("fixedtable-far", "fixedtable/grid", reads_a_cell("Batch 2277", "Fruit"), "Mango", "Peach"),
    ("fixedtable-button", "fixedtable/grid", ships_a_batch, "Batch 2060", "Batch 2600"),
    ("scroller-button", "scroller/list", ships_a_batch, "Batch 2140", "Batch 2600"),
    ("scroller-read", "scroller/list", reads_a_line, Decimal("245.75"), Decimal("246.50")),
    # Rich text
    ("mdx-text", "mdx/editor", replaces_the_method, METHOD, "Bake at once"),
    ("mdx-bold", "mdx/editor", bolds_by_button, "Bold", "Italic"),
    ("mdx-heading", "mdx/editor", makes_a_heading, "Heading 2", "Quote"),
    ("trumbowyg-text", "trumbowyg/editor", replaces_the_method, METHOD, "Bake at once"),
    ("trumbowyg-bold", "trumbowyg/editor", bolds_by_button, "Strong", "Emphasis"),
    # Drag and drop
    ("slicksort-up", "slicksort/list", drags_a_step_up, ["Shape", "Weigh", "Knead", "Bake"], STEPS),
    ("slicksort-down", "slicksort/list", drags_a_step_down, ["Knead", "Shape", "Weigh", "Bake"], STEPS),
    ("slicksort-board", "slicksort/board", drags_a_card_across, "Started", "Waiting"),
    ("interact-board", "interact/board", drags_a_card_across, "Started", "Waiting"),
    # Charts
    ("amcharts-bars", "amcharts/bars", has_the_bars, LOAVES, [32, 54, 18, 41, 63]),
    ("amcharts-redraw", "amcharts/bars", redraws_the_bars, LOAVES_LAST_WEEK, LOAVES),
    ("unovis-bars", "unovis/bars", has_the_bars, LOAVES, [32, 18, 54, 20, 63]),
    ("unovis-tooltip", "unovis/bars", hovers_the_middle_day, 54, 41),
    ("unovis-donut", "unovis/donut", reads_the_centre, 250, 140),
]

test_the_right_check_passes_and_its_twin_fails = twin_test(CASES)
