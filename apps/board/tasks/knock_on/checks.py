"""All but the first check link the five cards that are not on the flip chart, so a misread arrow costs only once."""

import re
from datetime import date, timedelta
from itertools import pairwise

from codesign.authoring import App, Draw, Target

from ...cards import BACKLOG, DONE, READY, SEED, TODAY
from ...pages import (
    archive_card,
    delete_archived_card,
    edit_card,
    export,
    fits_every_window,
    open_board,
    open_card,
    open_screen,
    page_text,
    refs_in,
    set_today,
    tile,
)
from .arrows import NOTES
from .facts import Facts

FINISHED_WORK = "That would leave finished work waiting"


def arrows_are_entered(app: App, facts: Facts, draw: Draw) -> None:
    # Reopened, the finished cards show in the notes of those that wait on them.
    with app.scene():
        _move(app, BACKLOG, 112, 114, 115)
    wanted = {(card, first) for card in NOTES for first in facts.waits(card)}
    for _ in app.revisits(second_session=False):
        seen = {(card.number, first) for card in SEED for first in _waiting_on(tile(app, card.number))}
        wrong = [
            f"SK-{card} {'waits' if (card, first) in seen else 'does not wait'} on SK-{first}"
            for card, first in sorted(seen ^ wanted)
        ]
        app.expect("the differences from the flip chart", "; ".join(wrong) or "none", equals="none")
    open_card(app, 130).mentions("SK-111")


def plan_forecasts_each_card(app: App, facts: Facts, draw: Draw) -> None:
    points = draw.choice("points", (3, 8, 13), first=5)
    if points != SEED[131].points:
        edit_card(app, 131, {"Points": points})
    board = SEED.edited(131, points=points)
    _chain(app, 129, 138, 133)
    _chain(app, 131, 133)
    plan = open_screen(app, "Plan").lacks(SEED[112].title, "Loyalty stamps")
    days = {number: facts.finish(number, board=board) for number in (127, 131)}
    days[138] = facts.finish(129, 138)
    days[133] = max(facts.finish(129, 138, 133), facts.finish(131, 133, board=board))
    for number, day in days.items():
        tile(app, number).cell("Forecast").shows(day)
    order = [ref for ref in refs_in(page_text(plan), SEED) if int(ref[3:]) in days]
    app.expect("the order", order, equals=[f"SK-{number}" for number in sorted(days, key=lambda n: (days[n], n))])
    edit_card(app, 129, {"Column": DONE})
    set_today(app, saturday := date(2026, 3, 28))
    open_screen(app, "Plan")
    tile(app, 138).cell("Forecast").shows(facts.finish(138, today=saturday))


def holding_up_is_counted_once(app: App, facts: Facts, draw: Draw) -> None:
    side = draw.choice("card on one side", (127, 138), first=127)
    _chain(app, 129, 131, 133)
    _chain(app, 129, side, 133)
    open_screen(app, "Plan")
    for number, count in ((129, 3), (131, 1)):
        tile(app, number).cell("Holds up").shows(count)
    tile(app, 133).cell("Waits on").mentions("SK-131", f"SK-{side}").lacks("SK-129")
    archive_card(app, 131)
    archive_card(app, side)
    open_screen(app, "Plan")
    tile(app, 129).cell("Holds up").shows(1)
    app.expect("what SK-133 waits on", _numbers(page_text(tile(app, 133).cell("Waits on"))), equals=[129])


def waits_are_set_from_either_end(app: App, facts: Facts, draw: Draw) -> None:
    last = draw.choice("last card", (127, 133, 138), first=138)
    open_card(app, 129).fill({"Hold up a card": "SK-131"}).region("Holds up").satisfies(
        "to name SK-131", lambda seen: "SK-131" in seen.text or SEED[131].title in seen.text
    )
    open_card(app, 131).fill({"Hold up a card": f"SK-{last}"})
    _waits(app, last, 131)
    _is_not_offered(app, 129, "Wait on a card", 131, last)
    _is_not_offered(app, last, "Hold up a card", 129, 131)
    archive_card(app, 131)
    _is_not_offered(app, 129, "Wait on a card", last)
    _is_not_offered(app, last, "Hold up a card", 129)
    app.open("/#/list").click("Undo").click("Undo")
    _waits(app, last)
    _waits(app, 131, 129)


def archiving_keeps_the_chain(app: App, facts: Facts, draw: Draw) -> None:
    first = draw.choice("first card", (127, 129), first=129)
    _chain(app, first, 133, 131, 138)
    with app.scene():
        app.open("/#/list").fill({"Select SK-131": True, "Select SK-133": True}).click("Archive")
    _waits(app, 138, first)
    _move(app, DONE, 138)
    _is_in(app, BACKLOG, 138)
    # The List has SK-138 above the card that it now waits on, and still they can finish together.
    _move(app, DONE, 138, first)
    _is_in(app, DONE, 138, first)
    app.click("Undo").open("/#/archive").click("Restore SK-133")
    _waits(app, 138, 133)
    _waits(app, 133, first)


def deleting_keeps_the_chain(app: App, facts: Facts, draw: Draw) -> None:
    first = draw.choice("first card", (127, 129), first=127)
    _chain(app, first, 133, 131, 138)
    archive_card(app, 131)
    archive_card(app, 133)
    delete_archived_card(app, 131)
    _waits(app, 138, first)
    # The wait that was handed down is on the archived card, not on what lay behind it.
    app.open("/#/archive").click("Restore SK-133")
    _waits(app, 138, 133)
    app.click("Undo")
    delete_archived_card(app, 133)
    _waits(app, 138, first)
    app.click("Undo").click("Undo").open("/#/archive").click("Restore SK-131")
    _waits(app, 138, 131)


def finished_work_never_waits(app: App, facts: Facts, draw: Draw) -> None:
    first = draw.choice("first card", (127, 129), first=129)
    _chain(app, first, 131, 138)
    with app.scene():
        _move(app, DONE, first, 131, 138)
    open_card(app, 131).fill({"Column": BACKLOG})
    app.mentions(FINISHED_WORK)
    archive_card(app, 131)
    _move(app, READY, first)
    _is_in(app, DONE, first)
    _move(app, BACKLOG, first, 138)
    _is_in(app, BACKLOG, first, 138)
    app.click("Undo")
    _offer(app, 138, "Wait on a card", 133)
    _move(app, BACKLOG, 138)
    _waits(app, 138)


def restoring_never_leaves_finished_work_waiting(app: App, facts: Facts, draw: Draw) -> None:
    first = draw.choice("archived card", (127, 129, 133), first=133)
    _chain(app, first, 131, 138)
    archive_card(app, first)
    archive_card(app, 131)
    edit_card(app, 138, {"Column": DONE})
    app.open("/#/archive").click(f"Restore SK-{first}").mentions(FINISHED_WORK)
    open_card(app, 131).click("Restore card")
    app.open("/#/archive").main().mentions(SEED[first].title, SEED[131].title)
    _move(app, BACKLOG, 138)
    app.open("/#/archive").click(f"Restore SK-{first}")
    _waits(app, 138, first)


def flag_shows_everywhere(app: App, facts: Facts, draw: Draw) -> None:
    last = draw.choice("card", (127, 133), first=127)
    edit_card(app, last, {"Points": 8})  # so that the day before its forecast is still to come
    _chain(app, 138, last)
    with app.scene():  # another requirement judges the forecast
        open_screen(app, "Plan")
        forecast = tile(app, last).cell("Forecast").which([TODAY + timedelta(ahead) for ahead in range(1, 40)])
    edit_card(app, last, {"Due date": forecast})
    edit_card(app, 131, {"Due date": date(2026, 3, 10)})  # overdue, which is worse
    open_board(app)
    tile(app, last).lacks(facts.flag)
    tile(app, 131).lacks(facts.flag)
    before = int(app.main().figure(facts.flag).nth(0).amount())
    edit_card(app, last, {"Due date": forecast - timedelta(1)})
    open_board(app).main().figure(facts.flag).nth(0).shows(before + 1)
    tile(app, last).mentions(facts.flag)
    app.open("/#/list").fill({"Filter by due date": facts.flag}).main().rows().has_count(before + 1)
    tile(app, last).mentions(facts.flag)
    file = export(app)
    file.has_row(
        {"Ref": f"SK-{last}"}, {"Status": facts.flag, "Waits on": "SK-138", "Forecast": f"{forecast:%d/%m/%Y}"}
    )
    file.has_row({"Ref": "SK-131"}, {"Status": "OVERDUE"})
    app.expect("the last headings", list(file.rows[0])[8:], equals=["status", "waits on", "forecast"])


def plan_filters_and_fits(app: App, facts: Facts, draw: Draw) -> None:
    title = draw.words("title", first="Harbourmaster") + " " + "Llanfairpwllgwyngyll" * 4
    edit_card(app, 127, {"Title": title})
    _chain(app, 138, 127, 131)
    plan = app.open("/#/list?who=tomas").click("Plan").main().lacks(SEED[138].title, SEED[131].title)
    plan.row(title).cell("Forecast").shows(facts.finish(138, 127))
    plan.row(title).cell("Holds up").shows(1)
    app.click("Board").main().lacks(SEED[138].title)
    app.click("Plan")
    fits_every_window(app)


def waits_still_guard_done(app: App, facts: Facts, draw: Draw) -> None:
    last = draw.choice("waiting card", (131, 138), first=138)
    _chain(app, 129, last)
    open_card(app, last).fill({"Column": DONE})
    app.mentions(f"SK-{last} is still waiting on SK-129")
    _offer(app, 129, "Wait on a card", last)
    _waits(app, 129)
    open_card(app, last).click("Stop waiting on SK-129").fill({"Column": DONE})
    _is_in(app, DONE, last)


def _chain(app: App, *numbers: int) -> None:
    """Each waits on the one before."""
    with app.scene():
        for first, then in pairwise(numbers):
            open_card(app, then).fill({"Wait on a card": f"SK-{first}"})


def _list(app: App) -> App:
    return app if app.path.endswith("#/list") else app.open("/#/list")


def _move(app: App, column: str, *numbers: int) -> None:
    _list(app).fill({**{f"Select SK-{number}": True for number in numbers}, "Move to": column}).click("Move")


def _is_in(app: App, column: str, *numbers: int) -> None:
    for number in numbers:
        tile(_list(app), number).cell("Column").shows(column)


def _numbers(text: str) -> list[int]:
    return sorted(map(int, re.findall(r"SK-(\d+)", text)))


def _waiting_on(row: Target) -> list[int]:
    note = re.search(r"Waiting on((?:[\s,]*(?:and )?SK-\d+)+)", page_text(row))
    return _numbers(note[1]) if note else []


def _waits(app: App, number: int, *firsts: int) -> None:
    app.expect(f"what SK-{number} waits on", _waiting_on(tile(_list(app), number).is_visible()), equals=sorted(firsts))


def _offered(app: App, number: int, label: str) -> list[int]:
    fields = open_card(app, number).is_visible().field(label).look()
    return _numbers(" ".join(option for field in fields if field.enabled for option in field.options))


def _offer(app: App, number: int, label: str, other: int) -> None:
    """Tries it, unless the app already rules it out."""
    if other in _offered(app, number, label):
        app.dialog().fill({label: f"SK-{other}"})


def _is_not_offered(app: App, number: int, label: str, *others: int) -> None:
    loops = [each for each in _offered(app, number, label) if each in others]
    app.expect(f'the loops that "{label}" offers on SK-{number}', loops, equals=[])
