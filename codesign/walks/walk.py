"""What a task's walks.py is written with."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy, deepcopy
from dataclasses import dataclass, field
from random import Random
from typing import Any, ClassVar, Literal, Self, TypeVar

from codesign.browser.app import App

Option = TypeVar("Option")
Method = TypeVar("Method", bound=Callable[..., Any])
Oracle = Literal["model", "reference", "seed", "history"]


class Impossible(Exception):
    """The action cannot be done in the model's present state."""


@dataclass
class Pick:
    """An action's arguments. They are drawn when a walk is planned, and found again by their text later."""

    _rng: Random | None = None
    chosen: dict[str, str] = field(default_factory=dict)

    def one(self, name: str, options: Sequence[Option]) -> Option:
        if self._rng and options and not (name in self.chosen and self.chosen[name] in map(str, options)):
            self.chosen[name] = str(self._rng.choice(options))
        for each in options:
            if str(each) == self.chosen.get(name):
                return each
        raise Impossible

    def only_if(self, is_possible: object) -> None:
        if not is_possible:
            raise Impossible


@dataclass(frozen=True)
class Act:
    """What an action comes to, once the model has worked it out."""

    caption: str
    do: Callable[[App], object]
    case: str = ""  # which rule decided it, such as "refused: too far ahead". A plan seeks out each
    rules: Sequence[str] = ()  # any that came into it, where several can. A plan seeks out each, and each two together


@dataclass(frozen=True)
class Step:
    action: str
    picks: Mapping[str, str] = field(default_factory=dict)


Route = tuple[Step, ...]  # from a fresh start


@dataclass(frozen=True)
class ActionRule:
    requirement: str | None  # charged if it cannot be done
    is_irrelevant: bool  # the other history leaves it out


@dataclass(frozen=True)
class ObservationRule:
    requirement: str
    is_at_the_end: bool


def action(requirement: str | None = None, *, irrelevant: bool = False) -> Callable[[Method], Method]:
    """Marks `def name(self, pick) -> Act`. It makes all its picks first, and only then changes the model."""
    return _marking("_action", ActionRule(requirement, irrelevant))


def observation(requirement: str, *, at_the_end: bool = False) -> Callable[[Method], Method]:
    """Marks `def name(self, app)`, which runs after every action. It asserts, or gives a value to compare.

    `at_the_end`: only after a route's last action, for one that opens many pages.
    """
    return _marking("_observation", ObservationRule(requirement, at_the_end))


def _marking(attribute: str, value: object) -> Callable[[Method], Method]:
    def mark(method: Method) -> Method:
        setattr(method, attribute, value)
        return method

    return mark


class Walk:
    """A model of the rules. Each route gets a new one."""

    oracle: ClassVar[Oracle] = "model"
    steps: ClassVar[int] = 80  # in all routes; more if that leaves a pair of actions untried
    most_steps: ClassVar[int | None] = None  # for those pairs. By default, twice `steps`
    route_length: ClassVar[int] = 10
    triples: ClassVar[Sequence[tuple[str, str, str]]] = ()  # of actions, to be tried in this order

    def __init__(self, facts: Any) -> None:
        self.facts = facts

    def start(self, app: App) -> None:
        """Sets the scene for a route."""
        app.open("/")

    def situation(self) -> Iterable[str]:
        """What is unusual in the model now, such as "out of order". A plan seeks these, and tries each action there."""
        return ()

    def agrees(self, expected: Any, seen: Any) -> bool:
        """Of an observation's value on the oracle's app, and on the submission."""
        return bool(expected == seen)

    def contrast(self, expected: Any, seen: Any) -> tuple[str, str]:
        """For people: they complete "Expected it ..." and "saw ..."."""
        return f"to be {expected}", str(seen)

    @classmethod
    def actions(cls) -> dict[str, ActionRule]:
        return _marked(cls, "_action")

    @classmethod
    def observations(cls) -> dict[str, str]:
        """The requirement of each."""
        return {name: each.requirement for name, each in _marked(cls, "_observation").items()}

    @classmethod
    def last_observations(cls) -> set[str]:
        """Those that run only at the end of a route."""
        return {name for name, each in _marked(cls, "_observation").items() if each.is_at_the_end}

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        """A plan tries many steps, each on a copy. The facts never change, so they are shared."""
        twin, facts = copy(self), getattr(self, "facts", None)
        twin.__dict__ = deepcopy(vars(self), memo | {id(self): twin, id(facts): facts})
        return twin

    def take(self, step: Step, rng: Random | None = None) -> tuple[Step, Act]:
        """Moves the model on. With `rng`, it draws any pick that the step lacks or cannot have. Raises Impossible."""
        pick = Pick(rng, dict(step.picks))
        act: Act = getattr(self, step.action)(pick)
        return Step(step.action, pick.chosen), act


def _marked(walk: type, attribute: str) -> dict[str, Any]:
    members = {name: each for kind in reversed(walk.__mro__) for name, each in vars(kind).items()}
    return {name: getattr(each, attribute) for name, each in members.items() if hasattr(each, attribute)}


def possible_part(model: Walk, route: Route) -> Route:
    """Less the steps that have lost what they needed."""
    kept = []
    for step in route:
        try:
            kept.append(model.take(step)[0])
        except Impossible:
            continue
    return tuple(kept)
