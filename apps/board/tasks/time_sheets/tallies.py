"""A week's time sheet, kept in tally marks, and the picture of it."""

from dataclasses import dataclass
from datetime import date, timedelta
from itertools import pairwise
from random import Random

from PIL import Image

from codesign.media.pen import Pen, Point, arrowhead

from ...cards import MEMBERS
from ...marker import marker_on_sheet

CARDS = (111, 112, 114, 115, 116, 118, 119, 121, 122)
_LINES_EACH = 3
_LEFT, _TOP, _DAY, _LINE = 480, 270, 330, 82

Cell = tuple[int, int]  # line, weekday


@dataclass(frozen=True)
class Tally:
    written: Cell
    meant: Cell  # elsewhere, if an arrow leads from it
    strokes: int
    mark: str  # "ringed", "scribbled" or ""


@dataclass(frozen=True)
class Week:
    monday: date
    lines: tuple[tuple[str, int], ...]  # person, card
    tallies: tuple[Tally, ...]
    partner: str  # who shared in the ringed time


def make_week(monday: date, rng: Random) -> Week:
    lines: list[tuple[str, int]] = []
    for person in rng.sample(MEMBERS, len(MEMBERS)):
        # Often the card of the line above, so that ditto marks come in both columns.
        first = lines[-1][1] if lines and rng.random() < 0.7 else rng.choice(CARDS)
        rest = rng.sample([card for card in CARDS if card != first], _LINES_EACH - 1)
        lines += [(person, card) for card in (first, *rest)]
    partner = rng.choice(MEMBERS)
    cells = [(line, day) for line in range(len(lines)) for day in range(5)]
    free, tallies = set(cells), []
    for line, day in rng.sample(cells, 46):
        if (line, day) not in free:
            continue
        beside = [cell for cell in ((line - 1, day), (line + 1, day), (line, day + 1)) if cell in free]
        meant, mark, luck = (line, day), "", rng.random()
        if luck < 0.16 and beside:
            meant = rng.choice(beside)
        elif 0.16 < luck < 0.3 and lines[line][0] != partner:
            mark = "ringed"
        elif luck > 0.92:
            mark = "scribbled"
        free -= {(line, day), meant}
        tallies.append(Tally((line, day), meant, rng.randint(1, 14), mark))
    return Week(monday, tuple(lines), tuple(tallies), partner)


def draw(week: Week, rng: Random) -> Image.Image:
    pen = marker_on_sheet(2200, 1700, rng)
    pen.print(
        f"SKERRY LINE WEB TEAM   TIME SHEET   Week beginning {week.monday.day} {week.monday:%B %Y}", (80, 110), 40
    )
    bottom = _TOP + _LINE * len(week.lines)
    for rule in range(_TOP, bottom + 1, _LINE):
        pen.line([(70, rule), (_LEFT + 5 * _DAY, rule)], "#aaaaaa", 1)
    for x in (70, 280, *range(_LEFT, _LEFT + 5 * _DAY + 1, _DAY)):
        pen.line([(x, _TOP - 70), (x, bottom)], "#888888", 1)
    pen.print("Name", (90, _TOP - 35), 30)
    pen.print("Card", (300, _TOP - 35), 30)
    for at in range(5):
        day = week.monday + timedelta(at)
        pen.print(f"{day:%a} {day.day} {day:%b}", (_LEFT + _DAY * (at + 0.5), _TOP - 35), 30, "mm")
    for at, (person, card) in enumerate(week.lines):
        y = _TOP + _LINE * (at + 0.5)
        for column, (x, words) in enumerate(((90, _in_ascii(person)), (300, f"SK-{card}"))):
            if at and week.lines[at - 1][column] == week.lines[at][column]:
                for across in (60, 74):
                    pen.stroke([(x + across + 4, y - 12), (x + across, y + 8)])
            else:
                pen.write(words, (x, y), 42)
    for tally in week.tallies:
        _tally(pen, tally)
    pen.write(f"Ringed: {_in_ascii(week.partner)} sat in on these", (90, bottom + 80), 46)
    return pen.picture()


def _in_ascii(name: str) -> str:
    return name.replace("ê", "e")


def _tally(pen: Pen, tally: Tally) -> None:
    (line, day), (to_line, to_day) = tally.written, tally.meant
    left, y = _LEFT + _DAY * day + pen.rng.uniform(30, 42), _TOP + _LINE * (line + 0.5)
    x = right = left
    for stroke in range(1, tally.strokes + 1):
        if stroke % 5:
            pen.stroke([(x + 2, y - pen.rng.uniform(17, 22)), (x - 1, y + pen.rng.uniform(17, 22))])
            right, x = x, x + 14
        else:
            pen.stroke([(x - 63, y + 13), (x - 6, y - 13)])
            x += 20
    if tally.mark == "ringed":
        a, b = left - 22, right + 24
        ring = [(a, y - 14), (a + 14, y - 32), (b - 14, y - 33), (b, y - 14), (b, y + 14), (b - 14, y + 32)]
        pen.line(_rounded([*ring, (a + 14, y + 33), (a, y + 14), (a, y - 14), (a + 12, y - 32)]), width=2)
    if tally.mark == "scribbled":
        pen.stroke([(right + 20 if at % 2 else left - 18, y - 24 + 4 * at) for at in range(13)], width=4)
    if to_day != day:
        _arrow(pen, [(right + 20, y), (left + 280, y - 22), (left + 390, y), (left + 430, y)])
    elif to_line != line:
        to_y = y + _LINE * (to_line - line)
        _arrow(pen, [(right + 20, y), (right + 70, y), (right + 70, to_y), (right + 10, to_y)])


def _rounded(points: list[Point]) -> list[Point]:
    """Chaikin's corner cutting."""
    for _ in range(3):
        cuts = [
            (a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share)
            for a, b in pairwise(points)
            for share in (0.25, 0.75)
        ]
        points = [points[0], *cuts, points[-1]]
    return points


def _arrow(pen: Pen, points: list[Point]) -> None:
    pen.line(_rounded(points), width=2)
    pen.stroke(arrowhead(points[-2], points[-1], 18, 0.5))
