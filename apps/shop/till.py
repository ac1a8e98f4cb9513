"""The shop's data and the rules under "How we charge" in its README, so that checks never ask the app what is right.

Money is in cents here; `usd` turns it into what a check compares.
"""

import csv
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from typing import Any

DATA = Path(__file__).parent / "seed" / "data"

Basket = Mapping[str, int]  # SKU -> quantity, in the order added


def _json(name: str) -> Any:
    return json.loads((DATA / name).read_text(encoding="utf-8"))


def _csv(name: str, key: str) -> dict[str, dict[str, str]]:
    return {row[key]: row for row in csv.DictReader((DATA / name).read_text(encoding="utf-8").splitlines())}


_SETTINGS, _RATES = _json("settings.json"), _json("shipping.json")
_PRODUCTS = {each["id"]: each for each in _json("products.json")}
_CODES, _STATES = _csv("discounts.csv", "code"), _csv("tax.csv", "state")

TODAY: str = _SETTINGS["today"]
HOME_STATE: str = _SETTINGS["state"]
FREE_SHIPPING_FROM: int = _SETTINGS["freeShippingFrom"]
STATE_NAMES = {code: row["name"] for code, row in _STATES.items()}


def usd(cents: int) -> Decimal:
    return Decimal(cents).scaleb(-2)


def percent_of(cents: int, percent: int | Decimal) -> int:
    """To the nearest cent, and a half goes up."""
    return int(cents * Decimal(percent) / 100 + Decimal("0.5"))


@dataclass(frozen=True)
class Item:
    sku: str
    product: str
    name: str
    category: str
    color: str
    size: str
    list_price: int
    on_hand: int

    @property
    def path(self) -> str:
        return f"/products/{self.product}?sku={self.sku}"

    def price(self, day: str = TODAY) -> int:
        sale = _PRODUCTS[self.product].get("sale")
        is_on_sale = sale and sale["starts"] <= day <= sale["ends"]
        return percent_of(self.list_price, 100 - sale["percent"]) if is_on_sale else self.list_price


def _item(row: Mapping[str, str]) -> Item:
    product = _PRODUCTS[row["product"]]
    names = (row["sku"], product["id"], product["name"], product["category"], row["color"], row["size"])
    return Item(*names, list_price=product["price"] + int(row["extra"]), on_hand=int(row["on_hand"]))


ITEMS = {sku: _item(row) for sku, row in _csv("variants.csv", "sku").items()}


@dataclass
class Line:
    item: Item
    quantity: int
    price: int
    set_aside: int = 0  # units that a task's own offers have taken: they earn no multi-buy, and are not full price
    set_aside_saving: int = 0
    multi_buy: int = 0
    discount: int = 0

    @property
    def net(self) -> int:
        return self.price * self.quantity - self.set_aside_saving - self.multi_buy - self.discount


@dataclass(frozen=True)
class Bill:
    lines: Mapping[str, Line]
    ships_free: bool
    shipping: int
    tax: int

    @property
    def subtotal(self) -> int:
        return sum(line.price * line.quantity for line in self.lines.values())

    @property
    def multi_buy(self) -> int:
        return sum(line.multi_buy for line in self.lines.values())

    @property
    def discount(self) -> int:
        return sum(line.discount for line in self.lines.values())

    @property
    def goods(self) -> int:
        return sum(line.net for line in self.lines.values())

    @property
    def total(self) -> int:
        return self.goods + self.shipping + self.tax


@dataclass(frozen=True)
class Order:
    """What is asked for. Its code is taken to be in date and not used up."""

    basket: Basket
    code: str = ""
    state: str = HOME_STATE
    method: str = "standard"
    day: str = TODAY

    def bill(self, set_aside: Mapping[str, tuple[int, int]] | None = None) -> Bill:
        """`set_aside` gives, by SKU, the units in a task's own offers and the cents that they save."""
        lines = [
            Line(ITEMS[sku], quantity, ITEMS[sku].price(self.day), *(set_aside or {}).get(sku, (0, 0)))
            for sku, quantity in self.basket.items()
            if quantity
        ]
        _take_multi_buy(lines)
        has_shipping_code = bool(self.code) and _take_code(_CODES[self.code], lines) == "shipping"
        ships_free = has_shipping_code or sum(line.net for line in lines) >= FREE_SHIPPING_FROM
        state = _STATES[HOME_STATE if self.method == "pickup" else self.state]
        shipping = _shipping(lines, state["zone"], self.method, ships_free)
        exempt = "clothing" if state["clothing_exempt"] == "yes" else None
        taxable = sum(line.net for line in lines if line.item.category != exempt)
        tax = percent_of(taxable + shipping * (state["taxes_shipping"] == "yes"), Decimal(state["rate"]))
        return Bill({line.item.sku: line for line in lines}, ships_free, shipping, tax)


def _take_multi_buy(lines: Sequence[Line]) -> None:
    for line in lines:
        deal = _PRODUCTS[line.item.product].get("multiBuy")
        together = sum(each.quantity - each.set_aside for each in lines if each.item.product == line.item.product)
        if deal and together >= deal["quantity"]:
            line.multi_buy = percent_of(line.price * (line.quantity - line.set_aside), deal["percent"])


def _take_code(code: Mapping[str, str], lines: Sequence[Line]) -> str | None:
    """Gives the code's kind, if it applies."""

    def covered(line: Line) -> int:
        if code["category"] not in ("", line.item.category):
            return 0
        if code["excludes_sale"] == "no":
            return line.net
        is_on_sale = line.price < line.item.list_price
        return 0 if is_on_sale else line.price * (line.quantity - line.set_aside) - line.multi_buy

    values = [covered(line) for line in lines]
    spend, value = sum(values), int(code["value"])
    if not spend or spend < int(code["min_spend"]):
        return None
    amount = percent_of(spend, value) if code["kind"] == "percent" else min(value, spend)
    shares = [divmod(amount * each, spend) for each in values]
    spare = amount - sum(cents for cents, _ in shares)
    for rank, index in enumerate(sorted(range(len(lines)), key=lambda index: -shares[index][1])):
        lines[index].discount = shares[index][0] + (rank < spare)
    return code["kind"]


def _shipping(lines: Sequence[Line], zone: str, method: str, ships_free: bool) -> int:
    if method == "pickup" or not lines:
        return 0
    parcel = [(_PRODUCTS[line.item.product], line.quantity) for line in lines]
    pounds = -(-(_RATES["box_oz"] + sum(product["ounces"] * count for product, count in parcel)) // 16)
    rate = _RATES["zones"][zone][method]
    freight = 0 if ships_free and method == "standard" else rate["first_lb"] + rate["extra_lb"] * (pounds - 1)
    handling = sum(_RATES["bulky_fee"] * count for product, count in parcel if product.get("bulky"))
    return round(float(freight + handling) * 100)


_RECORDED = _json("orders.json")
ORDERS = {
    each["number"]: Order(
        {line["sku"]: line["quantity"] for line in each["lines"]},
        each["code"] or "",
        each["address"]["state"],
        each["delivery"]["id"],
        each["placed"],
    )
    for each in _RECORDED
}
NEXT_ORDER = "PR-1049"
SPENT: int = sum(  # the figure above the customer's order history
    each["totals"]["total"]
    for each in _RECORDED
    if each["customerId"] == _SETTINGS["customer"]["id"] and each["status"] != "canceled"
)
