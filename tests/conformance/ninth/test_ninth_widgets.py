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
LOAVES = [32, 18, 54, 41, 63]
LOAVES_LAST_WEEK = [58, 37, 14, 46, 25]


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


def picks_and_reads_back(app, city):
    app.fill({"City": "Berlin"})
    app.field("City").shows(city)


def orders_a_fruit(app, fruit):
    app.fill({"Fruits": fruit})
    app.click("Place order")
    app.main().says(f"Ordered: {fruit}")


def picks_a_stay(app, end):
    app.region("Holiday").click("15")
    app.region("Holiday").click("26")
    _saved(app, f"2024-04-15 to {end}")


def swaps_a_spread(app, ticked):
    app.fill({"Butter": False, "Jam": True})
    app.field(ticked).is_checked()
    _saved(app, "Honey, Jam")


# Dialogs and menus


def deletes_the_recipe(app, report):
    app.click("Delete recipe")
    app.confirm("Delete")
    app.main().says(report)


def adds_a_recipe(app, fruit):
    app.click("New recipe")
    app.dialog().fill({"Title": "Summer tart", "Fruit": fruit})
    app.dialog().click("Save")
    app.dialog().is_absent()
    _saved(app, f"Summer tart, {fruit}")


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


# Virtual grids and lists


def reads_a_cell(batch, column):
    def check(app, value):
        app.row(batch).cell(column).shows(value)

    return check


def ships_a_batch(app, batch):
    app.row(batch).click("Ship")
    _saved(app, batch)


def reads_a_line(app, cost):
    app.row("Batch 2318").shows(cost)


def sorts_dearest_first(app, upper):
    app.click("Cost")
    app.row(upper).is_above(app.row("Batch 2398"))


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


def makes_a_heading(app, kind):
    app.field("Method").click()
    app.click("Paragraph")
    app.click(kind)
    _saved(app, "heading Fold gently")


# Drag and drop


def drags_a_step_up(app, order):
    app.row("Shape").drag_to(app.row("Weigh"))
    app.rows().lists(order)


def drags_a_step_down(app, order):
    app.row("Weigh").drag_to(app.row("Shape"), at=(0.5, 0.7))
    _saved(app, ", ".join(order))


def drags_a_card_across(app, lane):
    app.text("Shape").drag_to(app.region("Started"), at=(0.5, 0.5))
    _saved(app, "Shape in Started")
    app.region(lane).mentions("Shape")


# Charts


def has_the_bars(app, amounts):
    app.chart().has_bars(amounts)


def redraws_the_bars(app, amounts):
    app.click("Show last week")
    app.chart().has_bars(amounts)


def hovers_the_middle_day(app, loaves):
    app.chart().hover_at(0.5, 0.5)
    app.figure("Loaves").shows(loaves)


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
