"""A flip-chart sheet of arrows. Each is tried against the rest, so that a patient reader can follow them all."""

import cmath
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from textwrap import fill

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from codesign.media.pen import Pen, Point, arrowhead, box, cross

Points = NDArray[np.complex128]

SIZE = (2500, 1850)
HALF_WIDTH, HALF_HEIGHT = 92, 56  # of a sticky note
STEP_PX = 9
NEAR_PX = 27  # lines this close must be crossing
STEEPEST_COSINE = math.cos(math.radians(38))
END_STEPS = 5  # nothing comes near an arrow's head or tail
INK, RED = (24, 40, 110), (205, 30, 35)


@dataclass(frozen=True)
class Arrow:
    start: str
    end: str
    bends: tuple[complex, complex]


def scatter(titles: Sequence[str], rng: Random) -> dict[str, complex]:
    spots = [complex(215 + 412 * across, 300 + 440 * down) for across in range(6) for down in range(4)]
    return {
        title: spot + complex(rng.uniform(-55, 55), rng.uniform(-70, 70))
        for title, spot in zip(titles, rng.sample(spots, len(titles)), strict=True)
    }


def _on_note(points: Points, centre: complex | Points, margin: float) -> NDArray[np.bool_]:
    offset = points - centre
    return (np.abs(offset.real) < HALF_WIDTH + margin) & (np.abs(offset.imag) < HALF_HEIGHT + margin)


def _trace(arrow: Arrow, notes: Mapping[str, complex]) -> Points:
    """Evenly spaced, from the edge of one note to the edge of the other."""
    start, end, (first, second) = notes[arrow.start], notes[arrow.end], arrow.bends
    t = np.linspace(0, 1, 40)
    curve = (1 - t) ** 3 * start + 3 * (1 - t) ** 2 * t * first + 3 * (1 - t) * t**2 * second + t**3 * end
    along = np.concatenate(([0], np.cumsum(np.abs(np.diff(curve)))))
    points: Points = np.interp(np.arange(0, along[-1], STEP_PX), along, curve)
    return points[~(_on_note(points, start, 3) | _on_note(points, end, 3))]


class Layout:
    def __init__(self, notes: Mapping[str, complex]) -> None:
        self._notes = notes
        self._points: Points = np.empty(0, complex)
        self._headings: Points = np.empty(0, complex)
        self._reserved: NDArray[np.bool_] = np.empty(0, bool)  # ends and crossings

    def try_arrow(self, start: str, end: str, rng: Random) -> Arrow | None:
        tail, span = self._notes[start], self._notes[end] - self._notes[start]
        first, second = (tail + span * complex(share, rng.uniform(-0.42, 0.42)) for share in (0.3, 0.7))
        arrow = Arrow(start, end, (first, second))
        points = _trace(arrow, self._notes)
        others = np.array([centre for title, centre in self._notes.items() if title not in (start, end)])
        is_on_sheet = (points.real > 40) & (points.real < SIZE[0] - 40) & (abs(points.imag - 975) < 830)
        if len(points) < 18 or not is_on_sheet.all() or _on_note(points[:, None], others, 34).any():
            return None
        headings = np.gradient(points)
        headings /= np.abs(headings)
        reserved = np.ones(len(points), bool)
        reserved[END_STEPS:-END_STEPS] = False
        if (np.abs(points[[0, -1], None] - self._points) < NEAR_PX).any():  # the commonest fault, found cheaply
            return None
        gaps = np.abs(points[:, None] - self._points)
        mine, theirs = np.nonzero(gaps < NEAR_PX)
        is_shallow = np.abs((headings[mine] * self._headings[theirs].conj()).real) > STEEPEST_COSINE
        if is_shallow.any() or reserved[mine].any() or self._reserved[theirs].any():
            return None
        reserved |= (gaps < 0.8 * STEP_PX).any(axis=1)
        self._points = np.concatenate((self._points, points))
        self._headings = np.concatenate((self._headings, headings))
        self._reserved = np.concatenate((self._reserved, reserved))
        return arrow


def draw_sheet(
    notes: Mapping[str, complex], arrows: Sequence[Arrow], dropped: Sequence[Arrow], rng: Random
) -> Image.Image:
    pen = Pen(Image.new("RGB", (SIZE[0] * 2, SIZE[1] * 2), (250, 250, 246)), rng, INK, width=4.5, scale=2)
    pen.write("What to hear before what", (70, 35), 60, anchor="la")
    pen.write("first", (1250, 70), 40, anchor="rm")
    pen.line([(1265, 70), (1360, 70), (1340, 60), (1360, 70), (1340, 80)])
    pen.write("later", (1375, 70), 40)
    pen.write("red X = forget that arrow", (1750, 50), 40, RED, "la")
    for title, centre in notes.items():
        pen.fill(box(_xy(centre + 2.5 + 3.5j), HALF_WIDTH, HALF_HEIGHT), (205, 203, 195))
        pen.fill(box(_xy(centre), HALF_WIDTH, HALF_HEIGHT), rng.choice(("#fdf08a", "#fbe97c", "#fff3a0")))
        pen.write(fill(title, 11), _xy(centre), 31, (25, 25, 30), "mm")
    lines = {arrow: _trace(arrow, notes) for arrow in (*arrows, *dropped)}
    for points in lines.values():
        pen.line(map(_xy, points + 0.9j * np.sin(np.arange(len(points)) / 2.3 + rng.uniform(0, 6))))
        pen.line(arrowhead(_xy(points[-4]), _xy(points[-1]), 27))
    for arrow in dropped:
        points = lines[arrow]
        rest = np.concatenate([line for other, line in lines.items() if other != arrow])
        at = 5 + int(np.abs(points[5:-6, None] - rest).min(axis=1).argmax())  # where no other line could be meant
        for arm in cross(_xy(points[at]), 22, cmath.phase(points[at + 1] - points[at])):
            pen.line(arm, RED)
    return pen.picture()


def _xy(point: complex) -> Point:
    return point.real, point.imag
