"""Preparing a picture for a model to look at."""

from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps, ImageStat, UnidentifiedImageError

from codesign.errors import UsageError
from codesign.media._reading import reading

_FORMATS = ("AVIF", "BMP", "GIF", "ICO", "JPEG", "PNG", "TIFF", "WEBP")
_MAX_PNG_BYTES = 1_500_000  # a larger one is a photograph, and providers limit a request's size


def viewable_image(path: Path, *, max_side: int = 1568) -> tuple[bytes, str]:
    """The picture upright, opaque and no larger than `max_side`, as PNG or JPEG bytes and their MIME type."""
    if max_side < 1:
        raise UsageError(f"{path}: max_side must be at least 1, not {max_side}.")
    with reading(path, "an image"):
        try:
            stored = Image.open(path, formats=_FORMATS)
        except UnidentifiedImageError as error:
            raise UsageError(f"{path}: is damaged, or not an image of a known type ({', '.join(_FORMATS)}).") from error
        with stored:
            is_photo = stored.format in ("JPEG", "MPO")
            image = _opaque(ImageOps.exif_transpose(stored))
    image.thumbnail((max_side, max_side), Image.Resampling.LANCZOS)
    if not is_photo and len(png := _encoded(image, "PNG")) <= _MAX_PNG_BYTES:
        return png, "image/png"
    return _encoded(image, "JPEG"), "image/jpeg"


def is_heif(path: Path) -> bool:
    return path.suffix.lower() in (".heic", ".heif")


def heif_as_jpeg(path: Path) -> bytes:
    """Upright, and without the metadata, which holds where it was taken."""
    from pillow_heif import open_heif

    with reading(path, "an image"):
        return _encoded(open_heif(path).to_pillow().convert("RGB"), "JPEG")


def _opaque(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I;16"):  # converting would clip it to white
        image = image.convert("I").point(lambda level: level / 257)
    image = image.convert("RGBA")
    alpha = image.getchannel("A")
    # A white logo would vanish on white.
    is_white = alpha.getbbox() is not None and ImageStat.Stat(image.convert("L"), alpha).extrema[0][0] > 225
    backdrop = Image.new("RGB", image.size, "dimgray" if is_white else "white")
    backdrop.paste(image, mask=alpha)
    return backdrop


def _encoded(image: Image.Image, image_format: str) -> bytes:
    buffer = BytesIO()
    image.save(buffer, image_format, quality=88)
    return buffer.getvalue()
