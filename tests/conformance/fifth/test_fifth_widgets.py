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


def sorts_by_fruit(app, upper):
    app.click("Fruit")
    app.row(upper).is_above(app.row("Batch 2021"))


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


def picks_a_style(app, style):
    app.field("Method").click()
    app.click("Paragraph")
    app.click(style)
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
