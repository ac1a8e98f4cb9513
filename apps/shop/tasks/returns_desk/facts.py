"""The terms of a returns desk, and the refunds that follow from them."""

from collections import Counter
from dataclasses import dataclass, field, replace
from decimal import Decimal
from random import Random

from ...till import Basket, Order, usd


@dataclass(frozen=True)
class Facts:
    days: int  # always long enough for PR-1042, and never for PR-1041
    fee: int  # in cents

    @property
    def fee_in_dollars(self) -> Decimal:
        return usd(self.fee)


def make_facts(rng: Random) -> Facts:
    return Facts(days=rng.choice((60, 75, 90, 100, 120)), fee=rng.randrange(425, 900, 25))


@dataclass
class Account:
    """What has come back on one order, and what has been paid out for it."""

    order: Order
    label_fee: int
    refunded: int = 0
    fees: int = 0
    back: Counter[str] = field(default_factory=Counter)

    @property
    def net_paid(self) -> int:
        return self.order.bill().total - self.refunded

    def receive(self, items: Basket, *, is_faulty: bool) -> int:
        """Gives the refund."""
        self.back.update(items)
        kept = replace(self.order, basket=Counter(self.order.basket) - self.back)
        due = max(0, self.net_paid - self.fees - kept.bill().total)
        fee = 0 if is_faulty or self.order.method == "pickup" else min(self.label_fee, due)
        self.fees += fee
        self.refunded += due - fee
        return due - fee
