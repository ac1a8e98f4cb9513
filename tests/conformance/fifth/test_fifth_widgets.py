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
    redraws_the_bars,
    renames_the_recipe,
    replaces_the_method,
    saved,
    ships_a_batch,
    sorts_by_fruit,
    swaps_a_spread,
)

# Dialogs and menus


def reads_the_invoice(app, amount):
    app.click("Show invoice")
    app.dialog().detail("Amount due").shows(amount)
    app.dialog().click("Done")
    app.dialog().is_absent()


# Rich text


def picks_a_style(app, style):
    app.field("Method").click()
    app.click("Paragraph")
    app.click(style)
    saved(app, "heading Fold gently")


CASES = [
    # Selects and comboboxes
    ("cloudscape-select", "cloudscape/select", picks("City"), "Valencia", "Gotham"),
    ("cloudscape-multiple", "cloudscape/multiple", picks("Fruits"), "Lemon", "Durian"),
    ("cloudscape-autosuggest", "cloudscape/autosuggest", enters("City", "Porto"), "Porto", "Prague"),
    ("patternfly-select", "patternfly/select", picks("Fruit"), "Plum", "Durian"),
    ("tdesign-select", "tdesign/select", picks("City"), "Tallinn", "Gotham"),
    ("tdesign-multiple", "tdesign/multiple", picks("Fruits"), "Mango", "Durian"),
    ("carbon-dropdown", "carbon/dropdown", picks("Fruit"), "Pear", "Durian"),
    ("carbon-combobox", "carbon/combobox", picks("City"), "Porto", "Gotham"),
    ("vueform-search", "vueform/search", picks_and_reads_back, "Berlin", "Oslo"),
    ("vueform-tags", "vueform/tags", orders_a_fruit, "Peach", "Durian"),
    # Date pickers
    ("cloudscape-date", "cloudscape/date", enters("Pickup date", SOON), SOON, SOON_SWAPPED),
    ("patternfly-date", "patternfly/date", enters("Pickup date", NEXT_YEAR), NEXT_YEAR, date(2024, 1, 23)),
    ("patternfly-calendar", "patternfly/calendar", picks("Pickup date"), SOON, TOO_LATE),
    ("tdesign-date", "tdesign/date", enters("Pickup date", NEXT_YEAR), NEXT_YEAR, date(2024, 1, 23)),
    ("multidate-british", "multidate/british", enters("Pickup date", SOON), SOON, SOON_SWAPPED),
    ("multidate-pair", "multidate/pair", books_a_holiday, date(2024, 4, 26), date(2024, 5, 20)),
    ("vcalendar-inline", "vcalendar/inline", picks("Pickup date"), SOON, TOO_LATE),
    ("vcalendar-popup", "vcalendar/popup", enters("Pickup date", NEXT_YEAR), NEXT_YEAR, date(2024, 1, 23)),
    # Switches, tick boxes and radio buttons
    ("cloudscape-switch", "cloudscape/toggle", enters("Text reminders", False), "off", "on"),
    ("patternfly-switch", "patternfly/toggle", enters("Text reminders", True), "on", "off"),
    ("tdesign-switch", "tdesign/toggle", enters("Text reminders", True), "on", "off"),
    ("carbon-switch", "carbon/toggle", enters("Text reminders", False), "off", "on"),
    ("carbon-checkboxes", "carbon/checkboxes", swaps_a_spread, "Honey", "Butter"),
    ("carbon-radios", "carbon/radios", picks("Loaf size"), "Large", "Huge"),
    ("cloudscape-tiles", "cloudscape/tiles", picks("Loaf size"), "Medium", "Huge"),
    # Sliders. TDesign's takes no keys, so it is clicked.
    ("cloudscape-slider", "cloudscape/slider", picks("Servings"), 9, 20),
    ("patternfly-slider", "patternfly/slider", picks("Hydration"), 75, 100),
    ("carbon-slider", "carbon/slider", enters("Oven temperature", 170), 170, 200),
    ("tdesign-slider", "tdesign/slider", clicks_along_the_slider, 80, 30),
    # Dialogs
    ("cloudscape-modal", "cloudscape/modal", reads_the_invoice, Decimal("64.25"), Decimal("58.00")),
    ("patternfly-modal", "patternfly/modal", renames_the_recipe, "Milk bread", "Brioche"),
    ("tdesign-popconfirm", "tdesign/popconfirm", deletes_the_recipe, "Deleted: Brioche", "Kept: Brioche"),
    ("tdesign-dialog", "tdesign/dialog", adds_a_recipe, "Cherry", "Durian"),
    ("carbon-confirm", "carbon/confirm", deletes_the_recipe, "Deleted: Brioche", "Kept: Brioche"),
    # Menus. Archive and Drinks are disabled.
    ("cloudscape-submenu", "cloudscape/menu", moves_to_a_shelf, "Pastries", "Drinks"),
    ("patternfly-menu", "patternfly/menu", chooses_an_action, "Duplicate", "Archive"),
    ("tdesign-menu", "tdesign/menu", chooses_an_action, "Rename", "Archive"),
    ("carbon-menu", "carbon/menu", chooses_an_action, "Print", "Archive"),
    # Virtual grids. A read cell's twin is the value in the next row.
    ("tdesign-table-cell", "tdesign/table", reads_a_cell("Batch 2251", "Cost"), Decimal("195.50"), Decimal("196.25")),
    ("tdesign-table-button", "tdesign/table", ships_a_batch, "Batch 2140", "Batch 2600"),
    ("slickgrid-near", "slickgrid/grid", reads_a_cell("Batch 2005", "Cost"), Decimal("11.00"), Decimal("11.75")),
    ("slickgrid-far", "slickgrid/grid", reads_a_cell("Batch 2318", "Jars"), 21, 44),
    ("slickgrid-sort", "slickgrid/grid", sorts_by_fruit, "Batch 2011", "Batch 2002"),
    ("slickgrid-edit", "slickgrid/grid", edits_a_cell, "Quince", "Fig"),
    # Rich text
    ("ckeditor-text", "ckeditor/classic", replaces_the_method, METHOD, "Bake at once"),
    ("ckeditor-bold", "ckeditor/classic", bolds_by_button, "Bold", "Italic"),
    ("ckeditor-heading", "ckeditor/classic", picks_a_style, "Heading 1", "Heading 6"),
    ("squire-text", "squire/text", replaces_the_method, METHOD, "Bake at once"),
    ("squire-bold", "squire/text", bolds_by_keys, "Control+b", "Control+i"),
    # Drag and drop
    ("formkit-up", "formkit/list", drags_a_step_up, ["Shape", "Weigh", "Knead", "Bake"], STEPS),
    ("formkit-down", "formkit/list", drags_a_step_down, ["Knead", "Shape", "Weigh", "Bake"], STEPS),
    ("formkit-board", "formkit/board", drags_a_card_across, "Started", "Waiting"),
    ("movable-up", "movable/list", drags_a_step_up, ["Shape", "Weigh", "Knead", "Bake"], STEPS),
    ("movable-down", "movable/list", drags_a_step_down, ["Knead", "Shape", "Weigh", "Bake"], STEPS),
    # Charts
    ("plotly-bars", "plotly/bars", has_the_bars, LOAVES, [24, 48, 15, 36, 57]),
    ("plotly-tooltip", "plotly/bars", hovers_the_middle_day, 48, 36),
    ("billboard-bars", "billboard/bars", has_the_bars, LOAVES, [24, 15, 48, 18, 57]),
    ("billboard-redraw", "billboard/bars", redraws_the_bars, LOAVES_LAST_WEEK, LOAVES),
    ("billboard-tooltip", "billboard/trend", hovers_the_middle_day, 48, 15),
    ("cloudscape-bars", "cloudscape/bars", has_the_bars, LOAVES, [24, 15, 36, 48, 57]),
]

test_the_right_check_passes_and_its_twin_fails = twin_test(CASES)
