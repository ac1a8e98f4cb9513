"""A model of one member's series: what each change to them should come to. Quotations are from the request."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta

from ...timetable import DAY, LAST_BOOKABLE_DAY, NOW, PEOPLE, SCHOOL_ZONE, SEED, SERVICES, Lesson, Timetable, at
from .facts import Facts
from .series import weekly

MOST_MOVES = 2  # of a lesson, by its member: a house rule
SOON = NOW + DAY  # before this, a member can neither move a lesson nor cancel it for a refund
NOTICE = NOW + timedelta(hours=12)


@dataclass(frozen=True)
class Booked:
    name: str  # such as "lesson 2 of series A", as it was booked
    series: str
    lesson: Lesson
    moves: int = 0

    def __str__(self) -> str:
        return self.name


def is_too_far(start: datetime) -> bool:
    return start.astimezone(SCHOOL_ZONE).date() > LAST_BOOKABLE_DAY


class Bookings:
    def __init__(self, facts: Facts) -> None:
        self.facts, self.closures = facts, SEED.closures
        self.all: dict[str, Booked] = {}

    def upcoming(self, series: str | None = None) -> list[Booked]:
        found = [each for each in self.all.values() if each.lesson.is_held and series in (None, each.series)]
        return sorted(found, key=lambda each: each.lesson.start)

    def counted(self, series: str) -> list[Booked]:
        """ "In date order, leaving out those cancelled in time or by us (a late cancellation still counts)"."""
        found = [each for each in self.all.values() if each.series == series and each.lesson.status != "cancelled"]
        return sorted(found, key=lambda each: each.lesson.start)

    def price(self, booked: Booked) -> int:
        place = self.counted(booked.series).index(booked) + 1
        return SERVICES[booked.lesson.service].credits if place % self.facts.free_every else 0

    def spent(self) -> int:
        return sum(self.price(each) for each in self.all.values() if each.lesson.status != "cancelled")

    def rest(self, booked: Booked) -> list[Booked]:
        """ "This one and all later ones"."""
        return [each for each in self.upcoming(booked.series) if each.lesson.start >= booked.lesson.start]

    def weeks_to_be_had(self, first: Lesson, weeks: int) -> list[Lesson]:
        """ "A week that can't be had is left out, not made up"."""
        timetable = self._timetable(self.upcoming())
        return [each for each in weekly(self.facts, first, weeks) if timetable.has_room_for(each, by_member=True)]

    def shifted(self, group: Sequence[Booked], start: datetime) -> list[Booked]:
        """ "By as many days as this one, to the same new time of day on the series' clock"."""
        zone = PEOPLE[getattr(group[0].lesson, self.facts.anchor)].zone
        there = start.astimezone(zone)
        days = there.date() - group[0].lesson.start.astimezone(zone).date()
        starts = [at(each.lesson.start.astimezone(zone).date() + days, there.time(), zone) for each in group]
        return [replace(each, lesson=replace(each.lesson, start=new)) for each, new in zip(group, starts, strict=True)]

    def refusal(self, moved: Sequence[Booked], *, by_member: bool) -> str | None:
        """ "They all move or, if the result would break a rule, none does"."""
        names = [each.name for each in moved]
        result = [*(each for each in self.upcoming() if each.name not in names), *moved]
        if is_too_far(moved[0].lesson.start):  # "only the first has to be within how far ahead we take bookings"
            return "it is too far ahead"
        for one in moved:
            which = "it" if one is moved[0] else "a later one"
            timetable = self._timetable([each for each in result if each is not one])
            if by_member and (self.all[one.name].lesson.start < SOON or one.lesson.start < NOTICE):
                return f"{which} is too soon"
            if by_member and one.moves >= MOST_MOVES:
                return f"{which} has moved twice"
            if not timetable.has_room_for(one.lesson):
                return f"{which} has no room"
            if not timetable.has_room_for(one.lesson, by_member=by_member):
                return f"{which} is over the weekly limit"
        return None

    def move(self, moved: Sequence[Booked], *, by_member: bool) -> None:
        self.all |= {each.name: replace(each, moves=each.moves + by_member) for each in moved}

    def cancel(self, group: Sequence[Booked], *, by_member: bool) -> int:
        """ "Each on the usual terms". Gives the credits back."""
        before = self.spent()
        for each in group:
            status = "late_cancelled" if by_member and each.lesson.start < SOON else "cancelled"
            self.all[each.name] = replace(each, lesson=replace(each.lesson, status=status))
        return before - self.spent()

    def close(self, day: date) -> None:
        self.closures |= {day}
        self.cancel([each for each in self.upcoming() if school_day(each.lesson) == day], by_member=False)

    def _timetable(self, ours: Sequence[Booked]) -> Timetable:
        seeded = [each for each in SEED.lessons if each.start > NOW - 7 * DAY and school_day(each) not in self.closures]
        return Timetable((*seeded, *(each.lesson for each in ours)), self.closures)


def school_day(lesson: Lesson) -> date:
    return lesson.start.astimezone(SCHOOL_ZONE).date()
