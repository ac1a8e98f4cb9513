"""Picking from a list that a field opens."""

import re
from collections.abc import Sequence

from codesign.browser import values
from codesign.browser.claims import Look
from codesign.browser.operation import Operation, Point
from codesign.browser.seen import Seen
from codesign.browser.typing_in import type_in
from codesign.browser.values import Value
from codesign.browser.wheels import turns_wheels

_REMARK = re.compile(r"\n|\s[-–—·•|(]|,\s")  # as in "Cherry (3 left)"
_TYPED_IN = ("text", "search", "email", "tel", "url", "number", "textbox", "textarea")


def index_of(options: Sequence[str], value: Value, *, loosely: bool) -> int | None:
    """The option that is the value, or else is it with a remark, or else, `loosely`, mentions it."""
    rounds = [
        [values.shows(each, value) for each in options],
        [values.shows(_REMARK.split(each)[0], value) for each in options],
        [loosely and values.mentions(each, value) for each in options],
    ]
    return next((each.index(True) for each in rounds if any(each)), None)


def choose_from_list(field: Operation, seen: Seen, point: Point, value: Value) -> None:
    field.click(point)
    if (
        seen.kind not in _TYPED_IN
        and field.ask("passesKeysToAnEditor")
        and not field.opened("the list", "offered").look()
    ):
        field.press("Control+a")
        field.do(lambda page: page.keyboard.insert_text(values.typed(value)))
        return
    choose_from_open_list(field, seen, value)


def choose_from_open_list(field: Operation, seen: Seen, value: Value) -> None:
    """What is not on the list is typed, for a field that takes any text. It counts if the field keeps it."""
    offers, search = field.opened("the list", "offered"), field.opened("its search box", "focus")
    if turns_wheels(field, value):
        return
    at_first = offers.look()
    if _picks(field, at_first, value, loosely=False):
        return
    boxes = [each for each in search.look() if each.kind in _TYPED_IN and not each.read_only]
    if boxes:
        type_in(search, boxes[0], values.typed(value), by_key=True)
        if _picks(field, offers.look(), value, loosely=False):
            return
        if (adding := field.opened("the offer to add it", "offerToAdd", values.typed(value))).look():
            adding.click()
            return
        if seen.kind in _TYPED_IN:
            field.leave()
            field.set("blur", None)  # a field drops what is not on its list only as it loses the focus
            if any(values.plain(each.text) == values.plain(values.typed(value)) for each in field.look()):
                return
            field.click(field.reach(opens=True)[1])
            type_in(search, boxes[0], values.typed(value), by_key=True)
    field.trace.session.wait_for(lambda: Look(_index_among(offers.look(), value, loosely=True) is not None, ""))
    if _picks(field, offers.look(), value, loosely=True):
        return
    if not (at_first or boxes):
        field.give_up("a click on it opens no list")
    field.refuse(f"it is not among the choices, which are {', '.join(each.text for each in at_first) or 'none'}")


def _index_among(offered: Sequence[Seen], value: Value, *, loosely: bool) -> int | None:
    """A line that is not marked as an option may be a message, such as "Nothing is like Durian"."""
    are_marked = all(each.kind == "option" for each in offered)
    return index_of([each.text for each in offered], value, loosely=loosely and are_marked)


def _picks(field: Operation, offered: Sequence[Seen], value: Value, *, loosely: bool) -> bool:
    if (index := _index_among(offered, value, loosely=loosely)) is None:
        return False
    field.opened(f'the choice "{offered[index].text}"', "offered", offered[index].text).click()
    if (done := field.opened("the list's button", "listDone", offered[index].text)).look():
        done.click()
    # It may stay open for more choices. Escape comes last, since it can close a dialog too.
    if field.ask("isOpen") and not field.leave():
        field.press("Escape")
    return True
