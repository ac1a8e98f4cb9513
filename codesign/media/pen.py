"""Drawing by hand: a pen, the shapes that it draws, and a printed page to mark with it."""

from collections.abc import Iterable, Sequence
from dataclasses import KW_ONLY, dataclass
from itertools import pairwise
from math import atan2, cos, sin, tau
from pathlib import Path
from random import Random

from PIL import Image, ImageDraw

from codesign.media._mupdf import MUPDF_LOCK, pymupdf
from codesign.media.fonts import handwriting, monospace
from codesign.media.pdfs import page_image

Point = tuple[float, float]
Rect = tuple[float, float, float, float]  # left, top, right, bottom, in the picture's pixels
Colour = str | int | tuple[int, int, int]

_DPI = 170
_INK = (22, 44, 150)


@dataclass(frozen=True)
class Pen:
    """Lengths are in the pixels of `picture()`. A method's `ink`, `width` or `shake` overrides the pen's own."""

    paper: Image.Image
    rng: Random
    ink: Colour
    _: KW_ONLY
    width: float = 3
    shake: float = 0  # how far each point of a line may stray
    text_shake: float = 0  # and each piece of handwriting
    text_outline: float = 0  # thickens handwriting
    print_ink: Colour = "black"
    scale: int = 1  # the paper is this many times too large: Pillow's lines have hard edges until they are shrunk

    @property
    def draw(self) -> ImageDraw.ImageDraw:
        """For anything else, in the paper's own pixels."""
        return ImageDraw.Draw(self.paper)

    def picture(self) -> Image.Image:
        return self.paper.reduce(self.scale)

    def near(self, point: Point, reach: float) -> Point:
        if not reach:  # a steady line takes nothing from rng, so adding one moves no other mark
            return point
        return point[0] + self.rng.uniform(-reach, reach), point[1] + self.rng.uniform(-reach, reach)

    def line(
        self, points: Iterable[Point], ink: Colour | None = None, width: float | None = None, shake: float | None = None
    ) -> None:
        placed = [self._place(point, self.shake if shake is None else shake) for point in points]
        self.draw.line(placed, self._ink(ink), round((width or self.width) * self.scale), joint="curve")

    def stroke(self, points: Sequence[Point], ink: Colour | None = None, width: float | None = None) -> None:
        """A line that also wavers between its points."""
        halves = [point for start, end in pairwise(points) for point in between(start, end, 2)[:-1]]
        self.line([*halves, points[-1]], ink, width, shake=1)

    def fill(self, corners: Iterable[Point], colour: Colour, shake: float = 0) -> None:
        self.draw.polygon([self._place(corner, shake) for corner in corners], colour)

    def ring(self, rect: Rect) -> None:
        self.draw.ellipse([side * self.scale for side in rect], outline=self.ink, width=3 * self.scale)

    def write(self, words: str, at: Point, size: int, ink: Colour | None = None, anchor: str = "lm") -> None:
        """By hand. `anchor` is Pillow's: by default, `at` is the middle of the left edge."""
        at, font = self._place(at, self.text_shake), handwriting(size * self.scale)
        outline = self.text_outline * self.scale
        self.draw.text(at, words, self._ink(ink), font, anchor, align=_align(anchor), stroke_width=outline)

    def print(self, words: str, at: Point, size: int, anchor: str = "lm") -> None:
        """In type, for the form that is filled in."""
        font = monospace(size * self.scale)
        self.draw.text(self._place(at, 0), words, self.print_ink, font, anchor, align=_align(anchor))

    def _ink(self, ink: Colour | None) -> Colour:
        return self.ink if ink is None else ink

    def _place(self, point: Point, shake: float) -> Point:
        x, y = self.near(point, shake)
        return x * self.scale, y * self.scale


def between(start: Point, end: Point, steps: int) -> list[Point]:
    """Evenly spaced, with both ends."""
    (x, y), (to_x, to_y) = start, end
    return [(x + (to_x - x) * step / steps, y + (to_y - y) * step / steps) for step in range(steps + 1)]


def polar(centre: Point, radius: float, radians: float) -> Point:
    return centre[0] + radius * cos(radians), centre[1] + radius * sin(radians)


def arrowhead(tail: Point, tip: Point, length: float, spread_radians: float = 0.45) -> list[Point]:
    """One barb's end, the tip, and the other barb's end."""
    back = atan2(tail[1] - tip[1], tail[0] - tip[0])
    return [polar(tip, length, back - spread_radians), tip, polar(tip, length, back + spread_radians)]


def cross(centre: Point, reach: float, tilt_radians: float = 0) -> list[list[Point]]:
    """The two lines of an X."""
    turns = tilt_radians + tau / 8, tilt_radians - tau / 8
    return [[polar(centre, -reach, turn), polar(centre, reach, turn)] for turn in turns]


def zigzag(xs: Iterable[float], y: float, reach: float) -> list[Point]:
    """A scribble that turns at each x, first at `y + reach`."""
    return [(x, y + reach * (-1) ** turn) for turn, x in enumerate(xs)]


def box(centre: Point, half_width: float, half_height: float) -> list[Point]:
    """Clockwise from the top left."""
    return [(centre[0] + x * half_width, centre[1] + y * half_height) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]


def _align(anchor: str) -> str:
    return "center" if anchor.startswith("m") else "left"


class MarkedPage:
    """Page `number` (from 1) of a PDF with a text layer. Give its `picture` to `photos.photograph`."""

    def __init__(self, pdf: Path, number: int, rng: Random) -> None:
        self.picture = page_image(pdf, number, dpi=_DPI)
        self._pdf, self._number = pdf, number
        self._pen = Pen(self.picture, rng, _INK, shake=1)

    def find(self, words: str, *, level_with: str | None = None) -> Rect:
        """Where the words are first printed or, on the line where `level_with` first is, last printed."""
        with MUPDF_LOCK, pymupdf.open(stream=self._pdf.read_bytes()) as pdf:
            found = [rect * (_DPI / 72) for rect in pdf[self._number - 1].search_for(words)]
        if level_with:
            _, top, _, bottom = self.find(level_with)
            found = [rect for rect in reversed(found) if top < (rect.y0 + rect.y1) / 2 < bottom]
        if not found:
            raise LookupError(f"'{words}' is not printed there.")
        return found[0].x0, found[0].y0, found[0].x1, found[0].y1

    def strike(self, rect: Rect) -> None:
        left, top, right, bottom = rect
        middle = (top + bottom) / 2
        self.line((left - 5, middle + 4), (right + 5, middle - 3))

    def write(self, words: str, at: Point, *, size: int = 38) -> Rect:
        """`at` is the middle of the left edge."""
        self._pen.write(words, at, size)
        return self._pen.draw.textbbox(at, words, handwriting(size), anchor="lm")

    def ring(self, rect: Rect) -> None:
        left, top, right, bottom = rect
        self._pen.ring((left - 14, top - 8, right + 14, bottom + 8))

    def line(self, *points: Point) -> None:
        self._pen.line(point for start, end in pairwise(points) for point in between(start, end, 4))
