"""The offers sheet as a PDF, and a photo of its first page with changes in pen."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import cos, pi, sin
from pathlib import Path
from random import Random

from PIL import Image, ImageDraw

from codesign.media._mupdf import MUPDF_LOCK, pymupdf
from codesign.media.fonts import handwriting
from codesign.media.pdfs import Letterhead, Section, page_image, table, write_pdf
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
DPI = 200
INK = (24, 44, 160)

Point = tuple[float, float]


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


class _Pen:
    """Writes on the first page of a PDF, in its own points."""

    def __init__(self, pdf: Path, rng: Random) -> None:
        self._pdf, self._rng = pdf, rng
        self.page = page_image(pdf, 1, dpi=DPI)

    def find(self, words: str, index: int = 0) -> tuple[float, float, float]:
        """Its left, its right and the height of its middle."""
        with MUPDF_LOCK, pymupdf.open(self._pdf) as pdf:
            box = pdf[0].search_for(words)[index]
        return box.x0, box.x1, (box.y0 + box.y1) / 2

    def line(self, points: Sequence[Point]) -> None:
        shaky = [(x * DPI / 72, (y + self._rng.uniform(-0.3, 0.3)) * DPI / 72) for x, y in points]
        ImageDraw.Draw(self.page).line(shaky, INK, width=3, joint="curve")

    def strike(self, left: float, right: float, y: float) -> None:
        self.line([(left - 2 + (right - left + 4) * step / 12, y + 1.2 - step * 0.18) for step in range(13)])

    def write(self, words: str, x: float, y: float) -> tuple[float, float, float]:
        font = handwriting(38)
        width = font.getlength(words)
        mask = Image.new("L", (round(width) + 20, 100))
        ImageDraw.Draw(mask).text((10, 50), words, 255, font, anchor="lm", stroke_width=0.5)
        tilted = mask.rotate(self._rng.uniform(-1.5, 2), Image.Resampling.BICUBIC)
        self.page.paste(INK, (round(x * DPI / 72) - 10, round(y * DPI / 72) - 50), tilted)
        return x, x + width * 72 / DPI, y

    def swap(self, x: float, top: float, bottom: float) -> None:
        """A bowed arrow with a head at each end."""
        turns = [pi * step / 16 for step in range(17)]
        self.line([(x + 16 * sin(turn), (top + bottom) / 2 - (bottom - top) / 2 * cos(turn)) for turn in turns])
        for y in (top, bottom):
            self.line([(x + 6, y - 3.5), (x, y), (x + 5, y + 4)])


def photograph_printout(path: Path, pdf: Path, sheet: Sheet, rng: Random) -> None:
    pen = _Pen(pdf, rng)
    pen.write("my changes, Oct 15", 400, pen.find("2025")[2])

    left, right, y = pen.find(_money(sheet.brew_printed))
    pen.strike(left, right, y)
    pen.strike(*pen.write(_money(sheet.brew_first_thought), left - 4, y + 15))
    pen.write(_money(sheet.brew), left + 46, y + 16)

    _, right, top = pen.find(_money(sheet.owl))
    bottom = pen.find(_money(sheet.tea))[2]
    pen.swap(right + 18, top, bottom)
    pen.write("swap", right - 10, (top + bottom) / 2)

    left, right, y = pen.find("Ridgeline Beanie", 1)
    pen.strike(left, right, y)
    pen.write("a pair of socks", right + 8, y + 2)

    # Struck out, and then kept after all.
    left, right, y = pen.find("Hollow Grid Fleece")
    pen.strike(left, right, y)
    pen.write("no, leave it in", left - 6, y - 13)

    left, _, y = pen.find(sheet.dropped)
    pen.strike(left, pen.find("Nov 30", -1)[1], y)
    pen.write("can't get the stock", left + 110, y + 12)

    left, right, y = pen.find(EARLY_START)
    pen.strike(left, right, y)
    pen.write("Oct 16", left - 3, y - 12)

    left, right, y = pen.find("three", -1)
    pen.strike(left, right, y)
    pen.write(("one", "two")[sheet.limit - 1], left, y + 11)
    photograph(path, pen.page, rng, long_side=2200)
