"""A photographed printout of a mock-up, amended by pen, and a picture of the same page on a phone."""

from io import BytesIO
from random import Random

from PIL import Image

from codesign.authoring import Camera, Studio, Value
from codesign.media.photos import photograph

from ...pages import OFFICE, log_in
from . import mockup
from .pen import Pen, Point
from .sheet import Facts

SWAPS = (("Lesson", "Their time"), ("Their time", "Credits left"), ("Lesson", "Credits left"))
ORDERS = {"earliest": "Earliest first lesson", "longest": "Most teaching time"}
MENU_PX, BORDER_PX, MARGIN_PX = 216, 40, 660


def make_facts(rng: Random) -> Facts:
    return Facts(
        swapped=rng.choice(SWAPS),
        order=rng.choice(tuple(ORDERS)),
        shortest_free=rng.choice((60, 90, 120)),
        low_under=rng.randint(3, 5),
        not_on_phone=rng.choice(("Lesson", "Their time")),
    )


def make_attachments(facts: Facts, studio: Studio) -> None:
    with studio.camera() as camera:
        page = log_in(camera.app, OFFICE, "/")
        studio.path("screenshot.png").write_bytes(camera.annotated(page.region("Main").control("Lessons")))
    with studio.camera("reference") as camera:
        log_in(camera.app, OFFICE, "/day-sheet?date=2026-03-26").on_phone()
        studio.path("phone.png").write_bytes(camera.annotated())
        camera.app.resize(1280, 800)
        camera.run_script("html => { document.querySelector('main').innerHTML = html }", mockup.page(facts))
        photograph(studio.path("printout.jpg"), _marked_up(facts, camera, studio.rng), studio.rng, long_side=2600)


def _marked_up(facts: Facts, camera: Camera, rng: Random) -> Image.Image:
    screen = Image.open(BytesIO(camera.annotated())).convert("RGB")
    screen = screen.crop((MENU_PX, 0, screen.width, screen.height))
    paper = Image.new("RGB", (screen.width + BORDER_PX + MARGIN_PX, screen.height + 3 * BORDER_PX), "white")
    paper.paste(screen, (BORDER_PX, BORDER_PX))
    pen, margin = Pen(paper, rng), screen.width + BORDER_PX + 40

    def spots(name: str, across: float = 1, down: float = 0.5) -> list[Point]:
        boxes = (seen.box for seen in camera.app.css(f'[data-pen="{name}"]', name).look())
        return [(b.x + b.width * across - MENU_PX + BORDER_PX, b.y + b.height * down + BORDER_PX) for b in boxes]

    def note(words: str, spot: Point, rise: float, bow: float = 6) -> None:
        pen.write((margin, spot[1] - rise - 20), words)
        pen.arrow((margin - 14, spot[1] - rise), (spot[0] + 8, spot[1]), bow)

    one, other = (spots(each, 0.5, 0)[-1] for each in facts.swapped)
    pen.arrow(one, other, -22, both_ways=True)
    pen.write((other[0] + 10, other[1] - 52), "swap, all tutors")
    for name in ("cancelled", "short"):
        for start, end in zip(spots(name, 0), spots(name), strict=True):
            pen.line(start, end)
    order = f"{ORDERS[facts.order]} on top, no\nlessons last. Ties alphabetical."
    note(order, spots("tutor")[0], 150, 70)
    note(f"Bold if under {facts.low_under}.\nThis column: office only!", spots("Credits left", 1, 0)[0], 70, 16)
    note("New = their first ever with this\ntutor (cancelled ones don't count)", spots("new", 1, 0.9)[0], -6, 16)
    note("Late ones stay, just like this", spots("late_cancelled")[0], 0)
    note("= at their most for the day", spots("full")[0], 0)
    note("Cancelled in time: leave off", spots("cancelled")[0], 0)
    free = "Free = half-hours the office could\nreally still book with them, joined\nup and cut at midnight."
    note(f"{free}\nThen drop any under {facts.shortest_free} min.", spots("short")[0], 130)
    note("Book (office only) opens that\ntutor's times for that week", spots("free")[-1], 50)
    note("Tutors with no rows at all. Reason\nonly if it's their time off.", spots("foot")[0], 0)
    return paper


def answers(facts: Facts) -> dict[str, dict[str, Value]]:
    return {"printout.jpg": {"shortest free time": facts.shortest_free, "low balance": facts.low_under}}
