import re
from collections.abc import Callable
from pathlib import Path
from random import Random

import pymupdf

from codesign.media.documents import read_document, render_pdf_pages
from codesign.media.pdfs import Letterhead, Section, scan_pages, table, write_pdf


def price_list(path: Path) -> Path:
    prices = table(["Item", "Price"], [[f"Filter {n}", f"${n}.25"] for n in range(30)], numeric=[1])
    sections = [Section(f"<p>Office fee: $4.10<sup>1</sup></p>{prices}", ["Not on Sundays."]), "<p>Freight: $18.40</p>"]
    write_pdf(path, sections, letterhead=Letterhead("Miller & Sons", "12 Dock Road"), footer="Prices in $ – net")
    return path


def test_long_section_runs_on_and_loses_no_row(tmp_path: Path) -> None:
    first, second, third = read_document(price_list(tmp_path / "a.pdf")).split("--- Page ")[1:]
    assert re.findall(r"Filter (\d+) +\$\1\.25", first + second) == [str(n) for n in range(30)]
    assert "Office fee: $4.10¹" in first and "1. Not on Sundays." in second
    assert re.search(r"Miller & Sons.*Freight: \$18\.40.*Prices in \$ – net +Page 3 of 3", third, re.DOTALL)


def test_scanned_page_keeps_its_words_only_as_a_picture(tmp_path: Path, ocr: Callable[[Path], str]) -> None:
    path = price_list(tmp_path / "a.pdf")
    scan_pages(path, [3], Random(0))
    text = read_document(path)
    assert "18.40" not in text and text.count("no text layer") == 1 and "Filter 29" in text
    assert "Freight: $18.40" in ocr(render_pdf_pages(path, tmp_path, dpi=150, pages=[3])[0])
    with pymupdf.open(path) as pdf:
        page_objects = [xref for xref in range(1, pdf.xref_length()) if pdf.xref_get_key(xref, "Type")[1] == "/Page"]
        assert (len(page_objects), pdf.metadata["title"], pdf.metadata["creationDate"]) == (3, "", "")


def test_same_input_gives_the_same_bytes(tmp_path: Path) -> None:
    assert price_list(tmp_path / "a.pdf").read_bytes() == price_list(tmp_path / "b.pdf").read_bytes()
