"""How to drive the desk's existing screens, and the `keep` checks that its tasks share."""

from collections.abc import Iterator, Mapping, Sequence
from urllib.parse import quote, urlencode

from codesign.authoring import App, Download, Draw, Entry, Target, Upload

from .desk import COMPONENT_OWNERS, COMPONENTS, CUSTOMERS, PEOPLE, TICKETS, Ticket, visible_to

OWNER, STAFF = "helen", "omar"


def log_in(app: App, person: str, path: str = "/") -> App:
    """As part of a scene, whoever was logged in before. Leaves `path` open."""
    with app.scene():
        app.open(f"/login?referer={quote(path, safe='')}")
        app.fill({"Username": person, "Password": PEOPLE[person].password}).click("Log in")
    return app


def revisits(app: App, person: str) -> Iterator[None]:
    """`app.revisits()`, logging in again where the browser is a new one."""
    path = app.path
    for _ in app.revisits():
        if app.path.startswith("/login"):
            log_in(app, person, path)
        yield


def go_to(app: App, path: str) -> App:
    """Saves a page load if it is open already."""
    return app if app.path.partition("#")[0] == path else app.open(path)


def ticket_box(app: App) -> Target:
    """The summary, properties and description, without the history and the form, which repeat their labels."""
    return app.css("#ticket", "the ticket's box")


def history(app: App) -> Target:
    return app.css("#changelog", "the ticket's history")


def open_ticket(app: App, summary: str, entries: Mapping[str, Entry] | None = None) -> App:
    """By whoever is logged in. Leaves its page open."""
    return go_to(app, "/newticket").fill({"Summary": summary, **(entries or {})}).click("Create ticket")


def write_comment(app: App, text: str) -> App:
    """On the open ticket, without submitting it. The box has no label of its own."""
    app.css("textarea#comment", "the comment box").enter(text)
    return app


def comment(app: App, ticket: Ticket, text: str) -> App:
    return write_comment(go_to(app, ticket.path), text).click("Submit changes")


def modify(app: App, ticket: Ticket, entries: Mapping[str, Entry]) -> App:
    """An action, such as "resolve", is an entry of `True`."""
    return go_to(app, ticket.path).click("Modify Ticket").fill(entries).click("Submit changes")


def attach(app: App, ticket: Ticket, file: Upload) -> App:
    return app.open(f"/attachment{ticket.path}/?action=new").fill({"File": file}).click("Add attachment")


def query_path(*tickets: Ticket, **filters: str) -> str:
    """The Custom Query, in order of number."""
    chosen = {"id": ",".join(str(each.id) for each in tickets)} if tickets else {}
    return f"/query?{urlencode({**chosen, **filters, 'order': 'id'})}"


def listed(app: App) -> Target:
    """The rows of a query or a report, without those of its filters."""
    return app.css("table.tickets", "the list of tickets")


def add_columns(app: App, *labels: str) -> App:
    """To the open query."""
    app.click("Columns").css("#columns", "the choice of columns").fill(dict.fromkeys(labels, True))
    return app.click("Update")


def export(app: App) -> Download:
    """Of the open query, report or ticket."""
    return app.download("Comma-delimited Text")


def batch_modify(app: App, tickets: Sequence[Ticket], field: str, value: str) -> App:
    """Of tickets in the open query, which is left open."""
    app.fill({f"Select ticket #{each.id} for modification": True for each in tickets}).click("Batch Modify")
    app.css("#batchmod_form", "Batch Modify").fill({"Change": field}).fill({field: value})
    return app.click("Change tickets")


def search(app: App, words: str) -> Target:
    """The titles of the tickets and wiki pages that are found."""
    app.open(f"/search?{urlencode({'q': words, 'noquickjump': 1, 'ticket': 'on', 'wiki': 'on'})}")
    return app.css("#results dt", "the search's results")


def edit_wiki(app: App, page: str, text: str) -> App:
    app.open(f"/wiki/{page}?action=edit").css("textarea#text", "the page's text").enter(text)
    return app.click("Submit changes")


def milestone_path(name: str) -> str:
    return f"/milestone/{quote(name)}"


def tickets_are_listed_and_exported(app: App, facts: object, draw: Draw) -> None:
    component = draw.choice("component", COMPONENTS, first=COMPONENTS[0])
    tickets = [each for each in TICKETS.values() if each.component == component]
    listed(log_in(app, STAFF, query_path(component=component))).rows().lists([each.summary for each in tickets])
    export(app).has_rows(len(tickets)).includes([{"Summary": each.summary, "Status": each.status} for each in tickets])


def tickets_keep_their_history(app: App, facts: object, draw: Draw) -> None:
    ticket = TICKETS[draw.choice("ticket", (1, 11, 15, 20), first=15)]
    box = ticket_box(log_in(app, STAFF, ticket.path)).mentions(ticket.summary, ticket.description, ticket.status)
    box.detail("Reported by").mentions(PEOPLE[ticket.reporter].name)
    box.detail("Component").mentions(ticket.component)
    history(app).mentions(*(each.text for each in ticket.comments), *ticket.files)


def tickets_can_be_opened_and_answered(app: App, facts: object, draw: Draw) -> None:
    summary, answer = draw.words("summary", first="Lantern Yard"), draw.words("answer", first="Quarry Lane")
    component = draw.choice("component", COMPONENTS, first="Invoicing")
    owner = COMPONENT_OWNERS[component]
    ticket_box(open_ticket(log_in(app, "greta", "/newticket"), summary, {"Component": component})).mentions(summary)
    app.mailbox(PEOPLE[owner].email).gets(summary)
    write_comment(log_in(app, owner, app.path), answer)
    app.click("Modify Ticket").fill({"resolve": True}).click("Submit changes")
    ticket_box(app).mentions(summary, "closed")
    history(app).mentions(answer)
    app.mailbox(PEOPLE["greta"].email).gets(summary, answer)


def files_can_be_attached(app: App, facts: object, draw: Draw) -> None:
    ticket, text = TICKETS[24], draw.words("text", first="Lantern Yard")
    attach(log_in(app, ticket.reporter), ticket, Upload("stalls.txt", text))
    app.open(ticket.path).click("stalls.txt").mentions(text)


def search_finds_tickets(app: App, facts: object, draw: Draw) -> None:
    word = draw.choice("word", ("valley", "bridge", "statement"), first="valley")
    tickets = [each for each in TICKETS.values() if each.matches(word)]
    search(log_in(app, STAFF), word).has_count(len(tickets))
    app.mentions(*(each.summary for each in tickets))


def wiki_pages_can_be_edited(app: App, facts: object, draw: Draw) -> None:
    text = draw.words("text", first="Lantern Yard")
    edit_wiki(log_in(app, STAFF), "ReleasePlan", text)
    log_in(app, "dana", "/wiki/ReleasePlan").mentions(text).control("Edit this page").is_absent()


def customers_see_only_their_own_tickets(app: App, facts: object, draw: Draw) -> None:
    customer = draw.choice("customer", CUSTOMERS, first="dana")
    own = visible_to(customer)
    other = next(each for each in TICKETS.values() if each not in own)
    listed(log_in(app, customer, query_path(*TICKETS.values()))).rows().lists([each.summary for each in own])
    export(app).has_rows(len(own))
    app.open("/timeline").mentions(own[0].summary).lacks(other.summary)
    app.open(other.path).lacks(other.summary, other.description)
