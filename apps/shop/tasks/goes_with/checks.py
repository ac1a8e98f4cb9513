"""Only the first check rests on the chart. The others set the pairings that they need.

A shop with no "Pairings" page is tried on the pairings that its products' pages show, by the checks that need no edit.
"""

from collections.abc import Collection, Iterable, Sequence
from itertools import permutations
from typing import TypeVar

from codesign.authoring import App, Draw, Target

from ...pages import add_to_cart, adjust_stock, apply_code, cart_line, check_out, open_stockroom, summary
from ...till import ITEMS, NEXT_ORDER, Order, usd
from .cards import DESCRIPTIONS, Pairings, available, for_sale, in_cart, on_page
from .facts import IDS, Facts

T = TypeVar("T")

TENT, MUG, STOVE, FUEL = "Cirque Tent", "Enamel Mug", "Wren Stove", "Four-Season Fuel"
LANTERN, LAMP, POT, BAG = "Porchlight Lantern", "Glowworm Headlamp", "Titanium Pot", "Drift Down Sleeping Bag"
TEE, BOTTLE, PACK, FLEECE = "Merino Trail Tee", "Springhead Bottle", "Scree Daypack", "Hollow Grid Fleece"
DUFFEL, BEANIE = "Mule Duffel", "Ridgeline Beanie"
WITH_ADD = (BAG, STOVE, LANTERN)  # one color and size of each is left: the bag's other length is all reserved
SALES = "Sales from suggestions"


def chart_is_entered(app: App, facts: Facts, draw: Draw) -> None:
    entered = _open_pairings(app) if _has_editor(app) else _read_pages(app)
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
    wanted = [PACK, POT, FLEECE, LANTERN, LAMP, TEE, STOVE, BOTTLE]
    pairings = _pair_if_possible(app, {draw.choice("product", (MUG, DUFFEL, BEANIE), first=TENT): wanted, BAG: [POT]})
    with_cards = [name for name in pairings if on_page(pairings, name)]
    fullest = _any(app, sorted(with_cards, key=lambda name: -len(pairings[name])))
    pages = [name for name in with_cards if name == fullest or {PACK, POT, BOTTLE, LAMP} & {*pairings[name]}]
    _are(_cards(app, fullest), on_page(pairings, fullest))
    small_packs = ("SCP-MAR-18L", "SCP-SLA-18L")  # without them, a daypack is dearer than a fleece
    _sell_out(app, small_packs)
    for name in pages:
        cards = _cards(app, name)
        _are(cards, on_page(pairings, name, small_packs))
        if PACK in pairings[name]:
            cards.row(PACK).mentions(usd(ITEMS["SCP-MAR-26L"].price())).lacks(usd(ITEMS["SCP-MAR-18L"].price()))
        if BOTTLE in pairings[name]:
            cards.row(BOTTLE).mentions("From", usd(ITEMS["SPB-PLU-20"].price()))
        if LAMP in pairings[name]:
            cards.row(LAMP).mentions(usd(ITEMS["GWH-LAG"].price()), usd(ITEMS["GWH-LAG"].list_price))
    app.resize(870, 900).fits_the_window().on_phone().fits_the_window()
    left = {name: [item.sku for each in pairings[name] for item in for_sale(each, small_packs)] for name in pairings}
    barest = min(filter(pairings.get, pairings), key=lambda name: len(left[name]))
    _sell_out(app, left[barest])
    app.open(f"/products/{IDS[barest]}").heading(barest).is_visible()
    app.main().heading("Goes well with").is_absent()


def cart_shows_the_best_three(app: App, facts: Facts, draw: Draw) -> None:
    def hazards(pair: tuple[str, str]) -> tuple[bool, ...]:
        """Whether the cards would differ with no votes, with a vote for each line, and with what is saved let in."""
        one, other = pair
        best = in_cart(pairings, one, other)
        return (
            best != in_cart({one: [*{*pairings[one], *pairings[other]}]}, one, saved=[other]),
            best != in_cart(pairings, one, one, other),
            in_cart(pairings, one, saved=[other]) != in_cart(pairings, one),
            other in pairings[one],
        )

    shared = draw.choice("suggested twice", (PACK, FLEECE, DUFFEL), first=BAG)
    wanted = {MUG: [shared, POT, STOVE, LANTERN, TENT], TENT: [shared, POT, MUG, BEANIE, LAMP, TEE]}
    pairings = _pair_if_possible(app, wanted)
    pairs = (
        (one, other)
        for one, other in permutations(pairings, 2)
        if len(for_sale(one)) > 1 and for_sale(other) and in_cart(pairings, one, saved=[other])
    )
    one, other = (MUG, TENT) if pairings == wanted else _any(app, sorted(pairs, key=lambda pair: -sum(hazards(pair))))
    # Two colors or sizes are one product, and earn its suggestions no second vote.
    removed, saved, saved_first = for_sale(one)[0].sku, for_sale(one)[-1].sku, for_sale(other)[0].sku
    add_to_cart(app, {removed: 1, saved: 1, saved_first: 1})
    cards = app.open("/cart").region(facts.cart_heading)
    _are(cards, in_cart(pairings, one, other))
    app.resize(870, 900).fits_the_window().on_phone().fits_the_window()
    cart_line(app, saved_first).click("Save for later")
    _are(cards, in_cart(pairings, one, saved=[other]))
    cart_line(app, saved).click("Save for later")
    cart_line(app, removed).click("Remove")
    app.main().mentions("Your cart is empty").lacks(facts.cart_heading)


def add_puts_one_in_the_cart(app: App, facts: Facts, draw: Draw) -> None:
    product = draw.choice("product", (DUFFEL, BEANIE), first=MUG)
    pairings = _pair_if_possible(app, {product: [LANTERN, STOVE, BAG, TENT], BAG: [], LANTERN: []})
    name, first, second, chosen = _any(
        app,
        (
            (name, first, second, chosen)
            for name, first, second in _ways_to_add(pairings, WITH_ADD)
            for chosen in in_cart(pairings, name, first, second)
            if chosen not in WITH_ADD
        ),
    )
    basket = {for_sale(each)[0].sku: 1 for each in (name, first, second)}
    add_to_cart(app, {for_sale(name)[0].sku: 1})
    _cards(app, name).row(first).click("Add", twice=True)
    app.heading(name).is_visible()
    _holds(app, 2)
    # The next card moves up under the pointer, between the two clicks.
    cards = app.open("/cart").region(facts.cart_heading)
    cards.row(second).click("Add", twice=True)
    cards.mentions(*in_cart(pairings, name, first, second)).lacks(second)
    _holds(app, 3)
    summary(app).figure("Subtotal").shows(usd(Order(basket).bill().subtotal))
    cards.row(chosen).click("Choose")
    app.main().says(DESCRIPTIONS[chosen])
    _holds(app, 3)


def open_shops_catch_up(app: App, facts: Facts, draw: Draw) -> None:
    extra = draw.choice("new suggestion", (PACK, FLEECE, DUFFEL), first=STOVE)
    _pair(app, {MUG: [LANTERN, BEANIE]})
    add_to_cart(app, {"ENM-COB": 1})
    app.open_tab("/orders")
    _pair(app, {MUG: [LANTERN, BEANIE, extra]})
    app.switch_tab(0).css("header", "the masthead").click("Cart")
    app.region(facts.cart_heading).mentions(BEANIE, LANTERN, extra)
    adjust_stock(app.switch_tab(1), "PPL-MAR", -2)  # the other two are reserved
    cart_line(app.switch_tab(0), "ENM-COB").control(MUG, exact=True).click()
    app.region("Goes well with").mentions(BEANIE, extra).lacks(LANTERN)


def sales_from_suggestions_add_up(app: App, facts: Facts, draw: Draw) -> None:
    code = draw.choice("code", ("TRAIL10", "BREW20"), first="CAMP25")
    pairings = _pair_if_possible(app, {MUG: [LANTERN, STOVE], STOVE: []})
    name, first, second = _any(app, _ways_to_add(pairings, (STOVE, BAG)))  # there are only two lanterns
    own, raised, single = (for_sale(each)[0].sku for each in (name, first, second))
    add_to_cart(app, {own: 1})
    _cards(app, name).row(first).click("Add")
    app.open("/cart").region(facts.cart_heading).row(second).click("Add")
    cart_line(app, raised).click("Increase quantity")
    add_to_cart(app, {raised: 1})
    apply_code(app.open("/cart"), code)
    check_out(app)
    lines = Order({own: 1, raised: 3, single: 1}, code).bill().lines
    open_stockroom(app)
    for _ in app.revisits():
        app.figure(SALES).shows(usd(lines[raised].net + lines[single].net))
    app.open(f"/orders/{NEXT_ORDER}").click("Cancel order").click("Yes, cancel it")
    open_stockroom(app).figure(SALES).shows(usd(0))


def other_lines_are_not_counted(app: App, facts: Facts, draw: Draw) -> None:
    stove = (STOVE, "WRS-EMB")
    (counted, counted_sku), (saved, saved_sku) = draw.choice(
        "counted and saved", [((BAG, "DDB-COB-REG"), stove)], first=(stove, (BAG, "DDB-COB-REG"))
    )
    pairings = _pair_if_possible(app, {MUG: [LANTERN, STOVE, BAG]})
    add_to_cart(app, {"PPL-MAR": 1})
    for name in (LANTERN, saved, counted):
        page = _any(app, (each for each in pairings if name in pairings[each]))
        if app.path != f"/products/{IDS[page]}":
            _cards(app, page)
        app.region("Goes well with").row(name).click("Add")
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


def _has_editor(app: App) -> bool:
    with app.scene():
        open_stockroom(app).region("Orders to pack").is_visible()
    return bool(app.control("Pairings").look() or app.text("Pairings").look())


def _read_pages(app: App) -> dict[str, list[str]]:
    """What each product's page suggests. The pot is sold out, so one is put in stock meanwhile."""
    adjust_stock(app, "TIP-SLA", 1)
    shown = {name: [each for seen in _cards(app, name).look() for each in _names(seen.text)] for name in IDS}
    adjust_stock(app, "TIP-SLA", -1)
    return shown


def _pair_if_possible(app: App, wanted: dict[str, list[str]]) -> Pairings:
    """Gives the pairings that a check can count on."""
    with app.scene():
        if not _has_editor(app):
            return _read_pages(app)
    _pair(app, wanted)
    return wanted


def _ways_to_add(pairings: Pairings, firsts: Sequence[str]) -> Iterable[tuple[str, str, str]]:
    """A product, one to add from its page, and one to add from the cart that holds those two."""
    return (
        (name, first, second)
        for first in firsts
        for name in pairings
        if for_sale(name) and first in pairings[name]
        for second in in_cart(pairings, name, first)
        if second in WITH_ADD
    )


def _any(app: App, candidates: Iterable[T]) -> T:
    found = next(iter(candidates), None)
    if found is None:
        with app.scene():
            app.holds("the shop", "to have the pairings that this check needs", False, "none")
    assert found is not None
    return found


def _sell_out(app: App, skus: Iterable[str]) -> None:
    for sku in skus:
        adjust_stock(app, sku, -available(sku))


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
