"""The bundled fonts, so that a made picture does not depend on what the machine has installed."""

from PIL import ImageFont

from codesign.bundled import ASSETS


def monospace(size: int) -> ImageFont.FreeTypeFont:
    return _font("NotoMono-Regular.ttf", size)


def handwriting(size: int) -> ImageFont.FreeTypeFont:
    """It has ASCII characters only."""
    return _font("BecauseWeOrganize-Regular.otf", size)


def _font(name: str, size: int) -> ImageFont.FreeTypeFont:
    # Pillow's other layout engine is there on some machines only.
    return ImageFont.truetype(ASSETS / "fonts" / name, size, layout_engine=ImageFont.Layout.BASIC)
