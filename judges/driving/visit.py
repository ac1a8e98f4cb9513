"""A model's whole visit to a fresh copy of the app, from the home page to a finding."""

from collections.abc import Callable
from contextlib import ExitStack

from codesign.browser.failures import PageFailure
from codesign.grades.case import Case
from codesign.store.judgement import Judgement, Verdict

from .conversation import Closing, Conversation, NoAnswer, take_step
from .driver import Driver
from .messages import Part, prompt, text
from .task_context import task_context
from .tools import EVERY_TOOL, Open


def visit_app(
    case: Case,
    role: str,
    model: str,
    shared: list[Part],
    question: str,
    closing: type[Closing],
    accept: Callable[[Closing, Driver], Judgement],
) -> Judgement:
    assert case.model_context
    with ExitStack() as stack:
        driver = Driver(case, stack.enter_context(case.visit(unhurried=True)), stack)
        talk = Conversation(case.model_context, model, driver, EVERY_TOOL, closing, lambda call: accept(call, driver))
        try:
            home, _ = take_step(Open(path="/"), driver)
            limit = f"You have {case.model_context.model.settings.max_steps} steps. The home page is open:"
            own = [text(f"{question}\n\n{limit}\n\n{home.told}")]
            judgement = talk.hold(prompt(role, "browser"), [*task_context(case.model_context), *shared, *own])
        except NoAnswer as failure:
            judgement = Judgement(judge=role, verdict="error", explanation=str(failure))
        except PageFailure as failure:
            verdict: Verdict = "error" if driver.on_seed else "fail"
            judgement = Judgement(judge=role, verdict=verdict, symptom="page_error", explanation=str(failure))
        judgement.evidence, judgement.bad_replies = driver.evidence, talk.bad_replies
        return judgement
