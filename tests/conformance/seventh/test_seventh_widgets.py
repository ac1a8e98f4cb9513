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


def picks_and_reads_back(app, city):
    app.fill({"City": "Prague"})
    app.field("City").shows(city)


def picks_two_fruits(app, second):
    app.fill({"Fruits": "Cherry"})
    app.fill({"Fruits": second})
    _saved(app, f"Cherry, {second}")


def books_a_holiday(app, end):
    app.fill({"Start date": date(2024, 4, 8), "End date": date(2024, 4, 26)})
    _saved(app, f"2024-04-08 to {end}")


def swaps_a_spread(app, ticked):
    app.fill({"Butter": False, "Jam": True})
    app.field(ticked).is_checked()
    _saved(app, "Honey, Jam")


def raises_the_lowest_price(app, prices):
    app.field("Price range").nth(0).enter(18)
    _saved(app, prices)


# Dialogs and menus


def deletes_the_recipe(app, report):
    app.click("Delete recipe")
    app.confirm("Delete")
    app.main().says(report)


def adds_a_recipe(app, fruit):
    app.click("New recipe")
    app.dialog().fill({"Title": "Summer tart", "Fruit": fruit})
    app.dialog().click("Save")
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


def changes_the_filling(app, fruit):
    app.click("Filling")
    app.click("Mango")
    app.control("Filling").mentions(fruit)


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


def sorts_dearest_first(clicks):
    def check(app, upper):
        for _ in range(clicks):
            app.click("Cost")
        app.row(upper).is_above(app.row("Batch 2398"))

    return check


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
    app.text("Fold gently").click()
    app.press("End")
    app.press("Shift+Home")
    app.press(keys)
    _saved(app, "bold Fold gently")


# Drag and drop


def drags_a_step_up(app, order):
    app.row("Shape").drag_to(app.row("Weigh"))
    app.rows().lists(order)


def drags_a_tile_down(app, order):
    app.text("Weigh").drag_to(app.text("Shape"), at=(0.5, 0.7))
    _saved(app, ", ".join(order))


def drags_a_card_across(app, lane):
    app.text("Shape").drag_to(app.region("Started"), at=(0.5, 0.5))
    _saved(app, "Shape in Started")
    app.region(lane).mentions("Shape")


# Charts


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


def reads_the_tip(app, loaves):
    app.chart().hover_at(0.5, 0.5)
    app.chart().says(f"Loaves {loaves}")  # an axis is also called Loaves


CASES = [
    # Selects and comboboxes
    ("gravity-select", "gravity/select", picks("City"), "Valencia", "Gotham"),
    ("gravity-filterable", "gravity/filterable", picks("City"), "Seoul", "Gotham"),
    ("gravity-multiple", "gravity/multiple", picks("Fruits"), "Peach", "Durian"),
    ("primer-panel", "primer/panel", picks("City"), "Tallinn", "Gotham"),
    ("primer-autocomplete", "primer/autocomplete", enters("City", "Porto"), "Porto", "Prague"),
    ("salt-dropdown", "salt/dropdown", picks_and_reads_back, "Prague", "Athens"),
    ("salt-combobox", "salt/combobox", picks("City"), "Bern", "Gotham"),
    ("salt-multiple", "salt/multiple", picks_two_fruits, "Lemon", "Durian"),
    ("ix-select", "ix/select", picks("City"), "Warsaw", "Gotham"),
    ("ix-multiple", "ix/multiple", picks("Fruits"), "Plum", "Durian"),
    # Date pickers
    ("gravity-date", "gravity/date", enters("Pickup date", NEXT_YEAR), NEXT_YEAR, date(2024, 1, 23)),
    ("gravity-british", "gravity/british", enters("Pickup date", SOON), SOON, SOON_SWAPPED),
    ("gravity-calendar", "gravity/calendar", picks("Pickup date"), SOON, TOO_LATE),
    ("ix-date", "ix/date", enters("Pickup date", SOON), SOON, SOON_SWAPPED),
    ("duet-date", "duet/date", enters("Pickup date", NEXT_YEAR), NEXT_YEAR, date(2024, 1, 23)),
    ("duet-european", "duet/european", enters("Pickup date", SOON), SOON, SOON_SWAPPED),
    ("vcalendar-inline", "vcalendar/inline", picks("Pickup date"), SOON, TOO_LATE),
    ("vcalendar-popover", "vcalendar/popover", enters("Pickup date", SOON), SOON, SOON_SWAPPED),
    ("vcalendar-range", "vcalendar/range", books_a_holiday, date(2024, 4, 26), date(2024, 4, 19)),
    # Switches, tick boxes and radio buttons
    ("gravity-switch", "gravity/toggle", enters("Text reminders", False), "off", "on"),
    ("primer-switch", "primer/toggle", enters("Text reminders", True), "on", "off"),
    ("salt-switch", "salt/toggle", enters("Text reminders", True), "on", "off"),
    ("ix-switch", "ix/toggle", enters("Text reminders", False), "off", "on"),
    ("ix-checkboxes", "ix/checkboxes", swaps_a_spread, "Honey", "Butter"),
    ("gravity-segments", "gravity/segments", picks("Loaf size"), "Large", "Huge"),
    # Sliders
    ("gravity-slider", "gravity/slider", picks("Hydration"), 78, 100),
    ("salt-slider", "salt/slider", picks("Oven temperature"), 175, 100),
    ("salt-range", "salt/range", raises_the_lowest_price, "18 to 40", "10 to 18"),
    ("ix-slider", "ix/slider", picks("Servings"), 9, 20),
    # Dialogs
    ("gravity-dialog", "gravity/dialog", adds_a_recipe, "Cherry", "Durian"),
    ("primer-confirm", "primer/confirm", deletes_the_recipe, "Deleted: Brioche", "Kept: Brioche"),
    ("primer-dialog", "primer/dialog", renames_the_recipe, "Milk bread", "Brioche"),
    ("salt-drawer", "salt/drawer", reads_the_invoice, Decimal("64.25"), Decimal("58.00")),
    ("ix-modal", "ix/modal", deletes_the_recipe, "Deleted: Brioche", "Kept: Brioche"),
    # Menus. Archive is disabled where it is shown.
    ("gravity-submenu", "gravity/submenu", moves_to_a_shelf, "Pastries", "Drinks"),
    ("primer-menu", "primer/menu", chooses_an_action, "Duplicate", "Archive"),
    ("primer-choice", "primer/choice", changes_the_filling, "Mango", "Apple"),
    ("salt-submenu", "salt/submenu", moves_to_a_shelf, "Cakes", "Drinks"),
    ("ix-menu", "ix/menu", chooses_an_action, "Rename", "Archive"),
    # Virtual grids. A read cell's twin is the value in the next row.
    ("vxe-cell", "vxe/table", reads_a_cell("Batch 2251", "Cost"), Decimal("195.50"), Decimal("196.25")),
    ("vxe-ship", "vxe/table", ships_a_batch, "Batch 2140", "Batch 2600"),
    ("vxe-sort", "vxe/table", sorts_dearest_first(clicks=1), "Batch 2400", "Batch 2396"),
    ("svar-near", "svar/grid", reads_a_cell("Batch 2005", "Cost"), Decimal("11.00"), Decimal("11.75")),
    ("svar-far", "svar/grid", reads_a_cell("Batch 2318", "Jars"), 21, 44),
    ("svar-sort", "svar/grid", sorts_dearest_first(clicks=2), "Batch 2400", "Batch 2396"),
    ("svar-edit", "svar/grid", edits_a_cell, "Quince", "Fig"),
    # Rich text
    ("milkdown-text", "milkdown/editor", replaces_the_method, METHOD, "Bake at once"),
    ("milkdown-bold", "milkdown/editor", bolds_by_keys, "Control+b", "Control+i"),
    ("wysiwyg-text", "wysiwyg/editor", replaces_the_method, METHOD, "Bake at once"),
    ("wysiwyg-bold", "wysiwyg/editor", bolds_by_button, "Bold", "Italic"),
    # Drag and drop
    ("gridstack-down", "gridstack/list", drags_a_tile_down, ["Knead", "Shape", "Weigh", "Bake"], STEPS),
    ("gridstack-board", "gridstack/board", drags_a_card_across, "Started", "Waiting"),
    ("html5sortable-up", "html5sortable/list", drags_a_step_up, ["Shape", "Weigh", "Knead", "Bake"], STEPS),
    ("html5sortable-board", "html5sortable/board", drags_a_card_across, "Started", "Waiting"),
    # Charts
    ("plot-bars", "plot/bars", has_the_bars, LOAVES, [24, 48, 15, 36, 57]),
    ("plot-sideways", "plot/sideways", has_sideways_bars, LOAVES, [24, 15, 48, 18, 57]),
    ("plot-tip", "plot/bars", reads_the_tip, 48, 36),
    ("vchart-bars", "vchart/bars", has_the_bars, LOAVES, [57, 15, 48, 36, 24]),
    ("vchart-redraw", "vchart/bars", redraws_the_bars, LOAVES_LAST_WEEK, LOAVES),
    ("vchart-tooltip", "vchart/bars", hovers_the_middle_day, 48, 15),
]

test_the_right_check_passes_and_its_twin_fails = twin_test(CASES)
