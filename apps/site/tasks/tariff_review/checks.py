from collections.abc import Sequence
from datetime import date, timedelta
from decimal import Decimal

from codesign.authoring import App, Draw

from ...almanac import EVENTS, OPEN_DAYS, TOWER_CLOSED, closures, free_arrivals
from ...pages import enter_party, open_visit, plan_total, plan_visit, quoted_total, reserve
from ...tickets import ADULT, BUS_CODE, CHILD, CONCESSION, EVENT_SAVING, FAMILY, TOWER, Party, admission, full_price
from .facts import Facts

LATE_JUNE = [day for day in OPEN_DAYS if day > date(2026, 6, 12) and day not in TOWER_CLOSED]


def single_tickets_cost_what_was_agreed(app: App, facts: Facts, draw: Draw) -> None:
    adults, children = draw.integer("adults", first=2, low=1, high=9), draw.integer("children", first=1, low=1, high=4)
    _open_late(app, draw)
    _quotes(app, facts, [Party(adults=adults), Party(children=children, members=1)])


def concession_follows_the_adult_price(app: App, facts: Facts, draw: Draw) -> None:
    _open_late(app, draw)
    _quotes(app, facts, [Party(concessions=draw.integer("concessions", first=1, low=2, high=9))])
    app.region("Who is coming").row("Concession").mentions(facts.tariff.concession).lacks(CONCESSION)


def prices_follow_the_day_of_the_visit(app: App, facts: Facts, draw: Draw) -> None:
    party = Party(adults=draw.integer("adults", first=1, low=2, high=6))
    enter_party(open_visit(app, facts.start), party)
    eve = facts.start - timedelta(1)
    for day, adult, tower in [(facts.start, facts.tariff.adult, facts.tariff.tower), (eve, ADULT, TOWER)] * 2:
        app.fill({"Date of visit": day})
        quoted_total(app).shows(party.adults * adult)
        app.region("Who is coming").row("Adult").mentions(adult)
        app.region("Extras").mentions(tower)


def family_tickets_give_the_lowest_price(app: App, facts: Facts, draw: Draw) -> None:
    drawn = Party(draw.integer("adults", first=2, low=1, high=4), 1, draw.integer("children", first=6, low=2, high=8))
    _open_late(app, draw)
    parties = [Party(1, 0, 2), Party(1, 0, 3), Party(1, 1, 4), Party(0, 2, 5), Party(1, 0, 3, members=1), drawn]
    _quotes(app, facts, parties)


def savings_mix_within_a_party(app: App, facts: Facts, draw: Draw) -> None:
    drawn = Party(draw.integer("adults", first=12, low=9, high=14), 2, draw.integer("children", first=3, low=2, high=6))
    _open_late(app, draw)
    _quotes(app, facts, [Party(8, 0, 3), Party(9, 2, 4), Party(2, 0, 13), Party(2, 0, 16), drawn])
    app.fill({"Offer code": BUS_CODE})
    _quotes(app, facts, [Party(3, 1, 3), Party(1, 2, 5), Party(7, 1, 4)], was=drawn, by_bus=True)


def children_climb_for_half(app: App, facts: Facts, draw: Draw) -> None:
    party = Party(children=draw.integer("children", first=2, low=1, high=5), members=2)
    _open_late(app, draw)
    enter_party(app, party)
    app.fill({"Tower climb": True})
    tariff = facts.tariff
    quoted_total(app).shows(tariff.admission(party) + 2 * tariff.tower + party.children * tariff.tower / 2)


def event_saving_follows_the_day(app: App, facts: Facts, draw: Draw) -> None:
    places = draw.integer("places", first=2, low=1, high=5)
    early, late = (next(each for each in EVENTS if each.day == day) for day in (date(2026, 5, 25), date(2026, 6, 13)))
    for event in (early, late):
        reserve(app, event, places)
    full = (early.price + late.price) * places
    for event, saving in ((late, facts.tariff.event_saving), (early, EVENT_SAVING)):
        plan_visit(app, event.day, free_arrivals(event.day, closures(event.day))[0], Party(members=3))
        plan_total(app).shows(full - min(places, 3) * saving)


def admission_table_gives_both_tariffs(app: App, facts: Facts, draw: Draw) -> None:
    tariff, prices = facts.tariff, app.prefers(reduced_motion=True).open("/visit.html").region("Admission")
    for name, now, new in (("Concession", CONCESSION, tariff.concession), ("5 to 15", CHILD, tariff.child)):
        prices.row(name).cell("Now").shows(now)
        prices.row(name).cell("New price").shows(new)
    prices.mentions(facts.start, ADULT, tariff.adult, FAMILY, tariff.family)
    prices.row("One-parent family").nth(0).cell("New price").shows(tariff.one_parent)
    app.on_phone().fits_the_window()


def savings_are_added_up(app: App, facts: Facts, draw: Draw) -> None:
    party = Party(adults=3, children=draw.integer("children", first=3, low=2, high=6))
    _open_late(app, draw)
    with app.scene():  # by the site's own prices, which other requirements judge
        adult = _quoted(app, one_adult := Party(adults=1))
        child = _quoted(app, one_child := Party(children=1, members=1), one_adult)
        charged = _quoted(app.fill({"Offer code": BUS_CODE}), party, one_child)
    app.fill({"Tower climb": True, "Add a 10% donation": True})
    saved = app.region("Your price").figure("You save")
    saved.shows(party.adults * adult + party.children * child - charged)
    quoted_total(app).is_above(saved)
    app.fill({"Date of visit": date(2026, 5, 23)})
    saved.shows(full_price(party) - admission(party, by_bus=True))
    app.fill({"Offer code": "", "Child": 0}).region("Your price").lacks("You save")


def other_prices_are_untouched(app: App, facts: Facts, draw: Draw) -> None:
    app.prefers(reduced_motion=True).open("/about.html").row("Become a member").shows(FAMILY)
    app.row("Adopt a page").shows(ADULT)
    app.open("/visit.html#travel").text("Parking at the shore gate").mentions(Decimal("4.00"))


def _open_late(app: App, draw: Draw) -> None:
    """Well after the change, so that misreading its day costs one requirement."""
    open_visit(app, draw.choice("day", LATE_JUNE, first=date(2026, 6, 27)))


def _quoted(app: App, party: Party, was: Party | None = None) -> Decimal:
    enter_party(app, party, was)
    return quoted_total(app).amount()


def _quotes(
    app: App, facts: Facts, parties: Sequence[Party], was: Party | None = None, *, by_bus: bool = False
) -> None:
    for party in parties:
        enter_party(app, party, was)
        quoted_total(app).shows(facts.tariff.admission(party, by_bus=by_bus))
        was = party
