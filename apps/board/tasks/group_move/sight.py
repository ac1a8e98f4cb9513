"""Reading the Board screen in few looks, since a walk reads it hundreds of times."""

import re
from dataclasses import dataclass

import numpy as np
from PIL import ImageColor

from codesign.authoring import App, Seen

from ...cards import COLUMNS, SEED
from ...pages import page_text, tile
from .facts import HIDDEN_WORDS, LEFT_WORDS, TINTS, VERBS

# Any variant's words, so that the wrong ones cost only the requirement that is about them.
TALLY = re.compile(rf"(\d+)\s+(?:cards?\s+)?(?:selected|{'|'.join(VERBS)})\W+(\d+)\s+points?", re.IGNORECASE)
HIDDEN = re.compile(rf"(\d+)\s+(?:{'|'.join(HIDDEN_WORDS)})", re.IGNORECASE)
LEFT_BEHIND = re.compile(rf"Moved (\d+ of \d+)\D*?(?:{'|'.join(LEFT_WORDS)})\W+((?:SK-\d+\W*)+)", re.IGNORECASE)
WHITE = "#ffffff"


@dataclass(frozen=True)
class Sight:
    text: str
    tiles: dict[int, Seen]

    @property
    def bar(self) -> str:
        tally, hidden = TALLY.search(self.text), HIDDEN.search(self.text)
        count, points = map(int, tally.groups() if tally else (0, 0))
        return spell_bar(count, points, int(hidden[1]) if hidden else 0)

    def columns(self, lefts: list[float]) -> dict[str, list[int]]:
        """`lefts` are where the columns begin."""
        found: dict[str, list[int]] = {name: [] for name in COLUMNS}
        for number, seen in sorted(self.tiles.items(), key=lambda each: each[1].box.y):
            found[COLUMNS[max(0, sum(left < seen.box.x + seen.box.width / 2 for left in lefts) - 1)]].append(number)
        return found

    def tinted(self) -> set[int]:
        """By their backgrounds, which is quick. A card that is tinted in another way needs `colour_of`."""
        return {number for number, seen in self.tiles.items() if _nearest(seen.background or (255,) * 3) != WHITE}


def spell_bar(count: int, points: int, hidden: int) -> str:
    return f"{count} picked, {points} points, {hidden} hidden"


def look_at(app: App, *, reads_the_bar: bool = True) -> Sight:
    rows = [(" ".join(seen.text.split()), seen) for seen in app.main().rows().look()]
    tiles = {card.number: seen for text, seen in rows for card in SEED if card.title in text}
    return Sight(page_text(app) if reads_the_bar else "", tiles)


def colour_of(app: App, number: int) -> str:
    return _nearest(np.median(np.asarray(tile(app, number).picture()).reshape(-1, 3), axis=0))


def _nearest(paper: object) -> str:
    """Of those that a card can have, since a recording does not keep colours exactly."""
    return min((WHITE, *TINTS), key=lambda each: float(np.linalg.norm(np.asarray(paper) - ImageColor.getrgb(each))))
