"""How to drive the shop's existing screens, and the `keep` checks that its tasks share."""

from codesign.authoring import App, Draw, Target

from .till import HOME_STATE, ITEMS, NEXT_ORDER, ORDERS, SPENT, STATE_NAMES, Basket, Order, usd


def add_to_cart(app: App, basket: Basket) -> None:
    """As part of a scene. Leaves the last product's page open."""
    with app.scene():
        for sku, quantity in basket.items():
            page = app.open(ITEMS[sku].path).main()
            for _ in range(quantity - 1):
                page.click("Increase quantity")
            page.click("Add to cart")


def summary(app: App) -> Target:
    """The totals of the cart, the checkout or an order."""
    return app.region("Order summary")


def cart_line(app: App, sku: str) -> Target:
    return app.main().row(ITEMS[sku].name, ITEMS[sku].color, *filter(None, [ITEMS[sku].size]))


def apply_code(app: App, code: str) -> None:
    """On the cart page."""
    summary(app).fill({"Discount code": code}).click("Apply")


def fill_cart(app: App, order: Order) -> None:
    """As part of a scene. Leaves the cart page open."""
    add_to_cart(app, order.basket)
    with app.scene():
        app.open("/cart")
        if order.state != HOME_STATE:
            app.fill({"Ship to": STATE_NAMES[order.state]})
        if order.code:
            apply_code(app, order.code)


def place_order(app: App, order: Order) -> None:
    """As part of a scene. Leaves the new order's page open."""
    fill_cart(app, order)
    with app.scene():
        if order.method != "standard":
            app.open("/checkout/delivery").field(order.method).click()
        check_out(app)


def check_out(app: App) -> None:
    """Orders whatever is in the cart."""
    app.open("/checkout/review").click("Place order")
    app.main().mentions("Your order is confirmed")


def open_stockroom(app: App) -> App:
    """With a search that lists no stock."""
    return app.open("/stockroom?find=none")


def fulfill(app: App, number: str = NEXT_ORDER) -> None:
    with app.scene():
        open_stockroom(app).region("Orders to pack").row(number).click("Mark fulfilled")


def adjust_stock(app: App, sku: str, change: int) -> None:
    with app.scene():
        app.open(f"/stockroom?find={sku}").click(f"Adjust {sku}")
        app.dialog().fill({"Change in units": change, "Reason": "Recount"}).click("Save adjustment")
        app.dialog().is_absent()


def shows_deduction(place: Target, cents: int) -> None:
    """A saving or a refund, which may be written as a negative amount or a positive one."""
    place.is_visible()
    is_signed = any(usd(-cents) in seen.amounts for seen in place.look())
    place.shows(usd(-cents if is_signed else cents))


def past_orders_are_unchanged(app: App, facts: object, draw: Draw) -> None:
    app.open("/orders").main().mentions(usd(SPENT))
    number = draw.choice("order", ("PR-1041", "PR-1042", "PR-1043"), first="PR-1043")
    app.open(f"/orders/{number}").main().lacks("NaN", "undefined")
    summary(app).figure("Total").shows(usd(ORDERS[number].bill().total))
    for each in (number, "PR-1048"):
        bill = ORDERS[each].bill()
        slip = app.open(f"/slips/{each}").main().lacks("NaN", "undefined")
        shows_deduction(slip.figure("Savings"), bill.multi_buy + bill.discount)
        slip.figure("Total").shows(usd(bill.total))


def ordinary_orders_cost_the_same(app: App, facts: object, draw: Draw) -> None:
    mugs = draw.integer("mugs", first=3, low=3, high=5)
    state = draw.choice("state", ("MN", "NM", "PA", "WA"), first="MN")
    order = Order({"ENM-COB": mugs, "ENM-LAG": 1, "MTT-LAG-M": 1}, "TRAIL10", state)
    bill = order.bill()
    fill_cart(app, order)
    shows_deduction(summary(app).figure("Multi-buy savings"), bill.multi_buy)
    summary(app).figure("Total").shows(usd(bill.total))
    app.on_phone().fits_the_window()
    app.open("/checkout/review").click("Place order")
    app.heading(f"Order {NEXT_ORDER}").is_visible()
    summary(app).figure("Total").shows(usd(bill.total))
    app.fits_the_window()
