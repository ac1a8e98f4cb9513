"""A designer's mock-up of the week's days as strips, with her notes in the margin."""

from dataclasses import dataclass
from datetime import date, timedelta
from io import BytesIO
from random import Random

from PIL import Image, ImageDraw

from codesign.authoring import Camera, Studio, Value
from codesign.media.fonts import monospace

from ...almanac import LAST_DAY, TODAY, closures, days, free_arrivals, leave_by

SECTION = "The week ahead"
MOCKED_WEEK = 1  # it has a closed day, a bank holiday, events, and a day when the tower is shut
FIRST_MINUTE, LAST_MINUTE = 9 * 60, 21 * 60
NOTES = (
    "Opens on today. Seven days at a time,",
    "up to the last day that can be booked.",
    "",
    "Longest stay: from the best arrival time",
    "still on offer, until the gates or the",
    "doors shut.",
    "",
    "The badge goes to the longest of the days",
    "shown. On a tie, to the {tie} of them.",
    "",
    "Book opens the ticket form with that day",
    "and that arrival time already chosen.",
)


@dataclass(frozen=True)
class Facts:
    open_colour: str
    tide_colour: str
    shut_colour: str
    badge: str
    tie: str  # "earliest" or "latest"

    def best_day(self, week: list[date]) -> date:
        return max(week if self.tie == "earliest" else week[::-1], key=lambda day: longest_stay(day)[0])


def make_facts(rng: Random) -> Facts:
    return Facts(
        open_colour=rng.choice(("#2f9e77", "#5aa83c", "#1f8fa8", "#7cb518")),
        tide_colour=rng.choice(("#e8762b", "#d6455d", "#b455c9")),
        shut_colour=rng.choice(("#b9c2d0", "#cfc6b4")),
        badge=rng.choice(("Top pick", "Our pick", "Best bet", "Prime day", "Star day")),
        tie=rng.choice(("earliest", "latest")),
    )


def week(number: int) -> list[date]:
    first = TODAY + timedelta(7 * number)
    return days(first, min(first + timedelta(6), LAST_DAY))


def longest_stay(day: date) -> tuple[int, int]:
    """Its minutes, and its arrival time."""
    stays = [(leave_by(day, each, closures(day)) - each, each) for each in free_arrivals(day, closures(day))]
    return max(stays, key=lambda stay: stay[0], default=(0, 0))


def _section(camera: Camera, height: int) -> Image.Image:
    camera.app.scroll_to(camera.app.region(SECTION).look()[0].box.y)
    still = Image.open(BytesIO(camera.still()))
    return still.crop((0, 0, still.width, height))


def make_attachments(facts: Facts, studio: Studio) -> None:
    with studio.camera("reference") as camera:
        app = camera.app.prefers(reduced_motion=True).resize(1200, 900).open("/")
        for _ in range(MOCKED_WEEK):
            app.region(SECTION).click("Later")
        camera.run_script("() => document.activeElement.blur()")
        app.heading(SECTION).hover()
        wide = _section(camera, round(app.region(SECTION).look()[0].box.height))
        app.resize(390, 900)
        narrow = _section(camera, 760)
    board = Image.new("RGB", (1760, max(wide.height + 470, 900)), "#e4e4e4")
    board.paste(wide, (40, 70))
    board.paste(narrow, (1320, 70))
    pen = ImageDraw.Draw(board)
    for x, name in ((40, "Home / desktop, after Later"), (1320, "Home / phone")):
        pen.text((x, 30), name, "#555555", monospace(20))
    pen.rectangle((40, wide.height + 100, 680, wide.height + 440), "#fff3b0")
    pen.multiline_text((62, wide.height + 114), "\n".join(NOTES).format(tie=facts.tie), "#222222", monospace(22))
    board.save(studio.path("mock-up.png"))
    with studio.camera() as camera:
        home = camera.app.prefers(reduced_motion=True).open("/")
        marked = camera.annotated(home.region("On the Point now"))
    studio.path("home.png").write_bytes(marked)


def answers(facts: Facts) -> dict[str, dict[str, Value]]:
    return {"mock-up.png": {"badge": facts.badge, "rule for a tie": facts.tie}}
