"""How to drive the shop and its dashboard, and the `keep` checks that their tasks share."""

import re
from collections.abc import Iterator, Mapping
from urllib.parse import quote

from codesign.authoring import App, Draw, Entry, Target

from .trade import (
    BUYER,
    OPEN_BASKETS,
    ORDERS,
    PACKER,
    PASSWORD,
    PEOPLE,
    PRODUCTS,
    SHIPPING,
    SUPPLIER,
    Product,
    available,
)

BASKET, CHECKOUT = "/basket/", "/checkout/shipping-address/"
PRODUCT_LIST, ORDER_LIST = "/dashboard/catalogue/", "/dashboard/orders/"


def product_path(product: Product) -> str:
    return f"/catalogue/{product.title.lower().replace(' ', '-')}_{product.id}/"


def product_form_path(product: Product) -> str:
    return f"/dashboard/catalogue/products/{product.id}/"


def log_in(app: App, person: str, path: str = "/accounts/profile/") -> App:
    """As part of a scene, in a browser where nobody is logged in. Leaves `path` open."""
    with app.scene():
        app.open(f"/accounts/login/?next={quote(path)}")
        app.region("Log In").fill({"Email address": PEOPLE[person].email, "Password": PASSWORD}).click("Log In")
    return app


def revisits(app: App, person: str) -> Iterator[None]:
    """`app.revisits()`, logging in again where the browser is a new one."""
    path = app.path
    for _ in app.revisits():
        if "/login/" in app.path:
            log_in(app, person, path)
        yield


def visit(app: App, path: str) -> App:
    """Opens it unless it is open."""
    return app if app.path == path else app.open(path)


def add_to_basket(app: App, product: Product) -> None:
    """One of it, as part of a scene."""
    with app.scene():
        visit(app, product_path(product)).click("Add to basket")


def set_quantity(app: App, product: Product, quantity: int) -> None:
    visit(app, BASKET).row(product.title).enter(quantity).click("Update")


def basket_total(app: App) -> Target:
    """After discounts, and before shipping."""
    totals = visit(app, BASKET).region("Totals")
    discounted = totals.figure("Basket total (after discounts)")
    return discounted if discounted.look() else totals.figure("Basket total")


def go_to_preview(app: App, method: str = "Standard") -> App:
    """As part of a scene, for whoever is logged in, to their own address."""
    with app.scene():
        visit(app, CHECKOUT).click("Ship to this address")
        app.row(method).click("Select option")
    return app


def place_order(app: App) -> str:
    """From the preview. Gives the order's number."""
    heading = app.click("Place order").heading("confirmation")
    heading.satisfies("to give an order's number", lambda seen: bool(re.search(r"\d{6}", seen.text)))
    return str(re.findall(r"\d{6}", heading.look()[0].text)[0])


def edit_product(app: App, product: Product, sections: Mapping[str, Mapping[str, Entry]]) -> App:
    """Fills in sections of its form, such as "Product details", and saves. Leaves the list of products open."""
    visit(app, product_form_path(product))
    for section, entries in sections.items():
        app.click(section).fill(entries)
    return app.click("Save")


def search(app: App, words: str) -> Target:
    """The products that are found."""
    return app.open(f"/search/?q={quote(words)}").css(".product_pod", "the products")


def the_catalogue_can_be_searched(app: App, facts: object, draw: Draw) -> None:
    product = PRODUCTS[draw.choice("product", ("TEA-102", "TEA-111", "TEA-131"), first="TEA-102")]
    search(app, product.title).lists([product.title]).mentions(product.price).click(product.title)
    app.figure("Price (incl. tax)").shows(product.price)
    app.figure("Availability").shows(available(product.code))


def a_product_can_be_renamed(app: App, facts: object, draw: Draw) -> None:
    product, title = PRODUCTS["TEA-102"], draw.words("title", first="Harbour Blend")
    edit_product(log_in(app, BUYER, product_form_path(product)), product, {"Product details": {"Title": title}})
    app.row(product.code).mentions(title)
    search(app, title).lists([title])


def an_order_can_be_placed(app: App, facts: object, draw: Draw) -> None:
    method = draw.choice("shipping", list(SHIPPING), first="Standard")
    total = OPEN_BASKETS["dev"].total_by(method)
    number = place_order(go_to_preview(log_in(app, "dev", CHECKOUT), method))
    app.figure("Order total").shows(total)
    app.mailbox(PEOPLE["dev"].email).gets(number, total)


def past_orders_are_unchanged(app: App, facts: object, draw: Draw) -> None:
    log_in(app, PACKER, ORDER_LIST)
    # The cafes' large orders, then one with a voucher and one with an offer.
    for number in ("100015", "100020", "100025", "100028", "100031", "100019"):
        order, row = ORDERS[number], app.row(number)
        row.cell("Total inc tax").shows(order.total)
        row.cell("Number of items").shows(sum(order.basket.quantities.values()))


def a_packer_cannot_change_products(app: App, facts: object, draw: Draw) -> None:
    product = PRODUCTS["TEA-103"]
    log_in(app, PACKER, PRODUCT_LIST).row(product.code).mentions(product.title)
    app.open(product_form_path(product)).control("Save").is_absent()


def a_supplier_sees_only_their_orders(app: App, facts: object, draw: Draw) -> None:
    theirs = [
        order.number
        for order in reversed(ORDERS.values())
        if any(PRODUCTS[code].supplier == "Kiln Lane Pottery" for code in order.basket.quantities)
    ]
    log_in(app, SUPPLIER, ORDER_LIST).region("All Orders").rows().lists(theirs)
