"""The paper register, as it came off the scanner."""

import math
from pathlib import Path
from random import Random

from PIL import Image, ImageFilter

from codesign.media.fonts import monospace
from codesign.media.pen import Pen, Point, arrowhead, between

from ...timetable import PEOPLE
from .register import DAYS, MARKS, Cell, Register

PRINT, INK = 30, 55
_TICK = ((-17, 0), (-6, 17), (22, -22))
_STROKES: dict[str, tuple[tuple[Point, ...], ...]] = {
    "Present": (_TICK,),
    "Half": (_TICK, ((-1, -15), (21, 5))),
    "Absent": (((-17, -18), (17, 18)), ((17, -18), (-17, 18))),
    "Excused": (tuple((15 * math.cos(step * 0.42), 17 * math.sin(step * 0.42)) for step in range(17)),),
    "ditto": (((-4, -10), (-8, 8)), ((9, -10), (5, 8))),
}


def scan(path: Path, register: Register, rules: str, rng: Random) -> None:
    paper = Image.new("L", (2200, 1700), 244)
    pen = Pen(paper, rng, INK, print_ink=PRINT)
    pen.print("Larkline Languages: conversation club register, winter 2026", (110, 70), 44, "la")
    _table(pen, register)
    _key(pen)
    (one, column), (other, _) = register.swapped
    names = " and ".join(PEOPLE[register.members[row]].name for row in (one, other))
    note = f"* {DAYS[column].day} {DAYS[column]:%b}: I put {names} on each other's lines, sorry!"
    pen.write(note, (110, 1390), 42, anchor="la")
    pen.draw.multiline_text((110, 1490), rules, PRINT, monospace(32), spacing=16)
    skewed = paper.rotate(rng.uniform(1.1, 1.6) * rng.choice((-1, 1)), Image.Resampling.BICUBIC, fillcolor=200)
    skewed.filter(ImageFilter.GaussianBlur(0.7)).save(path, "PDF", resolution=200, quality=80, title="Scan")


def _centre(cell: Cell) -> Point:
    return 440 + cell[1] * 195, 300 + cell[0] * 84


def _table(pen: Pen, register: Register) -> None:
    pen.draw.line((110, 245, 2090, 245), PRINT, 3)
    pen.draw.line((110, 1200, 2090, 1200), PRINT, 3)
    for column, day in enumerate(DAYS):
        star = "*" if column == register.swapped[0][1] else ""
        pen.print(f"{day.day} {day:%b}{star}", (_centre((0, column))[0], 210), 32, "mm")
    x = _centre((0, register.no_club))[0]
    pen.write("no club\n(server\ndown)", (x, 710), 38, anchor="mm")
    for top, bottom in ((275, 620), (800, 1170)):
        pen.line((x + 12 * math.sin(y / 22), y) for y in range(top, bottom, 5))
    under_arrows = {(row, column) for row, first, last in register.runs for column in range(first + 1, last + 1)}
    one, other = register.swapped
    for row, member in enumerate(register.members):
        pen.print(PEOPLE[member].name, (110, _centre((row, 0))[1]), 34)
        for cell in ((row, column) for column in range(len(DAYS)) if column != register.no_club):
            source = {one: other, other: one}.get(cell, cell)
            mark, (x, y) = register.marks[source[0]][source[1]], _centre(cell)
            if cell in register.corrected:
                side = pen.rng.choice((-33, 33))
                _mark(pen, pen.rng.choice([each for each in MARKS if each != mark]), (x - side, y))
                _scribble(pen, (x - side, y))
                _mark(pen, mark, (x + side, y))
            elif mark and cell not in under_arrows:
                _mark(pen, "ditto" if cell in register.dittos else mark, (x, y))
    for row, first, last in register.runs:
        x, y = _centre((row, first))
        _arrow(pen, (x + 42, y), _centre((row, last))[0] + 20)


def _key(pen: Pen) -> None:
    for number, kind in enumerate((*MARKS, "ditto")):
        _mark(pen, kind, (135 + number * 290, 1255))
        words = "as the name above" if kind == "ditto" else kind
        pen.print(words, (180 + number * 290, 1255), 30)
    _arrow(pen, (110, 1330), 230)
    words = "same mark, up to and including the day at the arrow's tip.   Blank: not marked."
    pen.print(words, (255, 1330), 30)


def _mark(pen: Pen, kind: str, at: Point) -> None:
    x, y = at[0] + pen.rng.uniform(-7, 7), at[1] + pen.rng.uniform(-5, 5)
    size, lean = pen.rng.uniform(0.9, 1.15), pen.rng.uniform(-0.15, 0.15)
    for stroke in _STROKES[kind]:
        pen.line([(x + size * (dx + lean * dy), y + size * dy) for dx, dy in stroke], width=4)


def _scribble(pen: Pen, at: Point) -> None:
    pen.line([(at[0] - 25 + 5 * n, at[1] + (-1) ** n * pen.rng.uniform(14, 24)) for n in range(11)])


def _arrow(pen: Pen, start: Point, end_x: float) -> None:
    end = end_x, start[1]
    pen.line((x, y + 4 * math.sin(step / 30 * math.tau)) for step, (x, y) in enumerate(between(start, end, 30)))
    pen.line(arrowhead(start, end, 21, 0.55), width=4)
