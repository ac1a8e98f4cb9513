"""Expenses shared between categories and months, and where the odd cents go."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from decimal import Decimal
from random import Random

from codesign.authoring import Month

from ...books import SEED, Books, Expense

INSURER = "Quillstone Mutual"


@dataclass(frozen=True)
class Shared:
    expense: Expense
    others: Mapping[str, Decimal] = field(default_factory=dict)  # its own category takes the rest
    months: int = 1

    @property
    def parts(self) -> dict[str, Decimal]:
        return {self.expense.category: self.expense.amount - sum(self.others.values()), **self.others}


@dataclass(frozen=True)
class Facts:
    odd_cents: str  # "earliest" or "latest"
    most_months: int
    premium: Expense  # the one that the owner wants shared now
    contents: Decimal  # its part for Equipment

    @property
    def shared_premium(self) -> Shared:
        return Shared(self.premium, {"Equipment": self.contents}, 3)

    def shares(self, shared: Shared) -> list[Expense]:
        """One for each category and month, as if each had been paid by itself."""
        shares, first = [], shared.expense.day
        for category, amount in shared.parts.items():
            even, odd = divmod(int(amount * 100), shared.months)
            for step in range(shared.months):
                place = step if self.odd_cents == "earliest" else shared.months - 1 - step
                year, month = divmod(first.year * 12 + first.month - 1 + step, 12)
                cents = Decimal(even + (place < odd)).scaleb(-2)
                day = date(year, month + 1, 1)
                shares.append(replace(shared.expense, category=category, amount=cents, day=day, reference=""))
        return shares

    def books(self, *entered: Shared) -> Books:
        """As budgets and reports count them."""
        shared = (self.shared_premium, *entered)
        whole = SEED.without(*(each.expense.reference for each in shared))
        return whole.plus(*(share for each in shared for share in self.shares(each)))

    def spent(self, month: Month, category: str, *entered: Shared) -> Decimal:
        return self.books(*entered).where(month=month, category=category).total


def make_facts(rng: Random) -> Facts:
    premium = rng.choice([each for each in SEED.where(vendor=INSURER).expenses if each.day.month < 7])
    contents = Decimal(rng.randrange(4001, 9001, 3)).scaleb(-2)
    return Facts(rng.choice(("earliest", "latest")), rng.choice((12, 18, 24)), premium, contents)
