from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from codesign.media.images import viewable_image
from support.media import CORNER_COLOURS, write_photo


def test_real_sideways_photo_comes_upright_and_smaller(real_media: Path) -> None:
    content, mime = viewable_image(real_media / "Landscape_6.jpg", max_side=900)
    image = Image.open(BytesIO(content))
    assert (mime, image.size, dict(image.getexif())) == ("image/jpeg", (900, 600), {})


@pytest.mark.parametrize("orientation", range(2, 9))
def test_turned_or_mirrored_photo_comes_upright_and_smaller(tmp_path: Path, orientation: int) -> None:
    content, mime = viewable_image(write_photo(tmp_path / "a.jpg", orientation), max_side=90)
    image = Image.open(BytesIO(content))
    assert (mime, image.size, dict(image.getexif())) == ("image/jpeg", (90, 60), {})
    corners = [image.getpixel((x, y)) for y in (10, 50) for x in (10, 80)]
    assert corners == [pytest.approx(each, abs=10) for each in CORNER_COLOURS]


@pytest.mark.parametrize(("ink", "backdrop"), [((0, 0, 0), (255, 255, 255)), ((255, 255, 255), (105, 105, 105))])
def test_transparent_logo_stays_visible(tmp_path: Path, ink: tuple[int, ...], backdrop: tuple[int, ...]) -> None:
    logo = Image.new("RGBA", (2, 1))
    logo.putpixel((0, 0), (*ink, 255))
    logo.save(tmp_path / "logo.png")
    content, mime = viewable_image(tmp_path / "logo.png")
    image = Image.open(BytesIO(content))
    assert (mime, image.getpixel((0, 0)), image.getpixel((1, 0))) == ("image/png", ink, backdrop)


def test_sixteen_bit_grey_is_scaled(tmp_path: Path) -> None:
    Image.new("I;16", (4, 4), 100 * 257).save(tmp_path / "scan.png")
    assert Image.open(BytesIO(viewable_image(tmp_path / "scan.png")[0])).getpixel((0, 0)) == (100, 100, 100)
