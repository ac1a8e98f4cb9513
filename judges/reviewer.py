"""For the audit: a model reads a task's request against its checks."""

from codesign.errors import UsageError
from codesign.judging.case import Counsel

from .driving.cockpit import Unusable
from .driving.conversation import Conversation, NoAnswer
from .driving.dossier import dossier
from .driving.marking import prompt, text
from .driving.tools import Call


class Objection(Call):
    requirement: str
    problem: str


class Review(Call):
    """Give your objections, each with the id of its requirement."""

    objections: list[Objection]


def review(counsel: Counsel) -> list[tuple[str, str]]:
    task = counsel.handout.instance.task

    def accept(call: Review) -> list[tuple[str, str]]:
        if unknown := {each.requirement for each in call.objections} - {each.id for each in task.requirements}:
            raise Unusable(f"No requirement has the id {unknown.pop()!r}.")
        return [(each.requirement, each.problem) for each in call.objections]

    listed = "\n".join(f"- {each.id} ({each.kind}): {each.text}" for each in task.requirements)
    sources = [path for path in (task.folder / "checks.py", task.app.folder / "pages.py") if path.exists()]
    opening = [*dossier(counsel), text(f"# The requirements\n\n{listed}")]
    opening += [text(f"# {path.name}\n\n{path.read_text(encoding='utf-8')}") for path in sources]
    try:
        return Conversation(counsel, counsel.model.settings.model, None, (), Review, accept).hold(
            prompt("reviewer"), opening
        )
    except NoAnswer as failure:
        raise UsageError(f"{task.id} could not be reviewed. {failure}") from failure
