from collections.abc import Callable
from pathlib import Path
from random import Random

import pytest
from PIL import Image

from codesign.media.images import viewable_image
from codesign.media.photos import photograph
from codesign.media.receipts import Barcode, Line, Pair, PenNote, Rule, Text, print_receipt

LINES: list[Line] = [
    Text("HARBOR HARDWARE", bold=True, large=True),
    Rule(),
    Pair("Exterior paint, satin white, one gallon", "$46.50"),
    Pair("Brush set", "$12.00", struck=True),
    PenNote("$9.50"),
    Pair("TOTAL", "$58.50", bold=True),
    Barcode("20250314"),
]


def photo(path: Path, seed: int, *, sideways: bool = False) -> Path:
    rng = Random(seed)
    photograph(path, print_receipt(LINES, rng), rng, sideways=sideways)
    return path


def test_sideways_photo_is_small_and_legible_once_righted(tmp_path: Path, ocr: Callable[[Path], str]) -> None:
    stored = photo(tmp_path / "a.jpg", 1, sideways=True)
    assert stored.stat().st_size < 250_000
    assert dict(Image.open(stored).getexif()) == {0x0112: 6}
    (tmp_path / "upright.jpg").write_bytes(viewable_image(stored)[0])
    text = ocr(tmp_path / "upright.jpg")
    assert "HARBOR HARDWARE" in text and "gallon $46.50" in text and "TOTAL $58.50" in text


def test_the_seed_decides_the_photo(tmp_path: Path) -> None:
    first, again, other = (photo(tmp_path / "a.jpg", seed).read_bytes() for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize("struck", [False, True])
def test_only_a_struck_amount_has_blue_ink(struck: bool) -> None:
    paper = print_receipt([Pair("Brush", "$12.00", struck=struck)], Random(0))
    assert any(blue > red + 80 for _, (red, _, blue, _) in paper.getcolors(10_000)) == struck


@pytest.mark.parametrize(
    ("line", "cause"), [(PenNote("€5"), "ASCII"), (PenNote("word " * 20), "too long"), (Pair("a", "9" * 32), "not fit")]
)
def test_what_would_be_illegible_is_refused(line: Line, cause: str) -> None:
    with pytest.raises(ValueError, match=cause):
        print_receipt([line], Random(0))
