"""Naming a part of the page as a person would. Nothing is looked for until it is used."""

import io
from dataclasses import dataclass, replace
from typing import Self

from PIL import Image

from codesign.browser.claims import NamedQuery, Trace
from codesign.browser.seen import Seen, see
from codesign.browser.session import Session


def photograph(session: Session, seen: Seen) -> Image.Image:
    box = seen.box.model_copy(update={"width": min(seen.box.width, 4000), "height": min(seen.box.height, 8000)})
    return Image.open(io.BytesIO(session.capture("png", box)))


@dataclass(frozen=True)
class Place:
    _trace: Trace
    _query: tuple[tuple[object, ...], ...] = ()
    _names: tuple[str, ...] = ()

    @property
    def _name(self) -> str:
        return self._names[-1] if self._names else "the page"

    @property
    def _sought(self) -> NamedQuery:
        return NamedQuery(self._query, self._names)

    def _inside(self, name: str, *step: object) -> Self:
        return self._then(f"{name} in {self._name}" if self._query else name, step)

    def _then(self, name: str, step: tuple[object, ...]) -> Self:
        return replace(self, _query=(*self._query, step), _names=(*self._names, name))

    def main(self) -> Self:
        """The page less its navigation."""
        return self._inside("the page's content", "main")

    def region(self, title: str) -> Self:
        """A section, card, panel, table or form, by its heading or label."""
        return self._inside(f'the section "{title}"', "region", title)

    def dialog(self) -> Self:
        return self._inside("the dialog", "dialog")

    def figure(self, label: str) -> Self:
        """The most prominent number beside a label."""
        return self._inside(f'the figure "{label}"', "figure", label)

    def detail(self, label: str) -> Self:
        """Whatever follows a label, as on a record's own page."""
        return self._inside(f'the detail "{label}"', "detail", label)

    def row(self, *words: str, exact: bool = False) -> Self:
        """The table rows, list items or cards with all these words. `exact`: each is a whole cell or line."""
        return self._inside(f'the row "{", ".join(words)}"', "row", list(words), exact)

    def rows(self) -> Self:
        """Every row of data: no headings, totals or "nothing here" line."""
        return self._inside("the rows", "rows")

    def cell(self, column: str) -> Self:
        return self._inside(f'the column "{column}"', "cell", column)

    def control(self, name: str, *, exact: bool = False) -> Self:
        """A button, link, tab, menu item or anything else to click. An exact name is preferred to a longer one."""
        return self._inside(f'the control "{name}"', "control", name, exact)

    def field(self, label: str) -> Self:
        return self._inside(f'the field "{label}"', "field", label)

    def controls(self) -> Self:
        """Everything here that is marked as something to click. Each has its `name`."""
        return self._inside("the controls", "controls")

    def fields(self) -> Self:
        return self._inside("the fields", "fields")

    def headings(self) -> Self:
        return self._inside("the headings", "headings")

    def heading(self, words: str) -> Self:
        return self._inside(f'the heading "{words}"', "heading", words)

    def text(self, words: str) -> Self:
        return self._inside(f'the text "{words}"', "text", words)

    def image(self, name: str) -> Self:
        return self._inside(f'the image "{name}"', "image", name)

    def chart(self) -> Self:
        """The largest drawing here."""
        return self._inside("the chart", "chart")

    def focus(self) -> Self:
        """Whatever has the keyboard's focus."""
        return self._then("what has the focus", ("focus",))

    def css(self, selector: str, name: str) -> Self:
        """Only for what has no words of its own and no task may redesign."""
        return self._inside(name, "css", selector)

    def nth(self, index: int) -> Self:
        """One of several matches: 0 is the first, and -1 the last."""
        name = f"{'the last' if index == -1 else f'number {index + 1}'} of {self._name}"
        return self._then(name, ("nth", index))

    def look(self) -> list[Seen]:
        """The matches as they are now, for a check that must choose between forms or compare before with after."""
        return see(self._trace.session, self._query)
