"""A model that finds or sets, on appeal, what a check could not."""

from collections.abc import Sequence
from contextlib import ExitStack
from typing import Annotated

from pydantic import Field

from codesign.browser.session import Query, Session
from codesign.grades.case import Case
from codesign.suite.task_file import Requirement

from .driving.conversation import Conversation, NoAnswer, take_step
from .driving.driver import Driver, Unusable, locate
from .driving.messages import prompt, text
from .driving.tools import Call, Click, Drag, Hover, Press, Screenshot, Scroll, Snapshot, Tool, Type

MAX_QUESTIONS = 32  # for a check
# Enough to open a menu, but not to enter what the check is looking for.
TO_FIND = (Snapshot, Screenshot, Click, Hover, Scroll)
TO_SET = (*TO_FIND, Type, Press, Drag)


class Point(Call):
    """Point out what the script is looking for, or say that it is not there. This ends your work."""

    explanation: str
    refs: Annotated[list[str], Field(description="Its ref; several only for rows; none if it is not there.")]


class ModelGuide:
    def __init__(self, case: Case, requirement: Requirement, most_questions: int = MAX_QUESTIONS) -> None:
        self.pointed_out: list[str] = []
        self.bad_replies: list[str] = []
        self._case, self._requirement, self._most_questions = case, requirement, most_questions

    def point_out(self, session: Session, query: Query, name: str) -> bool:
        return self._ask(session, query, name, TO_FIND)

    def set_field(self, session: Session, query: Query, name: str, entry: str) -> bool:
        return self._ask(session, query, f"{name}, once you have set it to {entry}", TO_SET)

    def _ask(self, session: Session, query: Query, name: str, tools: Sequence[type[Tool]]) -> bool:
        model_context = self._case.model_context
        assert model_context
        if len(self.pointed_out) >= self._most_questions:
            raise NoAnswer(f"The check needed more than {self._most_questions} things pointed out. Fix the check.")
        # Captions of assertions hold expected values, so only actions are told.
        done = [step.caption for step in session.evidence.steps if step.expected is None]
        with ExitStack() as stack:
            driver = Driver(self._case, session, stack)
            page, _ = take_step(Snapshot(), driver)
            talk = Conversation(
                model_context,
                model_context.model.settings.model,
                driver,
                tools,
                Point,
                lambda call: _pin(call, session, query),
            )
            question = (
                f"# The requirement being checked\n\n{self._requirement.text}\n\n"
                + "\n- ".join(["# What the script has done\n", *done[-12:]])
                + f"\n\n# What it cannot find\n\n{name}\n\n{page.told}"
            )
            try:
                is_found = talk.hold(
                    prompt("appeal"),
                    [text(f"# The owner's request\n\n{self._case.instance.all_asked}"), text(question)],
                )
            finally:
                self.bad_replies += talk.bad_replies
        self.pointed_out += [name] if is_found else []
        return is_found


def _pin(call: Point, session: Session, query: Query) -> bool:
    locators = session.call(lambda page: [locate(page, ref) for ref in dict.fromkeys(call.refs)])
    if locators and not session.pin(query, locators):
        raise Unusable("A person could not see that element, or it lacks the words sought.")
    session.record(
        f"The judge model {'points it out' if call.refs else 'cannot find it either'}: {call.explanation}", query
    )
    return bool(call.refs)
