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
    deletes_the_recipe,
    drags_a_step_up,
    enters,
    has_sideways_bars,
    has_the_bars,
    hovers_the_middle_day,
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

HOLIDAY = {"Start date": date(2024, 4, 8), "End date": date(2024, 4, 26)}
SHAPE_FIRST = ["Shape", "Weigh", "Knead", "Bake"]
WEIGH_THIRD = ["Knead", "Shape", "Weigh", "Bake"]


# Fields


def submits(entries):
    """Fills a form and saves it. The value is what the app must then have, and the twin is a wrong expectation."""

    def check(app, expected):
        app.fill(entries)
        app.click("Save")
        saved(app, expected)

    return check


def books_a_pickup(app, day):
    app.fill({"Pickup date": day})
    app.click("Save")
    saved(app, f"{day:%Y-%m-%d}")


def nudges_the_slider(app, value):
    app.fill({"Hydration": 55})
    app.field("Hydration").press("ArrowRight")
    app.press("ArrowRight")
    saved(app, value)


# Dialogs and menus


def reads_the_invoice(closer):
    def check(app, amount):
        app.click("Show invoice")
        app.dialog().detail("Amount due").shows(amount)
        app.dialog().click(closer)
        app.dialog().is_absent()

    return check


def moves_to_a_shelf(app, shelf):
    app.click("Actions")
    app.control("Move to").hover()
    app.click(shelf)
    saved(app, shelf)


# Virtual grids and lists


def sorts_dearest_first(app, upper):
    app.text("Cost").click()
    app.row(upper).is_above(app.row("Batch 2398"))


# Rich text


def rewrites_and_saves(app, expected):
    app.fill({"Method": METHOD})
    app.click("Save")
    saved(app, expected)
    app.main().lacks("Fold gently")


def formats_and_saves(app, keys):
    app.field("Method").click()
    app.press("Control+a")
    app.press(keys)
    app.click("Save")
    saved(app, "bold Fold gently")


# Drag and drop


def drags_by_the_handle(app, order):
    app.row("Bake").control("Drag").drag_to(app.row("Knead"), at=(0.5, 0.5))
    saved(app, ", ".join(order))


def drags_a_column(app, leftmost):
    app.text("Cost").drag_to(app.text("Fruit"), at=(0.5, 0.5))
    app.row("Fig").cell(leftmost).is_left_of(app.row("Fig").cell("Fruit"))


def drags_words(step, onto, at):
    def check(app, order):
        app.text(step).drag_to(app.text(onto), at=at)
        saved(app, ", ".join(order))

    return check


# Charts


CASES = [
    # Selects and comboboxes
    ("joy-select", "joy/select", picks("City"), "Valencia", "Gotham"),
    ("joy-multiple", "joy/multiple", orders_a_fruit, "Peach", "Durian"),
    ("joy-autocomplete", "joy/autocomplete", picks_and_reads_back, "Berlin", "Bern"),
    ("joy-tags", "joy/tags", picks("Fruits"), "Lemon", "Durian"),
    ("uswds-combo", "uswds/combo", picks("City"), "Tallinn", "Gotham"),
    ("uswds-time", "uswds/time", submits({"Pickup time": "2:30pm"}), "14:30", "12:30"),
    ("forma-autocomplete", "forma/autocomplete", picks("City"), "Porto", "Gotham"),
    ("gestalt-combobox", "gestalt/combobox", picks("City"), "Warsaw", "Gotham"),
    ("wired-combo", "wired/combo", picks("Fruit"), "Grape", "Durian"),
    # Date pickers
    ("uswds-date", "uswds/date", submits({"Pickup date": SOON}), "2024-06-03", "2024-03-06"),
    ("uswds-bounded", "uswds/bounded", books_a_pickup, SOON, TOO_LATE),
    ("uswds-range", "uswds/range", submits(HOLIDAY), "2024-04-08 to 2024-04-26", "2024-04-08 to 2024-04-19"),
    ("forma-date", "forma/date", enters("Pickup date", NEXT_YEAR), NEXT_YEAR, date(2024, 1, 23)),
    ("forma-calendar", "forma/calendar", picks("Pickup date"), SOON, TOO_LATE),
    ("jsdatepicker-popup", "jsdatepicker/popup", enters("Pickup date", NEXT_YEAR), NEXT_YEAR, date(2024, 1, 23)),
    ("jsdatepicker-british", "jsdatepicker/british", enters("Pickup date", SOON), SOON, SOON_SWAPPED),
    ("jsdatepicker-weekdays", "jsdatepicker/weekdays", picks("Pickup date"), SOON, date(2024, 6, 2)),  # a Sunday
    # Switches, tick boxes and radio buttons
    ("joy-switch", "joy/toggle", enters("Text reminders", False), "off", "on"),
    ("forma-switch", "forma/toggle", enters("Text reminders", True), "on", "off"),
    ("gestalt-switch", "gestalt/toggle", enters("Text reminders", True), "on", "off"),
    ("wired-switch", "wired/toggle", enters("Text reminders", True), "on", "off"),
    ("wired-checkboxes", "wired/checkboxes", swaps_a_spread, "Honey", "Butter"),
    ("uswds-radios", "uswds/radios", picks("Loaf size"), "Large", "Huge"),
    ("gestalt-radios", "gestalt/radios", picks("Loaf size"), "Medium", "Huge"),
    # Sliders
    ("joy-slider", "joy/slider", picks("Hydration"), 75, 100),
    ("joy-slider-keys", "joy/slider", nudges_the_slider, 65, 55),
    ("uswds-slider", "uswds/slider", picks("Oven temperature"), 170, 100),
    ("wired-slider", "wired/slider", picks("Servings"), 9, 20),
    # Dialogs
    ("joy-modal", "joy/modal", adds_a_recipe, "Cherry", "Durian"),
    ("uswds-confirm", "uswds/confirm", deletes_the_recipe, "Deleted: Brioche", "Kept: Brioche"),
    ("forma-confirm", "forma/confirm", deletes_the_recipe, "Deleted: Brioche", "Kept: Brioche"),
    ("gestalt-modal", "gestalt/modal", renames_the_recipe, "Milk bread", "Brioche"),
    ("gestalt-panel", "gestalt/panel", reads_the_invoice("Done"), Decimal("64.25"), Decimal("58.00")),
    ("wired-dialog", "wired/dialog", reads_the_invoice("Close"), Decimal("45.50"), Decimal("41.00")),
    # Menus. Archive is disabled.
    ("joy-menu", "joy/menu", chooses_an_action, "Duplicate", "Archive"),
    ("forma-menu", "forma/menu", chooses_an_action, "Print", "Archive"),
    ("forma-submenu", "forma/menu", moves_to_a_shelf, "Pastries", "Drinks"),
    ("gestalt-menu", "gestalt/menu", chooses_an_action, "Rename", "Archive"),
    # Virtual grids and lists. A read cell's twin is the value in the next row.
    ("regular-near", "regular/grid", reads_a_cell("Batch 2005", "Cost"), Decimal("11.00"), Decimal("11.75")),
    ("regular-far", "regular/grid", reads_a_cell("Batch 2277", "Fruit"), "Mango", "Peach"),
    ("regular-sort", "regular/grid", sorts_dearest_first, "Batch 2400", "Batch 2396"),
    ("clusterize-near", "clusterize/table", reads_a_cell("Batch 2003", "Fruit"), "Cherry", "Fig"),
    ("clusterize-far", "clusterize/table", reads_a_cell("Batch 2318", "Jars"), 21, 44),
    ("clusterize-list", "clusterize/list", ships_a_batch, "Batch 2290", "Batch 2600"),
    # Rich text
    ("portable-text", "portable/editor", replaces_the_method, METHOD, "Bake at once"),
    ("portable-button", "portable/editor", bolds_by_button, "Bold", "Italic"),
    ("portable-keys", "portable/editor", bolds_by_keys, "Control+b", "Control+i"),
    ("mdeditor-text", "mdeditor/editor", rewrites_and_saves, METHOD, "Bake at once"),
    ("mdeditor-bold", "mdeditor/editor", formats_and_saves, "Control+b", "Control+i"),
    # Drag and drop
    ("draggablelist-up", "draggablelist/list", drags_words("Shape", "Weigh", (0.5, 0.1)), SHAPE_FIRST, STEPS),
    ("draggablelist-down", "draggablelist/list", drags_words("Weigh", "Shape", (0.5, 0.7)), WEIGH_THIRD, STEPS),
    ("listview-up", "listview/list", drags_a_step_up, SHAPE_FIRST, STEPS),
    ("listview-handle", "listview/handles", drags_by_the_handle, ["Weigh", "Bake", "Knead", "Shape"], STEPS),
    ("listview-column", "listview/columns", drags_a_column, "Cost", "Jars"),
    # Charts
    ("reaviz-bars", "reaviz/bars", has_the_bars, LOAVES, [24, 48, 15, 36, 57]),
    ("reaviz-redraw", "reaviz/bars", redraws_the_bars, LOAVES_LAST_WEEK, LOAVES),
    ("reaviz-sideways", "reaviz/sideways", has_sideways_bars, LOAVES, [24, 15, 48, 18, 57]),
    ("flot-bars", "flot/bars", has_the_bars, LOAVES, [24, 15, 48, 18, 57]),
    ("flot-redraw", "flot/bars", redraws_the_bars, LOAVES_LAST_WEEK, LOAVES),
    ("flot-tooltip", "flot/tooltip", hovers_the_middle_day, 48, 36),
]

test_the_right_check_passes_and_its_twin_fails = twin_test(CASES)
