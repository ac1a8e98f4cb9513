"""Phone photos of paper lying on a desk."""

import math
from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import NDArray
from PIL import ExifTags, Image, ImageChops, ImageFilter, ImageOps

Size = tuple[int, int]
Field = NDArray[np.float32]

_WOODS = (("#7a5232", "#b58a5a"), ("#a07c50", "#d2b385"), ("#54392a", "#8c6647"), ("#736a60", "#a89d8f"))
_TURN_CLOCKWISE_TO_VIEW = 6


def photograph(path: Path, paper: Image.Image, rng: Random, *, sideways: bool = False, long_side: int = 1600) -> None:
    """Write a JPEG of `paper`, creased and askew under uneven light.

    `sideways` stores the pixels turned, with the EXIF orientation that rights them, as phones do.
    Raise `long_side` for a receipt of more than about 45 lines.
    """
    noise = np.random.default_rng(rng.getrandbits(64))
    short_side = long_side * 3 // 4
    size = (short_side, long_side) if paper.height >= paper.width else (long_side, short_side)
    fitted = ImageOps.contain(paper.convert("RGBA"), (round(size[0] * 0.86), round(size[1] * 0.88)))
    sheet = _in_perspective(_curled(_creased(fitted, rng, noise), rng), size, rng)
    scene = _desk(size, rng, noise)
    scene.paste((20, 14, 10), mask=_shadow(sheet.getchannel("A"), rng))
    scene.paste(sheet, mask=sheet)
    photo = _through_camera(scene, rng, noise)
    exif = Image.Exif()
    if sideways:
        photo = photo.transpose(Image.Transpose.ROTATE_90)
        exif[ExifTags.Base.Orientation] = _TURN_CLOCKWISE_TO_VIEW
    photo.save(path, "JPEG", quality=74, optimize=True, exif=exif)


def _clouds(size: Size, cells: Size, noise: np.random.Generator) -> Field:
    """Smooth noise of about unit spread, with `cells` bumps across and down."""
    coarse = Image.fromarray(noise.standard_normal(cells[::-1], np.float32))
    return np.asarray(coarse.resize(size, Image.Resampling.BICUBIC))


def _axes(size: Size) -> tuple[Field, Field]:
    """Each pixel's x and y, from 0 to 1."""
    return np.linspace(0, 1, size[0], dtype=np.float32)[None, :], np.linspace(0, 1, size[1], dtype=np.float32)[:, None]


def _grey(levels: Field) -> Image.Image:
    return Image.fromarray((levels * 255).clip(0, 255).astype(np.uint8))


def _creased(paper: Image.Image, rng: Random, noise: np.random.Generator) -> Image.Image:
    x, y = _axes(paper.size)
    shade = 0.96 + 0.008 * _clouds(paper.size, (7, 12), noise) + 0.004 * _clouds(paper.size, (40, 70), noise)
    wobble = 0.0012 * _clouds(paper.size, (12, 12), noise)
    folds = [(rng.uniform(0.28, 0.38), 0.04, 0.04), (rng.uniform(0.62, 0.72), 0.04, 0.04)]
    wrinkles = [(rng.random(), 1.2, 0.018) for _ in range(4)]
    for height, max_slope, depth in folds + wrinkles:
        distance = y - height - rng.uniform(-max_slope, max_slope) * (x - 0.5) + wobble
        # One side of a crease faces the light, and the other turns away.
        shade += depth * np.tanh(distance * 400) * np.exp(-np.abs(distance) * 18) * rng.choice((-0.7, 0.7))
    return ImageChops.multiply(paper, _grey(shade).convert("RGBA"))


def _curled(paper: Image.Image, rng: Random) -> Image.Image:
    """Bend the long edges a little, since paper never lies flat."""
    padded = ImageOps.expand(paper, 8)
    width, height = padded.size
    phase, band = rng.uniform(0, math.tau), 32

    def edges(y: int) -> tuple[float, float]:
        return 3 * math.sin(phase + 7 * y / height), width + 3 * math.sin(phase + 1 + 9 * y / height)

    mesh = []
    for top in range(0, height, band):
        bottom = min(top + band, height)
        (top_left, top_right), (bottom_left, bottom_right) = edges(top), edges(bottom)
        quad = (top_left, top, bottom_left, bottom, bottom_right, bottom, top_right, top)
        mesh.append(((0, top, width, bottom), quad))
    return padded.transform(padded.size, Image.Transform.MESH, mesh, Image.Resampling.BILINEAR)


def _in_perspective(paper: Image.Image, size: Size, rng: Random) -> Image.Image:
    angle = math.radians(rng.uniform(0.6, 1.8)) * rng.choice((-1, 1))
    cos, sin = math.cos(angle), math.sin(angle)
    centre_x, centre_y = (side * rng.uniform(0.488, 0.512) for side in size)
    tilt_x, tilt_y = rng.uniform(-0.02, 0.02) / size[0], rng.uniform(0.04, 0.09) / size[1]
    # Pillow wants the map from the photo back to the paper; read these from the last.
    to_paper = (
        np.array([[1, 0, paper.width / 2], [0, 1, paper.height / 2], [0, 0, 1]])
        @ np.array([[cos, -sin, 0], [sin, cos, 0], [tilt_x, tilt_y, 1]])
        @ np.array([[1, 0, -centre_x], [0, 1, -centre_y], [0, 0, 1]])
    )
    coefficients = (to_paper / to_paper[2, 2]).flatten()[:8].tolist()
    return paper.transform(size, Image.Transform.PERSPECTIVE, coefficients, Image.Resampling.BILINEAR)


def _desk(size: Size, rng: Random, noise: np.random.Generator) -> Image.Image:
    half = (size[0] // 2, size[1] // 2)  # a quarter of the work, and the desk is out of focus anyway
    x, y = _axes(half)
    rings = (y + rng.uniform(-0.15, 0.15) * x) * 34 + 0.9 * _clouds(half, (3, 7), noise)
    grain = 0.42 + 0.17 * (rings % 1) + 0.07 * _clouds(half, (3, 24), noise) + 0.07 * _clouds(half, (24, 420), noise)
    return ImageOps.colorize(_grey(grain), *rng.choice(_WOODS)).resize(size, Image.Resampling.BILINEAR)


def _shadow(outline: Image.Image, rng: Random) -> Image.Image:
    shifted = ImageChops.offset(outline, rng.randint(-9, 9), rng.randint(6, 12))
    return shifted.filter(ImageFilter.GaussianBlur(9)).point(lambda level: level * 0.55)


def _through_camera(scene: Image.Image, rng: Random, noise: np.random.Generator) -> Image.Image:
    x, y = _axes((scene.width // 8, scene.height // 8))
    lamp = 1.02 - 0.22 * ((x - rng.uniform(0.2, 0.8)) ** 2 + (y - rng.uniform(0.1, 0.5)) ** 2)
    phone_shadow = 0.11 * np.exp(-((((x - rng.random()) / 0.38) ** 2 + ((y - 1) / 0.24) ** 2) ** 3))
    warmth = rng.uniform(0, 0.05)
    light = Image.merge("RGB", [_grey((lamp - phone_shadow) * (1 - warmth * tint)) for tint in (0, 0.4, 1)])
    lit = ImageChops.multiply(scene, light.resize(scene.size, Image.Resampling.BILINEAR))
    sensor_noise = Image.fromarray(noise.integers(0, 9, scene.size[::-1], np.uint8)).convert("RGB")
    return ImageChops.add(lit.filter(ImageFilter.GaussianBlur(0.6)), sensor_noise, offset=-4)
