from itertools import pairwise, product
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from codesign.authoring import Act, Walk, action
from codesign.walks.planning import plan_routes
from codesign.walks.shrinking import shrink
from codesign.walks.walk import Step, possible_part


class Jar(Walk):
    steps = 40
    triples = (("shake", "shake", "spend"), ("look", "put", "look"))

    def __init__(self):
        self.coins = []

    @action()
    def put(self, pick):
        self.coins.append(pick.one("coin", range(50)))
        return Act("", print, "rare" if self.coins[-1] == 7 else "")

    @action()
    def spend(self, pick):
        self.coins.remove(pick.one("coin", self.coins))
        return Act("", print)

    @action()
    def look(self, pick):
        return Act("", print)

    @action()
    def shake(self, pick):
        return Act("", print)


@given(st.integers(0, 20))
def test_a_plan_is_possible_repeatable_and_covers_every_pair_named_triple_and_case(seed):
    routes = plan_routes(Jar, Random(seed))
    names = [[each.action for each in route] for route in routes]
    assert {pair for each in names for pair in pairwise(each)} == set(product(Jar.actions(), repeat=2))
    assert set(Jar.triples) <= {three for each in names for three in zip(each, each[1:], each[2:], strict=False)}
    assert Step("put", {"coin": "7"}) in [step for route in routes for step in route]
    assert [possible_part(Jar(), each) for each in routes] == routes == plan_routes(Jar, Random(seed))


class UnluckyJar(Jar):
    steps, triples = 80, ()

    def situation(self):
        return ["unlucky"] * (13 in self.coins)


@given(st.integers(0, 5))
def test_a_plan_seeks_out_each_situation_and_tries_every_action_there(seed):
    tried = set()
    for route in plan_routes(UnluckyJar, Random(seed)):
        jar = UnluckyJar()
        for step in route:
            tried |= {(step.action, each) for each in jar.situation()}
            jar.take(step)
    assert {action for action, situation in tried if situation == "unlucky"} == set(Jar.actions())


@given(st.lists(st.booleans(), max_size=9))
def test_shrinking_keeps_just_the_steps_that_matter(matters):
    route = tuple(Step(str(index)) for index in range(len(matters) + 1))
    needed = (*(step for step, is_needed in zip(route, matters, strict=False) if is_needed), route[-1])
    assert shrink(route, lambda each: each, lambda each: all(step in each for step in needed)) == needed


@given(st.lists(st.booleans(), min_size=1, max_size=9).filter(any))
def test_the_last_step_can_go_too_where_only_the_end_is_observed(matters):
    route = tuple(Step(str(index)) for index in range(len(matters)))
    needed = tuple(step for step, is_needed in zip(route, matters, strict=True) if is_needed)
    assert (
        shrink(route, lambda each: each, lambda each: set(map(str, needed)) <= set(map(str, each)), keeps_last=False)
        == needed
    )


def test_a_step_goes_with_the_step_that_it_needs():
    put, spend = Step("put", {"coin": "3"}), Step("spend", {"coin": "3"})
    route = (Step("look"), put, Step("put", {"coin": "4"}), spend)
    assert shrink(route, lambda each: possible_part(Jar(), each), lambda _: True) == (put, spend)


class MarkedJar(Jar):
    steps, triples = 30, ()

    @action()
    def put(self, pick):
        self.coins.append(coin := pick.one("coin", range(30)))
        return Act("", print, rules=[f"divides by {each}" for each in (3, 5, 29) if coin and not coin % each])


@given(st.integers(0, 5))
def test_a_plan_seeks_out_each_rule_and_each_two_together(seed):
    coins = {step.picks["coin"] for route in plan_routes(MarkedJar, Random(seed)) for step in route if step.picks}
    assert {"15", "29"} <= coins


class Safe(Walk):
    """Only one run of three turns opens it, and no turn on the way is anything new."""

    steps, route_length = 12, 6

    def __init__(self):
        self.turns = ()

    def situation(self):
        return [f"at {self.turns[-2:]}"]

    @action()
    def turn(self, pick):
        self.turns += (pick.one("to", range(4)),)
        return Act("", print, rules=["opens"] * (self.turns[-3:] == (3, 1, 2)))


@given(st.integers(0, 5))
def test_a_plan_reaches_a_rule_that_needs_steps_of_set_up(seed):
    routes = plan_routes(Safe, Random(seed))
    assert any("312" in "".join(step.picks["to"] for step in route) for route in routes)


def test_a_plan_gives_up_on_pairs_at_its_most_steps():
    class Brief(Jar):
        steps, route_length = 4, 2

    class Briefer(Brief):
        most_steps = 4

    assert [sum(map(len, plan_routes(each, Random(0)))) for each in (Brief, Briefer)] == [8, 4]
