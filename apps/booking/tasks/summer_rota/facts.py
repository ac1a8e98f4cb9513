"""The tutors' summer hours, filmed where they hang on the wall."""

from dataclasses import dataclass
from datetime import date
from random import Random

from codesign.authoring import Studio, Value

from ...pages import OFFICE, log_in
from ...timetable import TUTORS
from .rota import Sheet, draw_sheet
from .wall import HIGHLIGHTERS, film


@dataclass(frozen=True)
class Facts:
    sheets: tuple[Sheet, ...]
    teaching_colour: str


def make_facts(rng: Random) -> Facts:
    # All beyond the last bookable day, so that a misreading spoils no check of the plans made in April.
    days, tutors = rng.sample(range(11, 30), 4), rng.sample(list(TUTORS), 4)
    sheets = tuple(draw_sheet(tutor, date(2026, 5, day), rng) for tutor, day in zip(tutors, days, strict=True))
    return Facts(sheets, rng.choice(list(HIGHLIGHTERS)))


def make_attachments(facts: Facts, studio: Studio) -> None:
    with studio.camera() as camera:
        page = log_in(camera.app, OFFICE, "/hours")
        rings = page.text("Lisbon time"), page.region("Every week")
        studio.path("screenshot.png").write_bytes(camera.annotated(*rings))
    film(studio.path("wall.mp4"), facts.sheets, facts.teaching_colour, studio.rng)


def answers(facts: Facts) -> dict[str, dict[str, Value]]:
    return {"wall.mp4": {f"start of sheet {n}": each.starts_on for n, each in enumerate(facts.sheets, start=1)}}
