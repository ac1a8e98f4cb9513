"""Reading days and times out of what the site says, in any of the ways that it writes them."""

import re
from datetime import datetime

from .timetable import local

_MONTH = r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|tember|ober|ember)?\b"
_DAY = re.compile(rf"(?<![\w:-])(\d\d?)(?:st|nd|rd|th)? {_MONTH}|\b{_MONTH} (\d\d?)(?![\d:])", re.I)
_TIME = re.compile(r"(?<![\d:+−-])(\d\d?):(\d\d)(?:\s?([ap])m\b)?", re.I)


def times_in(text: str) -> list[str]:
    """Each as "15:30"."""

    def hour(digits: str, half: str) -> int:
        return int(digits) % 12 + 12 * (half.lower() == "p") if half else int(digits) % 24

    spaced = re.sub(r"(:\d\d)-", r"\1 - ", text)
    return [f"{hour(digits, half):02}:{minutes}" for digits, minutes, half in _TIME.findall(spaced)]


def moments_in(text: str) -> list[str]:
    """Each day that has a time after it, as "26 Mar 15:30"."""
    days = list(_DAY.finditer(text))
    ends = [*(each.start() for each in days[1:]), len(text)]
    return [
        f"{int(day[1] or day[4])} {(day[2] or day[3]).title()} {times[0]}"
        for day, end in zip(days, ends, strict=False)
        if (times := times_in(text[day.end() : end]))
    ]


def moment_for(person: str, moment: datetime) -> str:
    """As `moments_in` would read it on this person's clock."""
    there = local(moment, person)
    return f"{there.day} {there:%b %H:%M}"
