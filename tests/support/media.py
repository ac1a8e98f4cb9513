"""Pictures, sound, video and documents made on the spot, so that their readers are tested on every machine.

Apart from speech, they are written with the libraries directly: a mistake in our writers cannot hide one in our readers.
"""

from fractions import Fraction
from pathlib import Path
from random import Random

import av
import numpy as np
import openpyxl
import pymupdf
from PIL import ExifTags, Image

from codesign.media.audio import AudioSegment, decode_audio
from codesign.media.speech import voice_note

CORNER_COLOURS = [(255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 0)]  # in reading order
TONE_HZ = 440
FILM_FPS = 10
GREY_PER_FRAME = 6

# How a camera stores an upright picture, for each EXIF orientation but the plain one.
_STORED_AS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_90,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_270,
}
_SOUND_CODECS = {".flac": "flac", ".m4a": "aac", ".mp3": "libmp3lame", ".ogg": "libopus", ".wav": "pcm_s24le"}


def write_photo(path: Path, orientation: int = 6) -> Path:
    """Upright, it is 180 by 120, and its quarters have CORNER_COLOURS."""
    quarters = Image.fromarray(np.array(CORNER_COLOURS, np.uint8).reshape(2, 2, 3))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Make] = orientation, "Acme"
    quarters.resize((180, 120), Image.Resampling.NEAREST).transpose(_STORED_AS[orientation]).save(path, exif=exif)
    return path


def write_tone(path: Path, seconds: float = 1.5, rate: int = 48_000) -> Path:
    """In stereo, with TONE_HZ on the right only, so that it is lost unless the channels are mixed."""
    with av.open(str(path), "w") as container:
        _add_tone(container, _SOUND_CODECS[path.suffix], seconds, rate)
    return path


def write_film(path: Path, seconds: float = 3.2) -> Path:
    """H.264 at 64 by 48 with reordered frames, and the tone. Frame n is a grey of n * GREY_PER_FRAME."""
    with av.open(str(path), "w") as container:
        options = {"x264-params": "bframes=2:b-adapt=0:scenecut=0:qp=4"}
        stream = container.add_stream("libx264", rate=FILM_FPS, width=64, height=48, options=options)
        _add_tone(container, "aac", seconds, 44_100)
        for number in range(round(seconds * FILM_FPS)):
            frame = av.VideoFrame.from_image(Image.new("RGB", (64, 48), (number * GREY_PER_FRAME,) * 3))
            frame.pts, frame.time_base = number, Fraction(1, FILM_FPS)
            container.mux(stream.encode(frame))
        container.mux(stream.encode(None))
    return path


def _add_tone(container: av.container.OutputContainer, codec: str, seconds: float, rate: int) -> None:
    stream = container.add_stream(codec, rate=rate, layout="stereo")
    tone = 16_000 * np.sin(2 * np.pi * TONE_HZ * np.arange(round(seconds * rate)) / rate)
    frame = av.AudioFrame.from_ndarray(np.stack([0 * tone, tone]).astype(np.int16), format="s16p", layout="stereo")
    frame.sample_rate, frame.pts = rate, 0
    container.mux(stream.encode(frame) + stream.encode(None))


def spoken(folder: Path, *phrases: str) -> AudioSegment:
    """Phrases from the bank of clips, as a recogniser takes them."""
    voice_note(folder / "spoken.m4a", phrases, Random(0))
    return decode_audio(folder / "spoken.m4a", 16_000)


def write_invoice(path: Path) -> Path:
    rows = [
        ("Invoice INV/2031/07/0042", "", "", ""),
        ("Description", "Quantity", "Unit price", "Amount"),
        ("Office Lamp", "2.00 Units", "35.50", "$ 71.00"),
        ("Delivery", "", "", "$ 9.25"),
        ("Oak Shelf", "1.00 Units", "120.00", "$ 120.00"),
        ("", "", "Total", "$ 200.25"),
    ]
    return _write_columns(path, rows, lefts=(40, 240, 360, 480), width=595, font="helv")


def write_receipt(path: Path) -> Path:
    rows = [("CORNER SHOP", ""), ("2 x Tea", "$9.00"), ("Kettle", "$34.99"), ("TAX", "$3.52"), ("TOTAL", "$47.51")]
    return _write_columns(path, rows, lefts=(10, 160), width=226, font="cour")


def _write_columns(path: Path, rows: list[tuple[str, ...]], *, lefts: tuple[int, ...], width: int, font: str) -> Path:
    """Drawn a column at a time from the right, so that only their positions put the cells in rows."""
    with pymupdf.open() as pdf:
        page = pdf.new_page(width=width, height=400)
        for column, left in reversed(list(enumerate(lefts))):
            for number, row in enumerate(rows):
                page.insert_text((left, 40 + 16 * number), row[column], fontname=font)
        pdf.save(path)
    return path


def write_workbook(path: Path) -> Path:
    workbook = openpyxl.Workbook()
    workbook.active.title = "Sales"
    for row in (["North", "South", "East"], [731, 64, 100], [5, 2.5, -8]):
        workbook.active.append(row)
    workbook.create_sheet("Staff").append(["Zoë", 31])
    workbook.save(path)
    return path
