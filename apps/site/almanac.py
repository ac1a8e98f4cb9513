"""The site's days, tides and events, worked out apart from its code. Times are minutes after midnight."""

import csv
import json
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

DATA = Path(__file__).parent / "seed" / "data"
DAY = 1440
TODAY, NOW = date(2026, 5, 14), 11 * 60 + 20
LAST_DAY = date(2026, 6, 30)
ROAD_M, MARGIN = 4.2, 15
TOWER_CLOSED = (date(2026, 5, 20), date(2026, 5, 21), date(2026, 6, 16))


class Span(NamedTuple):
    start: int
    end: int

    def __str__(self) -> str:
        return f"{clock(self.start)}-{clock(self.end)}"


@dataclass(frozen=True)
class Event:
    title: str
    day: date
    start: int
    end: int
    place: str
    price: Decimal
    left: int


def clock(minutes: int) -> str:
    return f"{minutes // 60:02}:{minutes % 60:02}"


def to_minutes(time: str) -> int:
    return int(time[:2]) * 60 + int(time[3:5])


def days(first: date, last: date) -> list[date]:
    return [first + timedelta(offset) for offset in range((last - first).days + 1)]


def _read_event(row: dict[str, str]) -> Event:
    times = to_minutes(row["start"]), to_minutes(row["end"])
    price, left = Decimal(row["price"]).scaleb(-2), int(row["capacity"]) - int(row["sold"])
    return Event(row["title"], date.fromisoformat(row["date"]), *times, row["place"], price, left)


_EVERY_EVENT = map(_read_event, json.loads((DATA / "events.json").read_bytes()))
EVENTS = [each for each in _EVERY_EVENT if (each.day, each.start) > (TODAY, NOW)]
_TIDE_ROWS = list(csv.reader((DATA / "tides.csv").read_text("utf-8").splitlines()))[1:]
_FIRST_TIDE = date.fromisoformat(_TIDE_ROWS[0][0])
_HOURLY = [float(cell) for row in _TIDE_ROWS for cell in row[1:]]
READINGS = list(csv.DictReader((DATA / "readings.csv").read_text("utf-8").splitlines()))


def opening_hours(day: date) -> Span | None:
    special = {date(2026, 5, 25): Span(600, 1020), date(2026, 6, 9): None, date(2026, 6, 20): Span(570, 1260)}
    usual = Span(570, 1080) if day.month == 6 else Span(600, 1020) if day.weekday() else None
    return special.get(day, usual)


OPEN_DAYS = [day for day in days(TODAY + timedelta(1), LAST_DAY) if opening_hours(day)]


def height(day: date, minutes: int) -> float:
    hour, past = divmod((day - _FIRST_TIDE).days * DAY + minutes, 60)
    return _HOURLY[hour] + (_HOURLY[hour + 1] - _HOURLY[hour]) * past / 60


@cache
def floods(day: date, road_m: float) -> list[tuple[Span, float]]:
    """When the road is under water, from the evening before to the morning after, and each tide's highest hour."""
    runs = groupby(range(-480, DAY + 480), key=lambda minutes: height(day, minutes) >= road_m)
    covered = [list(run) for is_covered, run in runs if is_covered]
    return [(Span(run[0], run[-1] + 1), max(height(day, each) for each in run)) for run in covered]


def closures(
    day: date, road_m: float = ROAD_M, before: int = MARGIN, after: Callable[[float], int] = lambda _: MARGIN
) -> list[Span]:
    """`after` gives the wait that follows a tide of that height."""
    spans = [
        Span(max(0, (flood.start - before) // 5 * 5), min(DAY, -((flood.end + after(peak)) // -5) * 5))
        for flood, peak in floods(day, road_m)
    ]
    return [span for span in spans if span.start < span.end]


def arrival_times(day: date) -> list[int]:
    """Every time on offer, whatever the tide."""
    hours = opening_hours(day)
    return [each for each in range(hours.start, hours.end - 59, 30) if (day, each) > (TODAY, NOW)] if hours else []


def free_arrivals(day: date, shut: list[Span]) -> list[int]:
    return [each for each in arrival_times(day) if not any(span.start <= each < span.end for span in shut)]


def leave_by(day: date, arrival: int, shut: list[Span]) -> int:
    """When the gates next shut or the museum closes."""
    hours = opening_hours(day)
    assert hours
    return min([hours.end, *(span.start for span in shut if span.start > arrival)])
