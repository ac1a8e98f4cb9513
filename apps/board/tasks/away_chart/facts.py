"""A wall chart of who is away, and a voice note that amends it."""

import calendar
from dataclasses import dataclass
from random import Random

from codesign.authoring import Studio, Value
from codesign.media.photos import photograph
from codesign.media.speech import Part, Pause, spoken_number, voice_note

from ...cards import MEMBERS
from .wall import DAYS, WEEK, Bar, draw, make_bars

_WEEKS = ("sixteenth of March", "twenty-third of March", "thirtieth of March", "sixth of April")


@dataclass(frozen=True)
class Facts:
    bars: tuple[Bar, ...]
    named: tuple[str, ...]  # in the order of the note
    weeks: tuple[int, ...]  # rubbed out; of the dentist; swapped
    kept_day: int
    dentist_day: int
    course_is_next_day: bool
    school_run_half: int  # 0 if it was in the morning
    fewest: int
    warning: str

    def on_wall(self, person: str) -> set[int]:
        return {half for bar in self.bars if bar.person == person and bar.is_absence for half in bar.halves}

    def away(self, person: str) -> set[int]:
        """In half-days from the first Monday morning, after the note."""
        first, second, third, fourth, _ = self.named
        rubbed_out, dentist, swapped = (range(WEEK * week, WEEK * (week + 1)) for week in self.weeks)
        wall = self.on_wall(person)
        if person == first:
            return wall - {half for half in rubbed_out if half % WEEK // 2 != self.kept_day}
        if person == third:
            return wall | {dentist[2 * self.dentist_day]}
        if person in (second, fourth):
            other = self.on_wall(fourth if person == second else second)
            course = {dentist[2 * self.dentist_day + 3 if self.course_is_next_day else -1]}
            return wall.difference(swapped) | other.intersection(swapped) | (course if person == second else set())
        return {half ^ 1 if half % 2 == self.school_run_half and half ^ 1 not in wall else half for half in wall}

    def stamps(self, person: str) -> str:
        return ", ".join(f'"{DAYS[half // 2]} {"pm" if half % 2 else "am"}"' for half in sorted(self.away(person)))


def make_facts(rng: Random) -> Facts:
    warning, fewest = rng.choice(("Skeleton crew", "Low numbers", "Extra help needed")), rng.choice((3, 4))
    while True:
        named = tuple(rng.sample(MEMBERS, len(MEMBERS)))
        facts = Facts(
            bars=make_bars(rng, holidays_only=named[0]),
            named=named,
            weeks=tuple(rng.sample(range(len(_WEEKS)), 3)),
            kept_day=rng.randint(1, 3),
            dentist_day=rng.randint(0, 3),
            course_is_next_day=rng.random() < 0.5,
            school_run_half=rng.randint(0, 1),
            fewest=fewest,
            warning=warning,
        )
        keeps_a_day = any(half // WEEK == facts.weeks[0] for half in facts.away(named[0]))
        if keeps_a_day and all(facts.away(person) != facts.on_wall(person) for person in named):
            return facts


def make_attachments(facts: Facts, studio: Studio) -> None:
    voice_note(studio.path("stand-up.m4a"), _script(facts), studio.rng)
    photograph(studio.path("wall-chart.jpg"), draw(facts.bars, studio.rng), studio.rng, long_side=3000)
    with studio.camera() as camera:
        page = camera.app.open("/")
        places = page.css(".topbar nav", "the menu"), page.css(".stats", "the figures"), page.row("SK-129")
        studio.path("board.png").write_bytes(camera.annotated(*places))


def answers(facts: Facts) -> dict[str, dict[str, Value]]:
    return {"stand-up.m4a": {"warning": facts.warning, "day of the dentist": calendar.day_name[facts.dentist_day]}}


def _script(facts: Facts) -> list[Part]:
    names = [f"{name.replace('Inês', 'Inez')}." for name in facts.named]
    weeks = [f"That's in the week of the {_WEEKS[week]}." for week in facts.weeks]
    course = "day after the dentist" if facts.course_is_next_day else "Friday of that same week"
    was, now = ("afternoon", "morning") if facts.school_run_half else ("morning", "afternoon")
    kept = calendar.day_name[facts.kept_day]
    return [
        "Morning, all. Here are the changes to the wall chart, from today's stand-up.",
        *("The first change is for", names[0], "The holiday is off, so rub out one whole week.", weeks[0]),
        *("The next one is for", names[1]),
        *(f"Add a trip to the dentist, on {calendar.day_name[facts.dentist_day]} morning.", weeks[1]),
        *("Then there's a safety course for", names[2], f"It's on the afternoon of the {course}."),
        *("Now, the person I named second has swapped one whole week with", names[3], weeks[2]),
        "Each takes what the wall shows for the other.",
        *("The school run has changed for", names[4]),
        f"Wherever the wall has them away for just the {was}, make it just the {now}.",
        Pause(),
        "Hang on, I mixed up the dentist and the course. The days and times were right, but swap the two people over.",
        f"And in the week that I told you to rub out, leave the {kept} as it is on the wall.",
        f"Last thing. I want a warning on any half day with fewer than {spoken_number(facts.fewest)[0]} of us working.",
        f"The warning should say, {facts.warning.lower()}.",
        "That's everything. Thanks, all.",
    ]
