"""A club's members, and how many days each has worked on the trails."""

from dataclasses import dataclass
from random import Random

from codesign.authoring import Studio, Value

from .tally import Member, draw_member, photograph_sheet

_GIVEN = (
    "Ada Ben Carla Dev Elin Farid Greta Hugo Imani Jonas Kira Leo Mina Noel Olga Pavel Rosa Sven Tara Umar Vera Wes "
    "Yara Zane"
)
_SURNAMES = (
    "Abbott Barros Chandra Dalton Eriksen Foster Garcia Hansen Ibarra Jensen Keller Larson Moreno Novak Okafor Porter "
    "Quintero Reyes Sandberg Tanaka Underhill Vargas Walker Yoder Zamora Becker Costa Duarte Engel Fuentes Gordon Huber"
)


@dataclass(frozen=True)
class Facts:
    members: list[Member]

    @property
    def by_days(self) -> list[Member]:
        """The most first."""
        return sorted(self.members, key=lambda member: -member.days)


def make_facts(rng: Random) -> Facts:
    given = rng.sample(_GIVEN.split(), 24)
    surnames = sorted(rng.sample(_SURNAMES.split(), len(given)))
    return Facts([draw_member(f"{first} {last}", rng) for first, last in zip(given, surnames, strict=True)])


def make_attachments(facts: Facts, studio: Studio) -> None:
    photograph_sheet(studio.path("tally-sheet.jpg"), facts.members, studio.rng)
    one, two, three = (member.name for member in studio.rng.sample(facts.members, 3))
    rows = [
        "Member,Item,Color,Size,Qty,Notes",
        f"{one},Hollow Grid Fleece,Plum,M,1,",
        f'{two},merino trail socks,Slate,L,3,"Ember is fine too, if need be"',
        f"{one},Wren Stove,,,1,",
        ",,,,,",
        f"{three},SPB-LAG-32,,,2,paid",
        "Chloé Martin,Scree Daypack,Marigold,18 L,1,guest",
    ]
    studio.path("club-order.csv").write_bytes("".join(f"{row}\r\n" for row in rows).encode("utf-8-sig"))


def answers(facts: Facts) -> dict[str, dict[str, Value]]:
    return {"tally-sheet.jpg": {f"member {row + 1}": facts.members[row].name for row in (5, 14)}}
