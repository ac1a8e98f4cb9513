"""Cases on twelve more libraries, written without sight of the judge: (id, page, check, right, wrong)."""

from datetime import date
from decimal import Decimal

from support.twins import twin_test


def saved(label, entry, sentence):
    """Fills one field and saves. The value is what the page is then said to report."""
    return lambda app, value: app.fill({label: entry}).click("Save").says(sentence.format(value))


def _offered(label, sentence):
    """Fills one field with the value and saves. The twin is a value that the field cannot take."""
    return lambda app, value: app.fill({label: value}).click("Save").says(sentence.format(value))


def _clicks(*names):
    def check(app, value):
        for name in names:
            app.click(name)
        app.says(value)

    return check


def _confirms(name, *answers):
    def check(app, value):
        app.click(name)
        app.confirm(*answers)
        app.says(value)

    return check


def two_toppings(app, value):
    app.fill({"Toppings": "Olives"}).fill({"Toppings": "Ham"}).click("Save").says(value)


def cuisine_is_shown(app, value):
    app.fill({"Cuisine": "Korean"})
    app.field("Cuisine").shows(value)


def sundays(app, value):
    app.fill({"Open on Sundays": value})
    app.field("Open on Sundays").is_checked()


def diets(app, value):
    app.fill({"Vegan": False, "Nut free": True}).click("Save").says(value)


def new_recipe(app, value):
    app.click("New recipe")
    app.dialog().fill({"Name": "Pavlova", "Course": "Dessert"})
    app.click("Create").says(value)


def dish_deleted(app, value):
    app.row("Goulash").click("Delete")
    app.confirm("Delete")
    app.says("2 dishes left")
    app.row(value).is_absent()


def dish_kept(app, value):
    app.row("Paella").click("Delete")
    app.dialog().click("Cancel")
    app.says("Nothing was removed")
    app.row("Paella").cell("Price").shows(value)


def basket_question(app, value):
    app.click("Empty basket")
    app.dialog().says(value)
    app.confirm("Agree")
    app.says("Basket emptied")


def recipe_action(app, value):
    action, outcome = value
    app.click("Actions").click(action).says(outcome)


def far_order_packed(app, value):
    app.row("Order 5240").click("Pack")
    app.says(value)


def sorted_by_calories(app, value):
    app.click("Calories")
    app.rows().lists(value)


def method_replaced(app, value):
    app.fill({"Method": "Toast the rice"}).click("Save").says("Saved Toast the rice")
    app.field("Method").lacks(value)


def method_added_to(app, value):
    app.field("Method").click()
    app.press("Control+End")
    app.type(" and add salt")
    app.click("Save").says(value)


def made_bold(app, value):
    app.fill({"Warning": "Contains nuts"})
    app.field("Warning").press("Control+a")
    app.click(value).click("Save").says("In bold: Contains nuts")


def steps_reordered(app, value):
    app.row("Season").drag_to(app.row("Chop"), at=(0.5, 0.1))
    app.rows().lists(value)


def dropped_in_basket(app, value):
    app.text("Butter").drag_to(app.region("Basket"), at=(0.5, 0.5))
    app.region("Basket").mentions(value)


def courses_reordered(app, value):
    app.row("Cheese").drag_to(app.row("Soup"), at=(0.5, 0.1))
    app.click("Save").says(value)


def last_weeks_bars(app, value):
    app.click("Last week")
    app.chart().has_bars(value)


def guest(app, value):
    app.fill({"Guest name": "Imani", "Vegetarian": True}).click("Save").says(value)


CASES = [
    # Selects and comboboxes
    ("select-mantine", "mantine/select", _offered("Country", "Saved {}"), "Peru", "Atlantis"),
    ("select-mantine-multi", "mantine/multi", two_toppings, "Saved Olives and Ham", "Saved Olives and Onion"),
    ("select-element", "element/select", _offered("Country", "Saved {}"), "Norway", "Chile"),  # Chile is disabled
    ("select-element-long", "element/longselect", _offered("Shelf", "Saved {}"), "Shelf 347", "Shelf 612"),
    ("select-vuetify", "vuetify/select", cuisine_is_shown, "Korean", "Italian"),
    ("select-vuetify-autocomplete", "vuetify/autocomplete", _offered("Origin", "Saved {}"), "Thailand", "Atlantis"),
    ("select-aria", "aria/select", saved("Bread", "Rye", "Saved {}"), "Rye", "Bagel"),
    ("select-aria-combo", "aria/combo", _offered("Ship to", "Shipping to {}"), "Portugal", "Atlantis"),
    ("select-naive", "naive/select", _offered("Supplier country", "Saved {}"), "Spain", "Atlantis"),
    ("select-jqueryui", "jqueryui/selectmenu", saved("Mixer speed", "Fast", "Saved {}"), "Fast", "Medium"),
    ("select-downshift-combo", "downshift/combo", saved("Herb", "Mint", "Saved {}"), "Mint", "Peppermint"),
    ("select-downshift", "downshift/select", _offered("Roast", "Saved {}"), "Dark", "Burnt"),
    # Date pickers
    (
        "date-mantine",
        "mantine/date",
        saved("Delivery date", date(2025, 5, 21), "Delivery on {}"),
        "2025-05-21",
        "2025-03-21",
    ),
    (
        "date-element",
        "element/date",
        saved("Best before", date(2025, 4, 2), "Keeps until {}"),
        "2025-04-02",
        "2025-03-10",
    ),
    ("date-vuetify", "vuetify/date", saved("Party date", date(2025, 6, 7), "Party on {}"), "2025-06-07", "2025-07-06"),
    ("date-aria", "aria/date", saved("Booking date", date(2025, 9, 4), "Booked for {}"), "2025-09-04", "2025-04-09"),
    (
        "date-naive",
        "naive/date",
        saved("Harvest date", date(2024, 11, 28), "Harvested on {}"),
        "2024-11-28",
        "2025-11-28",
    ),
    (
        "date-jqueryui",
        "jqueryui/date",
        saved("Pickup date", date(2025, 2, 14), "Pickup on {}"),
        "2025-02-14",
        "2025-03-14",
    ),
    # Switches and radios
    ("switch-mantine", "mantine/toggle", saved("Gift wrap", True, "Wrapping is {}"), "on", "off"),
    ("switch-mantine-segmented", "mantine/segmented", _offered("Portion", "Saved {}"), "Large", "Huge"),
    ("switch-element", "element/toggle", saved("Notifications", False, "Alerts are {}"), "off", "on"),
    ("switch-element-radio", "element/radio", saved("Delivery", "Express", "Saved {}"), "Express", "Standard"),
    ("switch-vuetify-checkbox", "vuetify/checkbox", diets, "Saved Nut free only", "Saved Vegan and Nut free only"),
    ("switch-aria-radio", "aria/radio", _offered("Seating", "Saved {}"), "Terrace", "Rooftop"),  # Rooftop is disabled
    ("switch-naive", "naive/toggle", sundays, True, False),
    # Sliders
    ("slider-mantine", "mantine/slider", _offered("Spice level", "Saved level {}"), 65, 120),
    ("slider-element", "element/slider", saved("Servings", 9, "Cooking for {}"), 9, 4),
    ("slider-vuetify", "vuetify/slider", _offered("Oven temperature", "Heating to {}"), 220, 300),
    ("slider-aria", "aria/slider", saved("Resting minutes", 3, "Rest for {}"), 3, 10),
    ("slider-jqueryui", "jqueryui/slider", _offered("Tip", "Tipping {} percent"), 20, 45),
    # Dialogs and confirmations
    ("dialog-mantine-form", "mantine/modal", new_recipe, "Created Pavlova as Dessert", "Created Pavlova as Starter"),
    ("dialog-element-agree", "element/confirm", dish_deleted, "Goulash", "Risotto"),
    ("dialog-element-cancel", "element/confirm", dish_kept, Decimal("18.00"), Decimal("12.50")),
    (
        "dialog-vuetify",
        "vuetify/dialog",
        basket_question,
        "All 7 items will be taken out",
        "All 9 items will be taken out",
    ),
    (
        "dialog-naive-popconfirm",
        "naive/popconfirm",
        _confirms("Reset timer", "Reset", "Confirm"),
        "Timer was reset",
        "Timer still running",
    ),
    (
        "dialog-jqueryui",
        "jqueryui/dialog",
        _confirms("Clear pantry", "Clear", "Delete"),
        "Pantry cleared",
        "Pantry kept",
    ),
    # Menus
    (
        "menu-mantine",
        "mantine/menu",
        recipe_action,
        ("Archive", "Recipe archived"),
        ("Publish", "Recipe published"),
    ),  # Publish is disabled
    (
        "menu-element",
        "element/dropdown",
        _clicks("Export", "Spreadsheet"),
        "Exported as Spreadsheet",
        "Exported as PDF",
    ),
    ("menu-vuetify", "vuetify/menu", _clicks("Move to", "Freezer"), "Now in the Freezer", "Now in the Fridge"),
    ("menu-aria-submenu", "aria/submenu", _clicks("Options", "Share", "Email"), "Shared by Email", "Shared by SMS"),
    # Virtual lists and grids
    (
        "grid-window-read",
        "window/list",
        lambda app, value: app.row("Order 5301").shows(value),
        Decimal("85.00"),
        Decimal("85.25"),
    ),
    ("grid-window-click", "window/list", far_order_packed, "Packed order 5240", "Packed order 5241"),
    ("grid-naive-virtual", "naive/table", lambda app, value: app.row("B1181").cell("Loaves").shows(value), 42, 380),
    (
        "grid-element-fixed-header",
        "element/table",
        lambda app, value: app.row("Saffron").cell("In stock").shows(value),
        62,
        114,
    ),
    (
        "grid-vuetify-sort",
        "vuetify/table",
        sorted_by_calories,
        ["Sorbet", "Flan", "Trifle", "Brownie"],
        ["Brownie", "Sorbet", "Trifle", "Flan"],
    ),
    # Rich text
    ("text-lexical-replace", "lexical/notes", method_replaced, "Boil the water", "Toast the rice"),
    (
        "text-lexical-append",
        "lexical/notes",
        method_added_to,
        "Saved Boil the water and add salt",
        "Saved Boil the milk and add salt",
    ),
    ("text-lexical-bold", "lexical/bold", made_bold, "Bold", "Italic"),
    # Drag and drop
    (
        "drag-jqueryui-sortable",
        "jqueryui/sortable",
        steps_reordered,
        ["Season", "Chop", "Fry", "Serve"],
        ["Chop", "Fry", "Season", "Serve"],
    ),
    ("drag-jqueryui-droppable", "jqueryui/droppable", dropped_in_basket, "Butter", "Apples"),
    ("drag-aria-reorder", "aria/reorder", courses_reordered, "First comes Cheese", "First comes Soup"),
    # Charts
    (
        "chart-apex-bars",
        "apex/bars",
        lambda app, value: app.chart().has_bars(value),
        [30, 55, 20, 45],
        [55, 30, 45, 20],
    ),
    ("chart-apex-update", "apex/bars", last_weeks_bars, [50, 15, 40, 25], [30, 55, 20, 45]),
    (
        "chart-apex-donut",
        "apex/donut",
        lambda app, value: app.chart().mentions(*value),
        ("45.0%", "35.0%", "20.0%"),
        ("45.0%", "30.0%", "25.0%"),
    ),
    # Web components
    ("component-vaadin-combo", "vaadin/combo", _offered("Country", "Saved {}"), "Vietnam", "Atlantis"),
    (
        "component-vaadin-date",
        "vaadin/date",
        saved("Start date", date(2025, 8, 5), "Starts on {}"),
        "2025-08-05",
        "2025-05-08",
    ),
    (
        "component-vaadin-grid",
        "vaadin/grid",
        lambda app, value: app.row("C236").cell("Origin").shows(value),
        "Peru",
        "Norway",
    ),
    (
        "component-vaadin-confirm",
        "vaadin/confirm",
        _confirms("Discard draft", "Discard"),
        "Draft discarded",
        "Draft kept",
    ),
    ("component-fluent-select", "fluent/select", _offered("Milk", "Saved {}"), "Oat", "Almond"),
    ("component-fluent-form", "fluent/guest", guest, "Imani eats no meat", "Imani eats everything"),
]

test_the_right_check_passes_and_its_twin_fails = twin_test(CASES)
