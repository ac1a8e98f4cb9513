"""Cases on fifteen more libraries, written without sight of the judge, each as (id, page, check, right, wrong).

`check(app, right)` must pass on the open page, and `check(app, wrong)` must fail.
"""

from datetime import date
from decimal import Decimal

from codesign.authoring import Percent
from support.twins import twin_test
from support.widget_checks import (
    chooses_an_action,
    deletes_the_recipe,
    enters,
    has_the_bars,
    picks,
    redraws_the_bars,
    saved,
)

SOON = date(2024, 5, 7)  # also a date if its day and month are swapped
SOON_SWAPPED = date(2024, 7, 5)
NEXT_YEAR = date(2025, 2, 18)
NOTE = "Simmer for ten minutes"
STEPS = ["Wash", "Chop", "Fry", "Serve"]
COVERS = [12, 27, 43, 18, 31]
COVERS_LAST_WEEK = [38, 16, 22, 46, 9]


# Fields


def swaps_an_extra(app, ticked):
    app.fill({"Bread": False, "Salad": True})
    app.field(ticked).is_checked()
    saved(app, "Olives, Salad")


def orders_a_herb(app, herb):
    app.fill({"Herbs": herb})
    app.click("Place order")  # the open list covers this button
    app.main().says(f"Ordered: {herb}")


def books_a_range(app, end):
    app.fill({"End date": date(2024, 4, 22), "Start date": date(2024, 4, 3)})
    saved(app, f"2024-04-03 to {end}")


# Dialogs and menus


def adds_a_recipe(app, herb):
    app.click("New recipe")
    app.dialog().fill({"Title": "Green soup", "Herb": herb})
    app.dialog().click("Save")
    saved(app, f"Green soup, {herb}")


def renames_the_recipe(app, title):
    app.click("Rename recipe")
    app.dialog().fill({"Title": "Salsa verde"})
    app.dialog().click("Save")
    app.dialog().is_absent()
    saved(app, title)


def reads_the_receipt(app, amount):
    app.click("Show receipt")
    app.dialog().detail("Amount due").shows(amount)
    app.press("Escape")
    app.dialog().is_absent()


def moves_to_a_course(app, course):
    app.click("Actions")
    app.click("Move to")
    app.click(course)
    saved(app, course)


# Virtual grids and lists


def reads_a_cell(order, column):
    def check(app, value):
        app.row(order).cell(column).shows(value)

    return check


def packs_an_order(app, order):
    app.row(order).click("Pack")
    saved(app, order)


def sorts_dearest_first(app, upper):
    app.click("Price")
    app.row(upper).is_above(app.row("Order 1498"))


# Rich text


def replaces_the_notes(app, expected):
    app.fill({"Notes": NOTE})
    saved(app, expected)
    app.main().lacks("Stir well")


def makes_the_notes_bold(app, button):
    app.field("Notes").click()
    app.press("Control+a")
    app.click(button)
    saved(app, "bold Stir well")


# Drag and drop


def drags_a_step_up(app, order):
    app.row("Fry").drag_to(app.row("Wash"))
    app.rows().lists(order)


def drags_a_step_down(app, order):
    app.row("Wash").drag_to(app.row("Serve"), at=(0.5, 0.8))
    app.rows().lists(order)


def drags_a_card_across(app, lane):
    app.text("Chop").drag_to(app.region("Cooking"), at=(0.5, 0.5))
    saved(app, "Chop in Cooking")
    app.region(lane).mentions("Chop")


# Charts


def hovers_the_middle_bar(app, covers):
    app.chart().hover_at(0.5, 0.6)
    app.main().says(f"covers - Wed: {covers}")


def clicks_the_middle_bar(app, day):
    app.chart().click_at(0.5, 0.6)
    saved(app, day)


def reads_a_slice(app, share):
    app.chart().text("Mains").shows(share)


CASES = [
    # Selects and comboboxes
    ("rsuite-select", "rsuite/select", picks("Country"), "Thailand", "Atlantis"),
    ("rsuite-check-picker", "rsuite/checkPicker", picks("Herbs"), "Mint", "Saffron"),
    ("ariakit-select", "ariakit/select", picks("Herb"), "Thyme", "Saffron"),
    ("ariakit-combobox", "ariakit/combobox", picks("Country"), "Portugal", "Atlantis"),
    ("ui5-select", "ui5/select", picks("Herb"), "Oregano", "Saffron"),
    ("ui5-combobox", "ui5/combobox", enters("Country", "Austria"), "Austria", "Australia"),
    ("primevue-select", "primevue/select", picks("Country"), "Sweden", "Atlantis"),
    ("primevue-multiselect", "primevue/multiselect", orders_a_herb, "Rosemary", "Saffron"),
    ("reactwidgets-dropdown", "reactwidgets/dropdown", picks("Country"), "Norway", "Atlantis"),
    ("reactwidgets-multiselect", "reactwidgets/multiselect", picks("Herbs"), "Dill", "Saffron"),
    ("reactwidgets-listbox", "reactwidgets/listbox", picks("Portion"), "Medium", "Huge"),
    ("tagify-tags", "tagify/tags", picks("Herbs"), "Parsley", "Saffron"),
    ("tagify-select", "tagify/select", picks("Herb"), "Chives", "Saffron"),
    # Date pickers
    ("rsuite-date", "rsuite/date", enters("Delivery date", SOON), SOON, SOON_SWAPPED),
    ("ui5-date", "ui5/date", enters("Delivery date", NEXT_YEAR), NEXT_YEAR, date(2024, 2, 18)),
    ("primevue-date", "primevue/date", picks("Delivery date"), SOON, date(2024, 6, 25)),  # past the last day
    ("reactwidgets-date", "reactwidgets/date", enters("Delivery date", SOON), SOON, SOON_SWAPPED),
    ("vanilladate-popup", "vanilladate/popup", picks("Delivery date"), SOON, date(2026, 5, 7)),  # past the last day
    ("vanilladate-inline", "vanilladate/inline", picks("Delivery date"), SOON, date(2024, 5, 5)),  # a Sunday
    ("vanilladate-range", "vanilladate/range", books_a_range, date(2024, 4, 22), date(2024, 3, 15)),
    ("reactdate-american", "reactdate/american", enters("Delivery date", NEXT_YEAR), NEXT_YEAR, date(2024, 2, 18)),
    ("reactdate-british", "reactdate/british", enters("Delivery date", SOON), SOON, SOON_SWAPPED),
    # Switches, tick boxes and radio buttons
    ("chakra-switch", "chakra/toggle", enters("Email alerts", True), "on", "off"),
    ("chakra-checkboxes", "chakra/checkboxes", swaps_an_extra, "Olives", "Bread"),
    ("chakra-radios", "chakra/radios", picks("Portion"), "Large", "Huge"),
    ("rsuite-switch", "rsuite/toggle", enters("Email alerts", False), "off", "on"),
    ("ui5-switch", "ui5/toggle", enters("Email alerts", True), "on", "off"),
    ("ui5-checkbox", "ui5/checkbox", enters("Gift wrap", True), "on", "off"),
    ("primevue-toggle-button", "primevue/toggleButton", enters("Gift wrap", True), "on", "off"),
    # Sliders
    ("chakra-slider", "chakra/slider", picks("Oven temperature"), 185, 300),
    ("rsuite-slider", "rsuite/slider", picks("Guests"), 3, 20),
    ("ui5-slider", "ui5/slider", picks("Guests"), 7, 20),
    ("primevue-slider", "primevue/slider", picks("Oven temperature"), 170, 50),
    # Dialogs
    ("chakra-alert", "chakra/alert", deletes_the_recipe, "Deleted: Pesto", "Kept: Pesto"),
    ("rsuite-drawer", "rsuite/drawer", adds_a_recipe, "Mint", "Saffron"),
    ("ariakit-dialog", "ariakit/dialog", reads_the_receipt, Decimal("46.50"), Decimal("42.00")),
    ("ui5-dialog", "ui5/dialog", renames_the_recipe, "Salsa verde", "Pesto"),
    ("primevue-confirm", "primevue/confirm", deletes_the_recipe, "Deleted: Pesto", "Kept: Pesto"),
    # Menus. Archive is disabled where it is shown.
    ("chakra-menu", "chakra/menu", chooses_an_action, "Duplicate", "Archive"),
    ("rsuite-menu", "rsuite/menu", chooses_an_action, "Rename", "Publish"),
    ("ariakit-submenu", "ariakit/submenu", moves_to_a_course, "Desserts", "Drinks"),
    ("ui5-menu", "ui5/menu", chooses_an_action, "Duplicate", "Archive"),
    # Virtual grids and lists. A cell's twin is the value in the next row.
    ("rsuite-table", "rsuite/table", reads_a_cell("Order 1201", "Quantity"), 30, 67),
    ("primevue-table", "primevue/table", reads_a_cell("Order 1351", "Price"), Decimal("92.50"), Decimal("92.75")),
    ("virtualized-list", "virtualized/list", packs_an_order, "Order 1275", "Order 1750"),
    ("virtualized-table", "virtualized/table", reads_a_cell("Order 1482", "Herb"), "Mint", "Oregano"),
    ("virtualized-sort", "virtualized/table", sorts_dearest_first, "Order 1500", "Order 1496"),
    # Rich text
    ("suneditor-text", "suneditor/text", replaces_the_notes, NOTE, "Boil for an hour"),
    ("suneditor-bold", "suneditor/bold", makes_the_notes_bold, "Bold", "Italic"),
    ("toastui-wysiwyg", "toastui/wysiwyg", replaces_the_notes, NOTE, "Boil for an hour"),
    ("toastui-markdown", "toastui/markdown", replaces_the_notes, NOTE, "Boil for an hour"),
    # Drag and drop
    ("pragmatic-up", "pragmatic/list", drags_a_step_up, ["Fry", "Wash", "Chop", "Serve"], STEPS),
    ("pragmatic-down", "pragmatic/list", drags_a_step_down, ["Chop", "Fry", "Serve", "Wash"], STEPS),
    ("pragmatic-board", "pragmatic/board", drags_a_card_across, "Cooking", "Waiting"),
    # Charts
    ("nivo-bars", "nivo/svg", has_the_bars, COVERS, [12, 43, 27, 18, 31]),
    ("nivo-tooltip", "nivo/svg", hovers_the_middle_bar, 43, 27),
    ("nivo-canvas-bars", "nivo/canvas", has_the_bars, COVERS, [12, 27, 43, 36, 31]),
    ("nivo-canvas-click", "nivo/canvas", clicks_the_middle_bar, "Wed", "Thu"),
    ("chartist-bars", "chartist/bars", redraws_the_bars, COVERS_LAST_WEEK, COVERS),
    ("chartist-pie", "chartist/pie", reads_a_slice, Percent(60), Percent(25)),
]

test_the_right_check_passes_and_its_twin_fails = twin_test(CASES)
