"""Which cards the shop should show, for any pairings."""

import json
from collections import Counter
from collections.abc import Collection, Mapping, Sequence

from ...till import DATA, ITEMS, ORDERS, Item

Pairings = Mapping[str, Sequence[str]]  # by name, what each product suggests

DESCRIPTIONS: dict[str, str] = {
    each["name"]: each["description"] for each in json.loads((DATA / "products.json").read_text(encoding="utf-8"))
}
_RESERVED = sum((Counter(ORDERS[number].basket) for number in ("PR-1046", "PR-1047", "PR-1048")), Counter[str]())


def available(sku: str) -> int:
    return ITEMS[sku].on_hand - _RESERVED[sku]


def for_sale(name: str, sold_out: Collection[str] = ()) -> list[Item]:
    """A product's colors and sizes that can be bought, cheapest first."""
    items = (item for sku, item in ITEMS.items() if item.name == name and available(sku) and sku not in sold_out)
    return sorted(items, key=Item.price)


def on_page(pairings: Pairings, name: str, sold_out: Collection[str] = ()) -> list[str]:
    return _ranked(Counter(pairings[name]), sold_out)


def in_cart(pairings: Pairings, *products: str, saved: Collection[str] = ()) -> list[str]:
    votes = Counter(other for name in products for other in pairings[name] if other not in (*products, *saved))
    return _ranked(votes)[:3]


def _ranked(votes: Counter[str], sold_out: Collection[str] = ()) -> list[str]:
    prices = {name: items[0].price() for name in votes if (items := for_sale(name, sold_out))}
    return sorted(prices, key=lambda name: (-votes[name], prices[name]))
