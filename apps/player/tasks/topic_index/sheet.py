"""A typed table of topics against chapters, with no grid, filled in by pen."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random

from PIL import Image, ImageDraw, ImageFilter

from codesign.media.fonts import monospace
from codesign.media.pen import Pen, Point, zigzag

from ...catalog import CHAPTERS

SIZE = (2420, 1870)
LEFT, TOP, ACROSS, DOWN = 420, 490, 86, 62
SKEW_DEGREES = 1.6


@dataclass
class Row:
    """Marks by column, from 0."""

    topic: str
    ticks: set[int] = field(default_factory=set)
    bars: list[range] = field(default_factory=list)
    rings: set[int] = field(default_factory=set)  # each on a tick or a bar
    dittos: set[int] = field(default_factory=set)
    scribbles: set[int] = field(default_factory=set)


def read_rows(rows: Sequence[Row]) -> list[dict[int, bool]]:
    """For each row, the columns that it has, and whether each is a main one."""
    read: list[dict[int, bool]] = []
    for row in rows:
        marked = {column: column in row.rings for column in row.ticks.union(*row.bars)}
        read.append(marked | {column: read[-1][column] for column in row.dittos})
    return read


def invent_rows(topics: Sequence[str], rng: Random) -> list[Row]:
    rows: list[Row] = []
    for topic in topics:
        row, above, column = Row(topic), read_rows(rows)[-1] if rows else {}, 0
        while column < len(CHAPTERS):
            luck, span = rng.random(), range(column, column + rng.randint(2, 5))
            if column in above and rng.random() < 0.3:
                row.dittos.add(column)
            elif luck < 0.05 and span.stop <= len(CHAPTERS):
                row.bars.append(span)
                row.rings.update(each for each in span[1:-1] if rng.random() < 0.25)
                column = span.stop
            elif luck < 0.2:
                row.ticks.add(column)
                row.rings.update([column] if rng.random() < 0.3 else [])
            elif luck < 0.235:
                row.scribbles.add(column)
            column += 1
        if len(row.ticks) + len(row.bars) + len(row.dittos) < 2:
            row = Row(topic, set(rng.sample(range(len(CHAPTERS)), 3)))
        rows.append(row)
    return rows


def _type_headings(pen: Pen, rows: Sequence[Row]) -> None:
    pen.print("EARSHOT: TOPICS BY CHAPTER", (110, 80), 44, "la")
    for column, title in enumerate(CHAPTERS):
        x = LEFT + column * ACROSS
        label = Image.new("L", (760, 760))
        ImageDraw.Draw(label).text((380, 380), title, 255, monospace(27), anchor="lm")
        pen.paper.paste(pen.print_ink, (x - 380, TOP - 115 - 380 + 18), label.rotate(48, Image.Resampling.BICUBIC))
        for y in (TOP - 65, TOP + len(rows) * DOWN + 5):
            pen.print(chr(ord("A") + column), (x, y), 28, "mm")
    for number, row in enumerate(rows):
        y = TOP + number * DOWN
        pen.print(f"{number + 1:2} {row.topic}", (100, y), 29)
        pen.print(str(number + 1), (LEFT + len(CHAPTERS) * ACROSS, y), 29)


def draw_sheet(rows: Sequence[Row], rng: Random) -> Image.Image:
    pen = Pen(Image.new("L", SIZE, 246), rng, 45, width=4, shake=1.5, print_ink=30)
    _type_headings(pen, rows)

    def stroke(x: float, y: float, *offsets: Point) -> None:
        pen.line((x + dx, y + dy) for dx, dy in offsets)

    for number, row in enumerate(rows):
        level = TOP + number * DOWN
        for column in range(len(CHAPTERS)):
            x, y = LEFT + column * ACROSS + rng.uniform(-7, 7), level + rng.uniform(-3, 3)
            if column in row.ticks | row.scribbles:
                stroke(x, y, (-12, 0), (-4, 11), (13, -13))
            if column in row.scribbles:
                stroke(x, y, *zigzag(range(-20, 21, 4), 0, 13))
            if column in row.rings:
                pen.ring((x - 27, y - 23, x + 27, y + 23))
            if column in row.dittos:
                stroke(x, y, (-4, -9), (-7, 9))
                stroke(x, y, (8, -9), (5, 9))
        for bar in row.bars:
            x, width = LEFT + bar.start * ACROSS, (len(bar) - 1) * ACROSS
            stroke(x, level, *((along, 0) for along in range(0, width + 1, ACROSS // 2)))
            for end in (0, width):
                stroke(x, level, (end, -13), (end, 13))
    return scanned(pen.paper, SKEW_DEGREES * rng.choice((-1, 1)))


def scanned(page: Image.Image, degrees: float) -> Image.Image:
    askew = page.convert("L").rotate(degrees, Image.Resampling.BICUBIC, fillcolor=205)
    return askew.filter(ImageFilter.GaussianBlur(0.6))
