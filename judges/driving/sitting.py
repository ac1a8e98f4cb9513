"""A model's whole visit to a fresh copy of the app, from the home page to a finding."""

from collections.abc import Callable
from contextlib import ExitStack

from codesign.browser.failures import PageFailure
from codesign.judging.case import Case
from codesign.results.judgement import Judgement, Verdict

from .cockpit import Cockpit
from .conversation import Closing, Conversation, NoAnswer, take_step
from .dossier import dossier
from .marking import Part, prompt, text
from .tools import EVERY_TOOL, Open


def sit(
    case: Case,
    role: str,
    model: str,
    shared: list[Part],
    question: str,
    closing: type[Closing],
    accept: Callable[[Closing, Cockpit], Judgement],
) -> Judgement:
    assert case.counsel
    with ExitStack() as stack:
        cockpit = Cockpit(case, stack.enter_context(case.visit(unhurried=True)), stack)
        talk = Conversation(case.counsel, model, cockpit, EVERY_TOOL, closing, lambda call: accept(call, cockpit))
        try:
            home, _ = take_step(Open(path="/"), cockpit)
            limit = f"You have {case.counsel.model.settings.max_steps} steps. The home page is open:"
            own = [text(f"{question}\n\n{limit}\n\n{home.told}")]
            judgement = talk.hold(prompt(role, "browser"), [*dossier(case.counsel), *shared, *own])
        except NoAnswer as failure:
            judgement = Judgement(judge=role, verdict="error", explanation=str(failure))
        except PageFailure as failure:
            verdict: Verdict = "error" if cockpit.on_seed else "fail"
            judgement = Judgement(judge=role, verdict=verdict, symptom="page_error", explanation=str(failure))
        judgement.evidence, judgement.bad_replies = cockpit.evidence, talk.bad_replies
        return judgement
