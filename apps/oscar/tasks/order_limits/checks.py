import re

from codesign.authoring import App, Draw

from ...pages import (
    BASKET,
    CHECKOUT,
    add_to_basket,
    basket_total,
    edit_product,
    log_in,
    product_form_path,
    product_path,
    set_quantity,
)
from ...trade import BUYER, OPEN_BASKETS, ORDERS, PRODUCTS, Basket, Product
from .facts import ALWAYS, PLENTIFUL, Facts

LIMIT = "Limit per order"
NOT_IN_THE_LETTER = ("TEA-102", "TEA-111", "TEA-131")


def limits_follow_the_letter(app: App, facts: Facts, draw: Draw) -> None:
    # These go first, because a page also shows the products that were viewed before it.
    for code in (facts.lifted, PLENTIFUL):
        app.open(product_path(PRODUCTS[code])).heading(PRODUCTS[code].title).is_visible()
        app.main().satisfies("to give no limit", lambda seen: not _limits_in(seen.text))
    for code, limit in facts.limits.items():
        app.open(product_path(PRODUCTS[code])).says(_notice(limit))


def a_limit_can_be_set(app: App, facts: Facts, draw: Draw) -> None:
    product = PRODUCTS[draw.choice("product", (*NOT_IN_THE_LETTER, "KIT-301"), first="TEA-102")]
    limit = draw.integer("limit", first=10, low=8, high=40)
    _set_limit(app, product, limit)
    app.row(product.code).cell(LIMIT).shows(limit)
    app.open(product_path(product))
    for _ in app.revisits():
        app.says(_notice(limit))


def the_basket_keeps_to_the_limit(app: App, facts: Facts, draw: Draw) -> None:
    """One of the letter's teas for the first judge; for the recheck, another with a limit of its own."""
    product = PRODUCTS[draw.choice("product", NOT_IN_THE_LETTER, first=ALWAYS[0])]
    if product.code not in ALWAYS:
        with app.scene():
            _set_limit(app, product, draw.integer("limit", first=0, low=2, high=20))
        app.in_new_browser()
    limit = _limit_shown(app.open(product_path(product)))
    add_to_basket(app, product)
    set_quantity(app, product, limit)
    basket_total(app).shows(product.price * limit)
    set_quantity(app, product, limit + 1)
    # At the limit, the button may as well be gone or disabled.
    if any(each.enabled for each in app.open(product_path(product)).control("Add to basket").look()[:1]):
        app.click("Add to basket")
    basket_total(app).shows(product.price * limit)


def reordering_keeps_to_the_limit(app: App, facts: Facts, draw: Draw) -> None:
    order = ORDERS[draw.choice("order", ("100015", "100020", "100025", "100028"), first="100015")]
    basket = Basket(order.basket.quantities)
    product = _rationed(basket)
    limit = _limit_shown(log_in(app, order.person, product_path(product)))
    app.open(f"/accounts/orders/{order.number}/").click("Re-order all items")
    allowed = [basket.holding(product.code, quantity).total for quantity in range(limit + 1)]
    basket_total(app).satisfies(
        f"to be that of the other items and at most {limit} of {product.title}",
        lambda seen: any(amount in allowed for amount in seen.amounts),
    )


def checkout_refuses_too_many(app: App, facts: Facts, draw: Draw) -> None:
    person = draw.choice("customer", ("marcus", "ines"), first="marcus")
    basket = OPEN_BASKETS[person]
    product = _rationed(basket)
    limit = _limit_shown(log_in(app, person, product_path(product)))
    app.open(CHECKOUT)
    app.holds("checkout", "to lead back to the basket", app.path.startswith(BASKET), app.path)
    app.says(_notice(limit))
    basket_total(app).shows(basket.total)
    set_quantity(app, product, limit)
    app.open(CHECKOUT).control("Ship to this address").is_visible()


def _notice(limit: int) -> str:
    return f"Limit {limit} per order"


def _limits_in(text: str) -> list[int]:
    return [int(each) for each in re.findall(r"limit\W+(\d+)\W+per\s+order", text, re.IGNORECASE)]


def _limit_shown(app: App) -> int:
    """On the open product's page, so that a misread letter costs only the requirement that is about it."""
    with app.scene():
        page = app.main().satisfies("to give a limit per order", lambda seen: bool(_limits_in(seen.text)))
    return _limits_in(page.look()[0].text)[0]


def _set_limit(app: App, product: Product, limit: int) -> None:
    edit_product(log_in(app, BUYER, product_form_path(product)), product, {"Product details": {LIMIT: limit}})


def _rationed(basket: Basket) -> Product:
    return next(PRODUCTS[code] for code in ALWAYS if code in basket.quantities)
