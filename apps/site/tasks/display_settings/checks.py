import re
from dataclasses import replace
from datetime import date
from decimal import Decimal

import numpy as np

from codesign.authoring import App, Draw, Seen, Target

from ...almanac import (
    EVENTS,
    NOW,
    OPEN_DAYS,
    READINGS,
    TODAY,
    Event,
    Span,
    clock,
    closures,
    free_arrivals,
    height,
    opening_hours,
    to_minutes,
)
from ...pages import PAGES, enter_party, event_card, open_tides, open_visit, plan_visit, quoted_total, reserve
from ...tickets import ADULT, Party
from .facts import Facts

TWELVE_HOUR, FEET = {"Clock": "12-hour"}, {"Tide heights": "Feet"}
KM_IN_A_SEA_MILE = 1.852
LOG = [each for each in READINGS if each["time"] <= f"{TODAY}T11:20"]
PLAIN_TIME = re.compile(r"\b\d\d:\d\d\b(?![\u2013-]\d[\d:.]*[ap]m)")  # but not the start of 10:30-11:30am


def settings_are_on_every_page_and_kept(app: App, facts: Facts, draw: Draw) -> None:
    first = draw.choice("page", PAGES, first="contact")
    _choose(app.on_phone().open(f"/{first}.html"), facts, TWELVE_HOUR).fits_the_window()
    app.resize(1280, 800)
    for page in PAGES:
        app.open(f"/{page}.html").control(facts.button).is_visible()
    for visit, _ in enumerate(app.revisits(restart=False, second_session=False)):
        if visit:  # as on another day: a new tab, with no page of the site left open to tell it the choice
            app.open("/css/site.css").open_tab(f"/{first}.html")
        app.mentions(f"Open today until {facts.time(17 * 60)}")


def fixed_text_follows_the_clock(app: App, facts: Facts, draw: Draw) -> None:
    # In June the doors shut at another hour.
    today = draw.choice("today", [each for each in OPEN_DAYS if each.month == 6], first=TODAY)
    now = draw.choice("time", range(10 * 60 + 5, 16 * 60, 10), first=NOW)
    app.with_data("data/site.json", f"{TODAY}T{clock(NOW)}", f"{today}T{clock(now)}")
    _choose(app.prefers(reduced_motion=True).open("/contact.html"), facts, TWELVE_HOUR)
    _has_no_plain_time(app).region("The front desk").mentions(facts.span(Span(600, 1020)), "01632 960418")
    _has_no_plain_time(app.open("/visit.html")).region("Opening hours").mentions(facts.span(Span(630, 930)), "9pm")
    _has_no_plain_time(app.open("/")).mentions(facts.time(now), facts.span(Span(570, 1080)))
    app.mentions(*_status(facts, today, now))
    _choose(app, facts, {"Clock": "24-hour"}).mentions("09:30-18:00", clock(now))


def events_and_the_plan_follow_the_clock(app: App, facts: Facts, draw: Draw) -> None:
    event = draw.choice("event", [each for each in EVENTS[3:] if each.left and each.day.month == 5], first=EVENTS[0])
    # No event has these times, and each range is within one half of the day.
    starts = [*range(7 * 60 + 5, 11 * 60, 10), *range(13 * 60 + 5, 21 * 60, 10)]
    if start := draw.choice("new start, in minutes", starts, first=0):
        listed, event = event, replace(event, start=start, end=start + 50)
        app.with_data("data/events.json", _listing(listed), _listing(event))
    reserve(app, event, 1)
    plan_visit(app, date(2026, 5, 23), 12 * 60, Party(adults=1))
    _has_no_plain_time(_choose(app, facts, TWELVE_HOUR)).row("Museum visit").mentions(facts.midday)
    app.row(event.title, "Change").mentions(facts.time(event.start))
    _has_no_plain_time(app.open("/events.html"))
    for each in dict.fromkeys((EVENTS[0], EVENTS[1], EVENTS[3], event)):
        event_card(app, each).mentions(facts.span(Span(each.start, each.end)))
    event_card(app, event).click("Change places")
    app.dialog().mentions(facts.span(Span(event.start, event.end)))


def tides_and_weather_follow_the_clock(app: App, facts: Facts, draw: Draw) -> None:
    day = draw.choice("day", [each for each in OPEN_DAYS if closures(each)], first=date(2026, 5, 23))
    tides = open_tides(app, day)
    _has_no_plain_time(_choose(app, facts, TWELVE_HOUR))
    tides.mentions(*map(facts.span, closures(day)))
    tides.css("#tide-chart", "the chart").press("Home")
    tides.css("#readout", "the line under the chart").mentions("midnight")
    tides.click("Table").row(facts.midday).cell("Predicted").shows(Decimal(f"{height(day, 720):.2f}"))
    _has_no_plain_time(app.fill({"Period": "Last 24 hours", "Show weather as a table": True}))


def a_change_disturbs_nothing(app: App, facts: Facts, draw: Draw) -> None:
    day, adults = date(2026, 5, 23), draw.integer("adults", first=2, low=3, high=8)
    arrival = draw.choice("arrival", free_arrivals(day, closures(day)), first=14 * 60 + 30)
    with app.scene():
        enter_party(open_visit(app, day), Party(adults=adults))
        app.fill({"Arrival time": f"{arrival // 60}:{arrival % 60:02}"})
    _has_no_plain_time(_choose(app, facts, TWELVE_HOUR)).region("Your price").mentions(facts.time(arrival))
    quoted_total(app).shows(adults * ADULT)
    app.region("Your price").click("my plan")
    app.row("Museum visit").mentions(facts.time(arrival))
    app.open("/contact.html").fill({"Message": "We would come at 14:30."})
    _choose(app, facts, FEET).field("Message").mentions("14:30")


def other_tabs_follow_at_once(app: App, facts: Facts, draw: Draw) -> None:
    day = draw.choice("day", [each for each in OPEN_DAYS if closures(each)], first=date(2026, 5, 16))
    tides = open_tides(app, day, "&view=table")
    _choose(app.open_tab("/about.html"), facts, TWELVE_HOUR | FEET | {"Temperature": "°F"})
    app.switch_tab(0)
    tides.mentions(*map(facts.span, closures(day)), f"{height(day, 0) / 0.3048:.1f} ft")
    _has_no_plain_time(app)


def heights_follow_and_links_override(app: App, facts: Facts, draw: Draw) -> None:
    day = draw.choice("day", OPEN_DAYS, first=date(2026, 5, 16))
    # At these times, and at high water, metres that were rounded first give other feet.
    now = draw.choice("time", [to_minutes(each) for each in ("12:50", "13:10", "13:30", "14:20")], first=NOW)
    app.with_data("data/site.json", f"{TODAY}T{clock(NOW)}", f"{TODAY}T{clock(now)}")
    _choose(app.prefers(reduced_motion=True).open("/"), facts, FEET)
    app.region("On the Point now").figure("Tide").mentions(f"{height(TODAY, now) / 0.3048:.1f} ft")
    app.region("On the Point now").mentions(f"{_afternoon_high_water() / 0.3048:.1f} ft")
    app.open("/visit.html#causeway").region("Good to know").mentions("13.8 ft").lacks("4.2 m")
    app.open("/about.html").figure("Highest tide").mentions("23.3 ft")
    tides = open_tides(app, day, "&view=table")
    tides.field("Heights in").shows("Feet")
    tides.fill({"Heights in": "Metres"})
    app.reload().region("Tides on").mentions(f"{height(day, 0):.2f} m")
    app.open("/").region("On the Point now").figure("Tide").mentions("ft")


def wind_and_temperature_follow(app: App, facts: Facts, draw: Draw) -> None:
    period, hours = draw.choice("period", [("Last 24 hours", 24)], first=("Last 7 days", 168))
    # The wind stays under the week's highest, and no average falls on a half.
    options = {"wind_kn": ("14", "17", "19", "22"), "air_c": ("14.2", "15.6", "16.3"), "sea_c": ("9.8", "11.4", "12.1")}
    newest = LOG[-1] | {name: draw.choice(name, values, first=LOG[-1][name]) for name, values in options.items()}
    rows = [*LOG[:-1], newest]
    app.with_data("data/readings.csv", ",".join(LOG[-1].values()), ",".join(newest.values()))
    _choose(app.open("/"), facts, {"Wind": "km/h", "Temperature": "°F"})
    latest = {name: float(newest[name]) for name in options}
    wind, air, sea = latest["wind_kn"] * KM_IN_A_SEA_MILE, _fahrenheit(latest["air_c"]), _fahrenheit(latest["sea_c"])
    app.region("On the Point now").mentions(f"{wind:.0f} km/h", f"{air:.1f} °F", f"{sea:.1f} °F")
    log = app.open("/data.html").fill({"Period": period}).region("Weather log")
    knots, celsius = ([float(row[name]) for row in rows[-hours:] if row[name]] for name in ("wind_kn", "air_c"))
    summary = [round(each * KM_IN_A_SEA_MILE) for each in (min(knots), sum(knots) / len(knots))]
    log.text("Highest").shows(round(max(knots) * KM_IN_A_SEA_MILE), beside=summary).mentions("km/h")
    log.fill({"Reading": "Air temperature"}).says(f"Average {_fahrenheit(sum(celsius) / len(celsius)):.1f} °F")
    log.fill({"Reading": "Wind speed", "Period": "Last 7 days"})
    pixels = np.asarray(log.chart().picture(), dtype=int)
    gale = int((np.abs(pixels - (194, 56, 15)).max(axis=2) <= 30).sum(axis=1).argmax())
    peak = int(np.flatnonzero((np.abs(pixels - (20, 80, 184)).max(axis=2) <= 40).any(axis=1))[0])
    highest = max(float(row["wind_kn"]) for row in rows[-168:] if row["wind_kn"])
    drawn_at = highest * (230 - gale) / (230 - peak)
    app.holds("the gale line", "to stay at 34 knots", abs(drawn_at - 34) < 1.5, f"it at {drawn_at:.1f} knots")


def nothing_changes_until_chosen(app: App, facts: Facts, draw: Draw) -> None:
    app.open("/").region("On the Point now").mentions("11:20", "mph", "°C", f"{height(TODAY, NOW):.1f} m")
    app.open("/data.html").region("Weather log").mentions("kn")
    open_tides(app, TODAY, "&units=ft").mentions("13.8 ft", *map(str, closures(TODAY)))


def download_keeps_its_clock(app: App, facts: Facts, draw: Draw) -> None:
    tides = open_tides(app, TODAY)
    if app.control(facts.button).look():
        with app.scene():
            _choose(app, facts, TWELVE_HOUR)
    tides.download("Download CSV").has_row({"time": "13:00"}, {"predicted_m": Decimal(f"{height(TODAY, 780):.2f}")})


def _status(facts: Facts, day: date, now: int) -> list[str]:
    """The times in the line at the top of every page, while the museum is open."""
    hours = opening_hours(day)
    assert hours
    doors = f"Open today until {facts.time(hours.end)}"
    shut = next((each for each in closures(day) if each.end > now), None)
    if not shut:
        return [doors]
    road = f"closed until {facts.time(shut.end)}" if shut.start <= now else f"closes at {facts.time(shut.start)}"
    return [doors, f"Causeway {road}"]


def _afternoon_high_water() -> float:
    """Today's, as the tide page has it: the top of a parabola through the three nearest hours."""
    hour = max(range(12, 23), key=lambda each: height(TODAY, 60 * each))
    before, top, after = (height(TODAY, 60 * (hour + step)) for step in (-1, 0, 1))
    return top - (before - after) ** 2 / (8 * (before - 2 * top + after))


def _listing(event: Event) -> str:
    return f'"date": "{event.day}", "start": "{clock(event.start)}", "end": "{clock(event.end)}"'


def _fahrenheit(celsius: float) -> float:
    return celsius * 1.8 + 32


def _choose(app: App, facts: Facts, choices: dict[str, str]) -> App:
    if not app.control(facts.button).look():
        app.click("Menu")
    app.click(facts.button).dialog().fill(choices).click("Done")
    return app


def _has_no_plain_time(app: App) -> Target:
    def found(seen: Seen) -> list[str]:
        return PLAIN_TIME.findall(seen.text)

    return app.satisfies("to have no 24-hour time", lambda seen: not found(seen), lambda seen: ", ".join(found(seen)))
