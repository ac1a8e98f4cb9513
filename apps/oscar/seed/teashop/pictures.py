"""Stand-in pictures. The real photographs are not kept with the code."""

from io import BytesIO

from PIL import Image, ImageDraw


def picture(kind: str, colour: str) -> bytes:
    image = Image.new("RGB", (400, 300), "#f4efe6")
    draw = ImageDraw.Draw(image)
    if kind == "Teaware":
        draw.ellipse((235, 115, 315, 205), outline=colour, width=14)
        draw.rounded_rectangle((110, 85, 265, 245), 28, colour)
    else:
        draw.rounded_rectangle((135, 60, 265, 255), 10, colour)
        draw.rounded_rectangle((129, 45, 271, 80), 6, "#3b3632")
        draw.ellipse((165, 125, 235, 195), "#f4efe6")
    file = BytesIO()
    image.save(file, "JPEG", quality=85)
    return file.getvalue()
