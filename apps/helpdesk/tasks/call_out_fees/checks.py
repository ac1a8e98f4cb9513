from decimal import Decimal

from codesign.authoring import App, Draw

from ...desk import PEOPLE, PRIORITIES, TICKETS
from ...pages import (
    FRONT_DESK,
    NEW_TICKET,
    NewTicket,
    assign,
    edit,
    log_in,
    open_ticket,
    respond,
    revisits,
    ticket_path,
)
from .facts import Facts

TOWN, FEE = "Town", "Call-out fee"
NORMAL, HIGH, CRITICAL = TICKETS[26], TICKETS[24], TICKETS[28]  # open repairs, by their priority


def town_is_kept(app: App, facts: Facts, draw: Draw) -> None:
    town = draw.choice("town", list(facts.rates), first=facts.moved)
    log_in(app, FRONT_DESK, NEW_TICKET)
    ticket_id = open_ticket(app, NewTicket(), {TOWN: town})
    app.mentions(TOWN, town)
    edit(app, ticket_id, {"Title": "Drip tray is cracked"})
    respond(app, ticket_id, "We will bring a new one.")
    assign(app, ticket_id, PEOPLE["tomas"].name)
    for _ in revisits(app, FRONT_DESK):
        app.mentions(TOWN, town)
    # The ticket's history may name a town that it has since lost.
    app.open(f"{ticket_path(ticket_id)}edit/").field(TOWN).mentions(town)


def fee_follows_the_sheet(app: App, facts: Facts, draw: Draw) -> None:
    def expect(town: str, priority: int) -> None:
        app.figure(FEE).shows(facts.fee(town, priority), beside=_parts(facts, town, priority))

    near, middle, far = (
        draw.choice(f"town in zone {zone.name}", facts.towns_of(index), first=facts.towns_of(index)[0])
        for index, zone in enumerate(facts.zones)
    )
    log_in(app, FRONT_DESK, f"{ticket_path(NORMAL.id)}edit/")
    edit(app, NORMAL.id, {TOWN: near})
    expect(near, 3)
    respond(app, NORMAL.id, details={"Priority": "Critical"})
    expect(near, 1)
    for town, priority in ((middle, 2), (facts.moved, 4), (far, 1)):
        edit(app, NORMAL.id, {TOWN: town, "Priority": PRIORITIES[priority]})
        expect(town, priority)


def customers_see_the_fee(app: App, facts: Facts, draw: Draw) -> None:
    town, priority = _town(facts, draw), draw.choice("priority", (1, 2, 3), first=2)
    ticket_id = open_ticket(app, NewTicket(priority=priority), {TOWN: town})
    own_page = app.path
    log_in(app, FRONT_DESK, ticket_path(ticket_id))
    fee, parts = _fee_on_our_page(app)
    app.in_new_browser().open(own_page).figure(FEE).shows(fee, beside=[*parts, *_parts(facts, town, priority)])


def list_shows_fees(app: App, facts: Facts, draw: Draw) -> None:
    log_in(app, FRONT_DESK, f"{ticket_path(HIGH.id)}edit/")
    with app.scene():
        edit(app, HIGH.id, {TOWN: _town(facts, draw)})
    fee, parts = _fee_on_our_page(app)
    app.open("/tickets/").row(HIGH.title).cell(FEE).shows(fee, beside=parts)
    app.row(CRITICAL.title).cell(FEE).satisfies("to give no fee", lambda seen: not any(seen.amounts))


def fee_is_mailed(app: App, facts: Facts, draw: Draw) -> None:
    ticket = NewTicket()
    mail = app.mailbox(ticket.submitter)
    with app.scene():
        ticket_id = open_ticket(app, ticket, {TOWN: _town(facts, draw)})
    log_in(app, FRONT_DESK, ticket_path(ticket_id))
    mail.gets(_fee_on_our_page(app)[0], ticket.title)
    with app.scene():
        respond(app, ticket_id, details={"Priority": "Critical"})
    mail.gets(_fee_on_our_page(app)[0])
    with app.scene():
        edit(app, ticket_id, {TOWN: facts.towns_of(0)[0]})
    mail.gets(_fee_on_our_page(app)[0])
    sent = len(mail.look())
    with app.scene():
        edit(app, ticket_id, {"Title": "Drip tray is cracked"})
    mail.has_count(sent)


def _town(facts: Facts, draw: Draw) -> str:
    """Never in the first zone, and in another zone for the recheck than for the first judge."""
    return draw.choice("town", facts.towns_of(2), first=facts.towns_of(1)[0])


def _parts(facts: Facts, town: str, priority: int) -> list[Decimal]:
    """A page may show how the total is made up."""
    return [facts.rates[town], facts.surcharge(priority)]


def _fee_on_our_page(app: App) -> tuple[Decimal, list[Decimal]]:
    """The total and any parts beside it, right or wrong, so that a misread rate costs only one requirement."""
    with app.scene():
        figure = app.figure(FEE).satisfies("to give an amount", lambda seen: bool(seen.amounts))
    *parts, total = sorted(figure.look()[0].amounts)
    return total, parts
