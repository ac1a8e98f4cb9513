"""A walk for any app: click through the untouched seed, and expect the same words of the submission."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from random import Random
from typing import ClassVar

from codesign.browser import values
from codesign.browser.app import App
from codesign.browser.claims import CheckFailure, Trace
from codesign.browser.failures import PageFailure
from codesign.browser.seen import Seen
from codesign.browser.session import Session
from codesign.walks.walk import Act, Pick, Route, Step, Walk, action

_ENTRIES = {"text": "Tour note", "textarea": "Tour note", "email": "tour@example.com", "number": "2"}
_WORD = re.compile(r"[^\W\d_]+|\d(?:[.,:]?\d)*")
_NOT_WORTH_IT = re.compile(r"\b(log|sign) ?(out|off)\b|^skip to", re.I)
MOST_WORDS_TOLD = 12


class Tour(Walk):
    """Subclass it to log in first, and name the requirement."""

    requirement: ClassVar[str] = ""
    oracle = "seed"
    steps = 48
    route_length = 8

    ignored: frozenset[str] = frozenset()  # words that vary between runs of the seed, or that the reference drops

    @classmethod
    def observations(cls) -> dict[str, str]:
        return {"page": cls.requirement}

    @action()
    def click(self, pick: Pick) -> Act:
        name, fields = pick.chosen["control"], {k[1:]: v for k, v in pick.chosen.items() if k.startswith("=")}

        def do(app: App) -> None:
            for label, entry in fields.items():
                app.fill({label: entry})
            app.control(name, exact=True).click()

        return Act(f'{f"Fill in {_list(fields)}, and click" if fields else "Click"} "{name}"', do)

    def page(self, app: App) -> frozenset[str]:
        words = _WORD.findall(values.plain(" ".join(each.text for each in app.look())))
        return frozenset(each for each in words if ":" not in each)  # a time may be that of the visit

    def agrees(self, expected: frozenset[str], seen: frozenset[str]) -> bool:
        """A change may add words anywhere."""
        return expected - self.ignored <= seen

    def contrast(self, expected: frozenset[str], seen: frozenset[str]) -> tuple[str, str]:
        lost = sorted(expected - self.ignored - seen)
        return "to have every word that it had before the change", f"it without {_list(lost[:MOST_WORDS_TOLD])}"


def _list(words: Iterable[str]) -> str:
    return ", ".join(f'"{each}"' for each in words)


def explore(
    new_tour: Callable[[], Walk], visit_seed: Callable[[], AbstractContextManager[Session]], rng: Random
) -> list[Route]:
    """Each step takes the least used control. One that cannot be worked, or that leaves the app, ends a route."""
    routes, used = list[Route](), Counter[str]()
    for _ in range(new_tour().steps // new_tour().route_length):
        tour, route = new_tour(), list[Step]()
        with visit_seed() as session:
            app = App(Trace(session, screenshots="losses"))
            try:
                tour.start(app)
                while len(route) < tour.route_length and (step := _next_step(app, used, rng)):
                    tour.take(step)[1].do(app)
                    if not session.page.url.startswith(session.origin):
                        break
                    route.append(step)
            except (CheckFailure, PageFailure):
                pass
        routes += [tuple(route)] if route else []
    return routes


def _next_step(app: App, used: Counter[str], rng: Random) -> Step | None:
    def kind(control: Seen) -> str:
        """Links to one sort of page count as one."""
        return re.sub(r"\d+", "0", control.link or control.name)

    controls = [each for each in app.controls().look() if _is_worth_a_click(each)]
    if not controls:
        return None
    chosen = min(controls, key=lambda each: used[kind(each)] + rng.random())
    used[kind(chosen)] += 1
    empty = [each for each in app.fields().look() if each.name and each.enabled and not each.text]
    entries = {
        f"={each.name}": _ENTRIES[each.kind] for each in empty if each.kind in _ENTRIES and each.widget == "native"
    }
    return Step("click", {"control": chosen.name, **({} if chosen.link else entries)})


def _is_worth_a_click(control: Seen) -> bool:
    is_elsewhere = re.match(r"\w+:|//", control.link or "")
    return bool(
        control.name.strip() and control.enabled and not is_elsewhere and not _NOT_WORTH_IT.search(control.name)
    )
