"""A photographed sheet of crossing arrows between chapters, and a mock-up of the page that is built on them."""

import json
from dataclasses import dataclass
from pathlib import Path
from random import Random

from codesign.authoring import Studio, Value
from codesign.media.photos import photograph

from ...catalog import CHAPTERS, FIRST_LOAF, STARTER, chapters_of
from .sheet import Arrow, Layout, draw_sheet, scatter

ARROWS, DROPPED = 56, 7
MOST_INTO_ONE = 5


@dataclass(frozen=True)
class Facts:
    notes: dict[str, complex]
    arrows: tuple[Arrow, ...]
    dropped: tuple[Arrow, ...]
    waiting: str  # the mock-up's word for a chapter that is not ready

    @property
    def comes_after(self) -> dict[str, set[str]]:
        return {title: {each.start for each in self.arrows if each.end == title} for title in CHAPTERS}

    @property
    def as_json(self) -> str:
        pairs = sorted((CHAPTERS[each.start].id, CHAPTERS[each.end].id) for each in self.arrows)
        return ",\n".join(f"  {json.dumps({'from': start, 'to': end})}" for start, end in pairs)


def _order(rng: Random) -> list[str]:
    """Every arrow runs forward in this, and so does the bread course's lock: there is no circle."""
    bread = chapters_of(STARTER) + chapters_of(FIRST_LOAF)
    in_turn = iter(bread)
    return [next(in_turn) if title in bread else title for title in rng.sample(list(CHAPTERS), len(CHAPTERS))]


def make_facts(rng: Random) -> Facts:
    waiting, order, notes = rng.choice(("Upcoming", "Pending", "Blocked")), _order(rng), scatter(list(CHAPTERS), rng)
    layout = Layout(notes)
    drawn: list[Arrow] = []
    for attempt in range(40_000):
        start, end = sorted(rng.sample(order, 2), key=order.index)
        shortest = 800 if len(drawn) < 26 and attempt < 4000 else 0  # the long ones first, while there is room
        into = [each.start for each in drawn if each.end == end]
        is_wanted = start not in into and len(into) < MOST_INTO_ONE and shortest < abs(notes[start] - notes[end]) < 1600
        if is_wanted and (arrow := layout.try_arrow(start, end, rng)):
            drawn.append(arrow)
            if len(drawn) == ARROWS + DROPPED:
                break
    dropped = rng.sample(drawn[:22], DROPPED)
    return Facts(notes, tuple(each for each in drawn if each not in dropped), tuple(dropped), waiting)


def make_attachments(facts: Facts, studio: Studio) -> None:
    sheet = draw_sheet(facts.notes, facts.arrows, facts.dropped, studio.rng)
    photograph(studio.path("flip-chart.jpg"), sheet, studio.rng, long_side=2900)
    page = Path(__file__).with_name("mock-up.html").read_text("utf-8").replace("WAITING", facts.waiting)
    with studio.camera() as camera:
        app = camera.app.open("/#/playlist")
        studio.path("menu.png").write_bytes(camera.annotated(app.control("Playlist", exact=True)))
        app.resize(1280, 960)
        camera.run_script(
            """(page) => {
                document.querySelector('main').innerHTML = page
                const playlist = document.querySelector('nav [aria-current]')
                playlist.after(playlist.cloneNode(true))
                playlist.nextSibling.innerHTML = playlist.querySelector('svg').outerHTML + 'Map'
                playlist.nextSibling.querySelector('path').setAttribute('d', 'M4 18h6V6h10M16 2l4 4-4 4')
                playlist.removeAttribute('aria-current')
            }""",
            page,
        )
        studio.path("mock-up.png").write_bytes(camera.still())


def answers(facts: Facts) -> dict[str, dict[str, Value]]:
    return {"mock-up.png": {"word for a chapter that is not ready": facts.waiting}}
