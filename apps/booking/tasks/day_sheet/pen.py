"""A ballpoint, for marking up a printout."""

import math
import re
from dataclasses import dataclass
from random import Random

from PIL import Image, ImageDraw

from codesign.media import pen
from codesign.media.fonts import handwriting, monospace

Point = pen.Point

INK = (24, 48, 150)
LINE_PX = 40


@dataclass(frozen=True)
class Pen:
    paper: Image.Image
    rng: Random

    def write(self, corner: Point, words: str) -> None:
        """Numbers are in block figures: the hand's 9 can be taken for a 4."""
        for number, line in enumerate(words.splitlines()):
            x, y = corner[0] + self.rng.uniform(-4, 4), corner[1] + number * LINE_PX + handwriting(30).getmetrics()[0]
            for part in re.split(r"(\d+)", line):
                font = monospace(28) if part.isdigit() else handwriting(30)
                ImageDraw.Draw(self.paper).text((x, y), part, INK, font, anchor="ls")
                x += font.getlength(part)

    def line(self, start: Point, end: Point, bow: float = 3) -> list[Point]:
        """Sagging by `bow` pixels in the middle."""
        points = [
            (x, y + bow * math.sin(math.pi * step / 24) + self.rng.random())
            for step, (x, y) in enumerate(pen.between(start, end, 24))
        ]
        pen.Pen(self.paper, self.rng, INK).line(points)
        return points

    def arrow(self, start: Point, end: Point, bow: float = 6, *, both_ways: bool = False) -> None:
        points = self.line(start, end, bow)
        for tail, tip in [(points[-3], points[-1]), (points[2], points[0])][: 1 + both_ways]:
            for barb in pen.arrowhead(tail, tip, 15, 0.5)[::2]:
                self.line(tip, barb, 0)
