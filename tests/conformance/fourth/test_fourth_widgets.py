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
    books_a_holiday,
    chooses_an_action,
    clicks_along_the_slider,
    deletes_the_recipe,
    drags_a_card_across,
    drags_a_step_down,
    drags_a_step_up,
    edits_a_cell,
    enters,
    has_the_bars,
    hovers_the_middle_day,
    moves_to_a_shelf,
    orders_a_fruit,
    picks,
    picks_and_reads_back,
    reads_a_cell,
    reads_the_invoice,
    redraws_the_bars,
    renames_the_recipe,
    replaces_the_method,
    ships_a_batch,
    sorts_dearest_first,
    swaps_a_spread,
)

# Charts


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
