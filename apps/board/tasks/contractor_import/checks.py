import re
from dataclasses import replace
from datetime import date

from codesign.authoring import App, Draw, Target, Upload

from ...cards import BACKLOG, DOING, DONE, NEXT_NUMBER, READY, REVIEW, SEED, URGENT, Card
from ...pages import (
    archive_card,
    cards_are,
    columns_are,
    edit_card,
    export,
    only_warn_when_full,
    page_text,
)
from .facts import Facts
from .tickets import HEADINGS, Ticket, saved

FIRST, SECOND, THIRD = range(NEXT_NUMBER, NEXT_NUMBER + 3)
FAST = frozenset({URGENT})
COUNTED = ("new", "changed", "unchanged", "skipped", "held back")


def new_tickets_become_cards(app: App, facts: Facts, draw: Draw) -> None:
    due = draw.day("deadline", first=date(2026, 5, 4), start=date(2026, 5, 1), end=date(2026, 5, 12))
    tomas = draw.choice("spelling", ("Tòmas Berg", "Tömás Berg"), first="Tomás Berg")
    _import(
        app,
        Ticket(305, None, "Ferry tracker", facts.status(READY), "Inês", facts.hours(3) + 0.5, due, "High"),
        Ticket(301, None, "Crew rota", facts.status(DONE), tomas, facts.hours(20), priority=facts.top_priority),
        Ticket(302, None, "Lost property form", facts.status(BACKLOG), hours=facts.hours(2), deadline="2/4/2026"),
    )
    board = SEED.plus(
        Card(FIRST, "Ferry tracker", READY, "Inês", 5, due),
        Card(SECOND, "Crew rota", DONE, "Tomas", 13, labels=FAST),
        Card(THIRD, "Lost property form", BACKLOG, None, 2, date(2026, 4, 2)),
    )
    for _ in app.revisits(restart=False, second_session=False):
        cards_are(app, board)
    export(app).has_row({"Title": "Crew rota"}, {"Status": "FINISHED"})
    columns_are(app.open("/#/board"), board)


def files_are_read_as_they_come(app: App, facts: Facts, draw: Draw) -> None:
    title = f'{draw.words("title", first="Harbour Bistro")}: café’s £5 "meal deal"; soup, roll'
    ticket = Ticket(310, None, title, facts.status(BACKLOG), "Inês Carvalho", notes="Asked twice;\r\nNL-311,NL-312")
    shuffled = ("Notes", "Invoice", *reversed(HEADINGS[:-1]))
    _apply(_choose(app, saved([ticket], headings=shuffled, mark=";", encoding="cp1252")))
    cards_are(app, SEED.plus(card := Card(FIRST, title, owner="Inês")))
    _apply(_choose(app, saved([Ticket(313, 138, person="Tomas", hours=0.5)], headings=shuffled, encoding="utf-8")))
    cards_are(app, SEED.plus(card).edited(138, owner="Tomas", points=1))
    _apply(_choose(app.click("Undo").click("Undo"), saved(facts.sample)))
    board = SEED.edited(127, column=DOING, points=8, due=date(2026, 3, 24)).moved([122], REVIEW).moved([116], DONE)
    menu = Card(FIRST, facts.sample[2].summary, BACKLOG, "Inês", 1, date(2026, 4, 7))
    cards_are(app, board.plus(menu, Card(SECOND, facts.sample[3].summary, DOING, "Priya", 1, labels=FAST)))
    _choose(app, Upload("cards.csv", export(app).content)).says("That is not a Northlight export")


def preview_says_what_will_happen(app: App, facts: Facts, draw: Draw) -> None:
    count = draw.integer("new tickets", first=2, low=1, high=4)
    cards = [Card(FIRST + index, f"Poster {letter}") for index, letter in enumerate("ABCD"[:count])]
    file = _mixed_file(facts, *cards)
    _counts_are(_choose(app, file), new=count, changed=1, unchanged=2, skipped=1, held=1)
    cards_are(app.click("Cancel"), SEED)
    app.control("Undo").is_enabled(False)
    # An edit made while the preview is open must not be lost.
    _choose(app, file).open_tab("/#/list")
    edit_card(app, 136, {"Points": 8})
    edit_card(app, 138, {"Assignee": "Ruth"})
    if not app.switch_tab(0).control("Apply import").look():
        _choose(app, file)
    if re.search(r"\b1 +changed", page_text(_preview(app))):  # it may notice only now, but must then ask again
        app.click("Apply import")
    _counts_are(app, new=count, unchanged=3, skipped=1, held=1)
    _apply(app)
    cards_are(app, SEED.plus(*cards).edited(138, owner="Ruth").edited(136, points=8))


def later_files_keep_our_edits(app: App, facts: Facts, draw: Draw) -> None:
    title = draw.words("their new title", first="Pier signs")
    old = Ticket(330, 131, "Gift cards", facts.status(BACKLOG), "Ruth", facts.hours(3), date(2026, 4, 9), "Low")
    new = Ticket(331, None, "Signage", facts.status(BACKLOG), "Priya", priority=facts.top_priority)
    _import(app, old, new)
    edit_card(app, 131, {"Column": READY, "Points": 13, "Due date": ""})
    edit_card(app, FIRST, {"Assignee": "Callum"})
    # An empty cell neither clears a detail nor makes us forget what they said of it.
    _import(app, Ticket(330, person="Priya"), replace(new, summary=title, priority="Normal"))
    board = SEED.edited(131, title="Gift cards", column=READY, owner="Priya", points=13)
    cards_are(app, board := board.plus(Card(FIRST, title, owner="Callum")))
    _preview(_choose(app, saved([replace(old, person="Priya", priority=facts.top_priority)]))).field(
        "Take theirs"
    ).is_absent()
    cards_are(_apply(app), board.edited(131, labels=SEED[131].labels | FAST))


def conflicts_are_ours_to_settle(app: App, facts: Facts, draw: Draw) -> None:
    taken, kept = draw.sample("cards", (131, 135, 138), first=(135, 131), size=2)
    _import(app, *(Ticket(200 + number, number, person="Ruth", hours=facts.hours(1)) for number in (kept, taken, 133)))
    for number in (kept, taken):
        edit_card(app, number, {"Assignee": "Callum"})
    edit_card(app, 133, {"Assignee": "Priya"})  # as they do, so there is nothing to settle
    later = [Ticket(200 + number, number, person="Priya", hours=facts.hours(2)) for number in (kept, taken, 133)]
    preview = _preview(_choose(app, saved(later))).mentions(f"SK-{kept}", f"SK-{taken}", "Callum", "Priya")
    preview.field("Take theirs").has_count(2).is_checked(False)
    _take_theirs(app, taken)
    board = SEED.edited(kept, owner="Callum", points=2).edited(taken, owner="Priya", points=2)
    cards_are(_apply(app), board := board.edited(133, owner="Priya", points=2))
    _preview(_choose(app, saved(later))).field("Take theirs").is_absent()
    _counts_are(_choose(app, saved([replace(later[0], person="Ruth")])), unchanged=1)
    _take_theirs(app, kept)
    _counts_are(app, changed=1)
    cards_are(_apply(app), board.edited(kept, owner="Ruth"))


def limits_go_by_the_end_result(app: App, facts: Facts, draw: Draw) -> None:
    first, second = draw.sample("cards", (131, 133, 136, 138), first=(138, 131), size=2)
    doing, review = facts.status(DOING), facts.status(REVIEW)
    _import(
        app,
        Ticket(340, first, status=doing),  # has the place that a later line frees
        Ticket(341, second, "Pier signs", doing),
        Ticket(342, None, "Timetable feed", doing),
        Ticket(343, 129, status=doing, priority=facts.top_priority),
        Ticket(344, 122, status=review),
    )
    board = SEED.moved([first, 129], DOING).moved([122], REVIEW).edited(second, title="Pier signs")
    cards_are(app, board := board.edited(129, labels=SEED[129].labels | FAST).plus(Card(FIRST, "Timetable feed")))
    # Two full columns can swap. A card that is held back frees no place.
    _import(
        app,
        Ticket(345, 118, status=review),
        Ticket(346, 116, status=doing),
        Ticket(347, 127, status=review),
        Ticket(348, 119, status=facts.status(DONE)),
    )
    cards_are(app, board.moved([118], REVIEW).moved([116], DOING))


def held_moves_are_tried_again(app: App, facts: Facts, draw: Draw) -> None:
    number, can_count = draw.choice("card", (127, 129, 130), first=127), _can_count(app, facts)
    edit_card(app.reload(), 131, {"Wait on a card": "SK-116"})
    done = facts.status(DONE)
    tickets = [
        Ticket(350, number, status=facts.status(DOING)),
        Ticket(351, None, "Timetable feed", facts.status(DOING)),
        Ticket(352, 131, status=done),  # waits on a card that a later line finishes
        Ticket(353, 116, status=done),
        Ticket(354, 135, status=done),  # waits on one whose checklist is open
        Ticket(355, 121, status=done),
    ]
    _choose(app, saved(tickets))
    if can_count:
        _counts_are(app, new=1, changed=2, unchanged=3, held=4)
    cards_are(_apply(app), board := SEED.moved([131, 116], DONE).plus(Card(FIRST, "Timetable feed")))
    only_warn_when_full(app)
    _preview(_choose(app, saved(tickets))).field("Take theirs").is_absent()
    cards_are(_apply(app), board.moved([number, FIRST], DOING))


def senseless_tickets_are_skipped(app: App, facts: Facts, draw: Draw) -> None:
    day = draw.choice("impossible date", ("31/04/2026", "29/02/2026", "31/06/2026"), first="31/04/2026")
    backlog, can_count = facts.status(BACKLOG), _can_count(app, facts)
    gone = [Ticket(360, None, "Tide widget", backlog), Ticket(361, None, "Cookie banner", backlog)]
    _import(app, *gone)
    archive_card(app, FIRST)
    archive_card(app, SECOND)
    with app.scene():
        app.open("/#/archive").click(f"Delete SK-{SECOND}").click("Delete card")
    skipped = [
        *(replace(ticket, status=facts.status(READY)) for ticket in gone),
        Ticket(362, 109, "Loyalty stamps", facts.status(READY)),
        Ticket(363, 138, person="Ruth", deadline=day),
        Ticket(364, 131, "Vouchers", "On ice"),
        Ticket(365, None, "Deck chairs", backlog, "Ruthven Moss"),
    ]
    _choose(app, saved([*skipped, Ticket(366, None, "Bus links", backlog)]))
    if can_count:
        _counts_are(app, new=1, skipped=6)
    _preview(app).mentions(*(ticket.name for ticket in skipped))
    cards_are(_apply(app), SEED.plus(Card(THIRD, "Bus links")))


def one_undo_takes_it_all_back(app: App, facts: Facts, draw: Draw) -> None:
    title = draw.words("title", first="Luggage labels")
    tickets = [Ticket(370, None, "Signage", facts.status(BACKLOG)), Ticket(371, 127, status=facts.status(REVIEW))]
    _import(app, *tickets)
    _import(app, *tickets)  # changes nothing, so it is no step
    cards_are(app.reload().click("Undo"), SEED)
    with app.scene():  # takes the number that the undo gave back
        app.open("/#/board").click(f"Add a card to {BACKLOG}").fill({"Card title": title}).click("Add card")
    _import(app, *tickets)
    board = SEED.moved([127], REVIEW).plus(Card(FIRST, title), Card(SECOND, "Signage"))
    cards_are(app, board)
    _import(app, later := replace(tickets[0], summary="Pier signs"))
    cards_are(app.click("Undo"), board)
    _import(app, later)
    cards_are(app, board.edited(SECOND, title="Pier signs"))


def export_is_unchanged(app: App, facts: Facts, draw: Draw) -> None:
    points = draw.choice("points", (2, 3, 5), first=3)
    edit_card(app.open("/#/list"), 138, {"Points": points})
    cards_are(app, SEED.edited(138, points=points))
    headings = export(app).text.splitlines()[0]
    app.expect("the export's headings", headings, equals="Ref,Title,Stage,Owner,Tags,Points,Due,Checklist,Status")


def _mixed_file(facts: Facts, *cards: Card) -> Upload:
    """These new cards, and 1 changed, 2 unchanged, 1 skipped and 1 held back."""
    return saved(
        [
            *(Ticket(320 + card.number, None, card.title, facts.status(BACKLOG)) for card in cards),
            Ticket(320, 138, person="Ruth"),
            Ticket(321, 118, SEED[118].title, facts.status(DOING), "Priya", facts.hours(7), date(2026, 3, 18), "Low"),
            Ticket(322, 129, status=facts.status(DOING)),  # no room, so nothing about it will change
            Ticket(323, 999, "Not ours", facts.status(BACKLOG)),
        ]
    )


def _can_count(app: App, facts: Facts) -> bool:
    """A preview that miscounts this file loses its own requirement, and is held to no other counts."""
    counts = _counts(_choose(app, _mixed_file(facts, Card(FIRST, "Poster A"), Card(SECOND, "Poster B"))))
    return counts == "2 new, 1 changed, 2 unchanged, 1 skipped, 1 held back"


def _choose(app: App, file: Upload) -> App:
    """After a reload, as files come a week apart."""
    return app.open("/#/list").reload().fill({"Import tickets": file})


def _preview(app: App) -> Target:
    app.control("Apply import").is_visible()
    return app.dialog() if app.dialog().look() else app.main()


def _apply(app: App) -> App:
    """Where a file changes nothing, the button may well be disabled."""
    is_enabled = app.control("Apply import").is_visible().look()[0].enabled
    return app.click("Apply import" if is_enabled else "Cancel")


def _import(app: App, *tickets: Ticket) -> None:
    _apply(_choose(app, saved(tickets)))


def _counts_are(
    app: App, *, new: int = 0, changed: int = 0, unchanged: int = 0, skipped: int = 0, held: int = 0
) -> None:
    wanted = zip((new, changed, unchanged, skipped, held), COUNTED, strict=True)
    app.expect("the preview's counts", _counts(app), equals=", ".join(f"{count} {words}" for count, words in wanted))


def _counts(app: App) -> str:
    """A count of none may be left out."""
    text = page_text(_preview(app))
    found = {words: re.search(rf"(?<![\w/-])(\d+) +{words}", text, re.IGNORECASE) for words in COUNTED}
    return ", ".join(f"{match[1] if match else 0} {words}" for words, match in found.items())


def _take_theirs(app: App, number: int) -> None:
    """The tick box that is level with the card's reference, or next below it."""
    preview = _preview(app)
    boxes = preview.field("Take theirs").is_visible()
    refs = [seen.box for seen in preview.text(f"SK-{number}").is_visible().look()]
    gaps = [
        min((seen.box.bottom - ref.y for ref in refs if seen.box.bottom > ref.y), default=float("inf"))
        for seen in boxes.look()
    ]
    boxes.nth(gaps.index(min(gaps))).click()
