import re
from datetime import datetime
from pathlib import Path

import docx
import openpyxl
import pymupdf
import pytest
from docx.oxml import OxmlElement
from openpyxl.comments import Comment
from PIL import Image

from codesign.errors import UsageError
from codesign.media.documents import read_document, render_pdf_pages
from support.media import write_invoice, write_receipt, write_workbook


def write_pdf(path: Path, *page_texts: str, **save_options: object) -> Path:
    with pymupdf.open() as pdf:
        for text in page_texts:
            pdf.new_page(width=360, height=720).insert_text((20, 40), text)
        pdf.save(path, **save_options)
    return path


def test_real_invoice_keeps_each_row_on_a_line(real_media: Path) -> None:
    text = read_document(real_media / "AzureInterior.pdf")
    assert "Invoice INV/2023/03/0008" in text
    assert re.search(r"Office Chair +1\.00 Units +70\.00 .* \$ 70\.00\n", text)
    assert re.search(r"Total +\$ 279\.84", text)


def test_real_receipt(real_media: Path) -> None:
    assert "TOTAL $821.14" in read_document(real_media / "retail-receipt.pdf")


def test_real_workbook(real_media: Path) -> None:
    text = read_document(real_media / "test.xlsx")
    assert text.count("--- Sheet: ") == 2
    assert "\n2: 89 | 82 | 100 | 12\n" in text


def test_invoice_drawn_by_columns_keeps_each_row_on_a_line(tmp_path: Path) -> None:
    lines = read_document(write_invoice(tmp_path / "a.pdf")).splitlines()[1:]
    assert [re.split(r" {2,}", line.strip()) for line in lines] == [
        ["Invoice INV/2031/07/0042"],
        ["Description", "Quantity", "Unit price", "Amount"],
        ["Office Lamp", "2.00 Units", "35.50", "$ 71.00"],
        ["Delivery", "$ 9.25"],
        ["Oak Shelf", "1.00 Units", "120.00", "$ 120.00"],
        ["Total", "$ 200.25"],
    ]
    assert lines[3].index("$ 9.25") > lines[2].index("35.50") + len("35.50")  # past the cells that are empty


def test_receipt_keeps_each_amount_beside_its_label(tmp_path: Path) -> None:
    lines = read_document(write_receipt(tmp_path / "a.pdf")).splitlines()[1:]
    expected = ["CORNER SHOP", "2 x Tea $9.00", "Kettle $34.99", "TAX $3.52", "TOTAL $47.51"]
    assert [" ".join(line.split()) for line in lines] == expected


def test_workbook_gives_the_rows_of_every_sheet(tmp_path: Path) -> None:
    assert read_document(write_workbook(tmp_path / "a.xlsx")).split("\n\n") == [
        "--- Sheet: Sales ---\n1: North | South | East\n2: 731 | 64 | 100\n3: 5 | 2.5 | -8",
        "--- Sheet: Staff ---\n1: Zoë | 31",
    ]


def test_page_without_text_says_to_render_it(tmp_path: Path) -> None:
    first, second = read_document(write_pdf(tmp_path / "a.pdf", "Hello", "")).split("\n\n")
    assert first == "--- Page 1 of 2 ---\nHello"
    assert "no text layer" in second and "Render it" in second


def test_chosen_pages_are_rendered(tmp_path: Path) -> None:
    pdf = write_pdf(tmp_path / "a.pdf", "one", "two")
    (page,) = render_pdf_pages(pdf, tmp_path / "out", dpi=100, pages=[2])
    assert (page.name, Image.open(page).size) == ("a-page-002.png", (500, 1000))
    assert len(render_pdf_pages(pdf, tmp_path / "out")) == 2
    with pytest.raises(UsageError, match="no page 0; its pages are 1 to 2"):
        render_pdf_pages(pdf, tmp_path / "out", pages=[0])


def test_word_keeps_paragraphs_and_tables_in_order(tmp_path: Path) -> None:
    document = docx.Document()
    document.sections[0].header.paragraphs[0].text = "Acme"
    document.add_paragraph("Before")
    for cell, text in zip(document.add_table(1, 2).rows[0].cells, ["Tea\nloose", "4.50"], strict=True):
        cell.text = text
    paragraph, tracked = document.add_paragraph("After"), OxmlElement("w:ins")
    tracked.append(paragraph.add_run(" the edit")._r)
    paragraph._p.append(tracked)
    document.save(str(tmp_path / "a.docx"))
    assert read_document(tmp_path / "a.docx") == "Acme\n\nBefore\n\nTea loose | 4.50\n\nAfter the edit"


def test_workbook_shows_values_and_uncomputed_formulas(tmp_path: Path) -> None:
    workbook = openpyxl.Workbook()
    sheet = workbook.active
    sheet.append([datetime(2025, 3, 1), None, 0.1 + 0.2, 0, 0.075])
    sheet["E1"].number_format = "0.0%"
    sheet["A3"] = "=C1*2"
    sheet["A3"].comment = Comment("doubled", "Ann")
    workbook.create_sheet("Old").sheet_state = "hidden"
    workbook.save(tmp_path / "a.xlsx")
    assert read_document(tmp_path / "a.xlsx").splitlines() == [
        "--- Sheet: Sheet ---",
        "1: 2025-03-01 |  | 0.3 | 0 | 7.5%",
        "3: =C1*2 [note: doubled]",
        "",
        "--- Sheet: Old (hidden) ---",
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_text_in_common_encodings(tmp_path: Path, encoding: str) -> None:
    (tmp_path / "a.csv").write_bytes("café,€4\r\n".encode(encoding))
    assert read_document(tmp_path / "a.csv") == "café,€4\n"


def test_encrypted_files_say_so(tmp_path: Path) -> None:
    write_pdf(tmp_path / "a.pdf", "secret", encryption=pymupdf.PDF_ENCRYPT_AES_256, user_pw="x")
    (tmp_path / "a.xlsx").write_bytes(b"\xd0\xcf\x11\xe0" + bytes(500))
    for name in ("a.pdf", "a.xlsx"):
        with pytest.raises(UsageError, match="is encrypted"):
            read_document(tmp_path / name)
