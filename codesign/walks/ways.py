"""Short ways to each rule that a walk names, found in the model alone.

A plan looks one step ahead, and a rare rule needs several steps of set-up that bring nothing new by themselves.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from copy import deepcopy
from itertools import combinations
from random import Random

from codesign.walks.walk import Impossible, Route, Step, Walk

LONGEST = 6
FIRST_TRIES = 600  # all that a walk with no rules pays
TRIES_FOR_A_FIND = 150
MOST_TRIES = 30_000

Rule = tuple[str, str]  # an action, and a rule that came into it


def find_ways(new_model: Callable[[], Walk], rng: Random) -> dict[Rule, Route]:
    """As a fuzzer does: a state that shows something new is kept, and later tries go on from kept states."""
    kept: list[tuple[Route, Walk]] = [((), new_model())]
    ways, shortest, actions = dict[Rule, Route](), dict[tuple[str, ...], int](), list(kept[0][1].actions())
    for tries in range(MOST_TRIES):
        if tries > FIRST_TRIES + TRIES_FOR_A_FIND * len(ways):
            break
        route, before = rng.choice(kept)
        with suppress(Impossible):
            step, act = (model := deepcopy(before)).take(Step(rng.choice(actions)), rng)
            route = (*route, step)
            for rule in ((step.action, each) for each in act.rules):
                ways[rule] = min(ways.get(rule, route), route, key=len)
            marks = _marks(model) if len(route) < LONGEST else ()
            new = {each: len(route) for each in marks if len(route) < shortest.get(each, LONGEST)}
            shortest |= new
            kept += [(route, model)] * bool(new)
    return ways


def _marks(model: Walk) -> Iterator[tuple[str, ...]]:
    situation = sorted(model.situation())
    return (each for size in (1, 2) for each in combinations(situation, size))
