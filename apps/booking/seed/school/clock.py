"""Instants are aware datetimes in UTC. They become local only to be shown, or to find the day they fall on."""

import zoneinfo
from datetime import UTC, date, datetime, time, timedelta

from . import db

# Use the pinned tzdata package, so that every computer agrees on when the clocks change.
zoneinfo.reset_tzpath([])

ZONES = [
    "America/Los_Angeles",
    "America/Mexico_City",
    "America/Chicago",
    "America/New_York",
    "America/Sao_Paulo",
    "Europe/London",
    "Europe/Lisbon",
    "Europe/Paris",
    "Europe/Berlin",
    "Africa/Nairobi",
    "Asia/Kolkata",
    "Asia/Tokyo",
    "Australia/Sydney",
]
WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
DAY = timedelta(days=1)
WEEK = timedelta(days=7)


def parse(text):
    return datetime.strptime(text, "%Y-%m-%dT%H:%MZ").replace(tzinfo=UTC)


def stamp(moment):
    return moment.astimezone(UTC).strftime("%Y-%m-%dT%H:%MZ")


def now():
    return parse(db.setting("now"))


def local(moment, zone):
    return (parse(moment) if isinstance(moment, str) else moment).astimezone(zoneinfo.ZoneInfo(zone))


def today(zone):
    return local(now(), zone).date()


def at(day, zone, wall="00:00"):
    """The instant when the clocks in a zone show this day and time."""
    return datetime.combine(day, time.fromisoformat(wall), zoneinfo.ZoneInfo(zone)).astimezone(UTC)


def read_day(text, default=None):
    try:
        day = date.fromisoformat(text or "")
    except ValueError:
        return default
    return day if 2000 <= day.year <= 2100 else default


def week_of(day):
    return [day + DAY * (n - day.weekday()) for n in range(7)]


def change_on(day, zone):
    length = at(day + DAY, zone) - at(day, zone)
    if length == DAY:
        return None
    return "Clocks go forward" if length < DAY else "Clocks go back"


def city(zone):
    return zone.split("/")[-1].replace("_", " ")


def offset_text(moment, zone):
    offset = local(moment, zone).strftime("%z")
    minutes = "" if offset[3:] == "00" else f":{offset[3:]}"
    return f"UTC{offset[0].replace('-', '−')}{int(offset[1:3])}{minutes}"


def wall_text(hour, minute, user):
    if user["clock"] == 24:
        return f"{hour:02}:{minute:02}"
    return f"{hour % 12 or 12}:{minute:02} {'am' if hour < 12 else 'pm'}"


def time_text(moment, user):
    there = local(moment, user["zone"])
    return wall_text(there.hour, there.minute, user)


def day_text(day):
    day = date.fromisoformat(day) if isinstance(day, str) else day
    return f"{day:%a} {day.day} {day:%b}"


def span_text(days):
    first, last = days[0], days[-1]
    if first == last:
        return f"{first:%A} {first.day} {first:%B %Y}"
    if first.month == last.month:
        return f"{first.day} – {last.day} {last:%B %Y}"
    return f"{first.day} {first:%B} – {last.day} {last:%B %Y}"
