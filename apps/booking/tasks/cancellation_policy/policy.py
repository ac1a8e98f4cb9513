"""The policy as amended, for a member who has no free pass."""

from datetime import datetime, time

from ...timetable import DAY, HALF_HOUR, NOW, PEOPLE, SCHOOL_ZONE, SEED, Lesson, Timetable, at, local
from .facts import Facts

PART_REFUNDS = {"lesson": 1, "chat": 0, "exam": 2}
NO_SHOW_FEE = 2


def notice_from(start: datetime, hours: int, timetable: Timetable = SEED) -> datetime:
    """The last moment that leaves so many open hours before the start."""
    left = 2 * hours
    while left:
        start -= HALF_HOUR
        left -= start.astimezone(SCHOOL_ZONE).date() not in timetable.closures
    return start


def deadline(facts: Facts, lesson: Lesson, timetable: Timetable = SEED) -> datetime:
    if lesson.service == "exam":
        day = local(lesson.start, lesson.tutor).date() - 2 * DAY
        return at(day, time(facts.exam_hour), PEOPLE[lesson.tutor].zone)
    return notice_from(lesson.start, facts.chat_hours if lesson.service == "chat" else facts.standard_hours, timetable)


def refund(facts: Facts, lesson: Lesson, timetable: Timetable = SEED) -> int:
    if deadline(facts, lesson, timetable) >= NOW:
        return lesson.price
    return PART_REFUNDS[lesson.service] if notice_from(lesson.start, facts.part_hours, timetable) >= NOW else 0
