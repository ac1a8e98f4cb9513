"""The offers sheet as a PDF, and a photo of its first page with changes in pen."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import cos, pi, sin
from pathlib import Path
from random import Random

from codesign.media.pdfs import Letterhead, Section, table, write_pdf
from codesign.media.pen import MarkedPage, Rect
from codesign.media.photos import photograph

from ...till import ITEMS, Order, usd
from .offers import Offer, price, shares

BREW_KIT = ("wren-stove", "four-season-fuel", "enamel-mug")
BIG_KITS = {  # product -> a SKU of it
    "Sleep Kit": {"drift-down-sleeping-bag": "DDB-COB-REG", "meadow-sleeping-pad": "MSP-MAR-WID"},
    "Base Camp": {"cirque-tent": "CQT-LAG-3P", "porchlight-lantern": "PPL-MAR"},
    "Long Haul": {"traverse-pack": "TRP-COB-60L", "mule-duffel": "MLD-SLA"},
}
SEASON, EARLY_START, LATER_START = "Oct 1 to Nov 30", "Oct 20", "Oct 27"
LINE = 30  # the height of a line in the table, in the marked page's pixels


@dataclass(frozen=True)
class Sheet:
    brew_printed: int
    brew_first_thought: int  # written in, and struck out in its turn
    brew: int
    tea: int  # printed against Night Owl; the pen swaps the two
    owl: int
    hiker_price: int
    limit: int  # of Layer Up sets; printed as three
    percents: Mapping[str, int]
    dropped: str
    brought_forward: str
    later: str


def _money(cents: int) -> str:
    return f"${usd(cents)}"


def _offers(sheet: Sheet) -> Section:
    starts = {sheet.dropped: "Oct 1", sheet.brought_forward: EARLY_START, sheet.later: LATER_START}
    rows = [
        (
            "Brew Kit",
            "Wren Stove, Four-Season Fuel<sup>1</sup><br>and Enamel Mug",
            f"{_money(sheet.brew_printed)} off",
            SEASON,
        ),
        ("Tea Break", "Springhead Bottle and two Enamel Mugs", f"{_money(sheet.owl)} off", SEASON),
        ("Night Owl", "Glowworm Headlamp<sup>2</sup> and Ridgeline Beanie", f"{_money(sheet.tea)} off", SEASON),
        (
            "Day Hiker",
            "Scree Daypack, Springhead Bottle<br>and Ridgeline Beanie",
            f"{_money(sheet.hiker_price)} the set<sup>3</sup>",
            SEASON,
        ),
        (
            "Layer Up",
            "Any three, alike or not, of Hollow Grid Fleece,<br>"
            "Merino Trail Tee, Ridgeline Beanie<br>and Merino Trail Socks",
            "Cheapest is free<sup>4</sup>",
            SEASON,
        ),
        *(
            (
                name,
                " and ".join(ITEMS[sku].name for sku in kit.values()),
                f"{sheet.percents[name]}% off the set",
                f"{starts[name]} to Nov 30",
            )
            for name, kit in BIG_KITS.items()
        ),
    ]
    return Section(
        "<h1>Fall offers 2025</h1><p>Any color and size will do, and an offer repeats for every full set in the "
        "order, unless a note says otherwise. How offers go together is overleaf.</p><div class='offers'>"
        + table(("Offer", "What makes a set", "The deal", "Runs"), [(f"<b>{name}</b>", *rest) for name, *rest in rows])
        + "</div>",
        footnotes=(
            "The 230 g canister only.",
            "Goes in at its sale price while it has one. Nothing else can go into any offer while it is on sale.",
            "For the smallest sizes. A bigger size adds its usual extra charge.",
            "At most three sets in an order.",
        ),
    )


def _terms(sheet: Sheet) -> Section:
    basket = {"WRS-EMB": 2, "FSF-SLA-230": 2, "ENM-COB": 3}
    kit, saving = [ITEMS[sku] for sku in basket], sheet.brew_printed
    bill = price(Order(basket, "TRAIL10"), [Offer("Brew Kit", BREW_KIT, off=saving)]).bill
    full_price = sum(item.price() for item in kit)
    rows = [
        (
            f"{item.name} {item.size}",
            _money(item.price()),
            f"{saving * item.price() / full_price / 100:.4f}",
            _money(share),
            str(basket[item.sku]),
            _money(bill.lines[item.sku].set_aside_saving),
        )
        for item, share in zip(kit, shares(saving, kit), strict=True)
    ]
    totals = [
        ("Subtotal", _money(bill.subtotal)),
        ("Brew Kit", "−" + _money(2 * saving)),
        ("Discount (TRAIL10)", "−" + _money(bill.discount)),
        ("Standard shipping", _money(bill.shipping) if bill.shipping else "Free"),
        ("Tax (CO 6.9%)", _money(bill.tax)),
    ]
    return Section(
        "<h2>How offers go together</h2>"
        "<p>An item goes into one set at most. Once in a set, it neither counts toward a multi-buy nor gets one.</p>"
        "<p>Of all the ways to make up sets, or to leave them unmade, the customer gets the one on which offers and "
        "multi-buy together save the most. Codes play no part in that choice. Where a set has a choice of items, "
        "the dearest go in first.</p>"
        "<p>A code comes off afterward. To a code that leaves out sale items, an item in a set is a sale item.</p>"
        "<h2>A worked example</h2>"
        "<p>Two stoves, two large canisters and three mugs, with TRAIL10, sent to Colorado. That is two Brew Kits "
        "and a spare mug. In every offer, Layer Up too, the saving is shared among the items one set at a time, "
        "and an item's share is what it has had off for every other purpose.</p>"
        + table(
            ("Item", "Price", "Exact share", "Share in one set", "In cart", "Off the line"),
            rows,
            numeric=range(1, 6),
            total=("", _money(full_price), "", _money(saving), "", _money(2 * saving)),
        )
        + "<p class='small'>Shares are rounded down, and the odd cents all go to the dearest item in the set. "
        "A percentage off a set is first rounded to the nearest cent.</p>"
        + table(("Order summary", ""), totals, numeric=(1,), total=("Total", _money(bill.total)))
    )


def write_sheet(path: Path, sheet: Sheet) -> None:
    write_pdf(
        path,
        [_offers(sheet), _terms(sheet)],
        letterhead=Letterhead("Pika Ridge Supply", "48 Assay Street, Larkfield, CO", "#2438c8"),
        footer="Fall offers, printed September 26, 2025",
        css=".offers td { padding: 13pt 5pt; font-size: 9.5pt } .small { font-size: 9pt; margin-bottom: 4pt }",
    )


def _swap(page: MarkedPage, x: float, top: float, bottom: float) -> None:
    """A bowed arrow with a head at each end."""
    turns = [pi * step / 8 for step in range(9)]
    page.line(*((x + 38 * sin(turn), (top + bottom) / 2 - (bottom - top) / 2 * cos(turn)) for turn in turns))
    for y in (top, bottom):
        page.line((x + 14, y - 8), (x, y), (x + 12, y + 9))


def photograph_printout(path: Path, pdf: Path, sheet: Sheet, rng: Random) -> None:
    page = MarkedPage(pdf, 1, rng)

    def write(words: str, near: Rect, across: float, down: float) -> Rect:
        return page.write(words, (near[0] + across, _middle(near) + down), size=36)

    def amend(rect: Rect, words: str, across: float, down: float) -> Rect:
        page.strike(rect)
        return write(words, rect, across, down)

    write("my changes, Oct 15", page.find("2025"), 520, 0)

    brew = page.find(_money(sheet.brew_printed))
    page.strike(amend(brew, _money(sheet.brew_first_thought), -9, 35))
    write(_money(sheet.brew), brew, 110, 38)

    upper, lower = page.find(_money(sheet.owl)), page.find(_money(sheet.tea))
    _swap(page, upper[2] + 42, _middle(upper), _middle(lower))
    write("swap", upper, 45, (lower[1] - upper[1]) / 2)

    # Day Hiker's beanie is not the first on the page, so it is found from the line above it.
    left, top, _, bottom = page.find("Scree Daypack")
    phrase, beanie = page.find("and Ridgeline Beanie"), page.find("Ridgeline Beanie")
    shift = left - phrase[0]
    beanie = (beanie[0] + shift, top + LINE, beanie[2] + shift, bottom + LINE)
    amend(beanie, "a pair of socks", beanie[2] - beanie[0] + 19, 5)

    # Struck out, and then kept after all.
    amend(page.find("Hollow Grid Fleece"), "no, leave it in", -14, -31)

    left, top, _, bottom = page.find(sheet.dropped)
    amend((left, top, page.find(LATER_START + " to Nov 30")[2], bottom), "can't get the stock", 260, 28)
    amend(page.find(EARLY_START), "Oct 16", -7, -28)
    amend(page.find("three", level_with="At most"), ("one", "two")[sheet.limit - 1], 0, 26)
    photograph(path, page.picture, rng, long_side=2200)


def _middle(rect: Rect) -> float:
    return (rect[1] + rect[3]) / 2
