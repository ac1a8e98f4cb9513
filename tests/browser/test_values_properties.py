"""Any way of writing a value is accepted, and no other value is."""

import calendar
from datetime import date, timedelta
from decimal import ROUND_HALF_EVEN, ROUND_HALF_UP, Decimal

from hypothesis import given
from hypothesis import strategies as st

from codesign.browser.values import Month, Percent, amounts, mentions, shows, spell, typed

SPACES = st.sampled_from([" ", "\u00a0", "\u202f", "  "])
MINUSES = st.sampled_from(["-", "−", "–", "\u2011"])
SETTINGS = st.sampled_from(["{}", "Total: {}", "Due {}.", "Left\n{}\nNext", "  {}\t", "It is {}, for now", "✓ {} ✓"])
CENTS = st.integers(-2000, 2000) | st.integers(-(10**11), 10**11)
COUNTS = st.integers(-50, 2100) | st.integers(0, 10**9)
DATES = st.dates(date(1901, 1, 1), date(2098, 12, 31))


def near(most):
    """A step to another value. The smallest steps are the likeliest to be missed."""
    return st.sampled_from([-1, 1]) | st.integers(-most, most).filter(bool)


@st.composite
def on_a_page(draw, forms):
    text = draw(st.sampled_from(forms)).replace(" ", draw(SPACES))
    return draw(st.sampled_from([str, str.upper, str.lower]))(draw(SETTINGS).format(text))


@st.composite
def written_amounts(draw, amount):
    size, minus = abs(amount), draw(MINUSES) * (amount < 0)
    digits = format(size.normalize(), draw(st.sampled_from([",.2f", ".2f", ",f", "f"])))
    unit = draw(st.sampled_from(["$", "$ ", "€", "£", "¥", "US$", "CA$", "USD ", "CHF "]))
    with_comma = f"{size:.2f}".replace(".", ",")
    forms = [f"{minus}{unit}{digits}", f"{unit}{minus}{digits}", f"{minus}{digits}", f"{minus}{digits} USD"]
    forms += [f"{minus}{with_comma} €", f"{minus}€{with_comma}", *([f"{unit}({digits})"] if minus else [])]
    return draw(on_a_page(forms))


@given(CENTS, near(10**6), st.data())
def test_an_amount(cents, step, data):
    amount = Decimal(cents).scaleb(-2)
    text = data.draw(written_amounts(amount))
    assert shows(text, amount) and amounts(text) == [amount]
    others = {Decimal(cents + step).scaleb(-2), -amount, amount * 10, amount / 100, amount // 1, amount % 1000}
    assert not any(mentions(text, each) for each in [*(others - {amount}), Percent(amount)])


@given(COUNTS, near(10**4), MINUSES, st.data())
def test_a_count(count, step, minus, data):
    digits = data.draw(st.sampled_from([f"{count}", f"{count:,}"])).replace("-", minus)
    text = data.draw(on_a_page([digits, f"{digits} items", f"({digits})", f"Done ({digits})", f"{digits} markers"]))
    assert shows(text, count)
    others = {count + step, -count, count * 10, count // 10, count % 1000}
    assert not any(mentions(text, each) for each in [*(others - {count}), Percent(count)])


@given(st.decimals(-200, 2000, places=4), st.integers(0, 3), near(100), MINUSES, st.data())
def test_a_percent_to_as_many_places_as_are_shown(exact, places, step, minus, data):
    last_place = Decimal(1).scaleb(-places)
    shown = exact.quantize(last_place, data.draw(st.sampled_from([ROUND_HALF_UP, ROUND_HALF_EVEN])))
    digits = data.draw(st.sampled_from([f"{shown:f}", f"{shown:,f}"])).replace("-", minus)
    text = data.draw(on_a_page([f"{digits}%", f"{digits} %", f"({digits}%)", f"{digits}\uff05", f"$12.00 ({digits}%)"]))
    assert shows(text, Percent(exact)) and shows(text, Percent(float(exact)))
    just_past_half = last_place * Decimal("0.51")
    assert not mentions(text, Percent(shown + step * just_past_half))
    assert not mentions(text, int(shown))


def month_names(month):
    short = calendar.month_abbr[month]
    return st.sampled_from([calendar.month_name[month], short, f"{short}.", "Sept" if month == 9 else short])


@st.composite
def days_and_months(draw, day):
    suffix = "th" if 11 <= day.day <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(day.day % 10, "th")
    number = draw(st.sampled_from([f"{day.day}", f"{day:%d}", f"{day.day}{suffix}"]))
    name, weekday = draw(month_names(day.month)), draw(st.sampled_from(["", f"{day:%A}, ", f"{day:%a} "]))
    return weekday + draw(st.sampled_from([f"{name} {number}", f"{number} {name}"]))


@given(DATES, near(360), st.data())
def test_a_date(day, step, data):
    words = data.draw(days_and_months(day))
    forms = [f"{words}, {day.year}", f"{words} {day.year}", f"{words}, {day.year}, 9:30 AM"]
    forms += [f"{day:%Y-%m-%d}", f"{day:%Y/%m/%d}", f"{day:%m/%d/%Y}", f"{day.month}/{day.day}/{day.year}"]
    text = data.draw(on_a_page(forms))
    assert shows(text, day) and shows(text, Month(day.year, day.month))
    others = {day + timedelta(step), date(day.year + 1, day.month, min(day.day, 28))}
    others |= {date(day.year, day.day, day.month)} if day.day <= 12 else set()
    assert not any(mentions(text, each) for each in [*(others - {day}), day.day, day.month, day.year])


@given(DATES, near(360), st.data())
def test_a_date_without_its_year(day, step, data):
    text = data.draw(on_a_page([data.draw(days_and_months(day))]))
    assert shows(text, day)
    assert not mentions(text, day + timedelta(step)) and not mentions(text, day.day)


@given(DATES, near(24), st.data())
def test_a_month(day, step, data):
    name = data.draw(month_names(day.month))
    text = data.draw(on_a_page([f"{name} {day.year}", f"{name}, {day.year}", f"{day:%Y-%m}", f"{day:%Y/%m}"]))
    assert shows(text, Month(day.year, day.month))
    year, month = divmod(day.year * 12 + day.month - 1 + step, 12)
    assert not mentions(text, Month(year, month + 1)) and not mentions(text, day)


@given(CENTS, COUNTS, st.decimals(-200, 2000, places=4), DATES)
def test_what_we_write_ourselves_is_read_back(cents, count, percent, day):
    for value in (Decimal(cents).scaleb(-2), count, day, Month(day.year, day.month)):
        assert shows(spell(value), value) and shows(typed(value), value)
    assert shows(spell(Percent(percent)), Percent(percent))
