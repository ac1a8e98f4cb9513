"""Days are 'YYYY-MM-DD' and months are 'YYYY-MM', so both sort as text."""

import re
from datetime import date


def parse_day(text):
    day = date.fromisoformat(text.strip())
    if not 2000 <= day.year <= 2099:
        raise ValueError(f"{text!r} is not between 2000 and 2099")
    return day.isoformat()


def clean_month(text):
    """The month in a query string, or '' if it is missing or malformed."""
    return text if text and re.fullmatch(r"20[0-9]{2}-(0[1-9]|1[0-2])", text) else ""


def previous_month(month):
    year, number = map(int, month.split("-"))
    return f"{year - 1}-12" if number == 1 else f"{year}-{number - 1:02d}"


def format_day(text):
    day = date.fromisoformat(text)
    return f"{day:%b} {day.day}, {day.year}"


def format_month(month, pattern="%B %Y"):
    return date.fromisoformat(f"{month}-01").strftime(pattern)
