"""The recheck on other data: where the reference's answer changes with the app's data, the submission's must too.

A check knows the answers only for the seed's data. So it runs as it is, and its misses show what the data decides.
"""

import re
import traceback
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import TypeVar, cast

from codesign.browser.claims import BROWSER_CODE, Answer, CheckFailure, Trace
from codesign.browser.draw import Draw
from codesign.browser.evidence import Evidence, shorten
from codesign.browser.failures import BrowserError, PageFailure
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

Shared = TypeVar("Shared")
Answers = dict[object, Answer]  # by question
_of_references: dict[tuple[object, ...], Answers] = {}  # the same for every submission, so kept while the command runs


class _Enough(Exception):
    """The rest of the check would tell nothing more."""


def find_stale_answer(case: Case, requirement: Requirement, judge: str) -> Judgement | None:
    for name, edits in _once(case, _variations).items() if requirement.kind == "change" else ():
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


def _variations(case: Case) -> dict[str, Edits]:
    app = case.instance.task.app
    if not (app.variations and case.has_reference) or case.reference_build.outcome == case.build.outcome:
        return {}
    sources = [case.reference_build.source, case.build.source]
    planned = {name: plan_edits(changes, app.seed, sources) for name, changes in app.variations.items()}
    return {name: edits for name, edits in planned.items() if edits}


def _reference_key(case: Case) -> tuple[object, ...]:
    instance, folder = case.instance, case.instance.task.folder
    digests = (instance.given_digest, instance.checks_digest, digest(folder / "solutions"))
    return (folder, instance.task.step, instance.variant, *digests, date.today())


def _once(case: Case, work_out: Callable[[Case], Shared]) -> Shared:
    """For all the requirements of one grade."""
    if work_out not in case.shared:
        case.shared[work_out] = work_out(case)
    return cast(Shared, case.shared[work_out])


def _moved_on_the_reference(case: Case, requirement: Requirement, edits: Edits) -> Answers:
    """Not that something has appeared, since the reference may have words that no other solution needs."""
    key = (*_once(case, _reference_key), requirement.id, repr(edits))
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
    trace = Trace(session, on_answer=on_answer, screenshots="losses")
    try:
        run(case, requirement, Draw(), trace)
    except (CheckFailure, PageFailure, _Enough):
        return
    except (BrowserError, SandboxError):
        raise
    except Exception as error:
        # A check was not written for this data, nor to go on after a miss. Any other error is a bug of ours.
        files = [Path(each.filename) for each in traceback.extract_tb(error.__traceback__)]
        ours_or_its = (Path(BROWSER_CODE), case.instance.task.app.folder)
        last = next((each for each in reversed(files) if any(map(each.is_relative_to, ours_or_its))), files[-1])
        if last.is_relative_to(BROWSER_CODE) and all(each.look.ok for each in trace.answers):
            raise
