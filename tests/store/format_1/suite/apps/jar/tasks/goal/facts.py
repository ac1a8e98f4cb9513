from dataclasses import dataclass
from decimal import Decimal


@dataclass(frozen=True)
class Facts:
    goal: Decimal


def make_facts(rng):
    return Facts(Decimal(rng.randint(10_000, 99_999)).scaleb(-2))


def make_attachments(facts, studio):
    studio.path("note.txt").write_text(f"Last year we aimed for $50.\nThis year: ${facts.goal}\n")


def answers(facts):
    return {"note.txt": {"goal": facts.goal}}
