"""What the day sheet should hold."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from ...timetable import DAY, HALF_HOUR, LAST_BOOKABLE_DAY, PEOPLE, SCHOOL_ZONE, SEED, TUTORS, Lesson, Timetable, at

COLUMNS = ("Time", "Member", "Lesson", "Their time", "Credits left", "Status")  # as printed


@dataclass(frozen=True)
class Facts:
    swapped: tuple[str, str]
    order: str  # "earliest" lesson or "longest" teaching time first
    shortest_free: int  # minutes
    low_under: int  # credits
    not_on_phone: str

    @property
    def columns(self) -> list[str]:
        one, other = self.swapped
        return [{one: other, other: one}.get(each, each) for each in COLUMNS]


@dataclass(frozen=True)
class Row:
    start: datetime
    end: datetime
    lesson: Lesson | None = None

    @property
    def title(self) -> str:
        return PEOPLE[self.lesson.member].name if self.lesson else "Free"


def teaching_minutes(lessons: list[Lesson]) -> int:
    return sum((each.end - each.start) // timedelta(minutes=1) for each in lessons)


@dataclass(frozen=True)
class Sheet:
    facts: Facts
    day: date
    timetable: Timetable = SEED
    zone: ZoneInfo = SCHOOL_ZONE

    def lessons(self, tutor: str | None = None) -> list[Lesson]:
        """Cancelled ones too."""
        found = (each for each in self.timetable.lessons if each.start.astimezone(self.zone).date() == self.day)
        return [each for each in found if tutor in (None, each.tutor)]

    def held(self, tutor: str | None = None) -> list[Lesson]:
        return [each for each in self.lessons(tutor) if each.is_held]

    def free(self, tutor: str) -> list[Row]:
        """However short."""
        runs: list[Row] = []
        start, end = (at(day, time(), self.zone) for day in (self.day, self.day + DAY))
        while start < min(end, at(LAST_BOOKABLE_DAY + DAY, time(), SCHOOL_ZONE)):
            if self.timetable.tutor_can_take(Lesson("", tutor, start, "chat")):
                runs.append(Row(runs.pop().start if runs and runs[-1].end == start else start, start + HALF_HOUR))
            start += HALF_HOUR
        return runs

    def is_long_enough(self, row: Row) -> bool:
        return row.end - row.start >= timedelta(minutes=self.facts.shortest_free)

    def rows(self, tutor: str) -> list[Row]:
        lessons = [Row(each.start, each.end, each) for each in self.lessons(tutor) if each.status != "cancelled"]
        return sorted([*lessons, *filter(self.is_long_enough, self.free(tutor))], key=lambda row: row.start)

    def tutors(self) -> list[str]:
        """Those with a card, from the top."""

        def rank(tutor: str) -> tuple[bool, float, str]:
            held = self.held(tutor)
            first = min((each.start.timestamp() for each in held), default=0)
            return not held, first if self.facts.order == "earliest" else -teaching_minutes(held), PEOPLE[tutor].name

        return sorted(filter(self.rows, TUTORS), key=rank)

    def clock(self, moment: datetime) -> str:
        return f"{moment.astimezone(self.zone):%H:%M}"
