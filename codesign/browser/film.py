"""How a place moves and fades while a check acts."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import pairwise

from pydantic import BaseModel

from codesign.browser.claims import Look
from codesign.browser.evidence import Box
from codesign.browser.session import Query, Session

AT_REST_MS = 400


class Frame(BaseModel):
    ms: float  # since filming began
    box: Box | None  # none while it cannot be seen
    opacity: float


@dataclass
class Film:
    """Filled in when its `with` block ends."""

    frames: list[Frame] = field(default_factory=list)

    @property
    def start_ms(self) -> float:
        """When it first changed. Compare it only with a film of the same block."""
        return self._changes[0] if self._changes else 0

    @property
    def duration_ms(self) -> float:
        """From its first change to its last: 0 for a jump."""
        return self._changes[-1] - self.start_ms if self._changes else 0

    @property
    def shift(self) -> tuple[float, float]:
        """Right and down, from where it was first seen to where it was last seen."""
        boxes = [frame.box for frame in self.frames if frame.box]
        return (boxes[-1].x - boxes[0].x, boxes[-1].y - boxes[0].y) if boxes else (0, 0)

    @property
    def _changes(self) -> list[float]:
        return [after.ms for before, after in pairwise(self.frames) if _differ(before, after)]


def _differ(before: Frame, after: Frame) -> bool:
    if not (before.box and after.box):
        return before.box != after.box
    moves = [abs(one - other) for (_, one), (_, other) in zip(before.box, after.box, strict=True)]
    return max(moves) > 0.05 or abs(before.opacity - after.opacity) > 0.001


@contextmanager
def filming(session: Session, queries: Sequence[Query]) -> Iterator[list[Film]]:
    films = [Film() for _ in queries]
    session.probe("filmStart", queries)
    yield films
    session.wait_for(lambda: Look(session.probe("filmStillMs") >= AT_REST_MS, ""), in_full=True)
    for frame in session.probe("filmStop"):
        for film, shot in zip(films, frame["shots"], strict=True):
            film.frames.append(Frame(ms=frame["ms"], **shot))
