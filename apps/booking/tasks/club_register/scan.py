"""The paper register, as it came off the scanner."""

import math
from dataclasses import dataclass
from pathlib import Path
from random import Random

from PIL import Image, ImageDraw, ImageFilter

from codesign.media.fonts import handwriting, monospace

from ...timetable import PEOPLE
from .register import DAYS, MARKS, Cell, Register

Point = tuple[float, float]

PRINT, INK = 30, 55
_TICK = ((-17, 0), (-6, 17), (22, -22))
_STROKES: dict[str, tuple[tuple[Point, ...], ...]] = {
    "Present": (_TICK,),
    "Half": (_TICK, ((-1, -15), (21, 5))),
    "Absent": (((-17, -18), (17, 18)), ((17, -18), (-17, 18))),
    "Excused": (tuple((15 * math.cos(step * 0.42), 17 * math.sin(step * 0.42)) for step in range(17)),),
    "ditto": (((-4, -10), (-8, 8)), ((9, -10), (5, 8))),
}


@dataclass(frozen=True)
class _Pen:
    draw: ImageDraw.ImageDraw
    rng: Random

    def mark(self, kind: str, at: Point) -> None:
        x, y = at[0] + self.rng.uniform(-7, 7), at[1] + self.rng.uniform(-5, 5)
        size, lean = self.rng.uniform(0.9, 1.15), self.rng.uniform(-0.15, 0.15)
        for stroke in _STROKES[kind]:
            self.draw.line([(x + size * (dx + lean * dy), y + size * dy) for dx, dy in stroke], INK, 4, joint="curve")

    def scribble(self, at: Point) -> None:
        turns = [(at[0] - 25 + 5 * n, at[1] + (-1) ** n * self.rng.uniform(14, 24)) for n in range(11)]
        self.draw.line(turns, INK, 3, joint="curve")

    def arrow(self, start: Point, end_x: float) -> None:
        x, y = start
        points = [(x + (end_x - x) * step / 30, y + 4 * math.sin(step / 30 * 2 * math.pi)) for step in range(31)]
        self.draw.line(points, INK, 3, joint="curve")
        self.draw.line([(end_x - 18, y - 11), (end_x, y), (end_x - 18, y + 11)], INK, 4)


def scan(path: Path, register: Register, rules: str, rng: Random) -> None:
    paper = Image.new("L", (2200, 1700), 244)
    pen = _Pen(ImageDraw.Draw(paper), rng)
    pen.draw.text((110, 70), "Larkline Languages: conversation club register, winter 2026", PRINT, monospace(44))
    _table(pen, register)
    _key(pen)
    (one, column), (other, _) = register.swapped
    names = " and ".join(PEOPLE[register.members[row]].name for row in (one, other))
    note = f"* {DAYS[column].day} {DAYS[column]:%b}: I put {names} on each other's lines, sorry!"
    pen.draw.text((110, 1390), note, INK, handwriting(42))
    pen.draw.multiline_text((110, 1490), rules, PRINT, monospace(32), spacing=16)
    skewed = paper.rotate(rng.uniform(1.1, 1.6) * rng.choice((-1, 1)), Image.Resampling.BICUBIC, fillcolor=200)
    skewed.filter(ImageFilter.GaussianBlur(0.7)).save(path, "PDF", resolution=200, quality=80, title="Scan")


def _centre(cell: Cell) -> Point:
    return 440 + cell[1] * 195, 300 + cell[0] * 84


def _table(pen: _Pen, register: Register) -> None:
    pen.draw.line((110, 245, 2090, 245), PRINT, 3)
    pen.draw.line((110, 1200, 2090, 1200), PRINT, 3)
    for column, day in enumerate(DAYS):
        star = "*" if column == register.swapped[0][1] else ""
        pen.draw.text((_centre((0, column))[0], 210), f"{day.day} {day:%b}{star}", PRINT, monospace(32), anchor="mm")
    x = _centre((0, register.no_club))[0]
    pen.draw.multiline_text((x, 710), "no club\n(server\ndown)", INK, handwriting(38), anchor="mm", align="center")
    for top, bottom in ((275, 620), (800, 1170)):
        pen.draw.line([(x + 12 * math.sin(y / 22), y) for y in range(top, bottom, 5)], INK, 3)
    under_arrows = {(row, column) for row, first, last in register.runs for column in range(first + 1, last + 1)}
    one, other = register.swapped
    for row, member in enumerate(register.members):
        pen.draw.text((110, _centre((row, 0))[1]), PEOPLE[member].name, PRINT, monospace(34), anchor="lm")
        for cell in ((row, column) for column in range(len(DAYS)) if column != register.no_club):
            source = {one: other, other: one}.get(cell, cell)
            mark, (x, y) = register.marks[source[0]][source[1]], _centre(cell)
            if cell in register.corrected:
                side = pen.rng.choice((-33, 33))
                pen.mark(pen.rng.choice([each for each in MARKS if each != mark]), (x - side, y))
                pen.scribble((x - side, y))
                pen.mark(mark, (x + side, y))
            elif mark and cell not in under_arrows:
                pen.mark("ditto" if cell in register.dittos else mark, (x, y))
    for row, first, last in register.runs:
        x, y = _centre((row, first))
        pen.arrow((x + 42, y), _centre((row, last))[0] + 20)


def _key(pen: _Pen) -> None:
    for number, kind in enumerate((*MARKS, "ditto")):
        pen.mark(kind, (135 + number * 290, 1255))
        words = "as the name above" if kind == "ditto" else kind
        pen.draw.text((180 + number * 290, 1255), words, PRINT, monospace(30), anchor="lm")
    pen.arrow((110, 1330), 230)
    words = "same mark, up to and including the day at the arrow's tip.   Blank: not marked."
    pen.draw.text((255, 1330), words, PRINT, monospace(30), anchor="lm")
