"""Parties, and what the seed charges them."""

from dataclasses import astuple, dataclass
from decimal import ROUND_HALF_UP, Decimal

PENNY = Decimal("0.01")
ADULT, CONCESSION, CHILD, FAMILY, TOWER = map(Decimal, ("14.50", "11.50", "7.00", "38.00", "4.00"))
GROUP_SIZE, GROUP_PERCENT = 10, 15
BUS_CODE, BUS_PERCENT = "BYBUS", 10
EVENT_SAVING = Decimal("2.00")


@dataclass(frozen=True)
class Party:
    adults: int = 0
    concessions: int = 0
    children: int = 0
    members: int = 0

    @property
    def paying(self) -> int:
        return self.adults + self.concessions + self.children

    @property
    def counts(self) -> dict[str, int]:
        return dict(zip(("Adult", "Concession", "Child", "Member"), astuple(self), strict=True))

    def __str__(self) -> str:
        return ", ".join(f"{count} {name}" for name, count in self.counts.items() if count)


def percent_of(amount: Decimal, percent: int) -> Decimal:
    return (amount * percent / 100).quantize(PENNY, ROUND_HALF_UP)


def full_price(party: Party) -> Decimal:
    return party.adults * ADULT + party.concessions * CONCESSION + party.children * CHILD


def admission(party: Party, *, by_bus: bool = False) -> Decimal:
    full = full_price(party)
    families = [
        2 * count * ADULT + min(party.children, 3 * count) * CHILD - count * FAMILY
        for count in range(party.adults // 2 + 1)
    ]
    percent = GROUP_PERCENT if party.paying >= GROUP_SIZE else BUS_PERCENT * by_bus
    return full - max(*families, percent_of(full, percent))
