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
    app.fill({"City": "Berlin"})
    app.field("City").shows(city)


def orders_a_fruit(app, fruit):
    app.fill({"Fruits": fruit})
    app.click("Place order")  # the open list covers this button
    app.main().says(f"Ordered: {fruit}")


def books_a_holiday(app, end):
    app.fill({"Start date": date(2024, 4, 8), "End date": date(2024, 4, 26)})
    _saved(app, f"2024-04-08 to {end}")


def swaps_a_spread(app, ticked):
    app.fill({"Butter": False, "Jam": True})
    app.field(ticked).is_checked()
    _saved(app, "Honey, Jam")


def clicks_along_the_slider(app, value):
    app.field("Sweetness").click_at(0.8, 0.5)
    _saved(app, value)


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
    app.dialog().click("Close")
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


def sorts_dearest_first(app, upper):
    app.click("Cost")
    app.row(upper).is_above(app.row("Batch 2398"))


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


def reads_the_legend(app, count):
    app.chart().figure("Cakes").shows(count)


CASES = [
    # Selects and comboboxes
    ("arco-select", "arco/select", picks("City"), "Valencia", "Gotham"),
    ("arco-multiple", "arco/multiple", orders_a_fruit, "Peach", "Durian"),
    ("arco-autocomplete", "arco/autocomplete", enters("City", "Porto"), "Porto", "Prague"),
    ("semantic-select", "semantic/select", picks("Fruit"), "Plum", "Durian"),
    ("semantic-search", "semantic/search", picks("City"), "Tallinn", "Gotham"),
    ("grommet-select", "grommet/select", picks("City"), "Warsaw", "Gotham"),
    ("grommet-multiple", "grommet/multiple", picks("Fruits"), "Lemon", "Durian"),
    ("mdui-select", "mdui/select", picks_and_reads_back, "Berlin", "Bern"),
    ("mdui-multiple", "mdui/multiple", picks("Fruits"), "Cherry", "Durian"),
    ("vant-picker", "vant/picker", picks("Fruit"), "Grape", "Durian"),
    # Date pickers
    ("arco-date", "arco/date", enters("Pickup date", NEXT_YEAR), NEXT_YEAR, date(2024, 1, 23)),
    ("arco-british", "arco/british", enters("Pickup date", SOON), SOON, SOON_SWAPPED),
    ("arco-range", "arco/range", books_a_holiday, date(2024, 4, 26), date(2024, 4, 19)),
    ("grommet-date", "grommet/date", enters("Pickup date", SOON), SOON, SOON_SWAPPED),
    ("grommet-calendar", "grommet/calendar", picks("Pickup date"), SOON, TOO_LATE),
    ("vant-calendar", "vant/calendar", picks("Pickup date"), SOON, TOO_LATE),
    ("cally-inline", "cally/inline", picks("Pickup date"), SOON, date(2024, 6, 2)),  # a Sunday
    ("cally-popover", "cally/popover", enters("Pickup date", NEXT_YEAR), NEXT_YEAR, date(2024, 1, 23)),
    # Switches, tick boxes and radio buttons
    ("arco-switch", "arco/toggle", enters("Text reminders", False), "off", "on"),
    ("semantic-switch", "semantic/toggle", enters("Text reminders", True), "on", "off"),
    ("grommet-switch", "grommet/toggle", enters("Text reminders", True), "on", "off"),
    ("vant-switch", "vant/toggle", enters("Text reminders", True), "on", "off"),
    ("mdui-switch", "mdui/toggle", enters("Text reminders", False), "off", "on"),
    ("mdui-checkboxes", "mdui/checkboxes", swaps_a_spread, "Honey", "Butter"),
    ("mdui-radios", "mdui/radios", picks("Loaf size"), "Large", "Huge"),
    # Sliders. Vant's takes no keys, so it is clicked.
    ("arco-slider", "arco/slider", picks("Hydration"), 75, 100),
    ("grommet-slider", "grommet/slider", picks("Servings"), 9, 20),
    ("mdui-slider", "mdui/slider", picks("Oven temperature"), 170, 100),
    ("vant-slider", "vant/slider", clicks_along_the_slider, 80, 30),
    # Dialogs
    ("arco-confirm", "arco/confirm", deletes_the_recipe, "Deleted: Brioche", "Kept: Brioche"),
    ("semantic-modal", "semantic/modal", adds_a_recipe, "Cherry", "Durian"),
    ("grommet-layer", "grommet/layer", reads_the_invoice, Decimal("64.25"), Decimal("58.00")),
    ("vant-confirm", "vant/confirm", deletes_the_recipe, "Deleted: Brioche", "Kept: Brioche"),
    ("mdui-dialog", "mdui/dialog", renames_the_recipe, "Milk bread", "Brioche"),
    # Menus. Archive is disabled where it is shown.
    ("arco-submenu", "arco/submenu", moves_to_a_shelf, "Pastries", "Drinks"),
    ("semantic-menu", "semantic/menu", chooses_an_action, "Duplicate", "Archive"),
    ("grommet-menu", "grommet/menu", chooses_an_action, "Rename", "Archive"),
    ("vant-sheet", "vant/sheet", chooses_an_action, "Print", "Archive"),
    ("mdui-menu", "mdui/menu", chooses_an_action, "Duplicate", "Archive"),
    # Virtual grids and lists. A read cell's twin is the value in the next row.
    ("arco-table", "arco/table", reads_a_cell("Batch 2251", "Cost"), Decimal("195.50"), Decimal("196.25")),
    ("arco-list", "arco/list", ships_a_batch, "Batch 2140", "Batch 2600"),
    ("datagrid-cell", "datagrid/grid", reads_a_cell("Batch 2318", "Jars"), 21, 44),
    ("datagrid-sort", "datagrid/grid", sorts_dearest_first, "Batch 2400", "Batch 2396"),
    ("datagrid-edit", "datagrid/grid", edits_a_cell, "Quince", "Fig"),
    ("revogrid-near", "revogrid/grid", reads_a_cell("Batch 2005", "Cost"), Decimal("11.00"), Decimal("11.75")),
    ("revogrid-far", "revogrid/grid", reads_a_cell("Batch 2277", "Fruit"), "Mango", "Peach"),
    # Rich text
    ("editorjs-text", "editorjs/text", replaces_the_method, METHOD, "Bake at once"),
    ("editorjs-bold", "editorjs/bold", bolds_by_keys, "Control+b", "Control+i"),
    ("draft-text", "draft/text", replaces_the_method, METHOD, "Bake at once"),
    ("draft-bold", "draft/bold", bolds_by_button, "Bold", "Italic"),
    # Drag and drop
    ("muuri-down", "muuri/list", drags_a_step_down, ["Knead", "Shape", "Weigh", "Bake"], STEPS),
    ("muuri-board", "muuri/board", drags_a_card_across, "Started", "Waiting"),
    ("reactdnd-up", "reactdnd/list", drags_a_step_up, ["Shape", "Weigh", "Knead", "Bake"], STEPS),
    ("reactdnd-board", "reactdnd/board", drags_a_card_across, "Started", "Waiting"),
    # Charts
    ("frappe-bars", "frappe/bars", has_the_bars, LOAVES, [24, 48, 15, 36, 57]),
    ("frappe-redraw", "frappe/bars", redraws_the_bars, LOAVES_LAST_WEEK, LOAVES),
    ("frappe-tooltip", "frappe/bars", hovers_the_middle_day, 48, 36),
    ("frappe-legend", "frappe/donut", reads_the_legend, 35, 75),
    ("uplot-bars", "uplot/bars", has_the_bars, LOAVES, [24, 15, 48, 18, 57]),
    ("uplot-legend", "uplot/line", hovers_the_middle_day, 48, 15),
]

test_the_right_check_passes_and_its_twin_fails = twin_test(CASES)
