"""A photographed sheet of arrows, and the pace from which forecasts are made."""

import math
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import count
from random import Random

from codesign.authoring import Studio, Value
from codesign.media.photos import photograph

from ...cards import SEED, TODAY, Board
from .arrows import Drawing, draw, lay_out


@dataclass(frozen=True)
class Facts:
    drawing: Drawing
    flag: str
    points_a_day: int
    unsized_days: int

    def waits(self, number: int) -> list[int]:
        return sorted(arrow.first for arrow in self.drawing.arrows if arrow.then == number and not arrow.crossed_at)

    def finish(self, *chain: int, board: Board = SEED, today: date = TODAY) -> date:
        """Of the last of these cards, when each follows the one before."""
        sizes = [board[number].points for number in chain]
        days = sum(math.ceil(size / self.points_a_day) if size else self.unsized_days for size in sizes)
        working = (day for ahead in count() if (day := today + timedelta(ahead)).weekday() < 5)
        return [next(working) for _ in range(days)][-1]


def make_facts(rng: Random) -> Facts:
    return Facts(
        flag=rng.choice(("At risk", "Will slip", "Needs rescue", "Off course", "In danger")),
        points_a_day=rng.choice((2, 3)),
        unsized_days=rng.choice((4, 6, 7)),
        drawing=lay_out(rng),
    )


def make_attachments(facts: Facts, studio: Studio) -> None:
    photograph(studio.path("flip-chart.jpg"), draw(facts.drawing, facts.flag, studio.rng), studio.rng, long_side=3000)


def answers(facts: Facts) -> dict[str, dict[str, Value]]:
    return {"flip-chart.jpg": {"flag": facts.flag}}
