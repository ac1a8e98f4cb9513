"""A week of open times for one tutor, worked out in memory from a handful of queries."""

from collections import Counter
from datetime import timedelta

from . import clock, db, rules

STEP = timedelta(minutes=30)


def periods(column, person, ignore):
    found = db.rows(f"SELECT starts_at, ends_at FROM held WHERE {column} = ? AND id != ?", person["id"], ignore)
    return [(clock.parse(start), clock.parse(end)) for start, end in found]


def candidates(tutor, days, length):
    hours = db.rows("SELECT * FROM hours WHERE tutor = ? ORDER BY opens", tutor["id"])
    away = db.rows("SELECT first_day, last_day FROM time_off WHERE tutor = ?", tutor["id"])
    for day in [days[0] - clock.DAY, *days, days[-1] + clock.DAY]:
        if any(first <= str(day) <= last for first, last in away):
            continue
        for span in hours:
            if span["weekday"] == day.weekday():
                start, closes = (clock.at(day, tutor["zone"], span[edge]) for edge in ("opens", "closes"))
                while start + length <= closes:
                    yield day, start
                    start += STEP


def open_times(actor, member, tutor, length, days, ignore=0):
    """Maps each of the actor's local days to the instants at which a lesson could start."""
    school_zone = db.setting("school_zone")
    notice = timedelta(hours=db.setting("notice_hours")) if actor["role"] == "member" else timedelta()
    earliest = clock.now() + max(notice, timedelta(minutes=1))
    latest = clock.at(rules.last_bookable_day() + clock.DAY, school_zone)

    teaching = periods("tutor", tutor, ignore)
    load = Counter(clock.local(start, tutor["zone"]).date() for start, _ in teaching)
    gap = timedelta(minutes=tutor["break_minutes"])
    blocked = [(start - gap, end + gap) for start, end in teaching] + periods("member", member, ignore)
    for closure in db.rows("SELECT day FROM closures"):
        day = clock.read_day(closure["day"])
        blocked.append((clock.at(day, school_zone), clock.at(day + clock.DAY, school_zone)))

    times = {day: [] for day in days}
    for tutor_day, start in candidates(tutor, days, length):
        day = clock.local(start, actor["zone"]).date()
        if day not in times or not earliest <= start < latest or load[tutor_day] >= tutor["daily_limit"]:
            continue
        if tutor["active"] and not any(start < until and start + length > since for since, until in blocked):
            times[day].append(start)
    return times
