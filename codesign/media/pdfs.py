"""Business documents as PDF, from simple HTML."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from io import BytesIO
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
from PIL import Image, ImageFilter

from codesign.media._mupdf import MUPDF_LOCK, pymupdf

_PAGE = pymupdf.paper_rect("letter")
_LEFT, _RIGHT, _TOP, _BOTTOM = 60, _PAGE.width - 60, 54, _PAGE.height - 66
_SCAN_DPI = 150
_RAISED_DIGITS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_CSS = """
body { margin: 0; font-family: sans-serif; font-size: 10.5pt; line-height: 1.35; color: #222 }
h1 { font-size: 17pt; margin: 0 0 8pt }
h2 { font-size: 12.5pt; margin: 14pt 0 5pt }
p { margin: 0 0 8pt }
table { width: 100%; border-collapse: collapse; margin: 6pt 0 12pt }
th, td { padding: 4pt 6pt; text-align: left; border-bottom: 0.5pt solid #bbb }
th { border-bottom: 1.2pt solid #333 }
.number { text-align: right }
.total td { font-weight: bold; border-bottom: 1.2pt solid #333 }
.small { font-size: 8.5pt; color: #555; margin: 0 0 2pt }
"""


@dataclass(frozen=True)
class Letterhead:
    name: str
    address: str = ""
    color: str = "#1f4e79"


@dataclass(frozen=True)
class Section:
    """HTML that starts on a new page and runs on to as many as it needs.

    `footnotes` are HTML too, numbered from 1 at the foot of its last page; mark them in the text with `<sup>1</sup>`.
    """

    html: str
    footnotes: Sequence[str] = ()


def table(
    header: Sequence[str], rows: Sequence[Sequence[str]], *, numeric: Sequence[int] = (), total: Sequence[str] = ()
) -> str:
    """A table whose cells are HTML. The `numeric` columns (from 0) align right; `total` is a last row, in bold."""

    def cells(tag: str, row: Sequence[str]) -> str:
        return "".join(
            f'<{tag} class="{"number" if column in numeric else ""}">{cell}</{tag}>' for column, cell in enumerate(row)
        )

    body = "".join(f"<tr>{cells('td', row)}</tr>" for row in rows)
    total_row = f'<tr class="total">{cells("td", total)}</tr>' if total else ""
    return f"<table><tr>{cells('th', header)}</tr>{body}{total_row}</table>"


def write_pdf(
    path: Path,
    sections: Sequence[Section | str],
    *,
    letterhead: Letterhead | None = None,
    footer: str = "",
    css: str = "",
) -> None:
    """Write US Letter pages, each with the letterhead, the footer and its number.

    MuPDF lays out blocks, lists and tables; it has no flexbox or grid.
    """
    buffer = BytesIO()
    with MUPDF_LOCK:
        writer = pymupdf.DocumentWriter(buffer)
        for section in sections:
            _write_section(writer, Section(section) if isinstance(section, str) else section, letterhead, _CSS + css)
        writer.close()
        with pymupdf.open(stream=buffer) as pdf:
            for page in pdf:
                _write_footer(page, footer, f"Page {page.number + 1} of {len(pdf)}")
            _save(pdf, path)


def page_image(path: Path, number: int, *, dpi: int = _SCAN_DPI) -> Image.Image:
    """Page `number` (from 1) as a picture, for `photos.photograph` to make a photo of the printout."""
    with MUPDF_LOCK, pymupdf.open(stream=path.read_bytes()) as pdf:
        if not 1 <= number <= len(pdf):
            raise ValueError(f"{path.name} has no page {number}; its pages are 1 to {len(pdf)}.")
        pixmap = pdf[number - 1].get_pixmap(dpi=dpi)
        return Image.frombytes("RGB", (pixmap.width, pixmap.height), pixmap.samples)


def scan_pages(path: Path, pages: Sequence[int], rng: Random) -> None:
    """Replace `pages` (from 1) with grey, slightly skewed pictures of themselves that have no text layer."""
    scans = {number: _scanned_jpeg(page_image(path, number), rng) for number in pages}
    with MUPDF_LOCK, pymupdf.open(stream=path.read_bytes()) as pdf:
        for number, jpeg in scans.items():
            rect = pdf[number - 1].rect
            pdf.delete_page(number - 1)
            pdf.new_page(number - 1, rect.width, rect.height).insert_image(rect, stream=jpeg)
        _save(pdf, path)


def _write_section(writer: Any, section: Section, letterhead: Letterhead | None, css: str) -> None:
    head = _letterhead_html(letterhead) if letterhead else ""
    notes = _footnotes_html(section.footnotes) if section.footnotes else ""
    body_top, notes_top = _TOP + _height(head, css), _BOTTOM - _height(notes, css)
    story, more = pymupdf.Story(_with_raised_digits(section.html), css), True
    while more:
        device = writer.begin_page(_PAGE)
        _draw_block(device, head, css, _TOP)
        more, _ = story.place((_LEFT, body_top, _RIGHT, notes_top))
        story.draw(device)
        if not more:
            _draw_block(device, notes, css, notes_top)
        writer.end_page()


def _with_raised_digits(html: str) -> str:
    """Extracted as text, `$4.10<sup>1</sup>` would read $4.101."""
    return re.sub(r"<sup>(\d+)</sup>", lambda mark: mark[1].translate(_RAISED_DIGITS), html)


def _write_footer(page: Any, left: str, right: str) -> None:
    writer, font = pymupdf.TextWriter(page.rect, color=(0.4, 0.4, 0.4)), pymupdf.Font("helv")
    writer.append((_LEFT, _BOTTOM + 30), left, font, 8)
    writer.append((_RIGHT - font.text_length(right, 8), _BOTTOM + 30), right, font, 8)
    page.wrap_contents()  # a story leaves the y axis flipped, which would mirror this text
    writer.write_text(page)


def _letterhead_html(letterhead: Letterhead) -> str:
    return (
        f'<div style="border-bottom: 2pt solid {letterhead.color}; padding-bottom: 5pt">'
        f'<div style="font-size: 20pt; font-weight: bold; color: {letterhead.color}">{escape(letterhead.name)}</div>'
        f'<p class="small">{escape(letterhead.address)}</p></div>'
    )


def _footnotes_html(footnotes: Sequence[str]) -> str:
    notes = "".join(f'<p class="small">{number}. {note}</p>' for number, note in enumerate(footnotes, start=1))
    return f'<div style="border-top: 0.5pt solid #888; margin-top: 10pt; padding-top: 4pt">{notes}</div>'


def _height(html: str, css: str) -> float:
    """The room that a block needs, with a gap below it."""
    _, filled = pymupdf.Story(html, css).place((_LEFT, 0, _RIGHT, _PAGE.height))
    return float(filled[3]) + 20 if html else 0.0


def _draw_block(device: Any, html: str, css: str, top: float) -> None:
    story = pymupdf.Story(html, css)
    story.place((_LEFT, top, _RIGHT, _PAGE.height))
    story.draw(device)


def _scanned_jpeg(page: Image.Image, rng: Random) -> bytes:
    angle = rng.uniform(0.3, 0.9) * rng.choice((-1, 1))
    skewed = page.convert("L").rotate(angle, Image.Resampling.BICUBIC, fillcolor=205)
    levels = np.asarray(skewed.filter(ImageFilter.GaussianBlur(0.5))) * 0.88 + 14
    noise = np.random.default_rng(rng.getrandbits(64))
    levels += noise.normal(0, 2.5, levels.shape) + noise.normal(0, 0.8, page.width)  # grain, and the sensor's streaks
    jpeg = BytesIO()
    Image.fromarray(levels.clip(0, 255).astype(np.uint8)).save(jpeg, "JPEG", quality=60, optimize=True)
    return jpeg.getvalue()


def _save(pdf: Any, path: Path) -> None:
    pdf.subset_fonts()
    # Collecting garbage also drops the text of pages that were replaced by scans.
    path.write_bytes(pdf.tobytes(garbage=4, deflate=True, no_new_id=True))
