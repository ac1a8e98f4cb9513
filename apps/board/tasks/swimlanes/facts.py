"""A mock-up of swimlanes, whose order, figures and wording are nowhere else."""

from dataclasses import dataclass
from random import Random

from codesign.authoring import Studio, Value

from ...cards import DONE, MEMBERS, URGENT, Board, Card
from .mockups import draw_desktop, draw_filtered_and_phone

UNASSIGNED = "Unassigned"


@dataclass(frozen=True)
class Facts:
    busiest_first: bool  # Unassigned has the most points, so it is drawn at the end where no sorting would put it
    fast_name: str
    open_words: str  # "2 open"
    late_words: str  # "1 late"
    hidden_words: str  # "No matches for: Ruth, Tomas"

    def lane_of(self, card: Card) -> str:
        return self.fast_name if URGENT in card.labels else card.owner or UNASSIGNED

    def open_work(self, board: Board, lane: str) -> list[Card]:
        """A person's includes what they have in the fast lane."""
        return [
            card for card in board if card.column != DONE and lane in (self.lane_of(card), card.owner or UNASSIGNED)
        ]

    def points(self, board: Board, lane: str) -> int:
        return sum(card.points or 0 for card in self.open_work(board, lane))

    def lanes(self, board: Board) -> list[str]:
        sign = -1 if self.busiest_first else 1
        people = sorted(MEMBERS, key=lambda name: (sign * self.points(board, name), name))
        return [self.fast_name, *([*people, UNASSIGNED] if self.busiest_first else [UNASSIGNED, *people])]


def make_facts(rng: Random) -> Facts:
    return Facts(
        busiest_first=rng.random() < 0.5,
        fast_name=rng.choice(("Express", "Drop everything", "Top priority", "Cannot wait")),
        open_words=rng.choice(("in hand", "to finish", "on the go", "under way")),
        late_words=rng.choice(("late", "past due", "behind", "slipping")),
        hidden_words=rng.choice(("No matches for", "Nothing found for", "Lanes left out", "Hidden by the filters")),
    )


def make_attachments(facts: Facts, studio: Studio) -> None:
    with studio.camera("reference") as camera:
        draw_desktop(camera).save(studio.path("mockup-desktop.png"))
        draw_filtered_and_phone(camera).save(studio.path("mockup-filtered-and-phone.png"))
    with studio.camera() as camera:
        page = camera.app.open("/")
        marked = camera.annotated(page.css(".filters", "the filters"), page.text("3/3"), page.control("Move SK-129"))
    studio.path("board.png").write_bytes(marked)


def answers(facts: Facts) -> dict[str, dict[str, Value]]:
    return {
        "mockup-desktop.png": {"top lane": facts.fast_name, "count": facts.open_words},
        "mockup-filtered-and-phone.png": {"footnote": facts.hidden_words},
    }
