from itertools import pairwise

from codesign.authoring import App, Draw, Target

from ...pages import add_to_cart, adjust_stock, apply_code, cart_line, fill_cart, shows_deduction
from ...till import FREE_SHIPPING_FROM, ITEMS, Basket, Order, usd
from .facts import Facts
from .recording import LANTERN, MUG, OTHER_MUG, SOCKS

STOVE, BEANIE, DUFFEL, LAMP, TENT = "WRS-EMB", "RGB-PLU", "MLD-SLA", "GWH-EMB", "CQT-LAG-2P"
SPARES = (STOVE, BEANIE, DUFFEL, LAMP)  # plenty in stock, and no multi-buy
WINDOW_WIDTH = 1280
SMALL_PHONE = (360, 640)


def drawer_slides_in_and_out(app: App, facts: Facts, draw: Draw) -> None:
    # The dialog may be a still wrapper around what moves, so its two top corners are filmed too.
    parts = (app.dialog(), app.dialog().text(facts.title), app.dialog().control("Close"))
    inward = 1 if facts.side == "left" else -1

    def slides(place: Target, way: str, sign: int) -> None:
        with app.film(*parts) as films:
            place.click()
        shift = max((film.shift[0] for film in films), key=abs)
        app.holds("the drawer", f"to slide {way} the {facts.side}", shift * sign > 150, f"a move of {shift:.0f} px")
        ms = max(_travel_ms([(frame.ms, frame.box.x * sign) for frame in film.frames if frame.box]) for film in films)
        app.holds("the slide", f"to take about {facts.slide_ms} ms", 0.6 <= ms / facts.slide_ms <= 1.4, f"{ms:.0f} ms")

    app.open(ITEMS[draw.choice("product", SPARES, first=MUG)].path)
    slides(_cart_link(app), "in from", inward)
    app.dialog().says(facts.empty)
    parts[1].satisfies(
        f"to be on the {facts.side}", lambda seen: (seen.box.x < WINDOW_WIDTH / 2) == (facts.side == "left")
    )
    slides(parts[2], "out to", -inward)
    app.dialog().is_absent()
    slides(app.control("Add to cart"), "in from", inward)


def every_way_out_works(app: App, facts: Facts, draw: Draw) -> None:
    sku = draw.choice("product", SPARES, first=MUG)
    add_to_cart(app, {sku: 1})
    _line(app, sku).is_visible()
    app.press("Escape").dialog().is_absent()
    app.control("Add to cart").is_focused()
    _cart_link(app).press("Enter")
    _line(app, sku).is_visible()
    app.press("Escape").dialog().is_absent()
    _cart_link(app).is_focused()
    _open(app).click_at(0.5, 0.3).dialog().is_absent()
    app.expect("the address", app.path, equals=ITEMS[sku].path)
    _open(app).dialog().click("View cart")
    app.dialog().is_absent()
    app.main().heading("Your cart").is_visible()
    _open(app.open("/orders")).dialog().click("Check out")
    app.dialog().is_absent()
    app.main().heading("Checkout").is_visible()


def latest_addition_comes_first(app: App, facts: Facts, draw: Draw) -> None:
    first, second, third = draw.sample("products", SPARES, first=SPARES[:3], size=3)
    add_to_cart(app, {first: 1, second: 1, third: 1})
    _are_in_order(app, third, second, first)
    add_to_cart(app, {first: 1})
    _line(app, first).says(facts.tag)
    app.dialog().text(facts.tag).has_count(1)
    _step_up(_line(app, second))
    _holds(app, second, 2)
    _close(app)
    for _ in app.revisits(restart=False, second_session=False):
        _are_in_order(_open(app), first, third, second)
        app.dialog().lacks(facts.tag)
        _close(app)
    app.open("/orders/PR-1044").click("Buy again")
    _are_in_order(_open(app), TENT, first)


def figures_match_the_cart_page(app: App, facts: Facts, draw: Draw) -> None:
    def adds_up(basket: Basket, code: str) -> None:
        bill, drawer = Order(basket, code).bill(), app.dialog()
        drawer.figure(facts.total).shows(usd(bill.goods))
        drawer.mentions(f"{sum(basket.values())} items")
        if saved := bill.multi_buy + bill.discount:
            shows_deduction(drawer.figure("Savings"), saved)
        to_go = facts.to_go.format(amount=f"${usd(FREE_SHIPPING_FROM - bill.goods)}")
        drawer.says(facts.ships_free if bill.ships_free else to_go)

    basket = {MUG: draw.integer("mugs", first=4, low=4, high=5), LAMP: 1}
    fill_cart(app, Order(basket, "TRAIL10"))
    _open(app.open("/"))
    adds_up(basket, "TRAIL10")
    _step_up(_line(app, LAMP))  # with four mugs, over the threshold before the code and under it after
    adds_up({**basket, LAMP: 2}, "TRAIL10")
    _step_up(_line(app, LAMP))
    adds_up({**basket, LAMP: 3}, "TRAIL10")
    with app.scene():
        apply_code(app.open("/cart"), "SHIPFREE")
    _open(app.open("/"))
    _line(app, LAMP).click("Remove")
    if Order({MUG: basket[MUG]}, "SHIPFREE").bill().ships_free:  # four mugs fall short of the code's minimum spend
        adds_up({MUG: basket[MUG]}, "SHIPFREE")
    else:
        adds_up({MUG: basket[MUG]}, "")
        _step_up(_line(app, MUG))
        adds_up({MUG: basket[MUG] + 1}, "SHIPFREE")


def nudge_comes_one_short_of_a_multi_buy(app: App, facts: Facts, draw: Draw) -> None:
    other_socks = draw.choice("other socks", ("MTS-SLA-S", "MTS-SLA-L"), first="MTS-SLA-L")
    for_mugs, for_socks = (facts.nudge.format(percent=percent) for percent in ("15%", "10%"))
    add_to_cart(app, {SOCKS: 1, MUG: 1, OTHER_MUG: 1})
    app.dialog().lacks(for_mugs, for_socks)
    _step_up(_line(app, MUG))
    for sku in (MUG, OTHER_MUG):
        _line(app, sku).says(for_mugs)
    _step_up(_line(app, OTHER_MUG))
    _line(app, OTHER_MUG).says("Multi-buy saves $4.35")
    app.dialog().lacks(for_mugs)
    add_to_cart(app, {other_socks: 1})
    for sku in (SOCKS, other_socks):
        _line(app, sku).says(for_socks)
    _line(app, SOCKS).click("Remove")
    app.dialog().lacks(for_socks)  # a line that waits to be undone does not count


def removed_lines_can_be_undone(app: App, facts: Facts, draw: Draw) -> None:
    def gone(sku: str) -> Target:
        return app.dialog().text(facts.gone.format(name=ITEMS[sku].name))

    first, second, third, fourth = SPARES
    quantity = draw.integer("quantity", first=2, low=3, high=4)
    add_to_cart(app, {first: quantity, second: 1, third: 1, fourth: 1})
    _line(app, first).click("Remove")
    _line(app, third).click("Remove")
    _line(app, fourth).is_above(gone(third))
    gone(third).is_above(_line(app, second))
    _line(app, second).is_above(gone(first))
    _step_up(_line(app, second))
    # Undone in the order of removal, which a remembered index gets wrong.
    app.dialog().control("Undo").nth(1).click()
    _holds(app, first, quantity)
    app.dialog().click("Undo")
    _holds(app, second, 2)
    _are_in_order(app, fourth, third, second, first)
    _line(app, fourth).click("Remove")
    _close(app)
    _open(app).dialog().mentions(ITEMS[first].name).lacks("Undo", ITEMS[fourth].name)
    app.open("/cart").region("Cart items").rows().lists([ITEMS[sku].name for sku in (first, second, third)])


def keys_work_as_recorded(app: App, facts: Facts, draw: Draw) -> None:
    def press(*keys: str) -> None:
        for key in keys:
            app.press(key)

    bottom, middle, top = draw.sample("products", SPARES, first=SPARES[:3], size=3)
    add_to_cart(app, {bottom: 1, middle: 1, top: 1})
    _line(app, top).is_visible()
    press("ArrowRight", "ArrowRight", "ArrowLeft")
    _holds(app, top, 2)
    press("ArrowDown", "ArrowLeft")
    app.dialog().says(facts.gone.format(name=ITEMS[middle].name))
    press("Enter", "ArrowRight", "ArrowRight")
    _holds(app, middle, 3)
    press("Delete")
    app.dialog().control("Undo").is_focused()
    press("Enter", "ArrowDown", "ArrowDown", "ArrowRight")
    _holds(app, middle, 3)
    _holds(app, *((top, 3) if facts.wraps else (bottom, 2)))
    press("ArrowUp", "ArrowRight")
    _holds(app, *((bottom, 2) if facts.wraps else (middle, 4)))


def stock_limits_hold(app: App, facts: Facts, draw: Draw) -> None:
    add_to_cart(app, {LANTERN: 1})  # two are free to sell
    _line(app, LANTERN).lacks(facts.all_we_have)
    _step_up(_line(app, LANTERN))
    _line(app, LANTERN).says(facts.all_we_have)
    app.press("ArrowRight")
    _holds(app, LANTERN, 2)
    _line(app, LANTERN).click("Remove")
    app.dialog().control("Undo").is_visible()  # though the cart is now empty
    app.open_tab("/cart")
    add_to_cart(app, {LANTERN: 1})
    app.switch_tab(0)
    if app.dialog().control("Undo").look():  # withdrawing the offer is as good as capping it
        app.dialog().click("Undo")
    _line(app, LANTERN).lacks(usd(3 * ITEMS[LANTERN].price()))

    left = draw.integer("beanies left", first=2, low=1, high=2)
    add_to_cart(app, {BEANIE: left + 1})
    adjust_stock(app, BEANIE, left - ITEMS[BEANIE].on_hand)
    _line(_open(app), BEANIE).says(f"Only {left} available")
    is_open = any(seen.enabled for seen in app.dialog().control("Check out").look())
    app.holds('"Check out"', "to be withheld while stock is short", not is_open, "it enabled" if is_open else "that")


def long_cart_works_on_a_phone(app: App, facts: Facts, draw: Draw) -> None:
    width, height = SMALL_PHONE
    skus = [*draw.sample("products", SPARES, first=SPARES, size=4), MUG, SOCKS, TENT]
    add_to_cart(app, dict.fromkeys(skus, 1))
    drawer = _open(app.resize(width, height).open("/")).dialog()
    total = drawer.text(facts.total)

    def foot_is_in_sight() -> None:
        for part in (drawer.figure(facts.total), drawer.control("View cart"), drawer.control("Check out")):
            part.satisfies(
                "to be wholly in the window",
                lambda seen: (
                    seen.box.x >= 0 and seen.box.right <= width + 1 and 0 <= seen.box.y <= height - seen.box.height + 1
                ),
            )

    foot_is_in_sight()
    for _ in skus[1:]:
        app.press("ArrowDown")
    drawer.text(ITEMS[skus[0]].name).is_above(total)
    foot_is_in_sight()
    app.fits_the_window()


def cart_page_works_as_before(app: App, facts: Facts, draw: Draw) -> None:
    first, second = draw.sample("products", SPARES, first=SPARES[:2], size=2)
    add_to_cart(app, {first: 1, second: 1})
    add_to_cart(app, {first: 1})
    app.open("/orders/PR-1044").click("Buy again").main().mentions("Added 1 item")
    app.dialog().is_absent()
    lines = app.open("/cart").region("Cart items").rows()
    lines.lists([ITEMS[sku].name for sku in (first, second, TENT)])
    cart_line(app, second).click("Save for later")
    app.click("Move to cart")
    lines.lists([ITEMS[sku].name for sku in (first, TENT, second)])
    app.dialog().is_absent()


def _travel_ms(path: list[tuple[float, float]]) -> float:
    """From setting off to first arriving. A film's own duration also counts the wait for a closed drawer's removal."""
    if not path:
        return 0
    start, end = path[0][1], max(x for _, x in path)
    arrival = next(ms for ms, x in path if x >= end - 0.5)
    return arrival - max(ms for ms, x in path if ms <= arrival and x <= start + 0.5)


def _cart_link(app: App) -> Target:
    return app.region("Main").control("Cart")


def _open(app: App) -> App:
    _cart_link(app).click()
    app.dialog().control("Close").is_visible()
    return app


def _close(app: App) -> None:
    app.dialog().click("Close")
    app.dialog().is_absent()


def _line(app: App, sku: str) -> Target:
    return app.dialog().row(ITEMS[sku].name, ITEMS[sku].color)


def _step_up(line: Target) -> None:
    line.is_visible().click("+" if line.control("+").look() else "Increase")


def _holds(app: App, sku: str, quantity: int) -> None:
    """By the line's amount, since its quantity may be text or a field."""
    _line(app, sku).mentions(usd(ITEMS[sku].price() * quantity))


def _are_in_order(app: App, *skus: str) -> None:
    for upper, lower in pairwise(skus):
        _line(app, upper).is_above(_line(app, lower))
