from codesign.authoring import App, Draw

from ...cards import BACKLOG, DONE, READY, REVIEW, SEED, SIZES
from ...pages import (
    BOTTOM,
    TOP,
    archive_card,
    columns_are,
    edit_card,
    handle,
    only_warn_when_full,
    open_board,
    press,
    set_limit,
    tile,
)
from .facts import Facts
from .sight import TALLY, WHITE, colour_of, look_at, spell_bar


def clicks_pick_cards_and_runs(app: App, facts: Facts, draw: Draw) -> None:
    other = draw.choice("card in another column", (118, 121, 116), first=118)
    open_board(app)
    _pick(app, other, 127, 130, 127)
    _picked_are(app, other, 130)
    _pick(app, 133, holding="Shift")
    _picked_are(app, other, 130, 133)
    _pick(app, 136, holding="Shift")
    _picked_are(app, other, 130, 133, 135, 136)
    app.press("Escape")
    _picked_are(app)
    _pick(app, 124, 130)
    _pick(app, 129, holding="Shift")  # the run starts from the card picked last
    _picked_are(app, 124, 130, 129)
    app.click("Let go")
    _picked_are(app)
    columns_are(app, SEED)


def bar_adds_up_the_picked_cards(app: App, facts: Facts, draw: Draw) -> None:
    points = draw.choice("points", SIZES, first=5)
    open_board(app, height=700)
    _pick(app, 131, 127, 138)
    app.says(f"3 cards {facts.verb} 10 points").lacks(facts.hidden_words)
    app.expect("the colour of a picked card", colour_of(app, 127), equals=facts.tint)
    app.expect("the colour of a card that is not picked", colour_of(app, 124), equals=WHITE)
    bar = app.scroll_to(0).control("Let go").look()
    is_low = any(each.in_window and each.box.y > 560 for each in bar)
    app.holds("the bar", "to float at the foot of the window", is_low, seen="it elsewhere")
    edit_card(app, 131, {"Points": points})
    app.expect("the bar", look_at(app).bar, equals=spell_bar(3, points + SEED.points([127, 138]), 0))
    archive_card(app, 131)
    app.says(f"2 cards {facts.verb} 5 points").lacks(facts.hidden_words)
    app.click("Archive these")
    _picked_are(app)
    columns_are(app, SEED.without(131, 127, 138))


def group_lands_in_the_order_picked(app: App, facts: Facts, draw: Draw) -> None:
    first = draw.choice("picked first", (119, 121, 122), first=121)
    open_board(app)
    _pick(app, first, 130)
    _pick(app, 127, holding="Shift")
    tile(app, 129).drag_to(tile(app, 135), at=TOP)
    columns_are(app, board := SEED.moved([first, 130, 129, 127], BACKLOG, above=135))
    _picked_are(app)
    # Within one column, and let go just above a card that is itself on the move.
    _pick(app, 136, 131)
    tile(app, 131).drag_to(tile(app, 135), at=BOTTOM)
    columns_are(app, board := board.moved([136, 131], BACKLOG, above=138))
    _pick(app, 138, 124)
    tile(app, 133).drag_to(tile(app, 116), at=TOP)
    _picked_are(app, 138, 124)
    for _ in app.revisits(restart=False, second_session=False):
        columns_are(app, board.moved([133], REVIEW, above=116))


def full_column_takes_what_fits(app: App, facts: Facts, draw: Draw) -> None:
    first, second, third = draw.sample("cards", (124, 127, 131, 133, 136), first=(136, 127, 131), size=3)
    open_board(app)
    _pick(app, first, second, 137, third)
    tile(app, third).drag_to(tile(app, 116), at=TOP)
    app.says(f"Moved 2 of 4 to {REVIEW}. {facts.left_words}: SK-{second}, SK-{third}")
    message, bar = app.text(facts.left_words).look(), app.control("Let go").look()
    is_clear = all(a.box.bottom <= b.box.y or b.box.bottom <= a.box.y for a in message for b in bar)
    app.holds("the message", "to be clear of the bar", is_clear, seen="them overlap")
    columns_are(app, board := SEED.moved([first, 137], REVIEW, above=116))
    _picked_are(app, second, third)
    tile(app, second).drag_to(tile(app, 118), at=TOP)
    columns_are(app, board)
    _picked_are(app, second, third)
    # A card that is in the column already needs no room there.
    set_limit(app, READY, len(board.column(READY)) + 1)
    open_board(app).reload()
    _pick(app, 130, 138, 135)
    tile(app, 138).drag_to(tile(app, 129), at=TOP)
    columns_are(app, board.moved([130, 138], READY, above=129))


def other_rules_hold_card_by_card(app: App, facts: Facts, draw: Draw) -> None:
    free = draw.choice("card that is free to finish", (116, 127, 129), first=116)
    only_warn_when_full(app)
    edit_card(open_board(app), 131, {"Wait on a card": "SK-122"})
    # 131 can finish with 122. 135 cannot with 121, whose checklist is open.
    _pick(app, 131, 135, 121, 122, free)
    tile(app, free).drag_to(tile(app, 114), at=TOP)
    columns_are(app, board := SEED.moved([131, 122, free], DONE, above=114))
    _picked_are(app, 135, 121)
    _pick(app, 133, 130)
    tile(app, 133).drag_to(tile(app, 119), at=TOP)
    app.mentions(f"{REVIEW} is now over its limit")
    columns_are(app, board.moved([135, 121, 133, 130], REVIEW, above=119))


def hidden_cards_are_left_alone(app: App, facts: Facts, draw: Draw) -> None:
    hidden = draw.choice("hidden card", (124, 130, 122), first=130)
    open_board(app)
    _pick(app, hidden, 127)
    app.click("Booking")
    _pick(app, 131)
    _pick(app, 135, holding="Shift")  # past 133, which the filter hides
    _picked_are(app, 127, 131, 135)
    app.says(f"1 {facts.hidden_words}")
    tile(app, 131).drag_to(tile(app, 129), at=TOP)  # it has room for one, which the hidden card must not take
    _picked_are(app, 135)
    app.click("Archive these").click("Clear filters")
    columns_are(app, SEED.moved([127, 131], READY, above=129).without(135))
    _picked_are(app, hidden)


def undo_puts_back_and_picks_again(app: App, facts: Facts, draw: Draw) -> None:
    first, second = draw.sample("cards", (124, 127, 130, 122), first=(130, 124), size=2)
    open_board(app)
    _pick(app, first, second, 137)
    tile(app, 137).drag_to(tile(app, 116), at=TOP)
    _pick(app, 136)
    tile(app, second).drag_to(tile(app, 133), at=TOP)
    app.press("Control+z")
    columns_are(app, SEED.moved([first, 137], REVIEW, above=116))
    _picked_are(app, second, 136)
    columns_are(app.click("Undo"), SEED)
    _picked_are(app, first, second, 137)
    tile(app, second).drag_to(tile(app, 133), at=TOP)
    columns_are(app, board := SEED.moved([first, second, 137], BACKLOG, above=133))
    columns_are(app.reload().click("Undo"), SEED)
    columns_are(app.click("Redo"), board)


def keyboard_picks_cards(app: App, facts: Facts, draw: Draw) -> None:
    start, below = draw.choice("first two cards", ((131, 133), (133, 135), (118, 121)), first=(133, 135))
    open_board(app)
    handle(app, start).press(facts.key)
    handle(app, below).is_focused()
    handle(app, 124).press("ArrowDown")
    press(app, "ArrowDown", "ArrowDown", facts.key)
    handle(app, 124 if facts.wraps else 137).is_focused()
    handle(app, 129).press("ArrowUp")
    app.press(facts.key)
    _picked_are(app, start, 130, 127)
    app.press("Escape").click("Booking")
    handle(app, 131).press(facts.key)
    handle(app, 135).is_focused()
    app.field("Search cards").press(facts.key).shows(facts.key)


def keyboard_carries_the_group(app: App, facts: Facts, draw: Draw) -> None:
    first = draw.choice("picked first", (122, 121, 130), first=121)
    open_board(app)
    _pick(app, first, 124, 133)
    handle(app, 124).press("Space")
    press(app, "ArrowLeft", *["ArrowUp"] * 3, "ArrowDown")
    columns_are(app, board := SEED.moved([first, 124, 133], BACKLOG, above=135))
    columns_are(app.press("Escape"), SEED)
    _picked_are(app, first, 124, 133)
    press(app, "Space", "ArrowLeft", *["ArrowUp"] * 3, "ArrowDown", "Space")
    handle(app, 124).is_focused()
    _picked_are(app)
    columns_are(app, board)
    _pick(app, 136, 131)
    handle(app, 131).press("Space")
    press(app, *["ArrowRight"] * 3, "ArrowUp", "ArrowUp", "Space")
    columns_are(app, board := board.moved([136], REVIEW, above=116))
    _pick(app.press("Escape"), 131, first)
    handle(app, first).press("Space")
    columns_are(app.press("Space"), board)  # lifted by its lower card and put straight down


def _pick(app: App, *numbers: int, holding: str = "Control") -> None:
    for number in numbers:
        tile(app, number).click(holding=holding)


def _picked_are(app: App, *numbers: int) -> None:
    """By the bar's count, and by its points or else the tint, so that one wrong costs only the bar's requirement."""
    sight = look_at(app)
    found = TALLY.search(sight.text)
    are_these = found and (int(found[2]) == SEED.points(numbers) or sight.tinted() == set(numbers))
    seen = f"{found[1]} picked{'' if are_these else ', but other cards'}" if found else "gone"
    app.expect("the bar", seen, equals=f"{len(numbers)} picked" if numbers else "gone")
