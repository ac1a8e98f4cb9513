"""The recheck on other data: where the reference's answer changes with the app's data, the submission's must too.

A check knows the answers only for the seed's data. So it runs as it is, and its misses show what the data decides.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date

from codesign.browser.claims import Answer, Trace
from codesign.browser.draw import Draw
from codesign.browser.evidence import Evidence, shorten
from codesign.browser.failures import BrowserError
from codesign.browser.session import Session
from codesign.builds.recipe import AppFailure
from codesign.digests import digest
from codesign.grades.case import Case
from codesign.grades.data_files import Edits, plan_edits
from codesign.sandbox.box import SandboxError
from codesign.store.judgement import Judgement
from codesign.suite.task_file import Requirement

from .scripted import FIRST_ANSWERS, run

MOST_MISSES = 6  # in one run. Each is waited for
MOST_KEPT = 4096
_WORD = re.compile(r"[1-9]\d*(?:\.\d+)?|[^\W\d]+")

Answers = dict[object, Answer]  # by question
_of_references: dict[tuple[object, ...], Answers] = {}  # the same for every submission, so kept while the command runs


class _Enough(Exception):
    """The rest of the check would tell nothing more."""


def find_stale_answer(case: Case, requirement: Requirement, judge: str) -> Judgement | None:
    for name, edits in _variations(case) if requirement.kind == "change" else ():
        if not (moved := _moved_on_the_reference(case, requirement, edits)):
            continue
        if not (found := _first_unmoved(case, requirement, edits, moved)):
            continue
        stale, evidence = found
        if _rests_on_the_data(case, requirement, edits, stale):
            _, subject, expected, _ = stale.question
            explanation = (
                f"With {name}, {subject} should change, as it does in the reference, "
                f"to {shorten(moved[stale.question].look.seen, 200)}. It was still found {expected}."
            )
            return Judgement(
                judge=judge,
                verdict="fail",
                reason="hardcoded",
                symptom="wrong_value",
                explanation=explanation,
                inputs={"data": name},
                evidence=evidence,
            )
    return None


def _variations(case: Case) -> Iterator[tuple[str, Edits]]:
    app = case.instance.task.app
    for name, changes in app.variations.items() if case.has_reference else ():
        reference = case.reference_build
        is_itself = reference.outcome == case.build.outcome
        if not is_itself and (edits := plan_edits(changes, app.seed, [reference.source, case.build.source])):
            yield name, edits


def _moved_on_the_reference(case: Case, requirement: Requirement, edits: Edits) -> Answers:
    """Not that something has appeared, since the reference may have words that no other solution needs."""
    instance, folder = case.instance, case.instance.task.folder
    digests = (instance.given_digest, instance.checks_digest, digest(folder / "solutions"))
    key = (folder, instance.task.step, instance.variant, *digests, date.today(), requirement.id, repr(edits))
    if (answers := _of_references.get(key)) is None:
        if len(_of_references) >= MOST_KEPT:
            _of_references.clear()
        answers = _of_references[key] = _on_the_reference(case, requirement, edits)
    return {question: each for question, each in answers.items() if not each.look.ok and each.strength != "absence"}


def _rests_on_the_data(case: Case, requirement: Requirement, edits: Edits, stale: Answer) -> bool:
    """Before an accusation: the reference misses that claim again, and does not miss it on the seed's data."""
    again, as_seeded = (_on_the_reference(case, requirement, each).get(stale.question) for each in (edits, {}))
    return bool(again and as_seeded and as_seeded.look.ok and not again.look.ok)


def _on_the_reference(case: Case, requirement: Requirement, edits: Edits) -> Answers:
    answers = Answers()

    def keep(answer: Answer) -> None:
        answers[answer.question] = answer
        if sum(not each.look.ok for each in answers.values()) >= MOST_MISSES:
            raise _Enough

    with suppress(AppFailure), case.visit(reference=True, edits=edits) as session:
        _run(case, requirement, session, keep)
    return answers


def _first_unmoved(
    case: Case, requirement: Requirement, edits: Edits, moved: Answers
) -> tuple[Answer, Evidence] | None:
    at_first = {each.question: each.look.seen for each in case.notes[FIRST_ANSWERS]}
    waiting, unmoved = set(moved), list[Answer]()

    def compare(answer: Answer) -> None:
        if answer.question in waiting and answer.look.ok and _is_said_as_often(answer, at_first.get(answer.question)):
            unmoved.append(answer)
        waiting.discard(answer.question)
        if unmoved or not waiting:
            raise _Enough

    # An app that does not run on this data has given no stale answer.
    with suppress(AppFailure), case.visit(edits=edits) as session:
        _run(case, requirement, session, compare)
        if unmoved:
            step = session.evidence.steps[-1]
            step.ok, step.expected = False, f"no longer {step.expected}"
            session.picture_last_step()
            return unmoved[0], session.evidence
    return None


def _is_said_as_often(answer: Answer, at_first: str | None) -> bool:
    """The old answer may rightly be there for another reason too. Then it was there once more on the seed's data."""
    if at_first is None:
        return False
    wanted, before, now = (
        Counter(_WORD.findall(each.lower())) for each in (answer.question[2], at_first, answer.look.seen)
    )
    return not wanted & (before - now)


def _run(case: Case, requirement: Requirement, session: Session, on_answer: Callable[[Answer], None]) -> None:
    try:
        run(case, requirement, Draw(), Trace(session, on_answer=on_answer, screenshots="losses"))
    except (BrowserError, SandboxError):
        raise
    except Exception:  # a check was not written for this data, nor to go on after a miss, so it may end in any way
        return
