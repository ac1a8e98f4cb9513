"""Only the first check rests on the chart. The others set the pairings that they need."""

from collections.abc import Collection, Sequence

from codesign.authoring import App, Draw, Target

from ...pages import add_to_cart, adjust_stock, apply_code, cart_line, check_out, open_stockroom, summary
from ...till import ITEMS, NEXT_ORDER, Order, usd
from .facts import IDS, Facts

TENT, MUG, STOVE, FUEL = "Cirque Tent", "Enamel Mug", "Wren Stove", "Four-Season Fuel"
LANTERN, LAMP, POT, BAG = "Porchlight Lantern", "Glowworm Headlamp", "Titanium Pot", "Drift Down Sleeping Bag"
TEE, BOTTLE, PACK, FLEECE = "Merino Trail Tee", "Springhead Bottle", "Scree Daypack", "Hollow Grid Fleece"
DUFFEL, BEANIE = "Mule Duffel", "Ridgeline Beanie"
SALES = "Sales from suggestions"


def chart_is_entered(app: App, facts: Facts, draw: Draw) -> None:
    entered = _open_pairings(app)
    for name in IDS:
        app.expect(f"what {name} suggests", sorted(entered.get(name, ())), equals=facts.chart.suggested_by(name))
    name = draw.choice("product", (MUG, STOVE, PACK, FLEECE), first=TENT)
    if in_stock := [other for other in facts.chart.suggested_by(name) if other != POT]:
        _cards(app, name).mentions(*in_stock)


def edits_are_saved(app: App, facts: Facts, draw: Draw) -> None:
    name = draw.choice("product", (MUG, PACK, FLEECE), first=TENT)
    before = _open_pairings(app)
    _edit(app, before, DUFFEL).fill({STOVE: STOVE not in before[DUFFEL]}).click("Cancel")
    _edit(app, before, DUFFEL).field(STOVE).is_checked(STOVE in before[DUFFEL])
    app.dialog().click("Cancel")
    wanted = [other for other in IDS if other != name and other not in before[name]][:2] + before[name][1:]
    _save(app, before, name, wanted)
    for _ in app.revisits():
        _row(app, before, name).mentions(*wanted)
        now = _open_pairings(app)
        for each, others in {**before, name: wanted}.items():
            app.expect(f"what {each} suggests", sorted(now[each]), equals=sorted(others))


def two_editors_keep_their_changes(app: App, facts: Facts, draw: Draw) -> None:
    name = draw.choice("product", (MUG, PACK, FLEECE), first=TENT)
    table = _pair(app, {name: [STOVE, FUEL, LAMP]})
    _edit(app, table, name).fill({STOVE: False, BEANIE: True, POT: True})
    app.open_tab("/orders")
    _edit(app, _open_pairings(app), name).fill({FUEL: False, LANTERN: True, POT: True}).click("Save")
    app.switch_tab(0).dialog().click("Save")
    app.dialog().is_absent()
    app.expect("the pairings", sorted(_open_pairings(app)[name]), equals=sorted([LAMP, BEANIE, LANTERN, POT]))
    _row(app, table, name).satisfies(f"to name {POT} once", lambda seen: seen.text.count(POT) == 1)


def product_page_goes_by_what_can_be_bought(app: App, facts: Facts, draw: Draw) -> None:
    name = draw.choice("product", (MUG, DUFFEL, BEANIE), first=TENT)
    _pair(app, {name: [PACK, POT, FLEECE, LANTERN, LAMP, TEE, STOVE, BOTTLE], BAG: [POT]})
    _are(_cards(app, name), [BOTTLE, LAMP, LANTERN, TEE, STOVE, PACK, FLEECE])
    for sku in ("SCP-MAR-18L", "SCP-SLA-18L"):  # leaves the size that is dearer than a fleece
        adjust_stock(app, sku, -ITEMS[sku].on_hand)
    cards = _cards(app, name)
    _are(cards, [BOTTLE, LAMP, LANTERN, TEE, STOVE, FLEECE, PACK])
    cards.row(PACK).mentions(usd(ITEMS["SCP-MAR-26L"].price())).lacks(usd(ITEMS["SCP-MAR-18L"].price()))
    cards.row(BOTTLE).mentions("From", usd(ITEMS["SPB-PLU-20"].price()))
    cards.row(LAMP).mentions(usd(ITEMS["GWH-LAG"].price()), usd(ITEMS["GWH-LAG"].list_price))
    app.resize(870, 900).fits_the_window().on_phone().fits_the_window()
    app.open(f"/products/{IDS[BAG]}").heading(BAG).is_visible()
    app.main().heading("Goes well with").is_absent()


def cart_shows_the_best_three(app: App, facts: Facts, draw: Draw) -> None:
    shared = draw.choice("suggested twice", (PACK, FLEECE, DUFFEL), first=BAG)
    _pair(app, {MUG: [shared, POT, STOVE, LANTERN, TENT], TENT: [shared, POT, MUG, BEANIE, LAMP, TEE]})
    # Two colors of mug are one product, and earn its suggestions no second vote.
    add_to_cart(app, {"ENM-COB": 1, "ENM-LAG": 1, "CQT-MAR-2P": 1})
    cards = app.open("/cart").region(facts.cart_heading)
    _are(cards, [shared, BEANIE, LAMP])
    app.resize(870, 900).fits_the_window().on_phone().fits_the_window()
    cart_line(app, "CQT-MAR-2P").click("Save for later")
    _are(cards, [LANTERN, STOVE, shared])
    cart_line(app, "ENM-LAG").click("Save for later")
    cart_line(app, "ENM-COB").click("Remove")
    app.main().mentions("Your cart is empty").lacks(facts.cart_heading)


def add_puts_one_in_the_cart(app: App, facts: Facts, draw: Draw) -> None:
    sku = draw.choice("product", ("MLD-SLA", "RGB-PLU"), first="ENM-COB")
    name = ITEMS[sku].name
    _pair(app, {name: [LANTERN, STOVE, BAG, TENT], BAG: [], LANTERN: []})
    add_to_cart(app, {sku: 1})
    _cards(app, name).row(BAG).click("Add", twice=True)  # its other length is all reserved
    app.heading(name).is_visible()
    _holds(app, 2)
    # The stove's card moves up under the pointer, between the two clicks.
    cards = app.open("/cart").region(facts.cart_heading)
    cards.row(LANTERN).click("Add", twice=True)
    _are(cards, [STOVE, TENT])
    _holds(app, 3)
    summary(app).figure("Subtotal").shows(usd(Order({sku: 1, "DDB-COB-REG": 1, "PPL-MAR": 1}).bill().subtotal))
    cards.row(TENT).click("Choose")
    app.main().mentions("A freestanding three-season dome")
    _holds(app, 3)


def open_shops_catch_up(app: App, facts: Facts, draw: Draw) -> None:
    extra = draw.choice("new suggestion", (PACK, FLEECE, DUFFEL), first=STOVE)
    _pair(app, {MUG: [LANTERN, BEANIE]})
    add_to_cart(app, {"ENM-COB": 1})
    app.open_tab("/orders")
    _pair(app, {MUG: [LANTERN, BEANIE, extra]})
    app.switch_tab(0).css("header", "the masthead").click("Cart")
    _are(app.region(facts.cart_heading), [BEANIE, LANTERN, extra])
    adjust_stock(app.switch_tab(1), "PPL-MAR", -2)  # the other two are reserved
    cart_line(app.switch_tab(0), "ENM-COB").control(MUG, exact=True).click()
    _are(app.region("Goes well with"), [BEANIE, extra])


def sales_from_suggestions_add_up(app: App, facts: Facts, draw: Draw) -> None:
    code = draw.choice("code", ("TRAIL10", "BREW20"), first="CAMP25")
    _pair(app, {MUG: [LANTERN, STOVE]})
    add_to_cart(app, {"ENM-COB": 1})
    _cards(app, MUG).row(STOVE).click("Add")
    app.open("/cart").region(facts.cart_heading).row(LANTERN).click("Add")
    cart_line(app, "WRS-EMB").click("Increase quantity")
    add_to_cart(app, {"WRS-EMB": 1})
    apply_code(app.open("/cart"), code)
    check_out(app)
    lines = Order({"ENM-COB": 1, "WRS-EMB": 3, "PPL-MAR": 1}, code).bill().lines
    open_stockroom(app)
    for _ in app.revisits():
        app.figure(SALES).shows(usd(lines["WRS-EMB"].net + lines["PPL-MAR"].net))
    app.open(f"/orders/{NEXT_ORDER}").click("Cancel order").click("Yes, cancel it")
    open_stockroom(app).figure(SALES).shows(usd(0))


def other_lines_are_not_counted(app: App, facts: Facts, draw: Draw) -> None:
    stove = (STOVE, "WRS-EMB")
    (counted, counted_sku), (saved, saved_sku) = draw.choice(
        "counted and saved", [((BAG, "DDB-COB-REG"), stove)], first=(stove, (BAG, "DDB-COB-REG"))
    )
    _pair(app, {MUG: [LANTERN, STOVE, BAG]})
    add_to_cart(app, {"PPL-MAR": 1})
    cards = _cards(app, MUG)
    for name in (LANTERN, saved, counted):
        cards.row(name).click("Add")
    cart_line(app.open("/cart"), saved_sku).click("Save for later")
    app.click("Move to cart")
    check_out(app)
    app.click("Buy again")
    check_out(app)
    open_stockroom(app).figure(SALES).shows(usd(ITEMS[counted_sku].price()))


def _names(text: str) -> list[str]:
    """The products in a text, in order."""
    flat = " ".join(text.casefold().split())
    return sorted((name for name in IDS if name.casefold() in flat), key=lambda name: flat.index(name.casefold()))


def _open_pairings(app: App) -> dict[str, list[str]]:
    """What each product suggests, in the order of the table's rows."""
    open_stockroom(app).click("Pairings")
    app.main().rows().has_count(len(IDS))
    rows = [_names(seen.text) for seen in app.main().rows().look()]
    table = {names[0]: names[1:] for names in rows if names}
    app.expect("the products with a row", sorted(table), equals=sorted(IDS))
    return table


def _row(app: App, table: dict[str, list[str]], name: str) -> Target:
    return app.main().rows().nth(list(table).index(name))


def _edit(app: App, table: dict[str, list[str]], name: str) -> Target:
    _row(app, table, name).click("Edit")
    return app.dialog()


def _save(app: App, table: dict[str, list[str]], name: str, wanted: Collection[str]) -> None:
    changes = {other: other in wanted for other in IDS if (other in wanted) != (other in table[name])}
    if changes:
        _edit(app, table, name).fill(changes).click("Save")
        app.dialog().is_absent()


def _pair(app: App, wanted: dict[str, list[str]]) -> dict[str, list[str]]:
    with app.scene():
        table = _open_pairings(app)
        for name, others in wanted.items():
            _save(app, table, name, others)
    return table


def _cards(app: App, name: str) -> Target:
    return app.open(f"/products/{IDS[name]}").region("Goes well with")


def _are(cards: Target, names: Sequence[str]) -> None:
    cards.satisfies(
        f"to be, in order, {', '.join(names)}",
        lambda seen: _names(seen.text) == list(names),
        lambda seen: ", ".join(_names(seen.text)) or "none",
    )


def _holds(app: App, units: int) -> None:
    app.css("header", "the masthead").control("Cart").shows(units)
