"""A flip-chart sheet of sticky notes and crossing arrows, laid out so that each can be followed."""

import textwrap
from dataclasses import dataclass
from random import Random

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from codesign.media.pen import Pen, Point, arrowhead, box, cross

from ...cards import DONE, SEED
from ...marker import BLACK, BLUE, RED, marker_on_sheet

NOTES = (112, 114, 115, 116, 118, 119, 121, 122, 124, 130, 135, 136, 137)
_WIDTH, _HEIGHT = 2600, 1900
_HALF = np.array([104, 72])  # of a note
_MOST_ARROWS, _CROSSED_OUT = 50, 8

Curve = NDArray[np.float64]


@dataclass(frozen=True)
class Arrow:
    first: int
    then: int
    path: tuple[Point, ...]
    crossed_at: int | None  # a point of the path


@dataclass(frozen=True)
class Drawing:
    notes: dict[int, Point]
    arrows: tuple[Arrow, ...]


def lay_out(rng: Random) -> Drawing:
    rows = ((330, (260, 950, 1650, 2340)), (980, (200, 750, 1300, 1850, 2400)), (1600, (260, 950, 1650, 2340)))
    spots = [(x + rng.uniform(-50, 50), y + rng.uniform(-60, 60)) for y, xs in rows for x in xs]
    notes = dict(zip(rng.sample(NOTES, len(NOTES)), spots, strict=True))
    # Arrows only run down this order, so there is no loop, and no finished card waits.
    order = sorted(rng.sample(NOTES, len(NOTES)), key=lambda number: SEED[number].column != DONE)
    pairs = [(a, b) for at, a in enumerate(order) for b in order[at + 1 :] if SEED[b].column != DONE]
    pairs.sort(key=lambda pair: rng.random() - 0.5 * (_span(notes, *pair) > 900))
    curves: dict[tuple[int, int], Curve] = {}
    for first, then in pairs:
        for _ in range(24 * (len(curves) < _MOST_ARROWS)):
            curve = _curve(notes[first], notes[then], rng)
            if _avoids_notes(curve, notes, (first, then)) and all(_is_clear(curve, each) for each in curves.values()):
                curves[first, then] = curve
                break
    clearings = {pair: at for pair in curves if (at := _clearing(pair, curves))}
    crossed = rng.sample(list(clearings), min(_CROSSED_OUT, len(clearings)))
    arrows = (
        Arrow(*pair, tuple((x, y) for x, y in curve.tolist()), clearings[pair] if pair in crossed else None)
        for pair, curve in curves.items()
    )
    return Drawing(notes, tuple(arrows))


def draw(drawing: Drawing, flag: str, rng: Random) -> Image.Image:
    pen = marker_on_sheet(_WIDTH, _HEIGHT, rng)
    pen.write("What waits on what", (70, 70), 62)
    pen.write("do this first", (1000, 70), 40)
    _arrow(pen, ((1290, 72), (1360, 72), (1430, 72)), BLUE)
    pen.write("then this", (1450, 70), 40)
    _cross(pen, (1860, 70))
    pen.write("= forget that arrow", (1900, 70), 40)
    pen.print(f"Agreed wording for the flag: {flag}", (80, _HEIGHT - 60), 40)
    for number, (x, y) in drawing.notes.items():
        pen.fill([pen.near(corner, 3) for corner in box((x, y), *_HALF)], rng.choice(("#fbe77e", "#fcd9a0")))
        pen.write(SEED[number].ref, (x, y - 34), 46, anchor="mm")
        for line, words in enumerate(textwrap.wrap(SEED[number].title, 15, max_lines=2, placeholder="...")):
            pen.write(words, (x, y + 12 + 28 * line), 22, anchor="mm")
    for arrow in drawing.arrows:
        _arrow(pen, arrow.path, BLACK)
        if arrow.crossed_at:
            _cross(pen, arrow.path[arrow.crossed_at])
    return pen.picture()


def _span(notes: dict[int, Point], one: int, other: int) -> float:
    return float(np.hypot(*np.subtract(notes[one], notes[other])))


def _curve(start: Point, end: Point, rng: Random) -> Curve:
    """A Bezier curve from the edge of one note to the edge of the other, with a point about every 10 px."""
    a, d = np.array(start), np.array(end)
    across = (d - a)[::-1] * (1, -1)
    b, c = (a + (d - a) * along + across * rng.uniform(-0.45, 0.45) for along in (0.28, 0.72))
    t = np.linspace(0, 1, int(np.hypot(*across) / 9))[:, None]
    curve = (1 - t) ** 3 * a + 3 * t * (1 - t) ** 2 * b + 3 * t**2 * (1 - t) * c + t**3 * d
    outside: Curve = curve[(abs(curve - a) > _HALF + 6).any(1) & (abs(curve - d) > _HALF + 8).any(1)]
    return outside


def _avoids_notes(curve: Curve, notes: dict[int, Point], own: tuple[int, int]) -> bool:
    on_sheet = ((curve > (40, 150)) & (curve < (_WIDTH - 40, _HEIGHT - 120))).all()
    others = np.array([at for number, at in notes.items() if number not in own])
    return bool(on_sheet and (abs(curve[:, None] - others) > _HALF + 50).any(2).all())


def _gaps(one: Curve, other: Curve) -> Curve:
    gaps: Curve = np.hypot(one[:, :1] - other[:, 0], one[:, 1:] - other[:, 1])
    return gaps


def _is_clear(one: Curve, other: Curve) -> bool:
    """They come close only to cross, at 35 degrees or more and away from their ends."""
    gaps = _gaps(one, other)
    if min(gaps[[0, -3, -1]].min(), gaps[:, [0, -3, -1]].min()) < 32:
        return False
    near_one, near_other = np.nonzero(gaps < 22)
    if not near_one.size:
        return True
    a, b = (np.arctan2(*np.gradient(curve, axis=0).T) for curve in (one, other))
    return bool((abs(np.sin(a[near_one] - b[near_other])) > 0.57).all())


def _clearing(pair: tuple[int, int], curves: dict[tuple[int, int], Curve]) -> int | None:
    """Where a cross could be on no other arrow."""
    room = _gaps(curves[pair], np.vstack([each for other, each in curves.items() if other != pair])).min(1)[7:-9]
    return 7 + int(room.argmax()) if room.size and room.max() > 55 else None


def _arrow(pen: Pen, path: tuple[Point, ...], ink: str) -> None:
    pen.line(path, ink, 4, shake=0.5)
    pen.stroke(arrowhead(path[-3], path[-1], 29), ink, 5)


def _cross(pen: Pen, at: Point) -> None:
    for line in cross(at, 27):
        pen.stroke(line, RED, 7)
