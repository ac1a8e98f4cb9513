"""Amounts are integer cents everywhere; these convert to and from text."""

import re

MAX_CENTS = 999_999_99
AMOUNT = re.compile(r"\$?(\d{1,3}(?:,\d{3})+|\d*)(?:\.(\d{1,2}))?", re.ASCII)


def parse_money(text):
    """'$1,234.5' -> 123450. Raises ValueError for anything but a plain amount of zero or more."""
    match = AMOUNT.fullmatch(text.strip())
    if match is None or not any(match.groups()):
        raise ValueError(f"{text!r} is not an amount")
    dollars, cents = match.groups("")
    return int(dollars.replace(",", "") or 0) * 100 + int(cents.ljust(2, "0"))


def format_money(cents):
    dollars, rest = divmod(abs(cents), 100)
    return f"{'-' if cents < 0 else ''}${dollars:,}.{rest:02d}"


def format_signed(cents):
    return ("+" if cents > 0 else "") + format_money(cents)


def format_plain(cents):
    """For form fields: 123450 -> '1234.50'."""
    return format_money(cents).replace("$", "").replace(",", "")


def divide(cents, parts):
    """Divide to the nearest cent, with halves going up."""
    return (2 * cents + parts) // (2 * parts) if parts else 0
