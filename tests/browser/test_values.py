from datetime import date
from decimal import Decimal as Money
from random import Random

import pytest

from codesign.browser.draw import Draw
from codesign.browser.values import Month, Percent, amounts, mentions, says, shows


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("$1,234.50", Money("1234.5")),
        ("1234.5", Money("1234.50")),
        ("USD\u00a01,234.50.", Money("1234.5")),
        ("$ 170", Money(170)),
        ("−$12.00", Money(-12)),
        ("$-12.00", Money(-12)),
        ("($12.00)", Money(-12)),
        ("Total ($12.00)", Money(12)),
        ("Groceries ($12.00)", Money(12)),
        ("($12.00 left)", Money(12)),
        ("Done (12)", 12),
        ("(12)", 12),
        ("(12)", "12"),
        ("− 2 +", 2),
        ("$5", "5"),
        ("−5", "-5"),
        ("Fuel - $12.00", Money(12)),
        ("$120.00 (12%) in 3 expenses since Sep 4, 2025", Money(120)),
        ("$45.10/day", Money("45.10")),
        ("3 selected · $45.00", 3),
        ("EX-0142: 3 items", 3),
        ("33%", Percent(100 / 3)),
        ("33.3 %", Percent(100 / 3)),
        ("2025-09-04", date(2025, 9, 4)),
        ("9/4/2025", date(2025, 9, 4)),
        ("Thursday, September 4th, 2025", date(2025, 9, 4)),
        ("4 Sept 2025", date(2025, 9, 4)),
        ("Sep 4", date(2025, 9, 4)),
        ("September 2025", Month(2025, 9)),
        ("2025-09", Month(2025, 9)),
        ("  ✓ BUSINESS\ncard ", "Business card"),
    ],
)
def test_any_way_of_writing_a_value_is_accepted(text, value):
    assert shows(text, value)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("$1700", Money(170)),
        ("$1,170.00", Money(170)),
        ("$170.01", Money(170)),
        ("-$170.00", Money(170)),
        ("Left -$170.00", Money(170)),
        ("$4.3k", Money("4.3")),
        ("$4.3k", Money(4)),
        ("170%", Money(170)),
        ("$3.00", 3),
        ("Sep 3, 2025", 3),
        ("EX-0142", 142),
        ("34%", Percent(100 / 3)),
        ("33.0%", Percent(100 / 3)),
        ("Sep 14, 2025", date(2025, 9, 4)),
        ("Sep 4, 2024", date(2025, 9, 4)),
        ("September 2025", date(2025, 9, 20)),
        ("Clayworks", "Clay"),
    ],
)
def test_a_near_value_is_not(text, value):
    assert not mentions(text, value)


NEGATIVES = [
    *("($12.00)", "( $12.00 )", "$(12.00)", "(12.00)", "(USD 12.00)", "Balance: ($12.00)", "Balance\n($12.00)"),
    *("-12.00", "−$12.00", "–$12.00", "—$12.00", "\u2011$12.00", "\uff0d12.00", "$ -12.00", "$12.00-", "(-$12.00)"),
    *("- $12.00", "Balance: - $12.00", "Discount − $12.00", "-US$12.00", "-CHF 12.00", "-¥12.00", "−12,00 €"),
]


@pytest.mark.parametrize("text", NEGATIVES)
def test_a_negative_amount_is_never_the_positive_one(text):
    assert shows(text, Money(-12)) and amounts(text) == [-12]
    assert not any(mentions(text, each) for each in (Money(12), 12, "12.00", "$12.00", "12"))


@pytest.mark.parametrize("before", ["50,000 KRW\n", "50.00 €\n", "45%\n", "12 Mar 2026 ", "Fuel "])
def test_brackets_after_a_figure_or_a_date_may_be_an_aside(before):
    assert mentions(f"{before}($54.00)", Money(54))


@pytest.mark.parametrize("text", ["-5", "−5", "Left: -5", "3 -5", "-$5", "5.5", "0.5", ".5", "5,000", "4.5k", "5:30"])
def test_a_number_is_not_found_in_another(text):
    assert not (mentions(text, "5") or shows(text, "5") or mentions(text, 5) or says(text, "5"))


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("3-5 days", "5 days"),
        ("3 – 5 days", 5),
        ("8:00 –9:00", "9:00"),
        ("-5 and 5.", "5"),
        ("$12.00", "$12"),
        ("$5.00-$12.00", Money(5)),
        ("$5.00 - $12.00", Money(12)),
        ("$12.00- or $13.00-a-day", Money(13)),
        ("€11.00\n($12.00)", Money(12)),
        ("Groceries ($12.00)", "$12.00"),
        ("Mug − 2 + $12.00", 2),
    ],
)
def test_a_dash_or_a_bracket_need_not_be_a_sign(text, value):
    assert mentions(text, value)


def test_a_sentence_keeps_its_signs():
    assert says("Average: −5.0 °F", "Average -5.0 °F") and says("Fuel - $5, SK-12", "Fuel $5 SK 12")
    assert not says("Average: −5.0 °F", "Average 5.0 °F") and not says("Average 5.0 °F", "Average -5.0 °F")
    assert not mentions("Done (12)", -12)


def test_showing_every_candidate_is_not_showing_the_answer():
    text = "$47.42 or 65.80"
    assert mentions(text, Money("47.42"))
    assert not shows(text, Money("47.42"))
    assert shows(text, Money("47.42"), beside=[Money("65.80")])


def test_any_amount_is_read_back_and_its_neighbour_is_not():
    rng = Random(1)
    for _ in range(300):
        amount = Money(rng.randint(-(10**8), 10**8)).scaleb(-2)
        text = rng.choice(["{sign}${size:,}", "{sign}{size}", "Total: {sign}${size:,}."])
        text = text.format(sign="-" * (amount < 0), size=abs(amount))
        assert shows(text, amount), text
        assert not mentions(text, amount + Money("0.01")), text


def test_a_draw_repeats_from_its_seed_and_never_gives_the_first_value():
    assert Draw().integer("n", first=1, low=1, high=2) == 1
    assert {Draw(str(seed)).integer("n", first=1, low=1, high=2) for seed in range(50)} == {2}
    assert Draw("a").money("x", first="1") == Draw("a").money("x", first="1") != Draw("b").money("x", first="1")


def test_a_float_is_read_as_the_amount_that_it_prints_as():
    assert shows("Tip: $36.80", 368 / 10) and shows("$0.30", 0.1 + 0.2)
    assert not shows("Tip: $36.81", 368 / 10)
