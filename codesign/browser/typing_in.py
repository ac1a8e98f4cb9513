"""Replacing the text of a box or an editor."""

from playwright.sync_api import Page

from codesign.browser.operation import Operation
from codesign.browser.seen import Seen


def type_in(field: Operation, seen: Seen, text: str, *, by_key: bool = False) -> None:
    """`by_key`: the last character is a real keystroke, for a widget that listens for keys and not for input."""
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
        field.do(write)
    else:
        field.set("setValue", text)
