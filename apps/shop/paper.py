"""A large sheet of paper, to print on and to mark by hand."""

from collections.abc import Sequence
from math import atan2, cos, sin, tau
from pathlib import Path
from random import Random

from PIL import Image, ImageDraw

from codesign.media.fonts import handwriting, monospace
from codesign.media.photos import photograph

Point = tuple[float, float]

WIDTH, HEIGHT = 2400, 1800
BLUE, RED, BLACK, GREY = "#182c96", "#d0241c", "#222222", "#b4b4b4"


class Paper:
    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._picture = Image.new("RGB", (WIDTH, HEIGHT), "#fdfcf7")
        self.draw = ImageDraw.Draw(self._picture)

    def print(self, words: str, at: Point, size: int = 32, anchor: str = "lm") -> None:
        self.draw.text(at, words, BLACK, monospace(size), anchor=anchor, align="center")

    def write(self, words: str, at: Point, size: int = 48) -> None:
        self.draw.text(at, words, BLUE, handwriting(size), anchor="lm", stroke_width=0.5)

    def line(self, points: Sequence[Point], ink: str = BLUE, shake: float = 1.2) -> None:
        shaky = [(x + self._rng.uniform(-shake, shake), y + self._rng.uniform(-shake, shake)) for x, y in points]
        self.draw.line(shaky, ink, width=4, joint="curve")

    def arrowhead(self, tail: Point, tip: Point) -> None:
        back = atan2(tail[1] - tip[1], tail[0] - tip[0])
        left, right = ((tip[0] + 26 * cos(back + turn), tip[1] + 26 * sin(back + turn)) for turn in (-0.45, 0.45))
        self.line([left, tip, right])

    def ring(self, centre: Point, radius: float) -> None:
        start = self._rng.uniform(0, tau)
        turns = [start + tau * step / 22 for step in range(25)]
        self.line([(centre[0] + radius * cos(turn), centre[1] + radius * sin(turn)) for turn in turns], shake=0.9)

    def cross_out(self, centre: Point, reach: float, tilt: float = 0) -> None:
        for turn in (tilt + tau / 8, tilt - tau / 8):
            across, down = reach * cos(turn), reach * sin(turn)
            self.line([(centre[0] - across, centre[1] - down), (centre[0] + across, centre[1] + down)], RED)

    def photograph(self, path: Path) -> None:
        photograph(path, self._picture, self._rng, long_side=2800)
