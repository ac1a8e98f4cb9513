"""The club's sheet of trail days, kept in tally marks."""

from dataclasses import dataclass
from pathlib import Path
from random import Random

from codesign.media.pen import Pen

from ...paper import GREY, cross_out, pen_on_paper, photograph_paper

SEASONS = ("Winter", "Spring", "Summer", "Fall")


@dataclass(frozen=True)
class Bunch:
    marks: int  # five are four and a bar
    is_crossed: bool


@dataclass(frozen=True)
class Member:
    name: str
    seasons: tuple[tuple[Bunch, ...], ...]

    @property
    def surname(self) -> str:
        return self.name.split()[-1]

    @property
    def days(self) -> int:
        return sum(bunch.marks for season in self.seasons for bunch in season if not bunch.is_crossed)


def draw_member(name: str, rng: Random) -> Member:
    def season(least: int) -> tuple[Bunch, ...]:
        fives, rest = divmod(rng.randint(least, 19), 5)
        sizes = [5] * fives + [rest] * bool(rest)
        # The first bunch always stands, so that every member has some days.
        return tuple(Bunch(size, index > 0 and rng.random() < 0.09) for index, size in enumerate(sizes))

    return Member(name, tuple(season(least) for least in (0, 2, 3, 0)))


def photograph_sheet(path: Path, members: list[Member], rng: Random) -> None:
    pen = pen_on_paper(rng)
    pen.print("LARKFIELD TRAIL CLUB: TRAIL DAYS, 2025", (70, 70), 44)
    lefts = [470 + 475 * column for column in range(len(SEASONS))]
    for left, name in zip(lefts, SEASONS, strict=True):
        pen.print(name, (left + 20, 150), 32)
        pen.draw.line([(left, 125), (left, 1692)], GREY, 2)
    for row, member in enumerate(members):
        y = 212 + 63 * row
        pen.draw.line([(60, y - 32), (2350, y - 32)], GREY, 2)
        pen.print(member.name, (70, y), 32)
        for left, season in zip(lefts, member.seasons, strict=True):
            x = left + rng.uniform(24, 40)
            for bunch in season:
                x = _draw_bunch(pen, bunch, x, y, rng) + rng.uniform(50, 60)
    pen.write("one mark a day, in fives.   a red cross cancels the whole bunch under it.", (70, 1740), 42)
    photograph_paper(path, pen)


def _draw_bunch(pen: Pen, bunch: Bunch, left: float, y: float, rng: Random) -> float:
    """Gives its right edge."""
    gap, lean = rng.uniform(13, 16), rng.uniform(-2, 4)
    uprights = [left + gap * index for index in range(min(bunch.marks, 4))]
    for x in uprights:
        pen.line([(x + lean, y - rng.uniform(17, 22)), (x - lean, y + rng.uniform(17, 22))], shake=1.4)
    if bunch.marks == 5:
        pen.line([(left - 9, y + 11), (uprights[-1] + 9, y - 11)], shake=2)
    if bunch.is_crossed:
        cross_out(pen, ((left + uprights[-1]) / 2, y), 32)
    return uprights[-1]
