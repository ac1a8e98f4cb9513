"""The team's marker, and the large sheets that it draws on."""

from random import Random

from PIL import Image

from codesign.media.pen import Pen

BLACK, BLUE, RED = "#23252b", "#1d3fa0", "#c4262e"


def marker_on_sheet(width: int, height: int, rng: Random) -> Pen:
    paper = Image.new("RGB", (2 * width, 2 * height), "#fcfbf7")
    return Pen(paper, rng, BLACK, text_shake=2, print_ink=BLACK, scale=2)
