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
    books_a_holiday,
    chooses_an_action,
    deletes_the_recipe,
    drags_a_card_across,
    drags_a_step_up,
    edits_a_cell,
    enters,
    has_sideways_bars,
    has_the_bars,
    hovers_the_middle_day,
    moves_to_a_shelf,
    picks,
    reads_a_cell,
    redraws_the_bars,
    renames_the_recipe,
    replaces_the_method,
    saved,
    ships_a_batch,
    swaps_a_spread,
)

# Fields


def picks_and_reads_back(app, city):
    app.fill({"City": "Prague"})
    app.field("City").shows(city)


def picks_two_fruits(app, second):
    app.fill({"Fruits": "Cherry"})
    app.fill({"Fruits": second})
    saved(app, f"Cherry, {second}")


def raises_the_lowest_price(app, prices):
    app.field("Price range").nth(0).enter(18)
    saved(app, prices)


# Dialogs and menus


def reads_the_invoice(app, amount):
    app.click("Show invoice")
    app.dialog().detail("Amount due").shows(amount)
    app.dialog().click("Done")
    app.dialog().is_absent()


def changes_the_filling(app, fruit):
    app.click("Filling")
    app.click("Mango")
    app.control("Filling").mentions(fruit)


# Virtual grids and lists


def sorts_dearest_first(clicks):
    def check(app, upper):
        for _ in range(clicks):
            app.click("Cost")
        app.row(upper).is_above(app.row("Batch 2398"))

    return check


# Rich text


def bolds_by_keys(app, keys):
    app.text("Fold gently").click()
    app.press("End")
    app.press("Shift+Home")
    app.press(keys)
    saved(app, "bold Fold gently")


# Drag and drop


def drags_a_tile_down(app, order):
    app.text("Weigh").drag_to(app.text("Shape"), at=(0.5, 0.7))
    saved(app, ", ".join(order))


# Charts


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
