"""The shop's ballpoint, and the large sheets that it marks."""

from pathlib import Path
from random import Random

from PIL import Image

from codesign.media.pen import Pen, Point, cross
from codesign.media.photos import photograph

WIDTH, HEIGHT = 2400, 1800
BLUE, RED, BLACK, GREY = "#182c96", "#d0241c", "#222222", "#b4b4b4"


def pen_on_paper(rng: Random) -> Pen:
    paper = Image.new("RGB", (WIDTH, HEIGHT), "#fdfcf7")
    return Pen(paper, rng, BLUE, width=4, shake=1.2, text_outline=0.5, print_ink=BLACK)


def cross_out(pen: Pen, centre: Point, reach: float, tilt_radians: float = 0) -> None:
    for line in cross(centre, reach, tilt_radians):
        pen.line(line, RED)


def photograph_paper(path: Path, pen: Pen) -> None:
    photograph(path, pen.paper, pen.rng, long_side=2800)
