"""Moving a slider to a value: with the arrow keys, which are exact, or else with the pointer."""

import re
from functools import partial

from playwright.sync_api import Page

from codesign.browser import values
from codesign.browser.operation import Operation
from codesign.browser.values import Value

MOST_KEY_PRESSES = 1000
HALVINGS = 11  # of the track, which is finer than its pixels


def slide(slider: Operation, value: Value) -> None:
    if not re.fullmatch(r"-?\d+(\.\d+)?", values.typed(value)):
        slider.give_up("it is a slider, and that is not a number")
    if slider.ask("position") is None:
        _find_its_readout(slider)
    wanted, start = float(values.typed(value)), _position(slider)
    now = _by_keys(slider, start, wanted)
    if now == start != wanted:
        stops = _by_pointer(slider, wanted)
        if set(stops) == {start}:
            slider.give_up("neither the arrow keys nor the pointer move it")
        now = stops[-1]
    if abs(now - wanted) > 1e-6:
        slider.refuse(f"it stops at {now:g}")


def _find_its_readout(slider: Operation) -> None:
    slider.ask("watchNumbers")
    slider.ask("focus")
    for key in ("ArrowRight", "ArrowLeft"):
        slider.press(key)
        if slider.ask("position") is not None:
            return
    slider.drag(slider.ask("thumb"), partial(slider.spot, (0.4, 0.5)))


def _position(slider: Operation) -> float:
    found = slider.ask("position")
    return float(found) if found is not None else slider.give_up("it does not say where it stands")


def _by_keys(slider: Operation, start: float, wanted: float) -> float:
    slider.ask("focus")
    now, key, step = start, "ArrowRight" if wanted > start else "ArrowLeft", 0.0

    def press(page: Page) -> None:
        for _ in range(presses):
            page.keyboard.press(key)

    while (wanted - now) * (wanted - start) > 1e-9:
        presses = max(1, int(abs(wanted - now) / step)) if step else 1
        if presses > MOST_KEY_PRESSES:
            slider.give_up(f"it takes over {MOST_KEY_PRESSES} presses of a key")
        slider.do(press)
        before, now = now, _position(slider)
        if now == before:
            break
        step = abs(now - before) / presses
    return now


def _by_pointer(slider: Operation, wanted: float) -> list[float]:
    """Gives each value that it stopped at."""
    low, high, stops = -0.05, 1.05, list[float]()
    while len(stops) < HALVINGS and not (stops and abs(stops[-1] - wanted) < 1e-6):
        middle = (low + high) / 2
        slider.drag(slider.ask("thumb"), partial(slider.spot, (middle, 0.5)))
        stops.append(_position(slider))
        low, high = (middle, high) if stops[-1] < wanted else (low, middle)
    return stops
