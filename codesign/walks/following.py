"""Following one route in a browser."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Literal

from codesign.browser.app import App
from codesign.browser.claims import CheckFailure, FailureKind, Guide, Trace
from codesign.browser.evidence import Evidence, shorten
from codesign.browser.evidence import Step as EvidenceStep
from codesign.browser.failures import PageFailure
from codesign.browser.session import Session
from codesign.walks.walk import Act, Impossible, Route, Step, Walk

Values = Sequence[Mapping[str, Any]]  # of the observations, after each step


@dataclass(frozen=True)
class Mismatch:
    route: Route  # up to the step that went wrong. Empty if the scene could not be set
    observation: str | None  # none if the step itself could not be done
    requirement: str
    message: str
    symptom: FailureKind | Literal["page_error"]
    is_inoperable: bool = False
    is_appealable: bool = False


@dataclass
class Followed:
    evidence: Evidence  # one step for each action, and the claim that failed
    captions: list[str] = field(default_factory=list)
    values: list[dict[str, Any]] = field(default_factory=list)
    mismatches: list[Mismatch] = field(default_factory=list)


@dataclass(frozen=True)
class Following:
    model: Walk
    session: Session
    observed: Collection[str]
    expected: Values | None = None  # from the oracle's app
    only_at_the_end: bool = False
    as_other_history: bool = False
    has_pictures: bool = False
    guide: Guide | None = None

    def follow(self, route: Route) -> Followed:
        """Stops after the first step that goes wrong, since the app and the model have then parted."""
        app, requirements = App(Trace(self.session, guide=self.guide, screenshots="losses")), self.model.observations()
        followed, first = Followed(self.session.evidence), next(iter(requirements.values()))
        done: Route = ()

        def attempt(work: Callable[[], object], observation: str | None, requirement: str) -> bool:
            steps = followed.evidence.steps
            count = len(steps)
            try:
                work()
            except (CheckFailure, PageFailure) as failure:
                if isinstance(failure, PageFailure):
                    steps.append(EvidenceStep(caption=shorten(str(failure)), url="", ok=False))
                del steps[count:-1]
                followed.mismatches.append(_mismatch(done, observation, requirement, failure))
                return False
            del steps[count:]
            return True

        attempt(partial(self.model.start, app), None, first)
        for index, step in enumerate(route):
            if followed.mismatches or not (act := self._take(step)):
                break
            done, rule = route[: index + 1], self.model.actions()[step.action]
            followed.captions.append(act.caption)
            is_left_out = self.as_other_history and rule.is_irrelevant
            if not (is_left_out or attempt(partial(act.do, app), None, rule.requirement or first)):
                break
            self.session.record(act.caption, screenshot=False)
            if self.has_pictures:
                self.session.picture_last_step()
            followed.values.append({})
            put_off = () if done == route else self.observed if self.only_at_the_end else self.model.last_observations()
            for name in (each for each in self.observed if each not in put_off):
                attempt(partial(self._observe, app, name, index, followed.values[-1]), name, requirements[name])
        return followed

    def _take(self, step: Step) -> Act | None:
        """None where the model followed the app to one of two allowed outcomes, and the plan took the other."""
        try:
            return self.model.take(step)[1]
        except Impossible:
            return None

    def _observe(self, app: App, name: str, index: int, values: dict[str, Any]) -> None:
        values[name] = getattr(self.model, name)(app)
        if self.expected is not None and index < len(self.expected) and name in self.expected[index]:
            expected, seen = self.expected[index][name], values[name]
            wanted, saw = self.model.contrast(expected, seen)
            app.holds(f"the {name.replace('_', ' ')}", wanted, self.model.agrees(expected, seen), saw)


def _mismatch(route: Route, observation: str | None, requirement: str, failure: CheckFailure | PageFailure) -> Mismatch:
    if isinstance(failure, PageFailure):
        return Mismatch(route, observation, requirement, str(failure), "page_error")
    is_inoperable = failure.is_inoperable or bool(failure.doubt)
    return Mismatch(route, observation, requirement, str(failure), failure.kind, is_inoperable, failure.is_appealable)
