"""A chart of arrows between products, laid out so that a patient person can follow every one."""

from dataclasses import dataclass
from math import atan2, cos, dist, pi, sin
from pathlib import Path
from random import Random
from textwrap import fill

import numpy as np
from numpy.typing import NDArray

from codesign.media.pen import Point, arrowhead, polar

from ...paper import HEIGHT, WIDTH, cross_out, pen_on_paper, photograph_paper

RADIUS = 84  # of a product's sticker
ARROWS, BOTH_WAYS, DROPPED = 50, 7, 7
_CELL, _BEARINGS = 6, 18

Curve = NDArray[np.float64]


@dataclass(frozen=True)
class Arrow:
    start: str
    end: str
    points: tuple[Point, ...]
    is_both_ways: bool
    crossed_at: int | None  # an index into the points


@dataclass(frozen=True)
class Chart:
    stickers: dict[str, Point]
    arrows: tuple[Arrow, ...]

    def suggested_by(self, name: str) -> list[str]:
        live = [arrow for arrow in self.arrows if arrow.crossed_at is None]
        backward = [arrow.start for arrow in live if arrow.end == name and arrow.is_both_ways]
        return sorted([arrow.end for arrow in live if arrow.start == name] + backward)


class _Room:
    """What is left of the sheet. Lines cross steeply, two at a time, and never near an end."""

    def __init__(self) -> None:
        shape = (WIDTH // _CELL + 20, HEIGHT // _CELL + 20)
        self._barred = np.zeros((*shape, _BEARINGS), bool)
        self._close, self._around = np.zeros(shape, int), np.zeros(shape, int)

    def is_clear(self, end: Point) -> bool:
        return not self._around[int(end[0] // _CELL), int(end[1] // _CELL)]

    def fits(self, curve: Curve) -> bool:
        x, y = _cells(curve)
        return not (self._close[x, y].max() > 1 or self._barred[x, y, _bearings(curve)].any())

    def take(self, curve: Curve) -> None:
        self._close[_cells(curve, 18)] += 1
        self._around[_cells(curve, 36)] += 1
        self._barred[_cells(curve[[0, -1]], 40)] = True
        bearings = _bearings(curve)
        for bearing in set(bearings.tolist()):
            x, y = _cells(curve[bearings == bearing], 24)
            for turn in range(-3, 4):
                self._barred[x, y, (bearing + turn) % _BEARINGS] = True

    def lonely_points(self, curve: Curve) -> list[int]:
        """Where a cross can only be meant for this line."""
        is_alone = self._around[_cells(curve)] == 1
        return [index for index in range(14, len(curve) - 14) if is_alone[index - 1 : index + 2].all()]


def _cells(points: Curve, reach: int = 0) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    steps = range(-reach // _CELL, reach // _CELL + 1)
    disc = np.array([(x, y) for x in steps for y in steps if (x * x + y * y) * _CELL**2 <= reach**2])
    cells = ((points // _CELL).astype(np.int64)[:, None] + disc).reshape(-1, 2)
    return cells[:, 0], cells[:, 1]


def _bearings(curve: Curve) -> NDArray[np.int64]:
    across, down = np.gradient(curve, axis=0).T
    bearings: NDArray[np.int64] = (np.arctan2(down, across) % pi / pi * _BEARINGS).astype(np.int64) % _BEARINGS
    return bearings


def _rim(centre: Point, turn: float) -> Point:
    return polar(centre, RADIUS + 5, turn)


def _curve(start: Point, end: Point, leaving: float, arriving: float) -> Curve:
    span = dist(start, end)
    out, back = (np.array([cos(turn), sin(turn)]) for turn in (leaving, arriving))
    first, last = np.array(_rim(start, leaving)), np.array(_rim(end, arriving + pi))
    pull = (span - 2 * RADIUS) * 0.38
    t = np.linspace(0, 1, int(span / 7))[:, None]
    ends = (1 - t) ** 3 * first + t**3 * last
    curve: Curve = ends + 3 * t * (1 - t) * ((1 - t) * (first + out * pull) + t * (last - back * pull))
    return curve


def lay_out(names: list[str], rng: Random) -> Chart:
    places = [
        (230 + 485 * x + rng.uniform(-60, 60), 330 + 415 * y + rng.uniform(-60, 60)) for x in range(5) for y in range(4)
    ]
    stickers = dict(zip(names, rng.sample(places, len(names)), strict=True))
    room = _Room()
    curves: dict[tuple[str, str], Curve] = {}
    for attempt in range(20_000):
        start, end = rng.sample(names, 2)
        # Long arrows go in first, while there is room for them.
        is_short = dist(stickers[start], stickers[end]) < 1100 - attempt / 6
        if is_short or (start, end) in curves or (end, start) in curves:
            continue
        here, there = stickers[start], stickers[end]
        leaving, arriving = (atan2(there[1] - here[1], there[0] - here[0]) + rng.uniform(-1.1, 1.1) for _ in range(2))
        if not (room.is_clear(_rim(here, leaving)) and room.is_clear(_rim(there, arriving + pi))):
            continue
        curve = _curve(here, there, leaving, arriving)
        if (curve.min(axis=0) < (50, 160)).any() or (curve.max(axis=0) > (WIDTH - 50, HEIGHT - 50)).any():
            continue
        others = np.array([place for name, place in stickers.items() if name not in (start, end)])
        if room.fits(curve) and np.linalg.norm(curve[:, None] - others, axis=2).min() > RADIUS + 34:
            room.take(curve)
            curves[start, end] = curve
        if len(curves) == ARROWS:
            break
    dropped = rng.sample([pair for pair, curve in curves.items() if room.lonely_points(curve)], DROPPED)
    both_ways = rng.sample(list(curves), BOTH_WAYS)
    arrows = (
        Arrow(
            *pair,
            points=tuple((x, y) for x, y in curve.tolist()),
            is_both_ways=pair in both_ways,
            crossed_at=rng.choice(room.lonely_points(curve)) if pair in dropped else None,
        )
        for pair, curve in curves.items()
    )
    return Chart(stickers, tuple(arrows))


def photograph_chart(path: Path, chart: Chart, rng: Random) -> None:
    pen = pen_on_paper(rng)
    pen.write("What goes with what  -  Jo, October", (90, 85), 60)
    for name, (x, y) in chart.stickers.items():
        pen.draw.circle((x, y), RADIUS, "#ffe9a3", "#c9a94a", 2)
        pen.print(fill(name, 11), (x, y), 23, "mm")
    for arrow in chart.arrows:
        points = arrow.points
        pen.line([*points[:-1:2], points[-1]], shake=0.5)
        pen.line(arrowhead(points[-4], points[-1], 26))
        if arrow.is_both_ways:
            pen.line(arrowhead(points[3], points[0], 26))
        if arrow.crossed_at is not None:
            (x, y), (next_x, next_y) = points[arrow.crossed_at : arrow.crossed_at + 2]
            cross_out(pen, (x, y), 22, atan2(next_y - y, next_x - x))
    photograph_paper(path, pen)
