"""For the audit: a model reads a task's request against its checks."""

from codesign.errors import UsageError
from codesign.grades.case import ModelContext

from .driving.conversation import Conversation, NoAnswer
from .driving.driver import Unusable
from .driving.messages import prompt, text
from .driving.task_context import task_context
from .driving.tools import Call


class Objection(Call):
    requirement: str
    problem: str


class Review(Call):
    """Give your objections, each with the id of its requirement."""

    objections: list[Objection]


def review(model_context: ModelContext) -> list[tuple[str, str]]:
    task = model_context.inputs.instance.task

    def accept(call: Review) -> list[tuple[str, str]]:
        if unknown := {each.requirement for each in call.objections} - {each.id for each in task.requirements}:
            raise Unusable(f"No requirement has the id {unknown.pop()!r}.")
        return [(each.requirement, each.problem) for each in call.objections]

    listed = "\n".join(f"- {each.id} ({each.kind}): {each.text}" for each in task.requirements)
    sources = [path for path in (task.folder / "checks.py", task.app.folder / "pages.py") if path.exists()]
    opening = [*task_context(model_context), text(f"# The requirements\n\n{listed}")]
    opening += [text(f"# {path.name}\n\n{path.read_text(encoding='utf-8')}") for path in sources]
    try:
        return Conversation(model_context, model_context.model.settings.model, None, (), Review, accept).hold(
            prompt("reviewer"), opening
        )
    except NoAnswer as failure:
        raise UsageError(f"{task.id} could not be reviewed. {failure}") from failure
