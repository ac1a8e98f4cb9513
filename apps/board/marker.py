"""A large sheet of paper to draw on by hand."""

from collections.abc import Sequence
from itertools import pairwise
from random import Random

from PIL import Image, ImageDraw

from codesign.media.fonts import handwriting, monospace

Point = tuple[float, float]

BLACK, BLUE, RED = "#23252b", "#1d3fa0", "#c4262e"
_SCALE = 2  # drawn large and shrunk, since Pillow's lines have hard edges


class Sheet:
    def __init__(self, width: int, height: int, rng: Random) -> None:
        self.rng = rng
        self._image = Image.new("RGB", (width * _SCALE, height * _SCALE), "#fcfbf7")
        self._pen = ImageDraw.Draw(self._image)

    def picture(self) -> Image.Image:
        return self._image.reduce(_SCALE)

    def line(self, points: Sequence[Point], ink: str = BLACK, width: int = 3) -> None:
        self._pen.line(_scaled(points), ink, width * _SCALE, joint="curve")

    def stroke(self, points: Sequence[Point], ink: str = BLACK, width: int = 3) -> None:
        """As `line`, in an unsteady hand."""
        halves = [each for a, b in pairwise(points) for each in (a, ((a[0] + b[0]) / 2, (a[1] + b[1]) / 2))]
        self.line([self.near(point, 1) for point in (*halves, points[-1])], ink, width)

    def fill(self, corners: Sequence[Point], colour: str) -> None:
        self._pen.polygon(_scaled(corners), colour)

    def write(self, words: str, at: Point, size: int, ink: str = BLACK, anchor: str = "lm") -> None:
        self._pen.text(_scaled([self.near(at, 2)])[0], words, ink, handwriting(size * _SCALE), anchor)

    def type(self, words: str, at: Point, size: int, anchor: str = "lm") -> None:
        self._pen.text(_scaled([at])[0], words, BLACK, monospace(size * _SCALE), anchor)

    def near(self, point: Point, reach: float) -> Point:
        return point[0] + self.rng.uniform(-reach, reach), point[1] + self.rng.uniform(-reach, reach)


def box(centre: Point, half_width: float, half_height: float) -> list[Point]:
    """Clockwise from the top left."""
    return [(centre[0] + x * half_width, centre[1] + y * half_height) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]


def _scaled(points: Sequence[Point]) -> list[Point]:
    return [(x * _SCALE, y * _SCALE) for x, y in points]
