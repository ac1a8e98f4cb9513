"""What the school's calendar should hold, worked out from the seed's data and never from the app's own code."""

import csv
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

Span = tuple[int, str, str]  # the weekday from 0, and two times such as "09:30"
Week = frozenset[Span]

NOW = datetime(2026, 3, 24, 14, tzinfo=UTC)
SCHOOL_ZONE = ZoneInfo("Europe/London")
HALF_HOUR, HOUR, DAY, WEEK = timedelta(minutes=30), timedelta(hours=1), timedelta(days=1), timedelta(weeks=1)
LAST_BOOKABLE_DAY = NOW.date() + 28 * DAY
WEEKLY_LIMIT = 3


def _rows(name: str) -> list[dict[str, str]]:
    with (Path(__file__).parent / "seed" / "data" / f"{name}.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def utc(text: str) -> datetime:
    """An instant in 2026, written "03-24 14:00"."""
    return datetime.fromisoformat(f"2026-{text}Z")


def at(day: date, wall: time, zone: ZoneInfo) -> datetime:
    return datetime.combine(day, wall, zone).astimezone(UTC)


@dataclass(frozen=True)
class Person:
    name: str
    email: str
    zone: ZoneInfo


@dataclass(frozen=True)
class Service:
    name: str
    length: timedelta
    credits: int


PEOPLE = {row["id"]: Person(row["name"], row["email"], ZoneInfo(row["zone"])) for row in _rows("users")}
SERVICES = {
    row["id"]: Service(row["name"], timedelta(minutes=int(row["minutes"])), int(row["credits"]))
    for row in _rows("services")
}
TUTORS = {row["id"]: row for row in _rows("tutors")}
_HOURS, _TIME_OFF, _TOP_UPS = _rows("hours"), _rows("time_off"), _rows("top_ups")


def local(moment: datetime, person: str) -> datetime:
    return moment.astimezone(PEOPLE[person].zone)


def usual_hours(tutor: str) -> Week:
    return frozenset((int(row["weekday"]), row["opens"], row["closes"]) for row in _HOURS if row["tutor"] == tutor)


def time_off(tutor: str, day: date) -> str | None:
    """The reason, if they are away."""
    spells = (row for row in _TIME_OFF if row["tutor"] == tutor and row["first_day"] <= str(day) <= row["last_day"])
    return next((row["reason"] for row in spells), None)


@dataclass(frozen=True)
class Lesson:
    member: str
    tutor: str
    start: datetime
    service: str = "lesson"
    status: str = "booked"
    note: str = ""
    id: int = 0

    @property
    def end(self) -> datetime:
        return self.start + SERVICES[self.service].length

    @property
    def price(self) -> int:
        return SERVICES[self.service].credits

    @property
    def is_held(self) -> bool:
        return "cancelled" not in self.status


@dataclass(frozen=True)
class Timetable:
    lessons: tuple[Lesson, ...]
    closures: frozenset[date]

    def __getitem__(self, lesson_id: int) -> Lesson:
        return next(each for each in self.lessons if each.id == lesson_id)

    def plus(self, *lessons: Lesson) -> "Timetable":
        """Each takes the place of any with its id."""
        replaced = {each.id for each in lessons if each.id}
        return replace(self, lessons=(*(each for each in self.lessons if each.id not in replaced), *lessons))

    def closing(self, day: date) -> "Timetable":
        return replace(self, closures=self.closures | {day})

    def held(self, person: str) -> list[Lesson]:
        return [each for each in self.lessons if each.is_held and person in (each.member, each.tutor)]

    def balance(self, member: str) -> int:
        bought = sum(int(row["amount"]) for row in _TOP_UPS if row["member"] == member)
        return bought - sum(each.price for each in self.lessons if each.member == member and each.status != "cancelled")

    def earned(self, tutor: str, monday: date) -> int:
        """As in the report for that week."""
        return sum(
            each.price
            for each in self.lessons
            if each.tutor == tutor
            and each.status != "cancelled"
            and monday <= each.start.astimezone(SCHOOL_ZONE).date() < monday + WEEK
        )

    def hours_from(self, tutor: str, day: date) -> Week:
        return usual_hours(tutor)

    def is_in_hours(self, lesson: Lesson) -> bool:
        day, zone = local(lesson.start, lesson.tutor).date(), PEOPLE[lesson.tutor].zone
        return any(
            at(day, time.fromisoformat(opens), zone) <= lesson.start
            and lesson.end <= at(day, time.fromisoformat(closes), zone)
            for weekday, opens, closes in self.hours_from(lesson.tutor, day)
            if weekday == day.weekday()
        )

    def tutor_can_take(self, lesson: Lesson) -> bool:
        """By every rule of the school's and the tutor's, but how far ahead it is."""
        tutor, others = TUTORS[lesson.tutor], self.held(lesson.tutor)
        day = local(lesson.start, lesson.tutor).date()
        gap = timedelta(minutes=int(tutor["break_minutes"]))
        school_days = {each.astimezone(SCHOOL_ZONE).date() for each in (lesson.start, lesson.end - HALF_HOUR)}
        return (
            lesson.start > NOW
            and lesson.service in tutor["services"].split()
            and not school_days & self.closures
            and not time_off(lesson.tutor, day)
            and self.is_in_hours(lesson)
            and not any(each.start < lesson.end + gap and lesson.start - gap < each.end for each in others)
            and sum(local(each.start, lesson.tutor).date() == day for each in others) < int(tutor["daily_limit"])
        )

    def has_room_for(self, lesson: Lesson, *, by_member: bool = False) -> bool:
        def week(each: Lesson) -> int:
            return local(each.start, lesson.member).isocalendar().week

        others = self.held(lesson.member)
        return (
            self.tutor_can_take(lesson)
            and not any(each.start < lesson.end and lesson.start < each.end for each in others)
            and not (by_member and sum(week(each) == week(lesson) for each in others) >= WEEKLY_LIMIT)
        )

    def openings(self, member: str, service: str, start: datetime, step: timedelta = HALF_HOUR) -> Iterator[Lesson]:
        """What the office could book with any tutor, from `start` on or, with a negative step, back."""
        while NOW < start < NOW + 4 * WEEK:
            yield from filter(self.has_room_for, (Lesson(member, tutor, start, service) for tutor in TUTORS))
            start += step


def _lesson(row: dict[str, str]) -> Lesson:
    start = datetime.fromisoformat(row["starts_at"])
    return Lesson(row["member"], row["tutor"], start, row["service"], row["status"], row["note"], int(row["id"]))


SEED = Timetable(
    tuple(map(_lesson, _rows("bookings"))), frozenset(date.fromisoformat(row["day"]) for row in _rows("closures"))
)
