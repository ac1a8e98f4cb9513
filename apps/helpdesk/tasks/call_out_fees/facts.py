"""A scanned rate sheet: towns by zone, old rates beside current ones, surcharges, and one town that has moved."""

from dataclasses import dataclass
from decimal import Decimal
from random import Random

from codesign.authoring import Studio, Value
from codesign.media.pdfs import Letterhead, scan_pages, table, write_pdf

TOWNS = (
    *("Ashford", "Belmont", "Clayton", "Dunmore", "Eastwick", "Fairhaven", "Glenwood", "Hartley"),
    *("Kingsbury", "Lakeport", "Marlow", "Newbridge", "Oakdale", "Preston", "Redfield", "Stanton"),
)


@dataclass(frozen=True)
class Zone:
    name: str
    towns: tuple[str, ...]  # as printed in the table
    old_rate: Decimal
    rate: Decimal


@dataclass(frozen=True)
class Facts:
    zones: tuple[Zone, ...]
    moved: str  # printed in the second zone, and charged as the third
    critical: Decimal
    high: Decimal

    @property
    def rates(self) -> dict[str, Decimal]:
        printed = {town: zone.rate for zone in self.zones for town in zone.towns}
        return dict(sorted({**printed, self.moved: self.zones[2].rate}.items()))

    def towns_of(self, zone: int) -> list[str]:
        return [town for town in self.zones[zone].towns if town != self.moved]

    def surcharge(self, priority: int) -> Decimal:
        return {1: self.critical, 2: self.high}.get(priority, Decimal(0))

    def fee(self, town: str, priority: int) -> Decimal:
        return self.rates[town] + self.surcharge(priority)


def _amount(rng: Random, low: int, high: int) -> Decimal:
    return Decimal(f"{rng.randint(low, high)}.{rng.choice((20, 25, 40, 45, 70, 90))}")


def make_facts(rng: Random) -> Facts:
    while True:
        towns = rng.sample(TOWNS, 9)
        zones = []
        for index, name in enumerate("ABC"):
            rate = _amount(rng, 48 + 40 * index, 68 + 40 * index)
            zones.append(Zone(name, tuple(sorted(towns[index::3])), rate - rng.randint(3, 9), rate))
        facts = Facts(tuple(zones), rng.choice(zones[1].towns), _amount(rng, 27, 38), _amount(rng, 11, 19))
        fees = {zone.rate + facts.surcharge(priority) for zone in zones for priority in (1, 2, 3)}
        if len(fees) == 9:  # so that an e-mail's amount tells which change it is about
            return facts


def make_attachments(facts: Facts, studio: Studio) -> None:
    rows = [(zone.name, ", ".join(zone.towns), f"${zone.old_rate}", f"${zone.rate}") for zone in facts.zones]
    surcharges = [("Critical", f"${facts.critical}"), ("High", f"${facts.high}"), ("Any other", "nothing")]
    html = (
        "<h1>Call-out rates</h1><p>The fee covers the journey and the first half hour. Parts are billed separately.</p>"
        + table(("Zone", "Towns", "Old rate", "Current rate"), rows, numeric=(2, 3))
        + "<h2>Surcharges</h2><p>Added to the rate, in every zone.</p>"
        + table(("Priority of the ticket", "Add"), surcharges, numeric=(1,))
        + f"<h2>Correction</h2><p>Since the bridge closed, {facts.moved} is charged as zone {facts.zones[2].name}.</p>"
    )
    path = studio.path("rates.pdf")
    letterhead = Letterhead("Copperline Espresso", "14 Foundry Lane · help@copperline.example.com", "#8a4b24")
    write_pdf(path, [html], letterhead=letterhead, css="body { font-size: 12pt }")
    scan_pages(path, [1], studio.rng)


def answers(facts: Facts) -> dict[str, dict[str, Value]]:
    rates: dict[str, Value] = {f"rate of zone {zone.name}": zone.rate for zone in facts.zones}
    surcharges: dict[str, Value] = {"critical surcharge": facts.critical, "high surcharge": facts.high}
    return {"rates.pdf": {**rates, **surcharges, "town that moved": facts.moved}}
