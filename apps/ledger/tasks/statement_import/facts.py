"""The bookkeepers' rules for turning a card statement into expenses, and statements to try them on."""

import csv
import io
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal
from html import escape
from random import Random

from codesign.authoring import Studio, Value
from codesign.media.pdfs import Letterhead, scan_pages, table, write_pdf

from ...books import SEED, Expense

CARD = "Business card"
HEADINGS = {
    "bought": ("Transaction Date", "Trans. Date", "Purchase Date", "Txn Date"),
    "posted": ("Posting Date", "Post Date", "Cleared Date", "Settled On"),
    "merchant": ("Merchant", "Payee", "Details", "Narrative"),
    "amount": ("Amount (USD)", "Billed Amount", "Value", "Net Amount"),
    "card": ("Card No.", "Card Ending", "Account"),
}
DATE_FORMATS = {
    "%d/%m/%Y": "DD/MM/YYYY",
    "%m/%d/%Y": "MM/DD/YYYY",
    "%d.%m.%Y": "DD.MM.YYYY",
    "%m-%d-%Y": "MM-DD-YYYY",
    "%d/%m/%y": "DD/MM/YY",
}
# Each vendor's possible keywords and categories. No keyword lies within another vendor's.
VENDORS = {
    "Boxwren Packaging": (("BOXWREN", "BXWRN PKG", "BW PACK"), ("Packaging", "Shipping")),
    "Inkmoth Print Shop": (("INKMOTH", "IMPS PRINT", "INKMTH"), ("Marketing", "Office & Admin", "Packaging")),
    "Ochre & Ash Glaze Supply": (("OCHRE", "O&A GLAZE", "OCHREASH"), ("Clay & Glazes",)),
    "Parcelgrove": (("PARCELGROVE", "PGROVE", "PRCLGRV"), ("Shipping",)),
    "Slipwheel Tools": (("SLIPWHEEL", "SLPWHL", "SW TOOLS"), ("Equipment", "Clay & Glazes")),
    "Wickerby Hardware": (("WICKERBY", "WKBY HDW", "WICK HDWE"), ("Equipment", "Office & Admin", "Rent & Utilities")),
}
AMENDMENTS = {
    "Boxwren Packaging": ("Marketing", "Markets & Fairs"),
    "Inkmoth Print Shop": ("Markets & Fairs", "Shipping"),
    "Wickerby Hardware": ("Markets & Fairs", "Packaging"),
}
STRANGERS = ("HILLTOP FUEL", "MAPLE ST DINER", "RIVERSIDE PARKING", "NORTHSTAR TOLLS", "LARKSPUR BOOKS", "QUICKSTOP")
TOWNS = ("MILLBROOK VT", "ASHFORD NH", "EASTON MA", "GLENDALE, NY")


@dataclass(frozen=True)
class Rule:
    keyword: str
    vendor: str
    category: str


@dataclass(frozen=True)
class Line:
    merchant: str
    amount: Decimal  # a credit is negative, whatever sign the bank gives it
    day: date  # the one that goes in the books
    days_to_post: int


@dataclass(frozen=True)
class Statement:
    charges: tuple[Line, ...]
    credits: tuple[Line, ...]
    duplicates: tuple[Line, ...]

    @property
    def lines(self) -> tuple[Line, ...]:
        return self.charges + self.credits + self.duplicates


@dataclass(frozen=True)
class Facts:
    headings: dict[str, str]  # in the statement's order
    date_format: str
    booked_on: str  # "bought" or "posted"
    charge_sign: int
    rules: tuple[Rule, ...]
    fallback: str
    window_days: int
    amended: Rule
    amended_from: date
    marked_button: str
    sample_number: int

    def rule_for(self, vendor: str) -> Rule:
        return next(each for each in self.rules if each.vendor == vendor)

    def statement(self, number: int) -> Statement:
        """An ordinary one, over August and September. Its duplicates match the books to the day."""
        rng = Random(number)
        maker = LineMaker(self, rng)
        keywords = [each.keyword for each in rng.sample(self.rules, 6)]
        charges = [
            maker.line(rng.choice(STRANGERS), date(2025, 9, rng.randint(1, 8))),  # day and month can be mistaken
            maker.line(keywords[0], date(2025, 8, rng.randint(13, 31)), maker.amount(1000, 1400)),
            maker.line(keywords[1], date(2025, 9, rng.randint(13, 20)), maker.amount(300, 700)),
            *(maker.line(each) for each in keywords[2 : rng.randint(3, 5)]),
        ]
        credit_count, duplicate_count = rng.sample((1, 2, 3), 2)
        payers = (f"{keywords[5]} RETURN", "PAYMENT THANK YOU", f"{keywords[0]} ADJ")[:credit_count]
        credits = [maker.line(each, amount=-maker.amount()) for each in payers]
        duplicates = [maker.repeat(each) for each in rng.sample(self.recognisable(by_card=True), duplicate_count)]
        return Statement(tuple(charges), tuple(credits), tuple(duplicates))

    @property
    def sample(self) -> Statement:
        return self.statement(self.sample_number)

    def recognisable(self, *, by_card: bool) -> list[Expense]:
        """Recent expenses whose vendor has a keyword, and whose amount no other expense has."""
        vendors, uses = {each.vendor for each in self.rules}, Counter(each.amount for each in SEED.expenses)
        return [
            each
            for each in SEED.expenses
            if date(2025, 8, 1) <= each.day <= date(2025, 9, 10)
            and (each.method == CARD) == by_card
            and each.vendor in vendors
            and uses[each.amount] == 1
        ]

    def cells(self, line: Line) -> dict[str, str]:
        lag = timedelta(line.days_to_post)
        bought = line.day if self.booked_on == "bought" else line.day - lag
        return {
            "bought": bought.strftime(self.date_format),
            "posted": (bought + lag).strftime(self.date_format),
            "merchant": line.merchant,
            "amount": f"{line.amount * self.charge_sign:,.2f}",
            "card": "4417",
        }

    def as_csv(self, lines: Iterable[Line], *last_rows: dict[str, str]) -> str:
        file = io.StringIO()
        rows = [self.headings, *map(self.cells, sorted(lines, key=lambda each: each.day)), *last_rows]
        csv.DictWriter(file, list(self.headings)).writerows(rows)
        return file.getvalue()


class LineMaker:
    """No amount that it invents is in the seed or on another of its lines, so an amount identifies a line."""

    def __init__(self, facts: Facts, rng: Random) -> None:
        self._facts, self._rng = facts, rng
        self._taken = {each.amount for each in SEED.expenses}

    def amount(self, low: int = 8, high: int = 190) -> Decimal:
        while (amount := Decimal(self._rng.randint(low * 100, high * 100)).scaleb(-2)) in self._taken:
            pass
        self._taken.add(amount)
        return amount

    def line(self, name: str, day: date | None = None, amount: Decimal | None = None) -> Line:
        rng = self._rng
        merchant = f"{rng.choice(('', '', 'SQ *', 'POS '))}{name} #{rng.randint(100, 9999)} {rng.choice(TOWNS)}"
        return Line(
            f"{name} {rng.randint(100, 9999)}" if name.startswith("PAYMENT") else merchant,
            amount or self.amount(),
            day or date(2025, 8, 18) + timedelta(rng.randint(0, 33)),
            days_to_post=rng.randint(1, 3),
        )

    def repeat(self, expense: Expense, days_later: int = 0) -> Line:
        keyword = self._facts.rule_for(expense.vendor).keyword
        return self.line(keyword, expense.day + timedelta(days_later), expense.amount)


def _rules(rng: Random) -> Iterator[Rule]:
    for vendor, (keywords, categories) in VENDORS.items():
        yield Rule(rng.choice(keywords), vendor, rng.choice(categories))
    # In each of these pairs, the second keyword holds the first.
    clay, shop = rng.choice(("BLUESTEM", "BLUSTM")), rng.choice(("SHOPTHIMBLE", "SHPTHMBL"))
    yield Rule(clay, "Bluestem Clay Co.", "Clay & Glazes")
    yield Rule(
        f"{clay} {rng.choice(('CLAYWORKS', 'KILN'))}",
        "Bluestem Clayworks",
        rng.choice(("Equipment", "Rent & Utilities")),
    )
    yield Rule(shop, "Shopthimble", "Office & Admin")
    yield Rule(f"{shop} {rng.choice(('ADS', 'PROMO'))}", "Shopthimble Advertising", "Marketing")


def make_facts(rng: Random) -> Facts:
    rules = tuple(sorted(_rules(rng), key=lambda each: each.keyword))
    amended = rng.choice([each for each in rules if each.vendor in AMENDMENTS])
    return Facts(
        headings={column: rng.choice(HEADINGS[column]) for column in rng.sample(list(HEADINGS), len(HEADINGS))},
        date_format=rng.choice(list(DATE_FORMATS)),
        booked_on=rng.choice(("bought", "posted")),
        charge_sign=rng.choice((1, -1)),
        rules=rules,
        fallback=rng.choice(("Office & Admin", "Equipment", "Markets & Fairs", "Marketing")),
        window_days=rng.randint(2, 5),
        amended=Rule(amended.keyword, amended.vendor, rng.choice(AMENDMENTS[amended.vendor])),
        amended_from=date(2025, 9, rng.randint(2, 15)),
        marked_button=rng.choice(("Export CSV", "Add expense")),
        sample_number=rng.randint(1, 10**6),
    )


def _layout_page(facts: Facts) -> str:
    charges, credits = ("positive", "negative")[:: facts.charge_sign]
    meanings = {
        "bought": "The day the card was used",
        "posted": "The day the bank settled the line",
        "merchant": "The merchant text: the shop's name as the bank prints it",
        "amount": "US dollars, with a comma in amounts of a thousand or more",
        "card": "The last four digits of the card; not needed",
    }
    columns = [(str(at), name, meanings[column]) for at, (column, name) in enumerate(facts.headings.items(), start=1)]
    return f"""
        <p>July 14, 2025</p>
        <h1>Entering card statements</h1>
        <p>To Foxglove Kiln: you asked how the business card's statement should be carried into your ledger. These are
        the rules that we apply when we reconcile it. If we revise one, we will send an addendum to file behind this
        letter.</p>
        <h2>1. The statement</h2>
        <p>The bank's CSV file has one row of headings, then one line for each transaction. It may span several
        months.</p>
        {table(("Column", "Heading", "What it holds"), columns)}
        <p>Both dates are written {DATE_FORMATS[facts.date_format]}. The bank shows charges as {charges} amounts, and
        credits (refunds, adjustments and your payments to the card) as {credits} amounts.</p>
        <h2>2. What each line becomes</h2>
        <p>Skip every credit. We enter those ourselves at the year's end, so they neither add an expense nor
        reduce one.</p>
        <p>Each charge becomes one expense, for the amount charged. Date it by the {facts.headings[facts.booked_on]}
        column; wherever we speak of a charge's date, we mean that one. Its description is the merchant text, whole and
        as printed, and its payment method is {CARD}.</p>
    """


def _rules_page(facts: Facts) -> str:
    rows = [(escape(each.keyword), escape(each.vendor), escape(each.category)) for each in facts.rules]
    return f"""
        <h2>3. Vendor and category</h2>
        <p>Look for these keywords anywhere in the merchant text, in capitals or not. Where more than one is found, the
        longest decides. Follow the table even where you have filed that vendor differently in the past.</p>
        {table(("Keyword", "Vendor", "Category"), rows)}
        <p>If no keyword is found, use the whole merchant text as the vendor, and file the charge under
        {escape(facts.fallback)}.</p>
        <h2>4. Charges already in the books</h2>
        <p>You will have entered some charges already, by hand or from an earlier upload. A charge is a duplicate if the
        books hold an expense paid by {CARD}, to the same vendor, for the same amount, and dated no more than
        {facts.window_days} days before or after it. Skip the charge, and leave that expense as it is.</p>
        <p>Compare only with the books as they stood before the upload. The bank never lists a purchase twice, so two
        identical lines in one statement are two purchases.</p>
    """


def _addendum(facts: Facts) -> str:
    rule, start = facts.amended, facts.amended_from
    return f"""
        <p>August 26, 2025</p>
        <h1>Addendum to our letter of July 14</h1>
        <p>To Foxglove Kiln: having gone through the summer's receipts with you, we are changing one row of the table in
        section 3.</p>
        <p>Charges from {escape(rule.vendor)} that are dated September {start.day}, 2025 or later go under
        {escape(rule.category)}. Those dated earlier still go where the table says, whenever you upload them.</p>
        <p>We also discussed allowing {facts.window_days + 2} days when looking for duplicates, and decided against it.
        Everything else in the letter stands, and expenses already in the books are not to be refiled.</p>
        <p>Client accounts<br>Tallyhouse Bookkeeping</p>
    """


def make_attachments(facts: Facts, studio: Studio) -> None:
    letter = studio.path("bookkeeping-letter.pdf")
    write_pdf(
        letter,
        [_layout_page(facts), _rules_page(facts), _addendum(facts)],
        letterhead=Letterhead("Tallyhouse Bookkeeping", "18 Mill Street, Millbrook, Vermont"),
        footer="Foxglove Kiln: card statements",
    )
    scan_pages(letter, [3], studio.rng)
    studio.path("statement.csv").write_bytes(facts.as_csv(facts.sample.lines).encode())
    with studio.camera() as camera:
        page = camera.app.open("/expenses?month=2025-09")
        marked = camera.annotated(page.control(facts.marked_button))
    studio.path("expenses.png").write_bytes(marked)


def answers(facts: Facts) -> dict[str, dict[str, Value]]:
    keywords: dict[str, Value] = {f"keyword {number}": rule.keyword for number, rule in enumerate(facts.rules, start=1)}
    addendum: dict[str, Value] = {"addendum's date": facts.amended_from, "addendum's category": facts.amended.category}
    return {"bookkeeping-letter.pdf": {**keywords, **addendum, "date format": DATE_FORMATS[facts.date_format]}}
