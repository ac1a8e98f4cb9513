from collections.abc import Mapping
from datetime import date, timedelta
from decimal import Decimal

import numpy as np

from codesign.authoring import App, Draw, Target, Upload

from ...almanac import READINGS, height
from ...pages import open_tides
from .facts import Facts, Readings, at

DAY, EARLY_DAY = date(2026, 5, 12), date(2026, 5, 3)
FIELD, REMOVE, AVERAGE = "Add your readings", "Remove my readings", "Average difference"
PURPLE = (122, 63, 209)


def readings_fill_a_column(app: App, facts: Facts, draw: Draw) -> None:
    level = _level(draw)
    tides = _add(app, facts.file({at(DAY, "09:00"): level, at(DAY, "10:00"): 0.0, at(DAY, "11:00"): -0.25}))
    _gives(tides, facts, {"09:00": level, "10:00": 0.0, "11:00": -0.25, "12:00": None})
    row = tides.row("09:00")
    row.cell("Measured").is_left_of(row.cell(facts.column))
    app.on_phone().fits_the_window()


def units_zero_and_clock_are_applied(app: App, facts: Facts, draw: Draw) -> None:
    level, eve = _level(draw), DAY - timedelta(1)
    readings = {at(DAY, "00:00"): level, at(DAY, "05:00"): 1.5, at(eve, "23:00"): 2.25}
    tides = _add(app, facts.file(readings, unit="ft", zero_m=-0.42, clock="GMT"))
    _gives(tides, facts, {"00:00": level, "04:00": None, "05:00": 1.5, "23:00": None})
    _gives(tides.click("Previous day"), facts, {"23:00": 2.25, "22:00": None})


def short_gaps_are_bridged(app: App, facts: Facts, draw: Draw) -> None:
    level, gap = _level(draw), timedelta(minutes=facts.most_gap)
    readings: Readings = {
        at(DAY, "00:00") - gap / 2: level,
        at(DAY, "00:00") + gap / 2: level + 0.4,
        at(DAY, "04:55"): 2.0,
        at(DAY, "04:55") + gap + timedelta(minutes=1): 3.0,
        at(DAY, "08:55"): 1.0,
        at(DAY, "09:00"): None,
        at(DAY, "09:15"): 1.8,
        at(DAY, "13:58"): 4.0,
    }
    tides = _add(app, facts.file(readings, unit="cm", zero_m=0.85))
    hours = ("00:00", "05:00", "09:00", "14:00")
    _gives(tides, facts, {hour: facts.hourly(readings, at(DAY, hour)) for hour in hours})


def spreadsheet_files_read_the_same(app: App, facts: Facts, draw: Draw) -> None:
    level = _level(draw)
    readings = {at(EARLY_DAY, "06:50"): level + 0.2, at(EARLY_DAY, "07:10"): level, at(EARLY_DAY, "08:00"): None}
    tides = _add(app, facts.resaved({**readings, at(EARLY_DAY, "15:00"): -0.05}), EARLY_DAY)
    _gives(tides, facts, {"07:00": level + 0.1, "08:00": None, "15:00": -0.05})


def files_add_up_and_are_kept(app: App, facts: Facts, draw: Draw) -> None:
    level = _level(draw)
    _add(app, facts.file({at(DAY, "07:00"): 1.11, at(DAY, "08:00"): 2.22, at(DAY, "11:50"): 3.0}))
    later = {at(DAY, "08:00"): level, at(DAY, "12:10"): 3.5}
    tides = _add(app, facts.file(later, unit="cm", zero_m=1.0, clock="GMT"), is_open=True)
    for _ in app.revisits(restart=False, second_session=False):
        _gives(tides, facts, {"07:00": 1.11, "08:00": level, "12:00": 3.25})
    app.click(REMOVE).confirm("Remove", "Yes")
    app.reload().lacks("1.11 m", AVERAGE)


def bad_file_changes_nothing(app: App, facts: Facts, draw: Draw) -> None:
    _add(app, facts.file({at(DAY, "07:00"): 1.11}))
    good = str(facts.file({at(DAY, f"{hour:02}:00"): 2.5 for hour in range(7, 20)}).content).splitlines()
    line = draw.integer("bad line", first=12, low=13, high=17)
    for number, spoiled in ((line, "2026-05-12 14:00,2.5x,3.7"), (line + 1, "2026-02-30 14:00,2.5,3.7")):
        lines = [*good[: number - 1], spoiled, *good[number:]]
        tides = _add(app, Upload("logger.csv", "\n".join(lines)), is_open=True)
        app.says(f"Line {number} cannot be read")
        _gives(tides, facts, {"07:00": 1.11, "08:00": None})


def difference_is_averaged_in_either_unit(app: App, facts: Facts, draw: Draw) -> None:
    below = draw.integer("centimetres below", first=50, low=30, high=90) / 100
    readings = {at(DAY, "03:00"): height(DAY, 180) - 3 * below - 0.1, at(DAY, "04:00"): height(DAY, 240) + 0.1}
    tides = _add(app, facts.file({**readings, at(DAY, "15:00"): height(DAY, 900), at(DAY, "18:30"): 0.1}))
    figure = app.figure(AVERAGE).shows(_rounded(-below, 2))
    app.fill({"Heights in": "Feet"})
    figure.shows(_rounded(-below / 0.3048, 1))
    tides.row("15:00").cell(facts.column).shows(_rounded(height(DAY, 900) / 0.3048, 1))
    tides.click("Next day").text(AVERAGE).is_absent()


def chart_readout_and_download_follow(app: App, facts: Facts, draw: Draw) -> None:
    level, hour = _level(draw), draw.integer("hour", first=6, low=2, high=20)
    readings = {at(DAY, f"{hour:02}:00"): level, at(DAY, "23:00"): 0.77}
    tides = _add(app, facts.file(readings)).click("Chart")
    pixels = np.asarray(tides.chart().picture(), dtype=int)
    down, across = np.nonzero(np.abs(pixels - PURPLE).max(axis=2) <= 14)
    spot = 44 + hour / 24 * (pixels.shape[1] - 58), 290 - level / 6 * 268
    near = int((np.hypot(across - spot[0], down - spot[1]) < 7).sum())
    app.holds("the chart", "to have a purple mark at the reading", near >= 5, f"{near} purple pixels there")
    tides.css("#tide-chart", "the chart").press("End")
    tides.css("#readout", "the line under the chart").mentions("23:00", "0.77 m")
    file = tides.download("Download CSV")
    file.has_row({"time": f"{hour:02}:00"}, {"yours_m": _rounded(level, 2)}).has_rows(24)


def station_readings_are_unchanged(app: App, facts: Facts, draw: Draw) -> None:
    hour = draw.integer("hour", first=9, low=10, high=16)
    measured = next(each["gauge_m"] for each in READINGS if each["time"] == f"{DAY}T{hour:02}:00")
    tides = open_tides(app, DAY, "&view=table").lacks(facts.column, AVERAGE)
    tides.row(f"{hour:02}:00").cell("Measured").shows(Decimal(measured))
    heading = tides.download("Download CSV").text.splitlines()[0]
    app.expect("the download's headings", heading, equals="date,time,predicted_m,measured_m")


def _level(draw: Draw) -> float:
    return draw.integer("level in centimetres", first=312, low=120, high=480) / 100


def _rounded(value: float, places: int) -> Decimal:
    return Decimal(f"{value:.{places}f}")


def _add(app: App, file: Upload, day: date = DAY, *, is_open: bool = False) -> Target:
    if not is_open:
        open_tides(app, day, "&view=table")
    return app.fill({FIELD: file}).region("Tides on")


def _gives(tides: Target, facts: Facts, levels: Mapping[str, float | None]) -> None:
    for hour, metres in levels.items():
        cell = tides.css("#tide-table", "the table").row(hour).cell(facts.column)
        if metres is None:
            cell.satisfies("to be empty", lambda seen: not any(map(str.isdigit, seen.text)))
        else:
            cell.shows(_rounded(metres, 2))
