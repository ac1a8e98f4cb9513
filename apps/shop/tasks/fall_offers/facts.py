"""A season's offers as printed, and as the owner then changed them in pen."""

from dataclasses import dataclass
from random import Random

from codesign.authoring import Percent, Studio, Value

from ...pages import add_to_cart, summary
from ...till import usd
from .offers import THREE_FOR_TWO, Offer
from .sheet import BIG_KITS, BREW_KIT, Sheet, photograph_printout, write_sheet

HIKER_FULL_PRICE = 13000  # with the socks that the pen puts in


@dataclass(frozen=True)
class Facts:
    sheet: Sheet

    @property
    def offers(self) -> list[Offer]:
        """Those that run today, as amended."""
        sheet, early = self.sheet, self.sheet.brought_forward
        hiker = ("scree-daypack", "springhead-bottle", "merino-trail-socks")
        return [
            Offer("Brew Kit", BREW_KIT, off=sheet.brew),
            Offer("Tea Break", ("springhead-bottle", "enamel-mug", "enamel-mug"), off=sheet.tea),
            Offer("Night Owl", ("glowworm-headlamp", "ridgeline-beanie"), off=sheet.owl),
            Offer("Day Hiker", hiker, off=HIKER_FULL_PRICE - sheet.hiker_price),
            Offer(THREE_FOR_TWO, limit=sheet.limit),
            Offer(early, tuple(BIG_KITS[early]), percent=sheet.percents[early]),
        ]


def make_facts(rng: Random) -> Facts:
    # The ranges keep the contests close: two Night Owls beat free socks, and the multi-buy on four mugs beats a Tea
    # Break but not a Brew Kit. The cents differ from offer to offer, so that no two combinations tie.
    printed, first_thought, brew = rng.sample((925, 975, 1025, 1075, 1125), 3)
    dropped, brought_forward, later = rng.sample(list(BIG_KITS), 3)
    return Facts(
        Sheet(
            brew_printed=printed,
            brew_first_thought=first_thought,
            brew=brew,
            tea=rng.choice((560, 640, 680, 760)),
            owl=rng.choice((1190, 1230, 1290, 1370)),
            hiker_price=rng.choice((10900, 11100, 11200, 11400, 11500)),
            limit=rng.choice((1, 2)),
            percents=dict(zip(BIG_KITS, rng.sample((8, 9, 11, 12, 13, 14), 3), strict=True)),
            dropped=dropped,
            brought_forward=brought_forward,
            later=later,
        )
    )


def make_attachments(facts: Facts, studio: Studio) -> None:
    write_sheet(studio.path("fall-offers.pdf"), facts.sheet)
    photograph_printout(studio.path("printout.jpg"), studio.path("fall-offers.pdf"), facts.sheet, studio.rng)
    with studio.camera() as camera:
        add_to_cart(camera.app, {"ENM-COB": 4, "MLD-SLA": 1})
        page = camera.app.open("/cart")
        summary(page).is_visible()
        marked = camera.annotated(summary(page).css(".totals .good", "the savings"), page.text("Multi-buy saves"))
    studio.path("cart.png").write_bytes(marked)


def answers(facts: Facts) -> dict[str, dict[str, Value]]:
    sheet = facts.sheet
    return {
        "fall-offers.pdf": {
            "Tea Break": usd(sheet.tea),
            "Night Owl": usd(sheet.owl),
            "Day Hiker": usd(sheet.hiker_price),
            "kit brought forward": Percent(sheet.percents[sheet.brought_forward]),
        },
    }
