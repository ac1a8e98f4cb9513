from collections.abc import Callable
from pathlib import Path

import pytest
from PIL import Image

from codesign.errors import UsageError
from codesign.media.audio import speech_wav
from codesign.media.documents import read_document, render_pdf_pages
from codesign.media.frames import sample_frames
from codesign.media.images import viewable_image
from support.media import write_film, write_invoice, write_photo, write_tone, write_workbook

READERS: dict[str, Callable[[Path], object]] = {
    "text.pdf": read_document,
    "a.docx": read_document,
    "a.xlsx": read_document,
    "pages.pdf": lambda path: render_pdf_pages(path, path.parent / "out"),
    "a.jpg": viewable_image,
    "a.mp4": lambda path: sample_frames(path, path.parent / "out"),
    "a.txt": lambda path: sample_frames(path, path.parent / "out"),
    "a.m4a": speech_wav,
}
DEFECTS: dict[str, Callable[[Path], object]] = {
    "missing": lambda path: None,
    "folder": Path.mkdir,
    "empty": Path.touch,
    "prose": lambda path: path.write_text("Not what its name says.\n" * 200),
    "binary": lambda path: path.write_bytes(bytes(range(256)) * 8),
    "other format": lambda path: Image.new("RGB", (9, 9)).save(path, "PDF" if path.suffix == ".jpg" else "PNG"),
}


def assert_refused(path: Path, read: Callable[[Path], object]) -> None:
    with pytest.raises(UsageError) as refusal:
        read(path)
    assert str(refusal.value).startswith(f"{path}: ") and "\n" not in str(refusal.value)


@pytest.mark.parametrize("defect", DEFECTS)
@pytest.mark.parametrize("name", READERS)
def test_one_line_names_the_file(tmp_path: Path, capfd: pytest.CaptureFixture[str], name: str, defect: str) -> None:
    DEFECTS[defect](tmp_path / name)
    assert_refused(tmp_path / name, READERS[name])
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("real", "name"),
    [
        ("AzureInterior.pdf", "text.pdf"),
        ("test.xlsx", "a.xlsx"),
        ("Landscape_6.jpg", "a.jpg"),
        ("friday.mp4", "a.mp4"),
        ("count.m4a", "a.m4a"),
    ],
)
def test_real_files_cut_short(real_media: Path, tmp_path: Path, real: str, name: str) -> None:
    (tmp_path / name).write_bytes((real_media / real).read_bytes()[:300])
    assert_refused(tmp_path / name, READERS[name])


@pytest.mark.parametrize(
    ("write", "name"),
    [
        (write_invoice, "text.pdf"),
        (write_workbook, "a.xlsx"),
        (write_photo, "a.jpg"),
        (write_film, "a.mp4"),
        (write_tone, "a.m4a"),
    ],
)
def test_generated_files_cut_short(tmp_path: Path, write: Callable[[Path], Path], name: str) -> None:
    path = write(tmp_path / name)
    assert READERS[name](path)
    path.write_bytes(path.read_bytes()[:150])
    assert_refused(path, READERS[name])


def test_a_generated_picture_is_not_a_document(tmp_path: Path) -> None:
    assert_refused(write_photo(tmp_path / "a.jpg"), read_document)


def test_a_picture_is_not_a_document(real_media: Path) -> None:
    assert_refused(real_media / "Landscape_6.jpg", read_document)
