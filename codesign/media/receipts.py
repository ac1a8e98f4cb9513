"""Till receipts, printed flat. `photos.photograph` puts one on a desk."""

import math
import textwrap
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from random import Random
from typing import Literal

from PIL import Image, ImageDraw

from codesign.media.fonts import handwriting, monospace

_FONT_SIZE = 40
_COLUMN_WIDTH = 24
_ROW_HEIGHT = 52
_MARGIN = 56
_PAPER = (250, 249, 244)
_INK = (38, 38, 44)
_PEN = (24, 44, 140)
_PEN_SPACING = 3  # keeps a decimal point clear of its neighbours
# Interleaved 2 of 5: the widths of each digit's five bars or spaces.
_DIGIT_WIDTHS = ("11331", "31113", "13113", "33111", "11313", "31311", "13311", "11133", "31131", "13131")


@dataclass(frozen=True)
class Text:
    """Printed text, wrapped to the roll. `Text("")` is a blank line."""

    text: str
    _: KW_ONLY
    align: Literal["center", "left"] = "center"
    bold: bool = False
    large: bool = False


@dataclass(frozen=True)
class Pair:
    """A label and its amount. `struck` crosses the amount out in pen; a `PenNote` after it can give the new one."""

    left: str
    right: str
    _: KW_ONLY
    bold: bool = False
    large: bool = False
    struck: bool = False


@dataclass(frozen=True)
class Rule:
    character: str = "-"


@dataclass(frozen=True)
class Barcode:
    digits: str


@dataclass(frozen=True)
class PenNote:
    """One line of ASCII in blue pen, towards the right."""

    text: str


Line = Text | Pair | Rule | Barcode | PenNote


def print_receipt(lines: Sequence[Line], rng: Random, *, columns: int = 32) -> Image.Image:
    """The receipt on a roll `columns` characters wide, torn off at both ends."""
    width = columns * _COLUMN_WIDTH + 2 * _MARGIN
    strips = [_strip(line, width, rng) for line in lines]
    paper = Image.new("RGB", (width, sum(strip.height for strip in strips) + 3 * _MARGIN), _PAPER)
    top = _MARGIN * 3 // 2
    for strip in strips:
        paper.paste(strip, (0, top))
        top += strip.height
    paper.putalpha(_torn_outline(paper.size, rng))
    return paper


def _strip(line: Line, width: int, rng: Random) -> Image.Image:
    columns = (width - 2 * _MARGIN) // _COLUMN_WIDTH
    match line:
        case Text():
            columns = _columns_for(line, columns)
            rows = textwrap.wrap(line.text, columns) if len(line.text) > columns else [line.text]
            return _printed([row.center(columns) if line.align == "center" else row for row in rows], width, line)
        case Pair():
            room = _columns_for(line, columns) - len(line.right)
            if room < 2:
                raise ValueError(f"{line.right!r} does not fit beside its label in {columns} columns.")
            *rows, last = textwrap.wrap(line.left, room - 1) or [""]
            strip = _printed([*rows, last.ljust(room) + line.right], width, line)
            if line.struck:
                _strike_amount(strip, line, len(rows) + 1, rng)
            return strip
        case Rule():
            return _printed([line.character * columns], width, Text(""))
        case Barcode():
            return _barcode(line.digits, width)
        case PenNote():
            return _pen_note(line.text, width, rng)


def _scale(style: Text | Pair) -> float:
    return 4 / 3 if style.large else 1


def _columns_for(style: Text | Pair, columns: int) -> int:
    return int(columns / _scale(style))


def _printed(rows: Sequence[str], width: int, style: Text | Pair) -> Image.Image:
    row_height = round(_ROW_HEIGHT * _scale(style))
    strip = Image.new("RGB", (width, row_height * len(rows)), _PAPER)
    draw, font = ImageDraw.Draw(strip), monospace(round(_FONT_SIZE * _scale(style)))
    for index, row in enumerate(rows):
        for offset in range(3 if style.bold else 1):  # a till makes bold by printing again, a dot to the right
            draw.text((_MARGIN + offset, (index + 0.5) * row_height), row, _INK, font, anchor="lm")
    return strip


def _strike_amount(strip: Image.Image, pair: Pair, row_count: int, rng: Random) -> None:
    right = strip.width - _MARGIN + 12
    left = right - len(pair.right) * _COLUMN_WIDTH * _scale(pair) - 26
    middle = strip.height * (1 - 0.5 / row_count) + 2
    rise, bow = rng.uniform(6, 14), rng.uniform(-3, 3)
    steps = [step / 12 for step in range(13)]
    points = [(left + (right - left) * t, middle + rise * (0.5 - t) + bow * math.sin(math.pi * t)) for t in steps]
    ImageDraw.Draw(strip).line(points, _PEN, width=4, joint="curve")


def _barcode(digits: str, width: int) -> Image.Image:
    even = digits.zfill(len(digits) + len(digits) % 2)
    patterns = [_DIGIT_WIDTHS[int(digit)] for digit in even]
    woven = "".join(
        bar + space
        for pair in zip(patterns[::2], patterns[1::2], strict=True)
        for bar, space in zip(*pair, strict=True)
    )
    widths = [int(units) for units in f"1111{woven}311"]
    unit = min(5, (width - 2 * _MARGIN) // sum(widths))
    strip = Image.new("RGB", (width, 3 * _ROW_HEIGHT), _PAPER)
    left = (width - unit * sum(widths)) // 2
    for index, units in enumerate(widths):
        if index % 2 == 0:
            strip.paste(_INK, (left, 16, left + unit * units, 2 * _ROW_HEIGHT))
        left += unit * units
    ImageDraw.Draw(strip).text((width / 2, 2.5 * _ROW_HEIGHT), even, _INK, monospace(30), anchor="mm")
    return strip


def _pen_note(text: str, width: int, rng: Random) -> Image.Image:
    if not text.isascii():
        raise ValueError(f"The handwriting font has ASCII characters only: {text!r}.")
    spacing = _PEN_SPACING * len(text)
    room = width - 2 * _MARGIN - spacing
    size = min(60, int(60 * room / max(handwriting(60).getlength(text), 1)))
    if size < 36:
        raise ValueError(f"{text!r} is too long for one line of handwriting; split it into several notes.")
    strip = Image.new("RGB", (width, 2 * _ROW_HEIGHT), _PAPER)
    draw, font = ImageDraw.Draw(strip), handwriting(size)
    left = width - _MARGIN - font.getlength(text) - spacing + rng.uniform(-16, 12)
    for character in text:
        draw.text((left, _ROW_HEIGHT + rng.uniform(-1.5, 1.5)), character, _PEN, font, anchor="lm")
        left += font.getlength(character) + _PEN_SPACING
    return strip.rotate(rng.uniform(0.5, 2.5), Image.Resampling.BICUBIC, fillcolor=_PAPER)


def _torn_outline(size: tuple[int, int], rng: Random) -> Image.Image:
    width, height = size
    teeth = [(x, index % 2 * 6) for index, x in enumerate(range(0, width + 8, 8))]
    top = [(x, depth + rng.uniform(0, 3)) for x, depth in teeth]
    bottom = [(x, height - depth - rng.uniform(0, 3)) for x, depth in reversed(teeth)]
    outline = Image.new("L", size)
    ImageDraw.Draw(outline).polygon(top + bottom, fill=255)
    return outline
