"""The wall chart of vans: ticks under days, some ringed, crossed out or moved."""

from dataclasses import dataclass
from datetime import date, timedelta
from math import tau
from pathlib import Path
from random import Random

from codesign.media.pen import arrowhead, polar

from ...paper import BLUE, cross_out, pen_on_paper, photograph_paper
from ...till import STATE_NAMES

CLOSED = (date(2025, 10, 24), date(2025, 11, 27))
REMOTE = "AK"  # has no express, and few vans


def working_days_after(day: date, count: int) -> list[date]:
    later = (day + timedelta(days=ahead) for ahead in range(1, 3 * count + 5))
    return [each for each in later if each.weekday() < 5 and each not in CLOSED][:count]


DAYS = working_days_after(date(2025, 10, 16), 20)


@dataclass(frozen=True)
class Tick:
    state: str
    column: int
    is_ringed: bool
    is_crossed: bool = False
    moved_to: int | None = None


def draw_ticks(rng: Random) -> list[Tick]:
    ticks = [Tick(REMOTE, column, is_ringed=False) for column in (rng.randrange(2, 6), rng.randrange(8, 12))]
    for state in STATE_NAMES:
        if state == REMOTE:
            continue
        start = rng.randrange(4, len(DAYS) - 4)
        end = start + rng.choice((-4, -3, -2, 2, 3, 4))
        crossed, *plain = rng.sample([column for column in range(len(DAYS)) if column not in (start, end)], 10)
        ticks += [Tick(state, column, is_ringed=rank < 4) for rank, column in enumerate(plain)]
        ticks.append(Tick(state, start, rng.random() < 0.5, moved_to=end))
        ticks.append(Tick(state, crossed, rng.random() < 0.3, is_crossed=True))
    return ticks


def photograph_chart(path: Path, ticks: list[Tick], rng: Random) -> None:
    pen = pen_on_paper(rng)
    across = [400.0 + 97 * column for column in range(len(DAYS))]
    down = {state: 340.0 + 128 * row for row, state in enumerate(rng.sample(list(STATE_NAMES), len(STATE_NAMES)))}
    pen.print("SWITCHBACK PARCEL: COLLECTIONS, FALL 2025", (70, 80), 46)
    for x, day in zip(across, DAYS, strict=True):
        for y in (205.0, 1600.0):
            pen.print(f"{day:%a}\n{day:%b}\n{day.day}", (x, y), 27, "mm")
    for state, y in down.items():
        pen.print(STATE_NAMES[state], (70, y), 32)
        pen.print(state, (2315, y), 32)
    for tick in ticks:
        x, y = across[tick.column] + rng.uniform(-7, 7), down[tick.state] + rng.uniform(-8, 8)
        pen.line([(x - 15, y), (x - 5, y + 14), (x + 16, y - 16)], shake=2.5)
        if tick.is_ringed:
            start = rng.uniform(0, tau)
            pen.line([polar((x, y), 31, start + tau * step / 22) for step in range(25)], shake=0.9)
        if tick.is_crossed:
            cross_out(pen, (x, y), 36)
        if tick.moved_to is not None:
            span, steps = across[tick.moved_to] - x, [step / 24 for step in range(25)]
            # High enough to clear the ticks that it passes, and coming straight down on its day.
            arc = [
                (x + span * t * t * (3 - 2 * t), down[tick.state] - 26 + 36 * t**9 - 44 * (4 * t * (1 - t)) ** 0.6)
                for t in steps
            ]
            # It starts from a dot above the tick: a line that touched the tick would make it look like an arrowhead.
            pen.line(arc[1:], shake=0.6)
            pen.draw.circle(arc[1], 6, BLUE)
            pen.line(arrowhead(arc[-2], arc[-1], 26))
    pen.write("tick = standard van.   ringed = express as well.   red cross = no van after all.", (70, 1695), 40)
    pen.write("arrow = that tick, with any ring, has moved to the day it points at.", (70, 1750), 40)
    photograph_paper(path, pen)
