"""Picking on the wheels that a phone's picker opens."""

from datetime import date

from codesign.browser import values
from codesign.browser.operation import Operation
from codesign.browser.values import Value


def turns_wheels(field: Operation, value: Value) -> bool:
    """False if the field has opened none."""
    if not (wheels := field.opened("its wheels", "wheels").look()):
        return False
    if isinstance(value, date) and len(wheels) > 1:
        _turn(field, "year", [f"{value:%Y}"])  # first, since the days that are offered depend on the rest
        _turn(field, "month", [str(value.month), f"{value:%m}", f"{value:%b}", f"{value:%B}"])
        _turn(field, "day", [str(value.day), f"{value:%d}"])
    else:
        _turn(field, "choice", [values.typed(value)])
    if (done := field.opened("the wheels' button", "wheelsDone")).look():
        done.click()
    return True


def _turn(field: Operation, part: str, ways: list[str]) -> None:
    nearest, clicked = field.opened(f"the nearest {part}", "nearestOnWheel", part, ways), list[str]()
    while not any(values.shows(text, way) for text in clicked[-1:] for way in ways):
        if not (found := nearest.look()):
            field.refuse(f"its wheel does not offer that {part}")
        if found[0].text in clicked:
            field.give_up("a click does not turn its wheel")
        clicked.append(found[0].text)
        nearest.click()
