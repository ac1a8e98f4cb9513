"""The designer's two sheets: pictures of the reference, with her notes in the margin."""

import textwrap
from io import BytesIO

from PIL import Image, ImageDraw

from codesign.authoring import Camera
from codesign.media.fonts import handwriting, monospace

MARGIN, TOP = 30, 64
NOTE_WIDTH = 250
PAPER, NOTE, PEN = "#d9d9dc", "#fff3a6", "#3a3320"


def draw_desktop(camera: Camera) -> Image.Image:
    app = camera.app.resize(1280, 1800).open("/#/board?lanes=on&fold=nobody")
    window = _down_to_the_last_lane(camera)
    sheet = Image.new("RGB", (window.width + NOTE_WIDTH + 3 * MARGIN, window.height + TOP + MARGIN), PAPER)
    _frame(sheet, window, MARGIN, "Swimlanes / desktop")
    notes = {
        ".lane-heads": "These headings stay in view as you scroll down.",
        "#lane-callum": "Lanes re-sort as the work changes. An empty lane still shows.",
        "#lane-nobody": "Folded. Click a name to fold or unfold its lane.",
    }
    for selector, words in notes.items():
        top = round(camera.box(app.css(selector, "what the note is about")).y) + TOP
        _note(sheet, window.width + 2 * MARGIN, top, words)
    return sheet


def draw_filtered_and_phone(camera: Camera) -> Image.Image:
    """Under this filter, the two people's points are the other way round from their lanes."""
    app = camera.app.open("/#/board?lanes=on&label=bug")
    window = _down_to_the_last_lane(camera)
    app.resize(390, 1000).open("/#/board?lanes=on&col=backlog")
    app.resize(390, round(camera.box(app.css("#swimlanes", "the lanes")).height) + 440)
    phone = Image.open(BytesIO(camera.still()))
    size = (window.width + phone.width + 3 * MARGIN, max(window.height, phone.height) + TOP + MARGIN)
    sheet = Image.new("RGB", size, PAPER)
    _frame(sheet, window, MARGIN, "Swimlanes / with a filter on")
    _frame(sheet, phone, window.width + 2 * MARGIN, "Swimlanes / phone")
    return sheet


def _down_to_the_last_lane(camera: Camera) -> Image.Image:
    bottom = camera.box(camera.app.css("#swimlanes", "the lanes")).bottom
    return Image.open(BytesIO(camera.still())).crop((0, 0, 1280, round(bottom) + 24))


def _frame(sheet: Image.Image, picture: Image.Image, left: int, title: str) -> None:
    sheet.paste(picture, (left, TOP))
    ImageDraw.Draw(sheet).text((left, TOP - 12), title, "#55555c", monospace(18), "ls")


def _note(sheet: Image.Image, left: int, top: int, words: str) -> None:
    draw, font, text = ImageDraw.Draw(sheet), handwriting(22), textwrap.fill(words, 20)
    bottom = min(draw.multiline_textbbox((0, top + 12), text, font, spacing=6)[3] + 14, sheet.height)
    draw.line((left - MARGIN - 8, top + 20, left, top + 20), PEN, 2)
    draw.rectangle((left, top, left + NOTE_WIDTH, bottom), NOTE)
    draw.multiline_text((left + 14, top + 12), text, PEN, font, spacing=6)
