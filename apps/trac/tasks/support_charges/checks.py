from decimal import Decimal

from codesign.authoring import App, Draw, Target

from ...desk import PEOPLE, TICKETS, Ticket
from ...pages import (
    STAFF,
    add_columns,
    batch_modify,
    export,
    go_to,
    listed,
    log_in,
    milestone_path,
    query_path,
    revisits,
    ticket_box,
    write_comment,
)
from .facts import Facts

MINUTES, TIME, CHARGE = "Minutes spent", "Time logged", "Charge"

# Requests and tasks are charged in every variant. Each of these four has another component.
URGENT, HIGH, NORMAL, LOW = TICKETS[20], TICKETS[11], TICKETS[15], TICKETS[8]
CLOSED, IN_WINTER = TICKETS[18], TICKETS[14]
FREE = {"defect": TICKETS[6], "question": TICKETS[16]}


def staff_log_time(app: App, facts: Facts, draw: Draw) -> None:
    first = draw.integer("minutes", first=25, low=5, high=29)
    second = draw.integer("more minutes", first=12, low=5, high=29)
    log_in(app, STAFF, NORMAL.path)
    _log(app, NORMAL, first)
    _log(app, NORMAL, second)
    _log(app, NORMAL, -3)
    app.open(NORMAL.path)
    for _ in revisits(app, STAFF):
        ticket_box(app).detail(TIME).shows(first + second)
    ticket_box(log_in(app, NORMAL.reporter, NORMAL.path)).detail(TIME).shows(first + second)
    write_comment(app, "Thank you.").field(MINUTES).is_absent()


def charge_follows_the_rate_card(app: App, facts: Facts, draw: Draw) -> None:
    minutes = 60 * draw.integer("hours", first=1, low=0, high=4) + 2  # just into a block, whatever its size
    log_in(app, STAFF, URGENT.path)
    for ticket in (URGENT, HIGH, FREE[facts.free_type], NORMAL, LOW):
        with app.scene():
            _log(app, ticket, minutes)
        _charge(app).shows(facts.charge(ticket, minutes))
    with app.scene():
        _log(app, LOW, facts.block_min - 2)  # fills that block, and starts no other
    _charge(app).shows(facts.charge(LOW, minutes))


def queries_have_the_current_charge(app: App, facts: Facts, draw: Draw) -> None:
    minutes = draw.integer("minutes", first=45, low=31, high=59)
    log_in(app, STAFF, CLOSED.path)
    charge = _charged(app, CLOSED, minutes)  # the other ticket differs from this one only in its component
    with app.scene():
        _log(app, NORMAL, minutes)
        batch_modify(app.open(query_path(NORMAL, CLOSED)), [NORMAL], "Component", CLOSED.component)
    row = listed(add_columns(app, TIME, CHARGE)).row(NORMAL.summary)
    row.cell(CHARGE).shows(charge)
    row.cell(TIME).shows(minutes)
    export(app).has_row({"Summary": NORMAL.summary}, {TIME: minutes, CHARGE: charge})


def mail_gives_the_charge(app: App, facts: Facts, draw: Draw) -> None:
    ticket = TICKETS[draw.choice("ticket", (LOW.id, HIGH.id, URGENT.id), first=HIGH.id)]
    note = draw.words("comment", first="Lantern Yard")
    log_in(app, STAFF, ticket.path)
    charge = _charged(app, ticket, draw.integer("minutes", first=47, low=31, high=59), note)
    app.mailbox(PEOPLE[ticket.reporter].email).gets(note, charge)
    _charge(log_in(app, ticket.reporter, ticket.path)).shows(charge)


def milestone_totals_its_charges(app: App, facts: Facts, draw: Draw) -> None:
    minutes = draw.integer("minutes", first=60, low=91, high=240)
    log_in(app, STAFF, NORMAL.path)
    total = _charged(app, NORMAL, minutes) + _charged(app, CLOSED, 60)
    _charged(app, IN_WINTER, 60)
    app.open(milestone_path(NORMAL.milestone)).figure("Total charge").shows(total)


def _log(app: App, ticket: Ticket, minutes: int, note: str = "Worked on this.") -> None:
    write_comment(go_to(app, ticket.path), note).fill({MINUTES: minutes}).click("Submit changes")


def _charge(app: App) -> Target:
    return ticket_box(app).detail(CHARGE)


def _charged(app: App, ticket: Ticket, minutes: int, note: str = "Worked on this.") -> Decimal:
    """Logs time, and gives the charge that the app works out, so that a misread rate costs only one requirement."""
    with app.scene():
        _log(app, ticket, minutes, note)
        _charge(app).satisfies("to be above zero", lambda seen: any(each > 0 for each in seen.amounts))
        return _charge(app).amount()
