"""For a check or a walk that may have misread or misworked something: a model does that for it, and it goes on.

The model is never told what is expected, and gives no verdict. So an appeal is won only on the task's own values.
"""

from dataclasses import replace

from codesign.browser.draw import Draw
from codesign.grades.case import Case
from codesign.grades.plugins import first_judge
from codesign.store.judgement import Judgement
from codesign.suite.task_file import Requirement
from codesign.walks.finding import walk_for

from .driving.conversation import NoAnswer
from .guide import MAX_QUESTIONS, ModelGuide
from .replay import replay
from .scripted import FIRST_CLAIMS, try_check
from .walking import judge as walking


def judge(case: Case, requirement: Requirement) -> Judgement:
    task = case.instance.task
    is_walk = first_judge(task, requirement) == walking.NAME
    guide = ModelGuide(case, requirement, MAX_QUESTIONS + (2 * walk_for(task, requirement).steps if is_walk else 0))
    try:
        found = _walk_again(case, requirement, guide) if is_walk else _check_again(case, requirement, guide)
    except NoAnswer as failure:
        found = Judgement(judge="appeal", verdict="error", explanation=str(failure))
    if found.verdict == "pass" and guide.helped_with:
        found.explanation = f"It passed with the judge model's help: {'; '.join(dict.fromkeys(guide.helped_with))}."
    elif found.verdict == "pass":  # or an app that fails at random would get a second try
        found.verdict, found.explanation = "fail", "It passed with no help, so the loss was not the check's fault."
    return found.model_copy(update={"judge": "appeal", "bad_replies": guide.bad_replies})


def _check_again(case: Case, requirement: Requirement, guide: ModelGuide) -> Judgement:
    """On its first inputs, and then on redrawn ones."""
    first, trace = try_check(case, requirement, Draw(), "appeal", lambda *_: None, guide)
    if first.verdict != "pass":
        return first
    case.notes[FIRST_CLAIMS] = trace.claims
    return replay(case, requirement, "appeal", guide).model_copy(update={"others": [first]})


def _walk_again(case: Case, requirement: Requirement, guide: ModelGuide) -> Judgement:
    """Each try at shrinking would ask the model again."""
    return walking.judge(replace(case, shrinks=False), requirement, guide)
