"""Four weeks of highlighter bars on a wall chart, and the picture of them."""

from dataclasses import dataclass
from datetime import date, timedelta
from random import Random

from PIL import Image

from codesign.media.pen import Pen, box, zigzag

from ...cards import MEMBERS
from ...marker import BLUE, marker_on_sheet

DAYS = tuple(date(2026, 3, 16) + timedelta(7 * week + day) for week in range(4) for day in range(5))
WEEK = 10  # half-days
HOLIDAY, LIEU, HOME, PIER = "holiday", "time in lieu", "working at home", "working at the pier"
_HIGHLIGHTERS = ("#ffb347", "#ff8fc0", "#8fdc7c", "#7fc8f5")
_LEFT, _TOP, _HALF_DAY, _ROW = 270, 400, 58, 200


@dataclass(frozen=True)
class Bar:
    person: str
    halves: range  # counted from the first Monday morning
    reason: str
    is_scribbled_out: bool

    @property
    def is_absence(self) -> bool:
        return self.reason in (HOLIDAY, LIEU) and not self.is_scribbled_out


def make_bars(rng: Random, holidays_only: str) -> tuple[Bar, ...]:
    bars = []
    for person in MEMBERS:
        reasons = (HOLIDAY, HOLIDAY, HOLIDAY if person == holidays_only else LIEU, HOME, PIER)
        for monday in range(0, 2 * len(DAYS), WEEK):
            start, reason = monday + rng.randint(0, 1), ""
            while start < monday + WEEK:
                end = min(start + rng.choice((1, 1, 1, 2, 2, 3, 4)), monday + WEEK)
                reason = rng.choice([each for each in reasons if each != reason])
                bars.append(Bar(person, range(start, end), reason, rng.random() < 0.1))
                start = end + rng.choice((0, 1, 1, 2))
    return tuple(bars)


def draw(bars: tuple[Bar, ...], rng: Random) -> Image.Image:
    pen = marker_on_sheet(2660, 1750, rng)
    pen.print("WHO IS WHERE   Skerry Line web team   Spring 2026", (70, 90), 50)
    people = rng.sample(MEMBERS, len(MEMBERS))
    colours = dict(zip((HOLIDAY, LIEU, HOME, PIER), rng.sample(_HIGHLIGHTERS, 4), strict=True))
    for row, person in enumerate(people):
        pen.write(person.replace("ê", "e"), (50, _TOP + _ROW * (row + 0.5)), 50, BLUE)
    for bar in bars:
        left, right = (_LEFT + _HALF_DAY * half for half in (bar.halves.start, bar.halves.stop))
        y = _TOP + _ROW * (people.index(bar.person) + 0.5) + rng.uniform(-24, 24)
        corners = box(((left + right) / 2, y), (right - left) / 2 - 3, 26)
        pen.fill(corners, colours[bar.reason], shake=4)
        if bar.is_scribbled_out:
            pen.stroke(zigzag(range(left + 8, right - 5, 7), y, -34))
    _rule(pen, _TOP + _ROW * len(people))
    for at, (reason, colour) in enumerate(colours.items()):
        pen.fill(box((150 + 620 * at, 1560), 60, 24), colour, shake=3)
        pen.write(reason, (230 + 620 * at, 1560), 42)
    pen.write("No colour = in the office.   Scribbled out = in the office after all.", (90, 1665), 40)
    return pen.picture()


def _rule(pen: Pen, bottom: int) -> None:
    for at in range(len(DAYS) + 1):
        x = _LEFT + 2 * _HALF_DAY * at
        pen.line([(x, _TOP - 130), (x, bottom)], "#b4b4b4" if at % 5 else "#333333", 1 if at % 5 else 3)
    for at, day in enumerate(DAYS):
        x = _LEFT + 2 * _HALF_DAY * at + _HALF_DAY
        pen.print(f"{day:%a}", (x, _TOP - 112), 28, "mm")
        pen.print(f"{day.day} {day:%b}", (x, _TOP - 76), 26, "mm")
        pen.print("am  pm", (x, _TOP - 22), 24, "mm")
        for y in (_TOP - 30, bottom - 30):
            pen.line([(x, y), (x, y + 30)], "#777777", 1)
    for y in (_TOP, bottom):
        pen.line([(40, y), (_LEFT + 2 * _HALF_DAY * len(DAYS), y)])
