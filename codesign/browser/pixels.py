"""Measuring pictures, so that SVG, canvas and plain boxes are judged alike."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor, ImageFilter

COLOUR_TOLERANCE = 14
THINNEST_BAR_PX = 7
WIDEST_CROSSING_PX = 16
THICKEST_AXIS_PX = 2  # which the bars stand on, and which adds to each alike


def count_colour(picture: Image.Image, colour: str) -> int:
    difference = np.abs(np.asarray(picture.convert("RGB"), dtype=int) - ImageColor.getrgb(colour)[:3])
    return int((difference.max(axis=2) <= COLOUR_TOLERANCE).sum())


def bar_heights(picture: Image.Image) -> list[int]:
    """Of the upright bars, left to right. Text and grid lines are too thin to count."""
    pixels = np.asarray(picture.convert("RGB"), dtype=int)
    paper = np.median(np.concatenate([pixels[0], pixels[:, 0], pixels[:, -1]]), axis=0)
    inked = Image.fromarray((np.abs(pixels - paper).max(axis=2) > 24).astype(np.uint8) * 255)
    solid = inked.filter(ImageFilter.MinFilter(THINNEST_BAR_PX)).filter(ImageFilter.MaxFilter(THINNEST_BAR_PX))
    rows = np.asarray(solid) > 0
    widths = rows.sum(axis=1)
    widest = len(widths) - 1 - int(np.argmax(widths[::-1]))  # near the foot, where every bar is and no legend
    foot = widest + int(np.argmin(np.append(widths[widest:], 0) > 0))
    columns = _standing(rows[:foot][::-1])
    edges = np.flatnonzero(np.diff(np.concatenate([[0], columns > 0, [0]])))
    return [int(np.median(columns[start:end])) for start, end in zip(edges[::2], edges[1::2], strict=True)]


def _standing(upwards: NDArray[np.bool_]) -> NDArray[np.int_]:
    """The height of what stands at the foot of each column of pixels. Words or a grid line may cross it."""
    heights = np.zeros(upwards.shape[1], dtype=int)
    for level, row in enumerate(upwards, start=1):
        heights[row & (level - heights <= WIDEST_CROSSING_PX)] = level
    return heights


def are_proportional(heights: Sequence[int], values: Sequence[float]) -> bool:
    """Within two pixels. Bars too low to be told from a line are not looked for."""
    if not heights or max(values, default=0) <= 0:
        return False
    return any(_fit([each - axis for each in heights], values) for axis in range(THICKEST_AXIS_PX + 1))


def _fit(heights: Sequence[int], values: Sequence[float]) -> bool:
    scaled = [value * max(heights) / max(values) for value in values]
    expected = [height for height in scaled if height >= THINNEST_BAR_PX]
    return len(expected) == len(heights) and all(abs(a - b) <= 2 for a, b in zip(expected, heights, strict=True))
