"""A scan of the club's paper register, with the club's rules printed at its foot."""

from dataclasses import dataclass
from random import Random

from codesign.authoring import Studio, Value

from ...pages import OFFICE, log_in
from .register import Register, draw_register
from .scan import scan


@dataclass(frozen=True)
class Facts:
    register: Register
    limit: int
    run: int
    reward: int


def make_facts(rng: Random) -> Facts:
    return Facts(draw_register(rng), limit=rng.randint(2, 3), run=rng.randint(2, 3), reward=rng.randint(2, 4))


def make_attachments(facts: Facts, studio: Studio) -> None:
    with studio.camera() as camera:
        page = log_in(camera.app, OFFICE, "/")
        studio.path("screenshot.png").write_bytes(camera.annotated(page.region("Main").control("Hours")))
    rules = (
        f"Club rules: a member with {facts.limit} strikes or more is on hold.\n"
        f"Present {facts.run} sessions running earns {facts.reward} credits, and the count then starts again."
    )
    scan(studio.path("register.pdf"), facts.register, rules, studio.rng)


def answers(facts: Facts) -> dict[str, dict[str, Value]]:
    return {"register.pdf": {"limit": f"{facts.limit} strikes", "reward": f"earns {facts.reward} credits"}}
