"""The household's rules, which the request gives."""

from dataclasses import dataclass
from random import Random

# By its label: its key in the saved settings, and a choice that a new browser does not start with.
SETTINGS = {
    "Skip by": ("skip", "15 seconds"),
    "Rewind on resume": ("rewind", "5 seconds"),
    "Caption size": ("captionSize", "Large"),
}


@dataclass(frozen=True)
class Facts:
    most: int  # listeners
    shared: str  # the label of the one setting that belongs to the device
    goal: int  # a newcomer's, in minutes a week

    @property
    def shared_key(self) -> str:
        return SETTINGS[self.shared][0]


def make_facts(rng: Random) -> Facts:
    return Facts(rng.choice((4, 5, 6)), rng.choice(list(SETTINGS)), rng.choice((5, 10, 20)))
