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
    bolds_by_keys,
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
    reads_a_cell,
    reads_the_invoice,
    redraws_the_bars,
    renames_the_recipe,
    replaces_the_method,
    saved,
    ships_a_batch,
    sorts_by_fruit,
    swaps_a_spread,
)

# Fields


def picks_and_reads_back(app, fruit):
    app.fill({"Fruit": "Mango"})
    app.field("Fruit").shows(fruit)


def adds_a_tag(app, fruit):
    app.fill({"Fruits": fruit})
    app.detail("Saved").mentions(fruit)


# Dialogs and menus


def answers_the_prompt(app, title):
    app.click("Rename recipe")
    app.dialog().fill({"Title": "Milk bread"})
    app.dialog().click("OK")
    saved(app, title)


# Virtual grids and lists


def reads_a_line(app, jars):
    app.row("Batch 2090").figure("Jars").shows(jars)


# Charts


def reads_a_slice(app, count):
    app.chart().figure("Cakes").shows(count)


CASES = [
    # Selects and comboboxes
    ("semi-select", "semi/select", picks("Fruit"), "Plum", "Durian"),
    ("semi-search", "semi/search", picks("City"), "Tallinn", "Gotham"),
    ("semi-multiple", "semi/multiple", orders_a_fruit, "Peach", "Durian"),
    ("baseui-select", "baseui/select", picks("City"), "Valencia", "Gotham"),
    ("baseui-combobox", "baseui/combobox", picks("City"), "Porto", "Gotham"),
    ("buefy-autocomplete", "buefy/autocomplete", picks("City"), "Lisbon", "Gotham"),
    ("buefy-tags", "buefy/tags", adds_a_tag, "Cherry", "Durian"),
    ("ignite-select", "ignite/select", picks_and_reads_back, "Mango", "Lemon"),
    ("ignite-combo", "ignite/combo", picks("Cities"), "Seoul", "Gotham"),
    ("virtualselect-search", "virtualselect/search", picks("City"), "Warsaw", "Gotham"),
    ("virtualselect-multiple", "virtualselect/multiple", picks("Fruits"), "Lemon", "Durian"),
    # Date pickers
    ("semi-date", "semi/date", enters("Pickup date", NEXT_YEAR), NEXT_YEAR, date(2024, 1, 23)),
    ("semi-date-in-words", "semi/dateInWords", enters("Delivery date", SOON), SOON, SOON_SWAPPED),
    ("buefy-date", "buefy/date", enters("Pickup date", NEXT_YEAR), NEXT_YEAR, date(2024, 1, 23)),
    ("buefy-inline", "buefy/inline", picks("Pickup date"), SOON, date(2024, 6, 2)),  # a Sunday
    ("ignite-date", "ignite/date", enters("Pickup date", SOON), SOON, SOON_SWAPPED),
    ("ignite-calendar", "ignite/calendar", enters("Pickup date", SOON), SOON, SOON_SWAPPED),
    ("litepicker-british", "litepicker/british", enters("Pickup date", SOON), SOON, SOON_SWAPPED),
    ("litepicker-bounded", "litepicker/bounded", picks("Pickup date"), SOON, TOO_LATE),
    # Switches, tick boxes and radio buttons
    ("semi-switch", "semi/toggle", enters("Text reminders", True), "on", "off"),
    ("baseui-switch", "baseui/toggle", enters("Text reminders", False), "off", "on"),
    ("buefy-switch", "buefy/toggle", enters("Text reminders", True), "on", "off"),
    ("ignite-switch", "ignite/toggle", enters("Text reminders", False), "off", "on"),
    ("baseui-checkboxes", "baseui/checkboxes", swaps_a_spread, "Honey", "Butter"),
    ("ignite-radios", "ignite/radios", picks("Loaf size"), "Large", "Huge"),
    # Sliders. A twin is out of range.
    ("semi-slider", "semi/slider", picks("Hydration"), 75, 100),
    ("baseui-slider", "baseui/slider", picks("Oven temperature"), 170, 100),
    ("buefy-slider", "buefy/slider", picks("Servings"), 9, 20),
    ("ignite-slider", "ignite/slider", picks("Sweetness"), 80, 120),
    # Dialogs
    ("semi-confirm", "semi/confirm", deletes_the_recipe, "Deleted: Brioche", "Kept: Brioche"),
    ("baseui-dialog", "baseui/dialog", adds_a_recipe, "Cherry", "Durian"),
    ("buefy-confirm", "buefy/confirm", deletes_the_recipe, "Deleted: Brioche", "Kept: Brioche"),
    ("ignite-dialog", "ignite/dialog", renames_the_recipe, "Milk bread", "Brioche"),
    ("uikit-modal", "uikit/modal", reads_the_invoice, Decimal("75.75"), Decimal("71.00")),
    ("uikit-prompt", "uikit/prompt", answers_the_prompt, "Milk bread", "Brioche"),
    # Menus. Archive and Drinks are disabled where they are shown.
    ("semi-menu", "semi/menu", chooses_an_action, "Duplicate", "Archive"),
    ("baseui-submenu", "baseui/submenu", moves_to_a_shelf, "Pastries", "Drinks"),
    ("buefy-menu", "buefy/menu", chooses_an_action, "Rename", "Archive"),
    ("ignite-menu", "ignite/menu", chooses_an_action, "Print", "Archive"),
    ("uikit-menu", "uikit/menu", chooses_an_action, "Duplicate", "Archive"),
    # Virtual grids and lists. A read value's twin is the one in the next row.
    ("semi-table", "semi/table", reads_a_cell("Batch 2251", "Cost"), Decimal("195.50"), Decimal("196.25")),
    ("basetable-cell", "basetable/grid", reads_a_cell("Batch 2318", "Jars"), 21, 44),
    ("basetable-sort", "basetable/grid", sorts_by_fruit, "Batch 2011", "Batch 2031"),
    ("basetable-frozen", "basetable/frozen", reads_a_cell("Batch 2077", "Fruit"), "Mango", "Peach"),
    ("virtua-ship", "virtua/list", ships_a_batch, "Batch 2140", "Batch 2600"),
    ("virtua-read", "virtua/list", reads_a_line, 57, 80),
    # Rich text
    ("medium-text", "medium/text", replaces_the_method, METHOD, "Bake at once"),
    ("medium-bold", "medium/text", bolds_by_keys, "Control+b", "Control+i"),
    ("wang-text", "wang/text", replaces_the_method, METHOD, "Bake at once"),
    ("wang-bold", "wang/text", bolds_by_keys, "Control+b", "Control+i"),
    # Drag and drop
    ("draggable-down", "draggable/list", drags_a_step_down, ["Knead", "Shape", "Weigh", "Bake"], STEPS),
    ("draggable-board", "draggable/board", drags_a_card_across, "Started", "Waiting"),
    ("uikit-up", "uikit/list", drags_a_step_up, ["Shape", "Weigh", "Knead", "Bake"], STEPS),
    ("uikit-board", "uikit/board", drags_a_card_across, "Started", "Waiting"),
    # Charts
    ("victory-bars", "victory/bars", has_the_bars, LOAVES, [24, 48, 15, 36, 57]),
    ("victory-redraw", "victory/bars", redraws_the_bars, LOAVES_LAST_WEEK, LOAVES),
    ("victory-pie", "victory/pie", reads_a_slice, 35, 75),
    ("g2-bars", "g2/bars", has_the_bars, LOAVES, [24, 15, 48, 18, 57]),
    ("g2-redraw", "g2/bars", redraws_the_bars, LOAVES_LAST_WEEK, LOAVES),
    ("g2-tooltip", "g2/bars", hovers_the_middle_day, 48, 36),
]

test_the_right_check_passes_and_its_twin_fails = twin_test(CASES)
