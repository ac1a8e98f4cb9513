"""What a query finds on the page."""

from collections.abc import Callable
from decimal import Decimal
from typing import Literal

from pydantic import BaseModel

from codesign.browser.evidence import Box
from codesign.browser.failures import PageFailure
from codesign.browser.session import Query, Session
from codesign.browser.values import amounts

MOST_SCREENS = 400  # of a list that draws only the rows in view
AFTER_SCROLLING_SEC = 0.25  # such a list may keep drawing its old rows until the scrolling has stopped


class Seen(BaseModel):
    text: str  # what is legible in it; of a field, its value
    name: str  # of a field or a control
    kind: str
    widget: Literal["native", "picker", "list", "calendar", "slider", "segments", "editor"]  # how a person sets it
    options: list[str]
    placeholder: str
    checked: bool
    enabled: bool
    read_only: bool
    box: Box  # on the page, wherever it is scrolled to
    list_y: float | None = None  # in a list that draws only the rows in view: `box.y`, were it scrolled to its top
    colour: tuple[int, int, int]
    background: tuple[int, int, int] | None
    font_size: float
    font_weight: float
    font_family: str
    italic: bool
    struck: bool
    underlined: bool
    opacity: float
    corner_px: float
    focused: bool  # it, or something in it
    in_window: bool  # some of it, as the page is scrolled now
    link: str | None

    @property
    def amounts(self) -> list[Decimal]:
        return amounts(self.text)


def see(
    session: Session,
    query: Query,
    *,
    first_only: bool = False,
    suffices: Callable[[list[Seen]], bool] = lambda _: False,
) -> list[Seen]:
    """Unless what is in view `suffices`, scrolls through any list that may hide matches, to the first of them."""
    found = session.probe("look", query)
    in_view = [Seen.model_validate(each) for each in found["matches"]]
    if not found["is_partial"] or suffices(in_view):
        return in_view
    count = next((index for index, step in enumerate(query) if step[0] == "nth"), None)
    if count is None:
        matches = _scroll_through(session, query, {"untilFound": first_only})
    else:
        _scroll_through(session, query[:count], {"index": query[count][1]})
        matches = session.probe("look", query)["matches"]
    return [Seen.model_validate(each) for each in matches]


def _scroll_through(session: Session, query: Query, options: dict[str, object] | None) -> list[object]:
    for _ in range(MOST_SCREENS):
        if (matches := session.probe("sweep", query, options)) is not None:
            session.pause(AFTER_SCROLLING_SEC)
            return list(matches)
        options = None
        session.await_requests()
    raise PageFailure(f"A list on the page is too long to read: over {MOST_SCREENS} screens.")
