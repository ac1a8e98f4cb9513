"""The office wall, and a phone's walk along it."""

import math
from fractions import Fraction
from pathlib import Path
from random import Random

import av
from PIL import Image, ImageChops, ImageDraw

from codesign.media.pen import Pen, Point, arrowhead, between, zigzag

from ...hours_page import WEEKDAYS
from ...timetable import PEOPLE
from .rota import HALF_HOURS, Bar, Sheet

HIGHLIGHTERS = {"green": (140, 235, 130), "orange": (255, 180, 100)}
PAPER, PRINT, INK = (250, 249, 244), (35, 35, 40), (24, 40, 140)
LEFT_PX, TOP_PX, STEP_PX, ROW_PX = 110, 118, 44, 68
FRAME, FRAME_RATE, SECONDS = (1280, 720), 12, 23


def film(path: Path, sheets: tuple[Sheet, ...], teaching: str, rng: Random) -> None:
    (preparing,) = set(HIGHLIGHTERS) - {teaching}
    colours = {
        "teaching": HIGHLIGHTERS[teaching],
        "scribbled": HIGHLIGHTERS[teaching],
        "preparing": HIGHLIGHTERS[preparing],
    }
    wall = _pinned_up([_key(colours, rng), *(_sheet(each, colours, rng) for each in sheets)], rng)
    with av.open(str(path.absolute()), "w", format="mp4", container_options={"movflags": "+faststart"}) as mp4:
        video = mp4.add_stream("libx264", rate=FRAME_RATE, options={"crf": "23", "preset": "veryfast", "bf": "0"})
        video.codec_context.width, video.codec_context.height = FRAME
        video.codec_context.thread_count = 1
        for index in range(SECONDS * FRAME_RATE):
            frame = av.VideoFrame.from_image(_view(wall, index / FRAME_RATE))  # type: ignore[no-untyped-call]
            frame.pts, frame.time_base = index, Fraction(1, FRAME_RATE)
            mp4.mux(video.encode(frame))
        mp4.mux(video.encode(None))


def _view(wall: Image.Image, second: float) -> Image.Image:
    """Held for a moment at each end, swaying all the way."""
    progress = min(max((second - 1.5) / (SECONDS - 2.5), 0), 1)
    x = FRAME[0] / 2 + 40 + (wall.width - FRAME[0] - 80) * progress
    y = wall.height / 2 + 7 * math.sin(second * 2.1)
    roll = 0.014 * math.sin(second * 0.8)
    cos, sin = math.cos(roll), math.sin(roll)
    left, top = x - cos * FRAME[0] / 2 + sin * FRAME[1] / 2, y - sin * FRAME[0] / 2 - cos * FRAME[1] / 2
    return wall.transform(FRAME, Image.Transform.AFFINE, (cos, -sin, left, sin, cos, top), Image.Resampling.BILINEAR)


def _pinned_up(papers: list[Image.Image], rng: Random) -> Image.Image:
    wall = Image.new("RGB", (sum(paper.width + 50 for paper in papers) + 130, 840), (178, 190, 186))
    left = 80
    for paper in papers:
        askew = paper.convert("RGBA").rotate(rng.uniform(-1, 1), Image.Resampling.BICUBIC, expand=True)
        top = (wall.height - askew.height) // 2 + rng.randint(-6, 6)
        wall.paste((135, 145, 143), (left + 5, top + 6), askew)
        wall.paste(askew, (left, top), askew)
        for x in (left + 22, left + askew.width - 22):
            ImageDraw.Draw(wall).circle((x, top + 32), 8, (190, 50, 50), (120, 30, 30))
        left += paper.width + 50
    light = Image.new("L", (14, 3))
    light.putdata([rng.randint(222, 255) for _ in range(42)])
    return ImageChops.multiply(wall, light.resize(wall.size, Image.Resampling.BICUBIC).convert("RGB"))


def _key(colours: dict[str, tuple[int, int, int]], rng: Random) -> Image.Image:
    paper = Image.new("RGB", (620, 560), PAPER)
    pen = Pen(paper, rng, INK, print_ink=PRINT)
    pen.print("SUMMER HOURS: KEY", (50, 30), 32, "la")
    meanings = ("teaching", "preparing, no lessons", "scribbled out: ignore", "moves to the arrow's\nday, same times")
    for row, (kind, words) in enumerate(zip(("teaching", "preparing", "scribbled", "teaching"), meanings, strict=True)):
        _highlight(paper, 40, 200, 120 + row * 75, colours[kind], rng)
        pen.write(words, (235, 102 + row * 75), 30, anchor="la")
    _scribble(pen, 40, 200, 270)
    _arrow(pen, (120, 345), (120, 420), 20)
    _ditto(pen, (120, 490))
    pen.write("same as the day above", (235, 472), 30, anchor="la")
    return paper


def _sheet(sheet: Sheet, colours: dict[str, tuple[int, int, int]], rng: Random) -> Image.Image:
    right, bottom = LEFT_PX + HALF_HOURS * STEP_PX, TOP_PX + 7 * ROW_PX
    paper = Image.new("RGB", (right + 50, bottom + 24), PAPER)
    pen = Pen(paper, rng, INK, print_ink=PRINT)
    title = f"{PEOPLE[sheet.tutor].name}   starts {sheet.starts_on.day} {sheet.starts_on:%B}"
    pen.print(title, (60, 16), 34, "la")
    for step in range(HALF_HOURS + 1):
        x = LEFT_PX + step * STEP_PX
        pen.draw.line((x, TOP_PX - (7 if step % 2 else 14), x, TOP_PX), PRINT, 2)
        if step % 2 == 0:
            pen.draw.line((x, TOP_PX, x, bottom), (185, 190, 200), 2)
            pen.print(str(sheet.first_hour + step // 2), (x, TOP_PX - 28), 22, "mm")
    for weekday, name in enumerate(WEEKDAYS):
        pen.print(name[:3], (30, _middle(weekday)), 26)
        pen.draw.line((20, TOP_PX + weekday * ROW_PX, right, TOP_PX + weekday * ROW_PX), (205, 208, 215), 2)
    for bar in sheet.bars:
        _highlight(paper, *_ends(bar), _middle(bar.weekday), colours[bar.kind], rng)
    for bar in sheet.bars:
        if bar.kind == "scribbled":
            _scribble(pen, *_ends(bar), _middle(bar.weekday))
        elif bar.moved_to is not None:
            x = sum(_ends(bar)) // 2
            _arrow(pen, (x, _middle(bar.weekday)), (x, _middle(bar.moved_to)), rng.choice((-45, 45)))
    _ditto(pen, (LEFT_PX + 15 * STEP_PX, _middle(sheet.ditto)))
    return paper


def _middle(weekday: int) -> float:
    return TOP_PX + (weekday + 0.5) * ROW_PX


def _ends(bar: Bar) -> tuple[int, int]:
    return LEFT_PX + bar.start * STEP_PX, LEFT_PX + bar.end * STEP_PX


def _highlight(paper: Image.Image, left: int, right: int, y: float, colour: tuple[int, int, int], rng: Random) -> None:
    """The ruled lines show through, and each end is within 4 px of its time."""
    stroke = Image.new("RGB", (right - left + 12, 56), "white")
    start, end = 6 + rng.uniform(-2, 2), right - left + 6 + rng.uniform(-2, 2)
    rise, fall = rng.uniform(-4, 4), rng.uniform(-4, 4)
    corners = [(start + 2, 13 + rise), (end + 2, 13 + fall), (end - 2, 43 + fall), (start - 2, 43 + rise)]
    ImageDraw.Draw(stroke).polygon(corners, colour)
    box = (left - 6, round(y) - 28, right + 6, round(y) + 28)
    paper.paste(ImageChops.multiply(paper.crop(box), stroke), box)


def _scribble(pen: Pen, left: int, right: int, y: float) -> None:
    pen.line(zigzag(range(left, right, 13), y, 14), shake=4)


def _arrow(pen: Pen, start: Point, end: Point, bow: float) -> None:
    points = [(x + bow * math.sin(math.pi * step / 20), y) for step, (x, y) in enumerate(between(start, end, 20))]
    pen.line(points)
    pen.draw.circle(start, 6, INK)
    pen.line(arrowhead(points[-3], end, 20, 0.5), width=4)


def _ditto(pen: Pen, at: Point) -> None:
    x, y = at
    for side in (-1, 1):
        pen.line([(x + side * 7 + 3, y - 13), (x + side * 7 - 3, y + 11)], width=4)
        pen.line([(x + side * 26, y), (x + side * 75, y + side)])
