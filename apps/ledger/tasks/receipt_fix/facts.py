"""An expense keyed in from a quote, and the till receipt that says what was really paid."""

from dataclasses import dataclass, replace
from datetime import date
from decimal import ROUND_HALF_UP, Decimal
from random import Random

from codesign.authoring import Studio, Value
from codesign.media.photos import photograph
from codesign.media.receipts import Barcode, Line, Pair, Rule, Text, print_receipt

from ...books import SEED, Books, Expense

# Each is among the dashboard's recent expenses, where the screenshot points at it.
GOODS = {
    "EX-0225": (("TIN OXIDE 1 LB", 118), ("COPPER CARBONATE 2 LB", 66), ("TEST TILES 12 PK", 9)),
    "EX-0227": (("FIRST AID REFILL", 31), ("NITRILE GLOVES 100", 17), ("BURN GEL", 8)),
    "EX-0228": (("PAPER TAPE 6 ROLLS", 38), ("VOID FILL 10 LB", 34), ("TAPE DISPENSER", 15)),
    "EX-0229": (("GOLD LUSTER 5 G", 158), ("LUSTER THINNER", 14), ("LINER BRUSH NO 0", 8)),
    "EX-0230": (("CATALOG PROOFS 16PP", 52), ("COVER PROOF GLOSS", 19), ("RUSH SERVICE", 12)),
}


def _cents(amount: Decimal) -> Decimal:
    return amount.quantize(Decimal("0.01"), ROUND_HALF_UP)


@dataclass(frozen=True)
class Facts:
    quoted: Expense
    items: tuple[tuple[str, Decimal], ...]
    discount_percent: int
    store_credit: Decimal
    day: date
    method: str
    receipt_number: str
    order_number: str

    @property
    def subtotal(self) -> Decimal:
        return sum((price for _, price in self.items), Decimal(0))

    @property
    def discount(self) -> Decimal:
        return _cents(self.subtotal * self.discount_percent / 100)

    @property
    def tax(self) -> Decimal:
        return _cents((self.subtotal - self.discount) * Decimal("0.0625"))

    @property
    def total(self) -> Decimal:
        return self.subtotal - self.discount + self.tax

    @property
    def paid(self) -> Expense:
        return replace(self.quoted, amount=self.total - self.store_credit, day=self.day, method=self.method)

    @property
    def books(self) -> Books:
        return SEED.plus(self.paid)


def make_facts(rng: Random) -> Facts:
    while True:
        quoted = SEED[rng.choice(list(GOODS))]
        facts = Facts(
            quoted,
            items=tuple(
                (name, _cents(price + Decimal(rng.randint(0, 899)) / 100)) for name, price in GOODS[quoted.reference]
            ),
            discount_percent=rng.choice((5, 8, 10, 12)),
            store_credit=_cents(Decimal(rng.randint(600, 1900)) / 100),
            day=date(2025, 9, rng.randint(2, 15)),
            method=rng.choice([each for each in ("Business card", "Cash", "Check") if each != quoted.method]),
            receipt_number=f"{rng.randint(2000, 9899)}-{rng.randint(10000, 99999)}",
            order_number=f"{rng.randint(2000, 9899)}-{rng.randint(10000, 99999)}",
        )
        if facts.paid.amount not in [each.amount for each in SEED.expenses]:
            return facts


def _payment(facts: Facts, rng: Random) -> list[Line]:
    paid = facts.paid.amount
    if facts.method == "Cash":
        tendered = (paid // 20 + 1) * 20
        return [Pair("CASH TENDERED", f"{tendered:.2f}"), Pair("CHANGE", f"{tendered - paid:.2f}")]
    if facts.method == "Check":
        return [Pair(f"CHECK NO {rng.randint(1100, 1400)}", str(paid))]
    return [Pair("VISA BUSINESS **4417", str(paid)), Pair("AUTH CODE", str(rng.randint(100000, 999999)))]


def make_attachments(facts: Facts, studio: Studio) -> None:
    rng = studio.rng
    lines: list[Line] = [
        Text(facts.quoted.vendor.upper(), bold=True, large=True),
        Text("TRADE COUNTER"),
        Text(""),
        Pair("ORDER", facts.order_number),
        Pair("ORDERED", f"Aug {rng.randint(20, 29)}, 2025"),
        Pair("RECEIPT NO", facts.receipt_number),
        Pair("PAID", f"Sep {facts.day.day}, 2025 {rng.randint(9, 16)}:{rng.randint(10, 59)}"),
        Rule(),
        *(Pair(name, str(price)) for name, price in facts.items),
        Rule(),
        Pair("SUBTOTAL", str(facts.subtotal)),
        Pair(f"TRADE DISCOUNT {facts.discount_percent}%", f"-{facts.discount}"),
        Pair("SALES TAX 6.25%", str(facts.tax)),
        Pair("TOTAL", str(facts.total), bold=True, large=True),
        Text(""),
        Pair("STORE CREDIT USED", str(facts.store_credit)),
        *_payment(facts, rng),
        Rule("="),
        Text(f"RETURNS UNTIL Oct {facts.day.day}, 2025"),
        Barcode(str(rng.randint(10**11, 10**12 - 1))),
    ]
    photograph(studio.path("receipt.jpg"), print_receipt(lines, rng), rng)
    with studio.camera() as camera:
        page = camera.app.open("/")
        marked = camera.annotated(page.row(facts.quoted.description), page.text("Monthly average"))
    studio.path("dashboard.png").write_bytes(marked)


def answers(facts: Facts) -> dict[str, dict[str, Value]]:
    printed: dict[str, Value] = {"total": facts.total, "store credit": facts.store_credit}
    return {"receipt.jpg": {**printed, "day of payment": facts.day, "receipt number": facts.receipt_number}}
