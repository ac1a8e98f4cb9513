"""The shop's sample data and its rules of pricing, from which checks work out what to expect."""

import csv
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from decimal import ROUND_DOWN, Decimal
from pathlib import Path

PASSWORD = "first-flush"
OWNER, BUYER, PACKER, SUPPLIER = "nora", "felix", "priya", "tomas"
SHIPPING = {"Standard": Decimal("5.95"), "Express": Decimal("14.50")}
FREE_STANDARD_FROM = Decimal(75)
# Stands for any day after the sample data ends: the same offers run on all of them.
LATER = date(2026, 1, 1)


def _rows(name: str) -> list[dict[str, str]]:
    with (Path(__file__).parent / "seed/data" / f"{name}.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


@dataclass(frozen=True)
class Product:
    id: int
    code: str
    title: str
    categories: tuple[str, ...]  # outermost first. A variant has its parent's
    supplier: str
    price: Decimal  # zero for a parent
    opening_stock: int
    is_public: bool
    is_variant: bool


@dataclass(frozen=True)
class Person:
    email: str
    name: str
    role: str  # empty for a customer with an account


@dataclass(frozen=True)
class Offer:
    name: str
    category: str
    percent: int
    voucher: str
    starts: date
    ends: date  # the first day without it


@dataclass(frozen=True)
class Basket:
    quantities: Mapping[str, int]  # by product code
    voucher: str = ""
    day: date = LATER

    @property
    def total(self) -> Decimal:
        """After discounts. No two of the offers that run together share a product."""
        return sum((self._line_total(PRODUCTS[code], count) for code, count in self.quantities.items()), Decimal(0))

    def holding(self, code: str, quantity: int) -> "Basket":
        return Basket({**self.quantities, code: quantity}, self.voucher, self.day)

    def shipping(self, method: str) -> Decimal:
        return Decimal(0) if method == "Standard" and self.total >= FREE_STANDARD_FROM else SHIPPING[method]

    def total_by(self, method: str) -> Decimal:
        return self.total + self.shipping(method)

    def _line_total(self, product: Product, quantity: int) -> Decimal:
        running = [
            each for each in OFFERS if each.starts <= self.day < each.ends and each.voucher in ("", self.voucher)
        ]
        percent = max((each.percent for each in running if each.category in product.categories), default=0)
        full = product.price * quantity
        return full - (full * percent / 100).quantize(Decimal("0.01"), ROUND_DOWN)


@dataclass(frozen=True)
class Order:
    number: str
    person: str
    basket: Basket
    method: str
    status: str

    @property
    def total(self) -> Decimal:
        return self.basket.total_by(self.method)


def _products() -> dict[str, Product]:
    rows = {row["code"]: row for row in _rows("products")}
    return {
        code: Product(
            int(row["id"]),
            code,
            row["title"],
            tuple(rows[row["variant_of"] or code]["category"].split(" > ")),
            row["supplier"],
            Decimal(row["price"] or 0),
            int(row["stock"] or 0),
            is_public=row["public"] == "yes",
            is_variant=bool(row["variant_of"]),
        )
        for code, row in rows.items()
    }


def _person(row: dict[str, str]) -> str:
    return row["email"].partition("@")[0]


def _quantities(row: dict[str, str]) -> dict[str, int]:
    return {code: int(quantity) for quantity, _, code in map(str.split, row["items"].split(";"))}


def _day(text: str) -> date:
    return date.fromisoformat(text[:10])


PRODUCTS = _products()
PEOPLE = {_person(row): Person(row["email"], row["name"], row["role"]) for row in _rows("people")}
OFFERS = [
    Offer(row["name"], row["category"], int(row["percent"]), row["voucher"], _day(row["starts"]), _day(row["ends"]))
    for row in _rows("offers")
]
ORDERS = {
    row["number"]: Order(
        row["number"],
        _person(row),
        Basket(_quantities(row), row["voucher"], _day(row["placed"])),
        row["shipping"],
        row["status"],
    )
    for row in _rows("orders")
}
OPEN_BASKETS = {_person(row): Basket(_quantities(row)) for row in _rows("baskets")}


def available(code: str) -> int:
    """On the shelf, and not reserved for an order."""
    sold = sum(each.basket.quantities.get(code, 0) for each in ORDERS.values() if each.status != "Cancelled")
    return PRODUCTS[code].opening_stock - sold
