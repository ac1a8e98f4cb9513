"""How to drive the site's pages, and the `keep` checks that its tasks share."""

from datetime import date

from codesign.authoring import App, Draw, Target

from .almanac import OPEN_DAYS, TODAY, Event, clock, closures, days, height
from .tickets import BUS_CODE, TOWER, Party, admission

PAGES = ("index", "exhibitions", "visit", "events", "data", "about", "contact", "plan")


def open_visit(app: App, day: date) -> App:
    return app.open(f"/visit.html?date={day}")


def open_tides(app: App, day: date, more: str = "") -> Target:
    return app.open(f"/data.html?day={day}{more}").region("Tides on")


def enter_party(app: App, party: Party, was: Party | None = None) -> None:
    before = (was or Party()).counts
    app.fill({name: count for name, count in party.counts.items() if count != before[name]})


def quoted_total(app: App) -> Target:
    return app.region("Your price").figure("Total")


def plan_total(app: App) -> Target:
    return app.region("To pay at the desk").figure("Total")


def plan_visit(app: App, day: date, arrival: int, party: Party) -> None:
    """Leaves My plan open."""
    with app.scene():
        enter_party(open_visit(app, day), party)
        app.fill({"Arrival time": clock(arrival)}).region("Your price").click("my plan")
        app.heading("To pay at the desk").is_visible()


def event_card(app: App, event: Event) -> Target:
    return app.row(event.title, event.day.strftime("%b"))


def reserve(app: App, event: Event, places: int) -> None:
    with app.scene():
        event_card(app.open("/events.html"), event).click("Reserve")
        app.dialog().fill({"Places": places}).click("Save to my plan")


def pages_fit_a_phone(app: App, facts: object, draw: Draw) -> None:
    app.on_phone()
    for page in ("index", "exhibitions", "visit", "data"):
        app.open(f"/{page}.html").fits_the_window()


def tickets_cost_what_they_did(app: App, facts: object, draw: Draw) -> None:
    """On a day in May when the tower is open."""
    day = draw.choice("day", [each for each in OPEN_DAYS if each.month == 5 and each.day > 21], first=date(2026, 5, 31))
    family = Party(adults=2, concessions=1, children=draw.integer("children", first=4, low=2, high=5))
    enter_party(open_visit(app, day), family)
    quoted_total(app).shows(admission(family))
    lone_parent = Party(adults=1, children=3, members=1)
    enter_party(app, lone_parent, family)
    app.fill({"Offer code": BUS_CODE, "Tower climb": True})
    quoted_total(app).shows(admission(lone_parent, by_bus=True) + 5 * TOWER)


def tide_tables_are_unchanged(app: App, facts: object, draw: Draw) -> None:
    day = draw.choice("day", days(date(2026, 5, 2), TODAY), first=date(2026, 5, 4))
    tides = open_tides(app, day, "&view=table").mentions(*map(str, closures(day)))
    tides.row("09:00").cell("Predicted").shows(f"{height(day, 540):.2f} m")
