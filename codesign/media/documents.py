"""Reading PDF, Word, Excel and text files."""

import codecs
import re
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime, time
from io import BytesIO
from pathlib import Path
from typing import Any

import docx
import openpyxl
from docx.blkcntnr import BlockItemContainer
from docx.document import Document
from docx.table import Table
from docx.text.paragraph import Paragraph

from codesign.errors import UsageError
from codesign.media._mupdf import MUPDF_LOCK, pymupdf
from codesign.media._reading import reading

_OLE_SIGNATURE = b"\xd0\xcf\x11\xe0"  # Office wraps encrypted files in its old container
_MAX_PAGE_PIXELS = 50_000_000


def read_document(path: Path) -> str:
    """The text of a PDF, .docx, .xlsx or plain text file, with each table row on one line."""
    readers = {".pdf": _read_pdf, ".docx": _read_word, ".xlsx": _read_workbook, ".xlsm": _read_workbook}
    return readers.get(path.suffix.lower(), _read_text)(path)


def render_pdf_pages(path: Path, out_dir: Path, *, dpi: int = 110, pages: Sequence[int] | None = None) -> list[Path]:
    """Write `pages` (counted from 1; all by default) to `out_dir` as PNG files."""
    if not 10 <= dpi <= 600:
        raise UsageError(f"{path}: dpi must be from 10 to 600, not {dpi}.")
    rendered: dict[Path, bytes] = {}
    with _open_pdf(path) as pdf:
        for number in range(1, len(pdf) + 1) if pages is None else pages:
            if not 1 <= number <= len(pdf):
                raise UsageError(f"{path}: has no page {number}; its pages are 1 to {len(pdf)}.")
            page = pdf[number - 1]
            if page.rect.get_area() * (dpi / 72) ** 2 > _MAX_PAGE_PIXELS:
                raise UsageError(f"{path}: page {number} is too large to render at {dpi} dpi; choose a lower dpi.")
            rendered[out_dir / f"{path.stem}-page-{number:03}.png"] = page.get_pixmap(dpi=dpi).tobytes("png")
    out_dir.mkdir(parents=True, exist_ok=True)
    for target, png in rendered.items():
        target.write_bytes(png)
    return list(rendered)


@contextmanager
def _open_pdf(path: Path) -> Iterator[Any]:
    with reading(path, "a PDF"), MUPDF_LOCK, pymupdf.open(stream=path.read_bytes(), filetype="pdf") as pdf:
        if not pdf.is_pdf:  # MuPDF goes by content, and opens pictures too
            raise UsageError(f"{path}: is not a PDF.")
        if pdf.needs_pass:
            raise UsageError(f"{path}: is encrypted; save a copy without the password.")
        if len(pdf) == 0:
            raise UsageError(f"{path}: is damaged, or has no pages.")
        yield pdf


def _read_pdf(path: Path) -> str:
    with _open_pdf(path) as pdf:
        return "\n\n".join(f"--- Page {page.number + 1} of {len(pdf)} ---\n{_page_text(page)}" for page in pdf)


def _page_text(page: Any) -> str:
    # Ligatures are spelled out, so that a search for "office" finds it.
    laid_out = page.get_text(sort=True, flags=pymupdf.TEXTFLAGS_TEXT & ~pymupdf.TEXT_PRESERVE_LIGATURES)
    # The spacing stays, since only position shows which column of a row is empty.
    text = re.sub(r"\n{3,}", "\n\n", laid_out).strip("\n")
    if not text.strip():
        return "[This page has no text layer; it may be a scan. Render it as an image to read it.]"
    if any(pymupdf.Rect(image["bbox"]).get_area() > page.rect.get_area() / 4 for image in page.get_image_info()):
        return f"{text}\n[This page also has a large picture. Render it as an image to see it.]"
    return text


def _office_package(path: Path) -> BytesIO:
    content = path.read_bytes()
    if content.startswith(_OLE_SIGNATURE):
        raise UsageError(f"{path}: is encrypted, or in an old Office format; save a plain {path.suffix} copy.")
    return BytesIO(content)


def _read_word(path: Path) -> str:
    with reading(path, "a Word document"):
        document = docx.Document(_office_package(path))
        headers = [section.header for section in document.sections if not section.header.is_linked_to_previous]
        footers = [section.footer for section in document.sections if not section.footer.is_linked_to_previous]
        parts: list[Document | BlockItemContainer] = [*headers, document, *footers]
        return "\n\n".join(block for part in parts for block in _word_blocks(part)) or "[This document has no text.]"


def _word_blocks(container: Document | BlockItemContainer) -> list[str]:
    blocks = (
        _word_table(item) if isinstance(item, Table) else _word_paragraph(item)
        for item in container.iter_inner_content()
    )
    return [block for block in blocks if block.strip()]


def _word_paragraph(paragraph: Paragraph) -> str:
    # Unlike Paragraph.text, this includes the runs inside tracked insertions and fields.
    return "".join(run.text for run in paragraph._p.xpath("./w:r | ./*[not(self::w:del or self::w:moveFrom)]/w:r"))


def _word_table(table: Table) -> str:
    return "\n".join(_row([" ".join(_word_blocks(cell)) for cell in row.cells]) for row in table.rows)


def _read_workbook(path: Path) -> str:
    with reading(path, "an Excel workbook"), warnings.catch_warnings():
        warnings.filterwarnings("ignore", module="openpyxl")  # about features that it would lose on saving
        formulas = openpyxl.load_workbook(_office_package(path))
        values = openpyxl.load_workbook(_office_package(path), data_only=True)
        return "\n\n".join(_sheet_text(sheet, values[sheet.title]) for sheet in formulas.worksheets)


def _sheet_text(formulas: Any, values: Any) -> str:
    hidden = "" if formulas.sheet_state == "visible" else " (hidden)"
    lines = [f"--- Sheet: {formulas.title}{hidden} ---"]
    for number, row in enumerate(formulas.iter_rows(), start=1):
        cells = [_cell_text(cell, values[cell.coordinate].value) for cell in row]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            lines.append(f"{number}: {_row(cells)}")  # numbered, since formulas refer to rows
    return "\n".join(lines)


def _cell_text(cell: Any, cached: object) -> str:
    value = cell.value if cached is None else cached
    match value:
        case None:
            text = ""
        case datetime() if value.time() == time():
            text = value.date().isoformat()
        case int() | float() if cell.number_format.endswith("%"):
            text = f"{value * 100:.15g}%"
        case float():
            text = f"{value:.15g}"  # Excel's own precision, which hides binary rounding
        case _:
            text = str(getattr(value, "text", value))  # an array formula is an object
    return f"{text} [note: {cell.comment.text}]" if cell.comment else text


def _row(cells: Sequence[str]) -> str:
    return " | ".join(" ".join(cell.split()) for cell in cells)


def _read_text(path: Path) -> str:
    with reading(path, "text"):
        content = path.read_bytes()
        if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            text = content.decode("utf-16")
        elif b"\0" in content:
            raise UsageError(f"{path}: is not a PDF, .docx, .xlsx or text file.")
        else:
            try:
                text = content.decode("utf-8-sig")
            except UnicodeDecodeError:
                text = content.decode("cp1252")  # what Excel's CSV export writes
        return text.replace("\r\n", "\n")
