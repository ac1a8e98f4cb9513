"""Driving the plans on the Hours page, and a timetable that goes by them."""

import re
from dataclasses import dataclass
from datetime import date

from codesign.authoring import App, Target

from ...timetable import SEED, Timetable, Week, usual_hours


@dataclass(frozen=True)
class Planned(Timetable):
    plans: tuple[tuple[date, Week], ...]

    def hours_from(self, tutor: str, day: date) -> Week:
        return next((week for start, week in reversed(self.plans) if start <= day), usual_hours(tutor))


def planned(plans: dict[date, Week]) -> Planned:
    """For one tutor."""
    return Planned(SEED.lessons, SEED.closures, tuple(sorted(plans.items())))


def title(day: date) -> str:
    return f"Starting {day:%a} {day.day} {day:%b}"


def plan(app: App, day: date) -> Target:
    app.fill({"Starting on": day}).click("Plan new hours")
    return app.region(title(day))


def change_date(app: App, day: date, to: date) -> None:
    app.region(title(day)).fill({"New date": to}).click("Change date")


def drop(app: App, day: date) -> None:
    app.region(title(day)).click("Drop this plan")
    app.confirm("Yes, drop it", "Yes, drop this plan", "Drop it", "Drop plan", "Drop", "Yes")


def lists_plans(app: App, *days: date, in_may_too: bool = False) -> None:
    app.heading("Every week").is_visible()
    found = re.findall(r"Starting \w{3} \d+ \w{3}", " ".join(seen.text for seen in app.heading("Starting").look()))
    app.expect(
        "the plans", [each for each in found if in_may_too or "May" not in each], equals=[title(day) for day in days]
    )


def without(week: Week, *weekdays: int) -> Week:
    return frozenset(span for span in week if span[0] not in weekdays)
