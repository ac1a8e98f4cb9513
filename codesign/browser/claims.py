"""What a check asserts, kept so that the recheck can tell why a pass did not repeat."""

import traceback
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, NoReturn, Protocol

from codesign.browser.evidence import Screenshots, shorten
from codesign.browser.session import BEFORE_LEAVING_MS, Query, Session

Site = tuple[tuple[str, int | None], ...]
# An exact claim rules out any other value for its subject; a claim of presence leaves room for more.
Strength = Literal["exact", "presence", "absence"]
FailureKind = Literal["control_missing", "wrong_value"]

BROWSER_CODE = str(Path(__file__).parent)


class Guide(Protocol):
    """Helps a check on appeal. Each call is true if it has."""

    def point_out(self, session: Session, query: Query, name: str) -> bool:
        """A place that the query did not find."""

    def set_field(self, session: Session, query: Query, name: str, entry: str) -> bool:
        """One that the check could not set."""

    def take_action(self, session: Session, action: str) -> bool:
        """One that each interface takes in its own way, where the check's way did nothing."""


@dataclass(frozen=True)
class NamedQuery:
    """A place, with a name for each step of its query."""

    query: Query
    names: tuple[str, ...]


@dataclass(frozen=True)
class Look:
    ok: bool
    seen: str
    missing: NamedQuery | None = None
    is_playing: bool = False  # the media would play on, unobserved, for as long as a screenshot takes


@dataclass(frozen=True)
class Part:
    """One of the several values in a claim."""

    value: object
    is_there: Callable[[Session, Any], bool]


@dataclass(frozen=True)
class Claim:
    subject: str
    expected: str
    look: Callable[[Session, Any], Look]  # given the page, and the value already in hand if there is one
    query: Query = ()
    strength: Strength = "presence"
    parts: Sequence[Part] = ()
    is_elsewhere: Callable[[Session], bool] = lambda _: False  # the page has its values, so it may be misplaced


@dataclass(frozen=True)
class Answer:
    """What one claim came to."""

    question: tuple[Site, str, str, int]  # the same in another run, if the check makes the same claim there
    strength: Strength
    look: Look


@dataclass(eq=False)
class CheckFailure(Exception):
    """A check's failure."""

    message: str
    kind: FailureKind
    in_scene: bool
    revisit: str | None  # what it came after, if the same claim held on the first visit
    claim: Claim | None = None
    site: Site = ()
    in_hand: object = None
    is_inoperable: bool = False  # the control is there, and the judge could not work it
    doubt: str | None = None  # a reason to think that the judge had misworked a field before it
    may_be_misread: bool = False  # the page has the values elsewhere, or a drag or a question came just before

    @property
    def is_appealable(self) -> bool:
        return self.kind == "control_missing" or bool(self.doubt) or self.may_be_misread

    def __str__(self) -> str:
        return f"{self.message} Before that, {self.doubt}." if self.doubt else self.message


@dataclass
class Trace:
    """One run of one check."""

    session: Session
    claims: list[tuple[Site, Claim]] = field(default_factory=list)
    answers: list[Answer] = field(default_factory=list)
    on_answer: Callable[[Answer], None] | None = None  # if given, a claim that fails does not end the check
    scene_depth: int = 0
    revisit: str | None = None
    guide: Guide | None = None
    screenshots: Screenshots = "all"
    last_field: NamedQuery | None = None  # if the last action filled one, it may have opened a list
    doubt: str | None = None  # a field did not show what was entered, and nothing since has shown that it took it
    is_unsure: bool = False  # nothing has yet shown that a drag was taken, or that no question was left open
    _times_asked: Counter[object] = field(default_factory=Counter)

    def did(self, caption: str) -> None:
        self.session.record(caption, screenshot=self.screenshots == "all")

    def wait_for(self, look: Callable[[], Look], claim: Claim | None = None) -> Look:
        """On appeal, the guide is asked for the outermost step of a query that finds nothing.

        It is also asked for the place of a `claim` that may be misplaced. It gets one guess at each.
        """
        asked: list[Query] = []
        while not (outcome := self.session.wait_for(look)).ok and outcome.missing and self.guide:
            query, names = outcome.missing.query, outcome.missing.names
            size = next(
                (n for n in range(1, len(query)) if not self.session.probe("look", query[:n])["matches"]), len(query)
            )
            # Plain text is found wherever it is legible, so there is nothing to point out.
            if (
                not size
                or query[size - 1][0] == "text"
                or query[:size] in asked
                or not self.guide.point_out(self.session, query[:size], names[size - 1])
            ):
                break
            asked.append(query[:size])
        if not (self.guide and claim and claim.query not in asked and self._is_misplaced(claim, outcome)):
            return outcome
        is_found = self.guide.point_out(self.session, claim.query, claim.subject)
        return self.session.wait_for(look) if is_found else outcome

    def hold(self, claim: Claim, in_hand: object = None) -> None:
        session, site = self.session, _call_site()
        if in_hand is not None:
            look = claim.look(session, in_hand)
        else:
            if claim.strength == "absence":  # it would hold too early, on a page that is still to be drawn
                session.settle(BEFORE_LEAVING_MS)
            look = self.wait_for(lambda: claim.look(session, None), claim)
        caption = f"Expect {claim.subject} {claim.expected}"
        is_wanted = self.screenshots == "all" or (self.screenshots == "assertions" and not self.scene_depth)
        session.record(
            caption,
            claim.query,
            ok=look.ok,
            expected=claim.expected,
            seen=look.seen,
            screenshot=(is_wanted and not look.is_playing) or not (look.ok or self.on_answer),
        )
        if not self.scene_depth:
            asked = (site, claim.subject, claim.expected)
            self.answers.append(Answer((*asked, self._times_asked[asked]), claim.strength, look))
            self._times_asked[asked] += 1
            if self.on_answer:
                self.on_answer(self.answers[-1])
                return
        if not look.ok:
            after = f"After {self.revisit}, expected" if self.revisit else "Expected"
            message = f"{after} {claim.subject} {claim.expected}; saw {shorten(look.seen, 300)}."
            kind: FailureKind = "control_missing" if look.missing else "wrong_value"
            failure = self._failure(message, kind)
            failure.claim, failure.site, failure.in_hand = claim, site, in_hand
            failure.may_be_misread |= self._is_misplaced(claim, look)
            raise failure
        if claim.strength != "absence":
            self.doubt, self.is_unsure = None, False
        if not self.scene_depth:
            self.claims.append((site, claim))

    def cannot(
        self,
        action: str,
        why: str,
        query: Query = (),
        kind: FailureKind = "control_missing",
        *,
        is_inoperable: bool = False,
    ) -> NoReturn:
        self.session.record(f"Try to {action}", query, ok=False, seen=why, screenshot=not self.on_answer)
        failure = self._failure(f"Could not {action}: {shorten(why, 300)}.", kind)
        failure.is_inoperable = is_inoperable
        raise failure

    def _failure(self, message: str, kind: FailureKind) -> CheckFailure:
        in_scene = self.scene_depth > 0
        return CheckFailure(message, kind, in_scene, self.revisit, doubt=self.doubt, may_be_misread=self.is_unsure)

    def _is_misplaced(self, claim: Claim, look: Look) -> bool:
        return not (look.ok or look.missing) and claim.is_elsewhere(self.session)


def _call_site() -> Site:
    """The lines of the task's own code that led here: the same on the first run and on the recheck."""
    site: list[tuple[str, int | None]] = []
    for frame, line in traceback.walk_stack(None):
        if frame.f_code.co_filename.startswith(BROWSER_CODE):
            if site and frame.f_code.co_name == "run_check":
                break
        else:
            site.append((frame.f_code.co_filename, line))
    return tuple(site)
