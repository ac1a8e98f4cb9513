"""Replacing the text of a box or an editor."""

from playwright.sync_api import Page

from codesign.browser.operation import Operation
from codesign.browser.seen import Seen


def type_in(field: Operation, seen: Seen, text: str, *, by_key: bool = False) -> None:
    """A last letter or figure is a real keystroke, for a page that listens for keys. `by_key`: so is any other."""
    by_key = by_key or (text[-1:].isalnum() and (seen.widget == "editor" or seen.kind in ("text", "search")))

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
