"""Replacing the text of a box or an editor."""

import re

from playwright.sync_api import Page

from codesign.browser.operation import Operation
from codesign.browser.seen import Seen

_DATE = re.compile(r"\d+[-/.]\d+[-/.]\d+")


def type_in(field: Operation, seen: Seen, text: str, *, by_key: bool = False) -> None:
    """`by_key`: the last character is a real keystroke, for a widget that listens for keys and not for input.

    An ordinary box gets none, or the page could tell the judge from the agent's own browser.
    """
    by_key = by_key or (seen.widget == "editor" and text[-1:].isalnum())

    def write(page: Page) -> None:
        pasted, typed = (text[:-1], text[-1:]) if by_key else (text, "")
        if pasted:
            page.keyboard.insert_text(pasted)
        if typed:
            page.keyboard.type(typed)
        if not text:
            page.keyboard.press("Delete")

    if seen.widget == "editor":
        field.click()
    if seen.widget == "segments":
        field.part("its first part", "segment").click()
        field.type("".join(each for each in text if each.isalnum()))
    elif field.ask("selectText"):
        if seen.widget == "editor":  # which keeps a selection of its own
            field.press("Control+a")
        # As where one box takes both ends of a stay.
        by_key = by_key or bool(_DATE.search(text) and field.trace.session.probe("calendarMonth"))
        field.do(write)
    else:
        field.set("setValue", text)
