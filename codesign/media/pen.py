"""A printed page, marked by hand."""

from itertools import pairwise
from pathlib import Path
from random import Random

from PIL import ImageDraw

from codesign.media._mupdf import MUPDF_LOCK, pymupdf
from codesign.media.fonts import handwriting
from codesign.media.pdfs import page_image

Rect = tuple[float, float, float, float]  # left, top, right, bottom, in the picture's pixels

_DPI = 170
_INK = (22, 44, 150)


class MarkedPage:
    """Page `number` (from 1) of a PDF with a text layer. Give its `picture` to `photos.photograph`."""

    def __init__(self, pdf: Path, number: int, rng: Random) -> None:
        self.picture = page_image(pdf, number, dpi=_DPI)
        self._pdf, self._number, self._rng = pdf, number, rng
        self._pen = ImageDraw.Draw(self.picture)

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

    def write(self, words: str, at: tuple[float, float], *, size: int = 38) -> Rect:
        """`at` is the middle of the left edge."""
        self._pen.text(at, words, _INK, handwriting(size), anchor="lm")
        return self._pen.textbbox(at, words, handwriting(size), anchor="lm")

    def ring(self, rect: Rect) -> None:
        left, top, right, bottom = rect
        self._pen.ellipse((left - 14, top - 8, right + 14, bottom + 8), outline=_INK, width=3)

    def line(self, *points: tuple[float, float]) -> None:
        unsteady = [
            (x + (to_x - x) * step / 4 + self._rng.uniform(-1, 1), y + (to_y - y) * step / 4 + self._rng.uniform(-1, 1))
            for (x, y), (to_x, to_y) in pairwise(points)
            for step in range(5)
        ]
        self._pen.line(unsteady, _INK, width=3, joint="curve")
