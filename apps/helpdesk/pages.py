"""How to drive the helpdesk's existing screens, and the `keep` checks that its tasks share."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from urllib.parse import quote

from codesign.authoring import App, Draw, Entry, Target

from .desk import PRIORITIES, QUEUES, SEARCHED, TICKETS, listed_for

OWNER, FRONT_DESK = "marta", "priya"
NEW_TICKET = "/tickets/submit/"  # the staff's form or the public one, by who is logged in


@dataclass(frozen=True)
class NewTicket:
    title: str = "Drip tray is bent"
    submitter: str = "rosa@example.com"
    priority: int = 3
    queue: str = "repairs"
    description: str = "It has been like this since the weekend."


def log_in(app: App, person: str, path: str = "/tickets/") -> App:
    """As part of a scene, in a browser where nobody is logged in. Leaves `path` open."""
    with app.scene():
        app.open(f"/login/?next={quote(path, safe='')}")
        app.fill({"Username": person, "Password": "copperline"}).click("Login")
    return app


def revisits(app: App, person: str) -> Iterator[None]:
    """`app.revisits()`, logging in again where the browser is a new one."""
    path = app.path
    for _ in app.revisits():
        if app.path.startswith("/login"):
            log_in(app, person, path)
        yield


def ticket_path(ticket_id: int) -> str:
    return f"/tickets/{ticket_id}/"


def _go(app: App, path: str) -> App:
    return app if app.path == path else app.open(path)


def open_ticket(app: App, ticket: NewTicket, more: Mapping[str, Entry] | None = None) -> int:
    """By whoever is logged in, or else as a customer. Gives its id, and leaves their page for it open."""
    entries = {
        "Queue": QUEUES[ticket.queue].title,
        "Summary of the problem": ticket.title,
        "Description of your issue": ticket.description,
        "Priority": PRIORITIES[ticket.priority],
        "E-Mail Address": ticket.submitter,
    }
    _go(app, NEW_TICKET).fill({**entries, **(more or {})}).click("Submit Ticket").mentions(ticket.title)
    found = re.findall(r"^/tickets/(\d+)/|[?&]ticket=[\w-]+-(\d+)", app.path)
    app.holds("the page", "to be the new ticket's", bool(found), app.path)
    return int("".join(found[0]))


def edit(app: App, ticket_id: int, entries: Mapping[str, Entry]) -> App:
    """On the Edit form. Leaves the ticket's page open."""
    return _go(app, f"{ticket_path(ticket_id)}edit/").fill(entries).click("Save Changes")


def respond(
    app: App,
    ticket_id: int,
    comment: str = "",
    *,
    public: bool = True,
    status: str = "",
    details: Mapping[str, Entry] | None = None,
) -> App:
    """`details` are those under "Update ticket details", such as Priority or Owner. Leaves the ticket's page open."""
    _go(app, ticket_path(ticket_id)).click("Respond")
    app.fill({"Comment / Resolution": comment, "Is this update public": public})
    if status:
        app.fill({status: True})
    if details:
        app.click("Update ticket details").fill(details)
    app.control("Save", exact=True).click()
    return app


def assign(app: App, ticket_id: int, name: str) -> App:
    """By the box at the top of the ticket's page."""
    _go(app, ticket_path(ticket_id)).detail("Assigned to").enter(name)
    return app.click("Save ticket assignment")


def listed(app: App) -> Target:
    """The rows of the ticket list that is open."""
    return app.css("#ticketTable", "the ticket list").rows()


def search(app: App, words: str) -> Target:
    """By the box at the top of the page. It goes by its tooltip, since the list has a "Search" of its own."""
    app.field("Enter a keyword").enter(words).press("Enter")
    return listed(app)


def tickets_can_be_searched_and_sorted(app: App, facts: object, draw: Draw) -> None:
    word = draw.choice("search", ("gasket", "CL2", "carmen"), first="gasket")
    log_in(app, OWNER)
    tickets = listed_for(OWNER)
    listed(app).lists([each.title for each in tickets])
    app.text("Submitter").click()
    listed(app).lists(sorted(each.submitter for each in tickets))
    search(app, word)
    found = [each for each in listed_for(OWNER, SEARCHED) if each.matches(word)]
    listed(app).has_count(len(found))
    app.mentions(*(each.title for each in found))


def a_ticket_shows_its_history(app: App, facts: object, draw: Draw) -> None:
    ticket = TICKETS[draw.choice("ticket", (9, 12, 18, 24), first=12)]
    log_in(app, OWNER, ticket_path(ticket.id)).heading(ticket.title).is_visible()
    app.detail("Status").shows(ticket.status)
    app.detail("Priority").mentions(PRIORITIES[ticket.priority])
    app.mentions(ticket.serial, *(each.comment for each in ticket.followups))


def tickets_can_be_opened_and_edited(app: App, facts: object, draw: Draw) -> None:
    title = draw.words("title", first="Knock box has split")
    log_in(app, FRONT_DESK, NEW_TICKET)
    ticket_id = open_ticket(app, NewTicket())
    edit(app, ticket_id, {"Title": title, "Priority": "High"})
    for _ in revisits(app, FRONT_DESK):
        app.heading(title).is_visible()
        app.detail("Priority").mentions("High")


def customers_get_replies_but_not_notes(app: App, facts: object, draw: Draw) -> None:
    ticket = TICKETS[draw.choice("ticket", (18, 24, 26), first=24)]
    note, reply = draw.words("note", first="Bring the long spanner"), draw.words("reply", first="See you at nine")
    log_in(app, FRONT_DESK, ticket_path(ticket.id))
    respond(app, ticket.id, note, public=False)
    respond(app, ticket.id, reply)
    mail = app.mailbox(ticket.submitter).gets(reply).lacks(note)
    app.in_new_browser().open(mail.link("/view/")).mentions(ticket.title, reply).lacks(note)


def staff_see_only_their_queues(app: App, facts: object, draw: Draw) -> None:
    person = draw.choice("person", ("priya", "tomas", "owen"), first="tomas")
    hidden = next(each for each in listed_for(OWNER) if not each.is_open_to(person))
    log_in(app, person, ticket_path(hidden.id))
    listed(app).lists([each.title for each in listed_for(person)])
    app.lacks(hidden.title)
