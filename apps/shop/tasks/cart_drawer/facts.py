"""A prototype of a cart drawer, whose motion, wording and keys only its recording gives."""

import re
from dataclasses import dataclass
from random import Random

from codesign.authoring import Studio, Value

from ...till import ITEMS
from .recording import MUG, film


@dataclass(frozen=True)
class Facts:
    side: str
    slide_ms: int
    wraps: bool  # whether Down on the last line goes round to the first
    title: str
    empty: str
    tag: str
    gone: str
    nudge: str
    all_we_have: str
    total: str
    to_go: str
    ships_free: str


def make_facts(rng: Random) -> Facts:
    return Facts(
        side=rng.choice(("left", "right")),
        slide_ms=rng.choice((420, 830)),  # five frames of the recording, or ten
        wraps=rng.random() < 0.5,
        title=rng.choice(("Your haul", "Your gear pile", "Trail kit", "Packing list", "Your picks")),
        empty=rng.choice(("Nothing packed yet", "Traveling light so far", "Plenty of room in here")),
        tag=rng.choice(("Just added", "Just packed", "Latest pick", "Fresh pick")),
        gone=rng.choice(("{name} is back on the shelf", "{name} was taken out", "You left behind {name}")),
        nudge=rng.choice(
            ("One more saves {percent}", "Add another for {percent} off", "One short of saving {percent}")
        ),
        all_we_have=rng.choice(("That is all we have", "No more on the shelf", "You have the last of them")),
        total=rng.choice(("Running total", "Goods come to", "Before shipping and tax")),
        to_go=rng.choice(("{amount} to go for free shipping", "Spend another {amount} to ship free")),
        ships_free=rng.choice(("Standard shipping is on us", "Standard shipping is covered")),
    )


def make_attachments(facts: Facts, studio: Studio) -> None:
    with studio.camera("reference") as camera:
        recording = film(camera, slide_ms=facts.slide_ms, wraps=facts.wraps)
    recording.save(studio.path("prototype.mp4"))
    with studio.camera() as camera:
        page = camera.app.open(ITEMS[MUG].path)
        marked = camera.annotated(page.control("Add to cart").is_visible(), page.region("Main").control("Cart"))
    studio.path("product.png").write_bytes(marked)


def answers(facts: Facts) -> dict[str, dict[str, Value]]:
    def fixed_words(template: str) -> str:
        return max((part.strip() for part in re.split(r"\{\w+\}", template)), key=len)

    wordings = ("title", "empty", "gone", "nudge", "all_we_have", "total", "to_go", "ships_free")
    return {"prototype.mp4": {name: fixed_words(getattr(facts, name)) for name in wordings}}
