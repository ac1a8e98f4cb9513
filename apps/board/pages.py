"""How to drive the board's existing screens, and the `keep` checks that its tasks share."""

import re
from collections.abc import Mapping, Sequence
from datetime import date

from codesign.authoring import App, Download, Draw, Entry, Target

from .cards import BACKLOG, COLUMNS, DOING, DONE, LABELS, READY, REVIEW, SEED, Board, Card

TOP, BOTTOM = (0.5, 0.15), (0.5, 0.85)  # where on a card to let go, to land above or below it


def open_board(app: App, query: str = "", *, height: int = 1500) -> App:
    """In a window so tall that no drag needs to scroll."""
    return app.resize(1280, height).open(f"/#/board{query and '?'}{query}")


def tile(app: App, number: int, board: Board = SEED) -> Target:
    """By its title, since other cards name the reference of one that they wait on."""
    return app.main().row(board[number].title)


def handle(app: App, number: int) -> Target:
    return app.control(f"Move SK-{number}")


def press(app: App, *keys: str) -> None:
    for key in keys:
        app.press(key)


def page_text(place: Target) -> str:
    return "\n".join(seen.text for seen in place.look())


def refs_in(text: str, board: Board) -> list[str]:
    """Of the cards whose titles are in the text, in its order."""
    text = " ".join(text.split())
    return [card.ref for card in sorted((c for c in board if c.title in text), key=lambda c: text.index(c.title))]


def columns_are(app: App, board: Board) -> None:
    """Every column of the Board screen shows just these cards, in this order."""
    seen = {name: refs_in(page_text(app.region(name)), SEED.without(*_numbers(board)).plus(*board)) for name in COLUMNS}
    wanted = {name: [card.ref for card in board.column(name)] for name in COLUMNS}
    before = {name: [card.ref for card in SEED.column(name)] for name in COLUMNS}

    def spell(columns: Mapping[str, Sequence[str]]) -> str:
        changed = [f"{name}: {', '.join(refs) or 'none'}" for name, refs in columns.items() if refs != before[name]]
        return "; ".join(changed) or "as at the start"

    app.expect("the columns", spell(seen), equals=spell(wanted))


def export(app: App) -> Download:
    return app.open("/#/list").download("Export CSV")


def cards_are(app: App, board: Board) -> None:
    """By the export, every card has these details and there is no other. Leaves the List open."""
    headings = ("ref", "title", "stage", "owner", "tags", "points", "due")
    before = list(map(_exported, SEED))

    def spell(lines: Sequence[str]) -> str:
        refs = [line.split()[0] for line in lines]
        gone = [f"no {card.ref}" for card in SEED if card.ref not in refs]
        return "; ".join([*sorted(line for line in lines if line not in before), *gone]) or "none"

    seen = [_line([row.get(heading, "") for heading in headings]) for row in export(app).rows]
    app.expect("the changed cards", spell(seen), equals=spell(list(map(_exported, board))))


def open_card(app: App, number: int) -> Target:
    """Over whichever screen is open, with its filters."""
    path = re.sub(r"[?&]card=\d+", "", app.path if "#" in app.path else "/#/board")
    return app.open(f"{path}{'&' if '?' in path else '?'}card={number}").dialog()


def edit_card(app: App, number: int, entries: Mapping[str, Entry]) -> None:
    """Column and the labels are saved as they are set, and the other details by their button."""
    with app.scene():
        sheet = open_card(app, number).fill(entries)
        if set(entries) - {"Column", *LABELS}:
            sheet.click("Save details")
        sheet.click("Close")


def archive_card(app: App, number: int) -> None:
    with app.scene():
        open_card(app, number).click("Archive card")


def set_limit(app: App, column: str, limit: int) -> None:
    with app.scene():
        app.open("/#/settings").fill({f"Limit for {column}": limit}).click(f"Save column {column}")


def only_warn_when_full(app: App) -> None:
    with app.scene():
        app.open("/#/settings").fill({"When a column is full": "Allow them"}).click("Save settings")


def set_today(app: App, day: date) -> None:
    with app.scene():
        app.open("/#/settings").fill({"Today's date": day}).click("Save settings")


def delete_archived_card(app: App, number: int) -> None:
    with app.scene():
        app.open("/#/archive").click(f"Delete SK-{number}").confirm("Delete card")


def open_screen(app: App, name: str) -> Target:
    """By the menu, since a new screen may have any address."""
    return app.open("/#/activity").click(name).main()


def fits_every_window(app: App) -> None:
    """The middle widths are those at which the top bar has least room."""
    for width in (390, 768, 920):
        app.resize(width, 900).fits_the_window()


def single_cards_move_as_before(app: App, facts: object, draw: Draw) -> None:
    number = draw.choice("card", (131, 133, 138), first=133)
    open_board(app)
    tile(app, number).drag_to(tile(app, 118), at=TOP)
    app.mentions(f"{DOING} has no room")
    tile(app, number).drag_to(tile(app, 127), at=TOP)
    handle(app, 116).press("Space")
    press(app, "ArrowRight", "ArrowDown", "Space")
    board = SEED.moved([number], READY, above=127)
    for _ in app.revisits(restart=False, second_session=False):
        columns_are(app, board.moved([116], DONE, above=114))
    columns_are(app.click("Undo"), board)
    tile(app, 135).click()
    app.dialog().mentions(SEED[135].title)


def list_moves_all_or_none(app: App, facts: object, draw: Draw) -> None:
    pair = draw.choice("cards", ((124, 127), (127, 129), (129, 130)), first=(127, 129))
    app.open("/#/list").fill({f"Select SK-{number}": True for number in pair})
    app.fill({"Move to": REVIEW}).click("Move").mentions(f"{REVIEW} has no room")
    app.row(SEED[pair[0]].title).cell("Column").shows(READY)
    app.fill({"Move to": BACKLOG}).click("Move")
    columns_are(app.open("/#/board"), SEED.moved(pair, BACKLOG))


def _numbers(board: Board) -> list[int]:
    return [card.number for card in board]


def _line(cells: Sequence[str]) -> str:
    return " | ".join(" ".join(cell.split()) or "-" for cell in cells)


def _exported(card: Card) -> str:
    tags = "; ".join(label for label in LABELS if label in card.labels)
    due = f"{card.due:%d/%m/%Y}" if card.due else ""
    return _line([card.ref, card.title, card.column, card.owner or "", tags, str(card.points or ""), due])
