"""How many minutes are kept clear on each side of an event."""

from dataclasses import dataclass
from random import Random


@dataclass(frozen=True)
class Facts:
    before: int
    after: int


def make_facts(rng: Random) -> Facts:
    return Facts(*rng.sample((10, 20, 30, 40, 45), 2))
