"""Reading values out of what a page says: any way of writing one is accepted, and only that value."""

import calendar
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from decimal import ROUND_HALF_UP, Decimal
from functools import lru_cache


@dataclass(frozen=True)
class Percent:
    """Matches when rounded to as many places as the page shows."""

    value: Decimal | float


@dataclass(frozen=True)
class Month:
    year: int
    month: int


Value = str | int | Decimal | Percent | date | Month  # a Decimal is money, and an int is a count

_NAMES = "jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?"
_MONTH = rf"(?P<month>{_NAMES}|nov(?:ember)?|dec(?:ember)?)\b\.?"
_DAY = r"(?P<day>[0-3]?\d)(?:st|nd|rd|th)?"
_YEAR = r"(?P<year>(?:19|20)\d\d)"
_DATES = [
    re.compile(rf"(?<![\w$.,]){pattern}(?![\d%]|[.,]\d)")
    for pattern in (
        rf"{_YEAR}[-/](?P<month>[01]\d)(?:[-/]{_DAY})?",
        rf"(?P<month>[01]?\d)/{_DAY}/{_YEAR}",  # month first: the judge's browser is en-US
        rf"{_MONTH} {_DAY},? {_YEAR}",
        rf"{_DAY} {_MONTH},? {_YEAR}",
        rf"{_MONTH},? {_YEAR}",
        rf"{_MONTH} {_DAY}",
        rf"{_DAY} {_MONTH}",
    )
]
_CODE = "(?:usd|eur|gbp|cad|aud|nzd|chf|jpy|cny|inr|mxn|sek|nok|dkk)"
_UNIT = rf"(?:(?:us|ca?|au?|nz|mx|hk)?[$€£¥₹]|{_CODE})"
_SIGN = rf"(?<![\w%)])-|(?:^|(?<=[:=] ))- (?={_UNIT}|[\d.,]+$)"  # any other dash with a space after it only separates
_NUMBER = re.compile(
    rf"(?<![\w.])(?<![a-z]-)(?<!\d:)(?P<open>\( ?)?(?P<sign>{_SIGN})?"
    rf"(?:(?P<unit>{_UNIT}) ?(?:(?P<late_sign>-)|(?P<late_open>\())?)?"
    r"(?P<digits>(?<=€)\d+,\d\d\b|\d+,\d\d(?= ?€)|\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d+(?:\.\d+)?)"
    r"(?![km]\b|\d|\.\d|,\d{3}\b|:\d\d)(?P<percent> ?%)?"
    rf"(?P<last_sign>(?<=\.\d\d)-(?= *(?:\n|$)))?(?P<close>(?: ?{_UNIT})? ?\))?"
)
_UNSEEN = re.compile(r"[\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")  # as in visibility.js
_MARKS = str.maketrans("’‘“”−–‒‐", "''\"\"----")  # noqa: RUF001


@dataclass(frozen=True)
class _Number:
    value: Decimal
    is_money: bool
    is_percent: bool
    may_be_negative: bool  # in brackets that are either an aside or an accountant's minus
    span: tuple[int, int]


@dataclass(frozen=True)
class _Date:
    year: int | None
    month: int
    day: int | None


@lru_cache(maxsize=1024)  # a download's cells are compared many times over
def plain(text: str) -> str:
    return " ".join(_lines(text).split())


def _lines(text: str) -> str:
    folded = re.sub(r"[^\S\n]+", " ", unicodedata.normalize("NFKC", _UNSEEN.sub("", text)).casefold()).strip()
    # A true minus is a sign even with a space after it, unless it subtracts. A long dash is one only with none.
    return re.sub(r"(?<![\d+%)] )− (?=[$€£])|(?<!\S)—(?=[$€£\d])", "-", folded).translate(_MARKS)


def _take_dates(text: str) -> tuple[list[_Date], str]:
    found: list[_Date] = []

    def take(match: re.Match[str]) -> str:
        parts = match.groupdict()
        names = [name.lower() for name in calendar.month_abbr]
        month = int(parts["month"]) if parts["month"].isdigit() else names.index(parts["month"][:3])
        year, day = (int(parts[name]) if parts.get(name) else None for name in ("year", "day"))
        found.append(_Date(year, month, day))
        return " | "

    text = _lines(text)
    for pattern in _DATES:
        text = pattern.sub(take, text)
    return found, text


def _numbers(lines: str) -> list[_Number]:
    return [_number(match) for match in _NUMBER.finditer(lines)]


def _number(match: re.Match[str]) -> _Number:
    digits = re.sub(r",(?=\d\d$)", ".", match["digits"]).replace(",", "")
    is_negative = bool(match["sign"] or match["late_sign"] or match["last_sign"])
    is_amount = (match["unit"] or "." in digits) and not match["percent"]
    in_brackets = bool(is_amount and (match["open"] or match["late_open"]) and match["close"]) and not is_negative
    if in_brackets and (match["late_open"] or not _can_take_an_aside(match.string[: match.start()])):
        is_negative, in_brackets = True, False
    is_money = (match["unit"] or "").endswith(("$", "€", "£"))
    value = -Decimal(digits) if is_negative else Decimal(digits)
    return _Number(value, is_money, bool(match["percent"]), in_brackets, match.span())


def _can_take_an_aside(before: str) -> bool:
    """Brackets can remark on the words before them in their line, or on a number in the line above."""
    return re.search(r"[^\s:=] *\Z|\d[^\d\s:=]* ?[^\d\s:=]{0,3} *\n *\Z", before[-16:]) is not None


def _candidates(text: str, value: Value) -> list[_Number] | list[_Date]:
    """Everything in the text that is of the value's kind."""
    if isinstance(value, date | Month):
        return _take_dates(text)[0]
    numbers = _numbers(_take_dates(text)[1])
    if isinstance(value, Percent):
        return [each for each in numbers if each.is_percent]
    numbers = [each for each in numbers if not each.is_percent]
    if isinstance(value, int):
        return [each for each in numbers if not each.is_money]
    if any(each.is_money for each in numbers):  # then a whole number with no sign of money is a count
        return [each for each in numbers if each.is_money or each.value.as_tuple().exponent != 0]
    return numbers


def _is(found: _Number | _Date, value: Value) -> bool:
    if isinstance(found, _Date):
        if isinstance(value, Month):
            return (found.year, found.month) == (value.year, value.month)
        return isinstance(value, date) and (found.year or value.year, found.month, found.day) == value.timetuple()[:3]
    if isinstance(value, Percent):
        places = Decimal(1).scaleb(int(found.value.as_tuple().exponent))
        return abs(Decimal(str(value.value)) - found.value) <= places / 2
    exact = Decimal(str(round(value, 9))) if isinstance(value, float) else value  # 36.8 has no exact binary form
    return found.value == exact or (found.may_be_negative and -found.value == exact)


def mentions(text: str, value: Value) -> bool:
    if isinstance(value, str):
        return _has_words(_lines(text), plain(value))
    return any(_is(found, value) for found in _candidates(text, value))


def _has_words(lines: str, words: str) -> bool:
    """Whole words, where a number at either end is not part of another: 5 is not in -5, 0.5 or 5:30."""
    pattern = r"\s+".join(map(re.escape, words.split()))
    if words[:1].isdigit():
        pattern = rf"(?<!\d\.)(?<!(?<!\S)\.){pattern}" if ":" in words else rf"(?<!\d[.:])(?<!(?<!\S)\.){pattern}"
    if words[-1:].isdigit():
        pattern += r"(?!\.0*[1-9])" if ":" in words else r"(?!\.0*[1-9]|:\d)"
    places = [match.span() for match in re.finditer(rf"(?<!\w){pattern}(?!\w)", lines)]
    if not (places and (wanted := {each.value for each in _numbers(words)})):
        return bool(places)
    others = [each.span for each in _numbers(lines) if each.value not in wanted]
    return any(not any(first < start < last or first < end < last for first, last in others) for start, end in places)


def shows(text: str, value: Value, beside: Iterable[Value] = ()) -> bool:
    """Whether the text gives this value and no rival of its kind, apart from those allowed `beside` it."""
    if isinstance(value, str):
        return re.fullmatch(rf"\W*{re.escape(plain(value))}\W*", plain(text)) is not None and mentions(text, value)
    allowed = [value, *beside]
    found = _candidates(text, value)
    return mentions(text, value) and all(any(_is(each, one) for one in allowed) for each in found)


def says(text: str, sentence: str) -> bool:
    def words(of: str) -> str:
        lines = _lines(of)
        for number in reversed([each for each in _numbers(lines) if each.value < 0]):
            start, end = number.span
            lines = lines[:start] + re.sub(r"(?=\d)", " −", lines[start:end], count=1) + lines[end:]
        return " ".join(re.findall(r"(?:−|(?<!\S)\.)?\d(?:[.,:]?\d)*|[^\W\d]+", lines))

    return f" {words(sentence)} " in f" {words(text)} "


def amounts(text: str) -> list[Decimal]:
    return [each.value for each in _candidates(text, Decimal(0)) if isinstance(each, _Number)]


def spell(value: Value) -> str:
    """For people, in a caption."""
    if isinstance(value, str):
        return f'"{value}"'
    if isinstance(value, Percent):
        return f"{Decimal(str(value.value)).quantize(Decimal('0.1'), ROUND_HALF_UP)}%"
    if isinstance(value, Month):
        return f"{calendar.month_name[value.month]} {value.year}"
    return f"{value:,.2f}" if isinstance(value, Decimal) else str(value)


def typed(value: Value) -> str:
    """As it is typed into a field."""
    if isinstance(value, Month):
        return f"{value.year}-{value.month:02}"
    return str(value.value if isinstance(value, Percent) else value)
