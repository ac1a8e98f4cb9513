"""A scanned rate card: what an hour costs the customer, and the terms that adjust it."""

from dataclasses import dataclass
from decimal import Decimal
from math import ceil
from random import Random

from codesign.authoring import Studio, Value
from codesign.media.pdfs import Letterhead, Section, scan_pages, table, write_pdf

from ...desk import COMPONENTS, Ticket


@dataclass(frozen=True)
class Facts:
    rates: dict[str, int]  # dollars an hour, by component
    costs: dict[str, int]  # what the hour costs Marlpit, which is no part of a charge
    block_min: int
    surcharge_percent: int
    free_type: str

    def charge(self, ticket: Ticket, minutes: int) -> Decimal:
        if ticket.type == self.free_type:
            return Decimal("0.00")
        billed_min = ceil(minutes / self.block_min) * self.block_min
        percent = 100 + (self.surcharge_percent if ticket.priority == "urgent" else 0)
        return (Decimal(self.rates[ticket.component] * billed_min * percent) / 6000).quantize(Decimal("0.01"))


def make_facts(rng: Random) -> Facts:
    # Rates in sixes and surcharges in tens make every charge whole cents, so no rule of rounding is needed.
    return Facts(
        rates=dict(zip(COMPONENTS, rng.sample(range(72, 180, 6), len(COMPONENTS)), strict=True)),
        costs=dict(zip(COMPONENTS, rng.sample(range(38, 66), len(COMPONENTS)), strict=True)),
        block_min=rng.choice((10, 15, 20, 30)),
        surcharge_percent=rng.choice((20, 30, 40, 50, 60)),
        free_type=rng.choice(("defect", "question")),
    )


def make_attachments(facts: Facts, studio: Studio) -> None:
    rows = [(name, f"${facts.costs[name]}.00", f"${facts.rates[name]}.00") for name in sorted(COMPONENTS)]
    html = f"""
        <h1>Support rate card</h1>
        <p>Office copy. Agreed at the partners' meeting of 16 September 2025.</p>
        {table(("Component", "Our cost per hour", "Customer pays per hour"), rows, numeric=(1, 2))}
        <h2>Terms</h2>
        <p>1. Time is charged in blocks of {facts.block_min} minutes. Add up all the time on a ticket first, and then
        round it up to whole blocks.</p>
        <p>2. A ticket whose priority is urgent costs {facts.surcharge_percent}% more. No other priority changes the
        price.</p>
        <p>3. A ticket whose type is {facts.free_type} is free, even when it is urgent. We still log its time, and its
        charge reads $0.00.</p>
        <p>4. Tax is added on the invoice, not on the desk.</p>
    """
    path = studio.path("rate-card.pdf")
    letterhead = Letterhead("Marlpit Software", "Makers of Roundsman · desk@marlpit.example.com")
    write_pdf(path, [Section(html)], letterhead=letterhead, css="body { font-size: 12pt }")
    scan_pages(path, [1], studio.rng)


def answers(facts: Facts) -> dict[str, dict[str, Value]]:
    rates: dict[str, Value] = {f"rate for {name}": Decimal(f"{rate}.00") for name, rate in facts.rates.items()}
    terms: dict[str, Value] = {
        "block": f"{facts.block_min} minutes",
        "surcharge": f"{facts.surcharge_percent}% more",
        "free type": f"{facts.free_type} is free",
    }
    return {"rate-card.pdf": {**rates, **terms}}
