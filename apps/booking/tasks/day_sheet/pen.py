"""A ballpoint, for marking up a printout."""

import math
import re
from dataclasses import dataclass
from itertools import pairwise
from random import Random

from PIL import Image, ImageDraw

from codesign.media.fonts import handwriting, monospace

Point = tuple[float, float]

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
            (
                start[0] + (end[0] - start[0]) * step / 24,
                start[1] + (end[1] - start[1]) * step / 24 + bow * math.sin(math.pi * step / 24) + self.rng.random(),
            )
            for step in range(25)
        ]
        for pair in pairwise(points):
            ImageDraw.Draw(self.paper).line(pair, INK, 3)
        return points

    def arrow(self, start: Point, end: Point, bow: float = 6, *, both_ways: bool = False) -> None:
        points = self.line(start, end, bow)
        for tail, tip in [(points[-3], points[-1]), (points[2], points[0])][: 1 + both_ways]:
            back = math.atan2(tail[1] - tip[1], tail[0] - tip[0])
            for turn in (back - 0.5, back + 0.5):
                self.line(tip, (tip[0] + 15 * math.cos(turn), tip[1] + 15 * math.sin(turn)), 0)
