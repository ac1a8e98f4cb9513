"""Cases on thirteen more libraries, written without sight of the judge, each as (id, page, check, right, wrong).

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
    drags_a_card_across,
    drags_a_step_up,
    enters,
    has_sideways_bars,
    has_the_bars,
    hovers_the_middle_day,
    moves_to_a_shelf,
    picks,
    picks_and_reads_back,
    reads_a_cell,
    reads_the_invoice,
    redraws_the_bars,
    renames_the_recipe,
    saved,
    ships_a_batch,
    swaps_a_spread,
)


def _saves(app, words):
    app.click("Save")
    saved(app, words)


# Fields


def clicks_along_the_slider(app, value):
    app.field("Sweetness").click_at(0.7, 0.5)
    saved(app, value)


def picks_and_sees_a_tag(app, fruit):
    app.fill({"Fruits": fruit})
    app.field("Fruits").mentions(fruit)
    saved(app, fruit)


# Dialogs and menus


def reads_a_tab(app, amount):
    app.click("Cakes")
    app.figure("Takings").shows(amount)


# Virtual grids and lists


def edits_a_cell(app, fruit):
    app.row("Batch 2004").cell("Fruit").click(twice=True)
    app.press("Control+a")
    app.type("Quince")
    app.press("Enter")
    saved(app, f"Batch 2004, {fruit}")


# Rich text


def replaces_the_method(app, expected):
    app.fill({"Method": METHOD})
    _saves(app, expected)
    app.main().lacks("Fold gently")


def bolds_by_button(app, button):
    app.field("Method").click()
    app.press("Control+a")
    app.click(button)
    _saves(app, "bold Fold gently")


def bolds_by_keys(app, keys):
    app.field("Method").click()
    app.press("Control+a")
    app.press(keys)
    _saves(app, "bold Fold gently")


# Drag and drop


def drags_a_step_down(app, order):
    app.text("Weigh").drag_to(app.text("Shape"), at=(0.5, 0.7))
    saved(app, ", ".join(order))


def drags_the_last_step_first(app, order):
    app.text("Bake").drag_to(app.text("Weigh"))
    saved(app, ", ".join(order))


def drags_a_tile(app, order):
    app.text("Grape").drag_to(app.text("Apple"), at=(0.5, 0.5))
    saved(app, order)


# Charts


def reads_the_slices(app, share):
    app.chart().mentions("Cakes", share)


CASES = [
    # Selects and comboboxes
    ("baseui-select", "baseui/select", picks("City"), "Toronto", "Gotham"),
    ("baseui-multiple", "baseui/multiple", picks("Fruits"), "Peach", "Durian"),
    ("baseui-combobox", "baseui/combobox", enters("City", "Porto"), "Porto", "Prague"),
    ("evergreen-combobox", "evergreen/combobox", picks("City"), "Tallinn", "Gotham"),
    ("evergreen-selectmenu", "evergreen/selectmenu", picks("City"), "Santiago", "Gotham"),
    ("vscode-select", "vscode/select", picks("City"), "Nairobi", "Gotham"),
    ("vscode-multiple", "vscode/multiple", picks("Fruits"), "Lemon", "Durian"),
    ("vueselect-select", "vueselect/select", picks_and_reads_back, "Berlin", "Bern"),
    ("vueselect-multiple", "vueselect/multiple", picks_and_sees_a_tag, "Mango", "Durian"),
    ("mobile-picker", "mobile/picker", picks("Fruit"), "Mango", "Durian"),
    # Date pickers
    ("baseui-date", "baseui/date", enters("Pickup date", NEXT_YEAR), NEXT_YEAR, date(2024, 1, 23)),
    ("baseui-british", "baseui/british", enters("Pickup date", SOON), SOON, SOON_SWAPPED),
    ("baseui-range", "baseui/range", books_a_holiday, date(2024, 4, 26), date(2024, 4, 19)),
    ("calendar-soon", "calendar/inline", picks("Pickup date"), SOON, date(2024, 6, 2)),  # a Sunday
    ("calendar-next-year", "calendar/inline", enters("Pickup date", NEXT_YEAR), NEXT_YEAR, date(2024, 1, 23)),
    ("mobile-date", "mobile/date", enters("Pickup date", SOON), SOON, SOON_SWAPPED),
    ("mobile-calendar", "mobile/calendar", picks("Pickup date"), SOON, TOO_LATE),
    # Switches, tick boxes and radio buttons
    ("baseui-switch", "baseui/toggle", enters("Text reminders", False), "off", "on"),
    ("evergreen-switch", "evergreen/toggle", enters("Text reminders", True), "on", "off"),
    ("mobile-switch", "mobile/toggle", enters("Text reminders", True), "on", "off"),
    ("mobile-selector", "mobile/selector", picks("Loaf size"), "Medium", "Huge"),
    ("vscode-checkboxes", "vscode/checkboxes", swaps_a_spread, "Honey", "Butter"),
    ("vscode-radios", "vscode/radios", picks("Loaf size"), "Large", "Huge"),
    # Sliders and steppers. Ant Design Mobile's slider takes no keys, so it is clicked.
    ("baseui-slider", "baseui/slider", picks("Hydration"), 72, 100),
    ("baseui-marks", "baseui/marks", picks("Oven temperature"), 180, 100),
    ("mobile-slider", "mobile/slider", clicks_along_the_slider, 70, 30),
    ("mobile-stepper", "mobile/stepper", picks("Servings"), 9, 20),
    # Dialogs
    ("baseui-modal", "baseui/modal", adds_a_recipe, "Cherry", "Durian"),
    ("baseui-drawer", "baseui/drawer", reads_the_invoice, Decimal("75.50"), Decimal("71.00")),
    ("evergreen-confirm", "evergreen/confirm", deletes_the_recipe, "Deleted: Brioche", "Kept: Brioche"),
    ("evergreen-sheet", "evergreen/sheet", renames_the_recipe, "Milk bread", "Brioche"),
    ("mobile-confirm", "mobile/confirm", deletes_the_recipe, "Deleted: Brioche", "Kept: Brioche"),
    # Menus and tabs. Archive is disabled where it is shown.
    ("baseui-menu", "baseui/menu", chooses_an_action, "Duplicate", "Archive"),
    ("baseui-submenu", "baseui/submenu", moves_to_a_shelf, "Pastries", "Drinks"),
    ("evergreen-menu", "evergreen/menu", chooses_an_action, "Rename", "Archive"),
    ("mobile-sheet", "mobile/sheet", chooses_an_action, "Print", "Archive"),
    ("vscode-tabs", "vscode/tabs", reads_a_tab, Decimal("188.00"), Decimal("412.50")),
    # Virtual grids and tables. A read cell's twin is the value in the next row.
    ("evergreen-near", "evergreen/table", reads_a_cell("Batch 2003", "Fruit"), "Cherry", "Fig"),
    ("evergreen-far", "evergreen/table", reads_a_cell("Batch 2251", "Cost"), Decimal("195.50"), Decimal("196.25")),
    ("evergreen-ship", "evergreen/table", ships_a_batch, "Batch 2140", "Batch 2600"),
    ("datasheet-near", "datasheet/grid", reads_a_cell("Batch 2005", "Fruit"), "Grape", "Lemon"),
    ("datasheet-far", "datasheet/grid", reads_a_cell("Batch 2318", "Jars"), 21, 44),
    ("datasheet-edit", "datasheet/grid", edits_a_cell, "Quince", "Fig"),
    ("vscode-table", "vscode/table", reads_a_cell("Batch 2033", "Cost"), Decimal("32.00"), Decimal("32.75")),
    # Rich text
    ("prosemirror-text", "prosemirror/editor", replaces_the_method, METHOD, "Bake at once"),
    ("prosemirror-bold", "prosemirror/editor", bolds_by_keys, "Control+b", "Control+i"),
    ("pell-text", "pell/editor", replaces_the_method, METHOD, "Bake at once"),
    ("pell-bold", "pell/editor", bolds_by_button, "Bold", "Italic"),
    # Drag and drop
    ("smooth-down", "smooth/list", drags_a_step_down, ["Knead", "Shape", "Weigh", "Bake"], STEPS),
    ("smooth-up", "smooth/list", drags_the_last_step_first, ["Bake", "Weigh", "Knead", "Shape"], STEPS),
    ("smooth-board", "smooth/board", drags_a_card_across, "Started", "Waiting"),
    ("easysort-up", "easysort/list", drags_a_step_up, ["Shape", "Weigh", "Knead", "Bake"], STEPS),
    ("easysort-grid", "easysort/grid", drags_a_tile, "Grape, Apple, Apricot", "Apple, Apricot, Cherry"),
    # Charts
    ("c3-bars", "c3/bars", has_the_bars, LOAVES, [24, 48, 15, 36, 57]),
    ("c3-redraw", "c3/bars", redraws_the_bars, LOAVES_LAST_WEEK, LOAVES),
    ("c3-tooltip", "c3/bars", hovers_the_middle_day, 48, 36),
    ("c3-pie", "c3/pie", reads_the_slices, "14.0%", "35.0%"),
    ("visx-bars", "visx/bars", has_the_bars, LOAVES, [24, 15, 48, 18, 57]),
    ("visx-across", "visx/across", has_sideways_bars, LOAVES, LOAVES_LAST_WEEK),
    ("visx-tooltip", "visx/line", hovers_the_middle_day, 48, 15),
]

test_the_right_check_passes_and_its_twin_fails = twin_test(CASES)
