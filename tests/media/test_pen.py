from random import Random

import pytest
from PIL import Image

from codesign.media.pdfs import write_pdf
from codesign.media.pen import MarkedPage, Pen, arrowhead, between, cross, zigzag

LINE = [(10, 20), (90, 20)]


def blank_pen(seed=0, scale=1, **style):
    return Pen(Image.new("L", (100 * scale, 60 * scale)), Random(seed), 255, scale=scale, **style)


def test_a_steady_line_takes_nothing_from_the_rng():
    pen = blank_pen(shake=2)
    pen.line(LINE, shake=0)
    assert pen.picture().getbbox() == (10, 19, 91, 22)
    assert pen.rng.getstate() == Random(0).getstate()


def test_a_shaky_line_depends_only_on_the_rng():
    pens = [blank_pen(seed, shake=4) for seed in (1, 1, 2)]
    for pen in pens:
        pen.line(LINE)
    assert pens[0].picture() == pens[1].picture() != pens[2].picture()


def test_an_ink_of_zero_overrides_the_pens_own():
    pen = blank_pen()
    pen.line(LINE, 0)
    assert pen.picture().getbbox() is None


@pytest.mark.parametrize(
    "mark",
    [
        lambda pen: pen.line(LINE),
        lambda pen: pen.stroke(LINE),
        lambda pen: pen.ring((10, 10, 60, 40)),
        lambda pen: pen.fill([*LINE, (50, 50)], 255),
        lambda pen: pen.write("Hi", (20, 30), 24),
        lambda pen: pen.print("Hi", (20, 30), 24),
    ],
)
def test_scale_moves_no_mark(mark):
    plain, smooth = (blank_pen(scale=scale, print_ink=255) for scale in (1, 2))
    mark(plain)
    mark(smooth)
    assert smooth.picture().getbbox() == pytest.approx(plain.picture().getbbox(), abs=2)


def test_shapes():
    def rounded(points):
        return [(round(x), round(y)) for x, y in points]

    assert between((0, 0), (4, 2), 2) == [(0, 0), (2, 1), (4, 2)]
    assert zigzag([0, 5, 10], 20, 3) == [(0, 23), (5, 17), (10, 23)]
    assert rounded(arrowhead((0, 0), (50, 0), 10)) == [(41, 4), (50, 0), (41, -4)]
    assert [rounded(line) for line in cross((0, 0), 14)] == [[(-10, -10), (10, 10)], [(-10, 10), (10, -10)]]


def test_a_marked_page_is_written_on_where_it_says(tmp_path):
    write_pdf(tmp_path / "page.pdf", ["<p>Adults pay ten</p>"])
    page = MarkedPage(tmp_path / "page.pdf", 1, Random(0))
    before, (_, _, right, bottom) = page.picture.copy(), page.find("ten")
    written = page.write("twelve", (right + 40, bottom))
    assert page.picture.crop(written) != before.crop(written)
    with pytest.raises(LookupError, match="not printed"):
        page.find("twelve")
