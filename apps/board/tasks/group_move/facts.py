"""A prototype for picking several cards and moving them together, whose behaviour only its two recordings give."""

from dataclasses import dataclass
from random import Random

from codesign.authoring import Studio, Value

from ...cards import READY
from .filming import film_filters_and_keys, film_the_mouse

VERBS = ("picked", "marked", "chosen", "gathered", "ticked")
HIDDEN_WORDS = ("out of view", "out of sight", "filtered out", "not on show")
LEFT_WORDS = ("Left behind", "Stayed put", "Held back", "Turned away")
TINTS = ("#fff0a8", "#c8f2cf", "#ffd3ec", "#bfeef7")


@dataclass(frozen=True)
class Facts:
    verb: str  # "3 cards picked"
    hidden_words: str  # "1 out of view"
    left_words: str  # "Left behind: SK-131"
    tint: str
    key: str  # picks the card whose handle has the focus
    wraps: bool  # from a column's last card, the focus then goes to its first, and not to the next column's


def make_facts(rng: Random) -> Facts:
    return Facts(
        verb=rng.choice(VERBS),
        hidden_words=rng.choice(HIDDEN_WORDS),
        left_words=rng.choice(LEFT_WORDS),
        tint=rng.choice(TINTS),
        key=rng.choice("xspm"),
        wraps=rng.random() < 0.5,
    )


def make_attachments(facts: Facts, studio: Studio) -> None:
    with studio.camera("reference") as camera:
        film_the_mouse(camera).save(studio.path("mouse.mp4"))
        film_filters_and_keys(camera, facts.key).save(studio.path("filters-and-keys.mp4"))
    with studio.camera() as camera:
        page = camera.app.open("/")
        marked = camera.annotated(
            page.control("Move SK-129"), page.css(".filters", "the filters"), page.region(READY).text("4/5")
        )
    studio.path("board.png").write_bytes(marked)


def answers(facts: Facts) -> dict[str, dict[str, Value]]:
    return {
        "mouse.mp4": {"tally": f"cards {facts.verb}", "message": facts.left_words},
        "filters-and-keys.mp4": {"note on hidden cards": facts.hidden_words},
    }
