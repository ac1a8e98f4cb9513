"""A model that finds, sets or does, on appeal, what a check could not."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from typing import Annotated

from pydantic import Field

from codesign.browser.session import Query, Session
from codesign.grades.case import Case
from codesign.suite.task_file import Requirement

from .driving.conversation import Closing, Conversation, NoAnswer, take_step
from .driving.driver import Driver, Unusable, locate
from .driving.messages import prompt, text
from .driving.tools import (
    Call,
    Click,
    Drag,
    Hover,
    Press,
    Screenshot,
    Scroll,
    Select,
    Snapshot,
    Stroke,
    Tool,
    Type,
    TypeKeys,
)

MAX_QUESTIONS = 32  # for a check
# Enough to open a menu, but not to enter what the check is looking for.
TO_FIND = (Snapshot, Screenshot, Click, Hover, Scroll)
TO_ACT = (*TO_FIND, Drag, Stroke)
TO_SET = (*TO_ACT, Select, Type, TypeKeys, Press)


class Point(Call):
    """Point out what the script is looking for, or say that it is not there. This ends your work."""

    explanation: str
    refs: Annotated[list[str], Field(description="Its ref; several only for rows; none if it is not there.")]


class Finish(Call):
    """Say whether you took the action. This ends your work."""

    explanation: str
    is_done: bool


class ModelGuide:
    def __init__(self, case: Case, requirement: Requirement, most_questions: int = MAX_QUESTIONS) -> None:
        self.helped_with: list[str] = []
        self.bad_replies: list[str] = []
        self._case, self._requirement, self._most_questions = case, requirement, most_questions

    def point_out(self, session: Session, query: Query, name: str) -> bool:
        return self._ask(session, f"find {name}", TO_FIND, Point, lambda call: _pin(call, session, query))

    def set_field(self, session: Session, query: Query, name: str, entry: str) -> bool:
        return self._ask(session, f"set {name} to {entry}", TO_SET, Point, lambda call: _pin(call, session, query))

    def take_action(self, session: Session, action: str) -> bool:
        def note(call: Finish) -> bool:
            session.record(f"The judge model {'does it' if call.is_done else 'does not do it'}: {call.explanation}")
            return call.is_done

        return self._ask(session, action, TO_ACT, Finish, note)

    def _ask(
        self,
        session: Session,
        job: str,
        tools: Sequence[type[Tool]],
        closing: type[Closing],
        accept: Callable[[Closing], bool],
    ) -> bool:
        model_context = self._case.model_context
        assert model_context
        if len(self.helped_with) >= self._most_questions:
            raise NoAnswer(f"The check needed help more than {self._most_questions} times. Fix the check.")
        # Captions of assertions hold expected values, so only actions are told.
        done = [step.caption for step in session.evidence.steps if step.expected is None]
        with ExitStack() as stack:
            driver = Driver(self._case, session, stack)
            page, _ = take_step(Snapshot(), driver)
            talk = Conversation(model_context, model_context.model.settings.model, driver, tools, closing, accept)
            question = (
                f"# The requirement being checked\n\n{self._requirement.text}\n\n"
                + "\n- ".join(["# What the script has done\n", *done[-12:]])
                + f"\n\n# What it needs of you\n\n{job}\n\n{page.told}"
            )
            try:
                has_helped = talk.hold(
                    prompt("appeal"),
                    [text(f"# The owner's request\n\n{self._case.instance.all_asked}"), text(question)],
                )
            finally:
                self.bad_replies += talk.bad_replies
        self.helped_with += [job] if has_helped else []
        return has_helped


def _pin(call: Point, session: Session, query: Query) -> bool:
    locators = session.call(lambda page: [locate(page, ref) for ref in dict.fromkeys(call.refs)])
    if locators and not session.pin(query, locators):
        raise Unusable("A person could not see that element, or it lacks the words sought.")
    session.record(
        f"The judge model {'points it out' if call.refs else 'cannot find it either'}: {call.explanation}", query
    )
    return bool(call.refs)
