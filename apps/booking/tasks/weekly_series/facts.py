"""Whose clock a series keeps, how long it may run, and how often a lesson is free."""

from dataclasses import dataclass
from random import Random


@dataclass(frozen=True)
class Facts:
    anchor: str  # "member" or "tutor"
    free_every: int
    most_weeks: int

    @property
    def free_ordinal(self) -> str:
        return {3: "third", 4: "fourth", 5: "fifth"}[self.free_every]

    def paid_for(self, lessons: int) -> int:
        return lessons - lessons // self.free_every


def make_facts(rng: Random) -> Facts:
    return Facts(rng.choice(("member", "tutor")), rng.randint(3, 5), rng.randint(9, 13))
