"""The bank's table of exchange rates, and the card's fee."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import ROUND_HALF_UP, Decimal
from random import Random

from codesign.authoring import Studio, Upload

CENT = Decimal("0.01")
CARD = "Business card"

Rates = Mapping[date, Mapping[str, Decimal]]  # of each currency, how much one dollar buys


@dataclass(frozen=True)
class Facts:
    fee_percent: Decimal
    stale_days: int  # the oldest that a rate may be

    def dollars(self, amount: Decimal, rate: Decimal, method: str = CARD) -> Decimal:
        changed = (amount / rate).quantize(CENT, ROUND_HALF_UP)
        return changed + (changed * self.fee_percent / 100).quantize(CENT, ROUND_HALF_UP) * (method == CARD)


def make_facts(rng: Random) -> Facts:
    return Facts(Decimal(rng.choice(("1.5", "2.25", "2.5", "2.75", "3.5"))), rng.randint(3, 6))


def rates_file(rates: Rates) -> Upload:
    """As the bank saves it: newest first, with a comma ending each line."""
    currencies = list(dict.fromkeys(code for day in rates.values() for code in day))
    lines = [["Date", *currencies]]
    for day in sorted(rates, reverse=True):
        lines.append([f"{day:%m/%d/%Y}", *(_spell(rates[day].get(code)) for code in currencies)])
    return Upload("rates.csv", ("\ufeff" + "".join(",".join(line) + ",\r\n" for line in lines)).encode())


def _spell(rate: Decimal | None) -> str:
    return "N/A" if rate is None else f'"{rate:,}"' if rate >= 1000 else str(rate)


def make_attachments(facts: Facts, studio: Studio) -> None:
    usual = {"EUR": 0.853, "GBP": 0.741, "CAD": 1.382, "KRW": 1391.0}
    weekdays = [day for back in range(24) if (day := date(2025, 9, 24) - timedelta(back)).weekday() < 5]
    rates = {
        day: {
            code: Decimal(f"{rate * studio.rng.uniform(0.99, 1.01):.{2 if rate > 100 else 4}f}")
            for code, rate in usual.items()
            if (code, day.day) != ("CAD", 1)
        }
        for day in weekdays
    }
    content = rates_file(rates).content
    studio.path("rates-september.csv").write_bytes(content.encode() if isinstance(content, str) else content)
