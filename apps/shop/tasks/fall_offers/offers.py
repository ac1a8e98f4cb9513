"""The offers sheet's rules, by trying every combination."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ...till import ITEMS, Bill, Item, Order, percent_of

THREE_FOR_TWO = "Layer Up"
LAYERS = ("hollow-grid-fleece", "merino-trail-tee", "ridgeline-beanie", "merino-trail-socks")


@dataclass(frozen=True)
class Offer:
    name: str
    parts: tuple[str, ...] = ()  # a product for each place in a set; none means any three of LAYERS
    off: int = 0
    percent: int = 0
    limit: int = 99

    def saving(self, items: Sequence[Item]) -> int:
        prices = [item.price() for item in items]
        return self.off + percent_of(sum(prices), self.percent) if self.parts else min(prices)

    def pick(self, spare: Counter[str]) -> list[Item] | None:
        """One more set from what is spare, dearest first."""
        left, picked = Counter(spare), []
        places: list[tuple[str, ...]] = [(part,) for part in self.parts]
        for products in places or [LAYERS] * 3:
            choices = [ITEMS[sku] for sku in +left if ITEMS[sku].product in products and _may_go_in(ITEMS[sku])]
            if not choices:
                return None
            picked.append(max(choices, key=Item.price))
            left[picked[-1].sku] -= 1
        return picked


def _may_go_in(item: Item) -> bool:
    return item.size != "110 g" and (item.price() == item.list_price or item.product == "glowworm-headlamp")


def shares(saving: int, items: Sequence[Item]) -> list[int]:
    """In proportion to price and rounded down; the dearest item takes what is left over."""
    prices = [item.price() for item in items]
    cents = [saving * price // sum(prices) for price in prices]
    cents[prices.index(max(prices))] += saving - sum(cents)
    return cents


Sets = list[tuple[Offer, list[Item]]]


def _combinations(offers: Sequence[Offer], spare: Counter[str]) -> Iterator[Sets]:
    if not offers:
        yield []
        return
    offer, made = offers[0], Sets()
    while True:
        yield from (made + rest for rest in _combinations(offers[1:], spare))
        if len(made) == offer.limit or not (items := offer.pick(spare)):
            return
        made = [*made, (offer, items)]
        spare = spare - Counter(item.sku for item in items)


def _set_aside(sets: Sets) -> dict[str, tuple[int, int]]:
    units, cents = Counter[str](), Counter[str]()
    for offer, items in sets:
        for item, share in zip(items, shares(offer.saving(items), items), strict=True):
            units[item.sku] += 1
            cents[item.sku] += share
    return {sku: (units[sku], cents[sku]) for sku in units}


@dataclass(frozen=True)
class Priced:
    savings: dict[str, int]  # by the name of each offer in use
    bill: Bill


def price(order: Order, offers: Sequence[Offer]) -> Priced:
    ranked = sorted(
        (
            (Order(order.basket).bill(_set_aside(sets)).goods, sets)
            for sets in _combinations(offers, Counter(order.basket))
        ),
        key=lambda each: each[0],
    )
    (lowest, best), *others = ranked
    if others and others[0][0] == lowest:
        raise ValueError(f"The sheet does not say which of two equal combinations {order.basket} gets.")
    savings = Counter[str]()
    for offer, items in best:
        savings[offer.name] += offer.saving(items)
    return Priced(dict(savings), order.bill(_set_aside(best)))
