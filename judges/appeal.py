"""For a check that could not find or work something: a model does that for it, and the check goes on.

The model is never told what is expected, and gives no verdict. So an appeal is won only on the check's own values, on
its first inputs and then on redrawn ones.
"""

from codesign.browser.draw import Draw
from codesign.grades.case import Case
from codesign.store.judgement import Judgement
from codesign.suite.task_file import Requirement

from .driving.conversation import NoAnswer
from .guide import ModelGuide
from .replay import replay
from .scripted import FIRST_CLAIMS, try_check


def judge(case: Case, requirement: Requirement) -> Judgement:
    guide = ModelGuide(case, requirement)
    try:
        first, trace = try_check(case, requirement, Draw(), "appeal", lambda *_: None, guide)
        if first.verdict == "pass":
            case.notes[FIRST_CLAIMS] = trace.claims
            first = replay(case, requirement, "appeal", guide).model_copy(update={"others": [first]})
    except NoAnswer as failure:
        first = Judgement(judge="appeal", verdict="error", explanation=str(failure))
    if first.verdict == "pass":
        first.explanation = (
            f"The check passed once it was shown {'; '.join(dict.fromkeys(guide.pointed_out)) or 'nothing'}."
        )
    return first.model_copy(update={"bad_replies": guide.bad_replies})
