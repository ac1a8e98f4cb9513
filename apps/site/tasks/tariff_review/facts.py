"""A trustees' paper on a new tariff, and the chair's pen on a photo of its first page."""

from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal
from itertools import product
from random import Random

from PIL import ImageDraw

from codesign.authoring import Studio, Value
from codesign.media.fonts import monospace
from codesign.media.pdfs import Letterhead, Section, scan_pages, table, write_pdf
from codesign.media.pen import MarkedPage
from codesign.media.photos import photograph

from ...pages import open_visit
from ...tickets import BUS_PERCENT, GROUP_PERCENT, GROUP_SIZE, Party, percent_of

HALF = Decimal("0.50")
EXAMPLE = Party(adults=3, concessions=1, children=4)


@dataclass(frozen=True)
class Tariff:
    adult: Decimal
    concession_percent: int
    child: Decimal
    family: Decimal
    one_parent: Decimal
    extra_child: Decimal
    tower: Decimal
    event_saving: Decimal

    @property
    def concession(self) -> Decimal:
        return self.adult * (100 - self.concession_percent) / 100 // HALF * HALF

    def full_price(self, party: Party) -> Decimal:
        return party.adults * self.adult + party.concessions * self.concession + party.children * self.child

    def admission(self, party: Party, *, by_bus: bool = False) -> Decimal:
        """Tries every way to put people on family tickets."""
        prices = []
        for adults, concessions, children in product(*(range(n + 1) for n in list(party.counts.values())[:3])):
            rest = Party(party.adults - adults, party.concessions - concessions, party.children - children)
            percent = GROUP_PERCENT if rest.paying >= GROUP_SIZE else BUS_PERCENT * by_bus
            singles = self.full_price(rest) - percent_of(self.full_price(rest), percent)
            for families in range((adults + concessions) // 2 + 1):
                lone = adults + concessions - 2 * families
                extras = max(0, children - 3 * families - 2 * lone)
                if extras <= families:
                    prices.append(singles + families * self.family + lone * self.one_parent + extras * self.extra_child)
        return min(prices)


@dataclass(frozen=True)
class Facts:
    printed: Tariff
    adult_first_written: Decimal
    tariff: Tariff  # as the pen leaves it
    start: date
    first_party = Party(adults=3, children=3)  # what the first judge tries, and so what the fake types in


def make_facts(rng: Random) -> Facts:
    def price(*pence: int) -> Decimal:
        return Decimal(rng.choice(pence)).scaleb(-2)

    adult, first_written, printed_adult = (Decimal(each).scaleb(-2) for each in rng.sample(range(1525, 1750, 50), 3))
    printed = Tariff(
        adult=printed_adult,
        concession_percent=rng.choice((15, 20)),
        child=price(760, 780, 820),
        family=price(4100, 4200, 4300),
        one_parent=price(2450, 2550, 2600),
        extra_child=price(330, 340, 360, 380),
        tower=price(460, 480, 520),
        event_saving=price(250, 275, 325),
    )
    rise = price(75, 125, 150)
    tariff = replace(printed, adult=adult, family=printed.family + rise, one_parent=printed.one_parent + rise)
    if tariff.concession == printed.concession:
        return make_facts(rng)
    return Facts(printed, first_written, tariff, date(2026, 6, rng.choice((3, 4, 5, 11, 12))))


def _paper(printed: Tariff) -> list[Section]:
    rows = [
        ("Adult", "£14.50", f"£{printed.adult}"),
        ("Concession<sup>1</sup>", "£11.50", "see note"),
        ("Child, 5 to 15", "£7.00", f"£{printed.child}"),
        ("Family", "£38.00", f"£{printed.family}"),
        ("One-parent family", "new", f"£{printed.one_parent}"),
        ("Extra child<sup>2</sup>", "new", f"£{printed.extra_child}"),
        ("Tower climb<sup>3</sup>", "£4.00", f"£{printed.tower}"),
        ("Annual membership", "£38.00", "£42.50"),
    ]
    first = Section(
        "<h1>Item 6: review of the tariff</h1><p>Paper from the treasurer, for decision. Our prices have stood for "
        "three seasons. The new tariff would apply to visits on or after 1 June.</p><p>Visits before that day keep the "
        f"present prices and rules.</p>{table(('Item', 'Now', 'Proposed'), rows, numeric=(1, 2))}",
        [
            f"The adult price less {printed.concession_percent}%, rounded down to the nearest 50p.",
            "One more child on a Family ticket. One for each ticket, and not on a One-parent family ticket.",
            "Children pay half. Who may climb, and who pays, is otherwise unchanged.",
        ],
    )
    second = Section(
        "<h2>Rules of the new tariff</h2><ol><li>A Family ticket is for two grown-ups and up to three children. A "
        "One-parent family ticket is for one grown-up and up to two children. A party may hold any number of each.</li>"
        "<li>A grown-up is anyone who would pay the adult or the concession price.</li>"
        "<li>Savings may now be mixed within a party, though never on one person. Those not on a family ticket of "
        "either kind share one saving: the group rate or an offer code.</li><li>Only those not on such a ticket count "
        f"towards the ten that the group rate needs.</li><li>The saving on an event on the day of a visit becomes "
        f"£{printed.event_saving} a place.</li><li>Exhibition supplements and the donation do not change.</li></ol>"
        "<h2>An example, at the proposed prices</h2><p>Three adults, one concession and four children, with the bus "
        f"code, pay £{printed.admission(EXAMPLE, by_bus=True)} for admission.</p>"
    )
    return [first, second]


def _mark(page: MarkedPage, facts: Facts) -> None:
    printed = facts.printed
    page.strike(day := page.find("1 June"))
    page.write(f"{facts.start.day} June", (day[2] + 24, day[1] + 14))

    page.strike(adult := page.find(f"£{printed.adult}", level_with="Adult"))
    page.strike(page.write(str(facts.adult_first_written), (adult[0] - 120, adult[1] + 14)))
    # In block figures, as one writes a second correction: the hand's 7 can be taken for a 1.
    final, spot = str(facts.tariff.adult), (adult[2] + 26, adult[1] + 14)
    ImageDraw.Draw(page.picture).text(spot, final, "#162c96", monospace(30), anchor="lm", stroke_width=0.4)

    upper, lower = page.find(f"£{printed.family}"), page.find(f"£{printed.one_parent}")
    edge = upper[2] + 34
    page.line((edge - 16, upper[1]), (edge, upper[1]), (edge, lower[3]), (edge - 16, lower[3]))
    page.strike(membership := page.find("£42.50"))
    page.write("not this year", (membership[0] - 250, membership[1] + 14))
    page.line(
        (edge, upper[3] + 14),
        (edge + 50, upper[3] + 30),
        (edge + 50, membership[3] + 110),
        (edge - 30, membership[3] + 130),
    )
    rise = facts.tariff.family - printed.family
    page.write(f"add {rise} to each of these", (edge - 520, membership[3] + 134))
    page.write("Agreed as marked, 12 May", (180, membership[3] + 300))


def make_attachments(facts: Facts, studio: Studio) -> None:
    paper = studio.path("trustees-paper.pdf")
    head = Letterhead("Skerrow Point Trust", "The Causeway, Marram Haven", "#0b1b3f")
    write_pdf(
        paper,
        _paper(facts.printed),
        letterhead=head,
        footer="Meeting of the trustees",
        css="td { padding: 8pt 6pt } td.number { padding-left: 110pt }",
    )
    _mark(page := MarkedPage(paper, 1, studio.rng), facts)
    photograph(studio.path("chairs-copy.jpg"), page.picture, studio.rng, sideways=True, long_side=2200)
    scan_pages(paper, [2], studio.rng)
    with studio.camera() as camera:
        visit = open_visit(camera.app.prefers(reduced_motion=True), date(2026, 5, 23)).fill({"Adult": 2, "Child": 2})
        marked = camera.annotated(
            visit.css("[aria-labelledby=admission] table", "prices"), visit.css(".total", "total")
        )
    studio.path("visit.png").write_bytes(marked)


def answers(facts: Facts) -> dict[str, dict[str, Value]]:
    printed = facts.printed
    return {
        "trustees-paper.pdf": {"child's price": printed.child, "tower": printed.tower, "saving": printed.event_saving},
        "chairs-copy.jpg": {"adult's price": facts.tariff.adult},
    }
