"""A model's words for a simulated user. Each draft is checked, and revised if it invents, leaks or claims too much."""

import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

import jinja2
from pydantic import BaseModel, Field

from codesign.browser.values import plain
from codesign.gateway.direct import DirectCalls
from codesign.gateway.forms import fill_form
from codesign.instances.lines import NOTHING, Line, labels, together
from codesign.store.dialogue import asks
from codesign.users.user import DialogueState, Remark

DRAFTS = 3

PROMPTS = jinja2.Environment(loader=jinja2.FileSystemLoader(Path(__file__).with_name("prompts")), trim_blocks=True)
_NUMBER = re.compile(r"\d+(?:[.,:]\d+)*")


class Draft(BaseModel):
    """Send your message to the developer."""

    message: str
    notes_told: list[int] = Field(description="The numbers of the notes that the message tells.")
    kind: Literal["answer", "correction", "nudge", "approval"] = "answer"


class Critique(BaseModel):
    """Say what is wrong with the draft. Leave a list empty if nothing is."""

    invented: list[str]
    leaked: list[str]
    impossible: list[str]


@dataclass(frozen=True)
class MessageWriter:
    calls: DirectCalls
    model: str

    def reword(self, remark: Remark, state: DialogueState) -> Remark:
        """Says the remark naturally, and answers a question if one was asked."""
        draft, revisions = self._draft(state, persona="", intent=remark.text)
        if not draft:
            return replace(remark, revisions=revisions)
        asked_for = _told(draft, state) if asks(state.turns[-1].reply) else NOTHING
        line = together([remark.line, asked_for])
        kind = (
            "answer" if (asked_for.sentences or asked_for.attachments) and remark.kind == "requirement" else remark.kind
        )
        return replace(remark, kind=kind, text=_with_the_facts(draft.message, line), line=line, revisions=revisions)

    def converse(self, persona: str, state: DialogueState) -> Remark | None:
        draft, revisions = self._draft(state, persona=persona, intent="")
        if not draft:
            return Remark("answer", "Sorry, could you ask me that another way?", revisions=revisions)
        if draft.kind == "approval":
            return None
        line = _told(draft, state)
        kind = "requirement" if draft.kind == "answer" and not asks(state.turns[-1].reply) else draft.kind
        return Remark(kind, _with_the_facts(draft.message, line), line, revisions=revisions)

    def _draft(self, state: DialogueState, *, persona: str, intent: str) -> tuple[Draft | None, list[str]]:
        """None if every draft was turned down; and why each was."""
        revisions: list[str] = []

        def prompt(name: str, **more: object) -> str:
            notes = [(line, together([line], state.said) == NOTHING) for line in _notes(state)]
            return PROMPTS.get_template(name).render(
                notes=notes, turns=state.turns, persona=persona, intent=intent, **more
            )

        for _ in range(DRAFTS):
            draft = fill_form(self.calls, self.model, prompt("speak.md", revisions=revisions), Draft)
            problems = _plain_problems(draft, state, intent)
            if not problems:
                critique = fill_form(self.calls, self.model, prompt("check.md", draft=draft), Critique)
                problems = [f"{name}: {each}" for name, found in critique for each in found]
            if not problems:
                return draft, revisions
            revisions.append("; ".join(problems))
        return None, revisions


def _notes(state: DialogueState) -> list[Line]:
    """The request's own sentences and files, and nothing of the requirements."""
    return list(dict.fromkeys(state.lines.values()))


def _told(draft: Draft, state: DialogueState) -> Line:
    notes = _notes(state)
    return together((notes[number - 1] for number in draft.notes_told), less=state.said)


def _plain_problems(draft: Draft, state: DialogueState, intent: str) -> list[str]:
    """Those that need no model to see."""
    notes = _notes(state)
    if wrong := [number for number in draft.notes_told if not 1 <= number <= len(notes)]:
        return [f"there is no note {wrong[0]}"]
    heard = [intent, *(text for turn in state.turns for text in (turn.message, turn.reply))]
    known = " ".join([*heard, *_told(draft, state).sentences])
    request = state.instance.request
    problems = [
        f"{'leaked' if each in _NUMBER.findall(request) else 'invented'}: the number {each}"
        for each in _NUMBER.findall(draft.message)
        if each not in _NUMBER.findall(known)
    ]
    return problems + [
        f'leaked: "{each}"'
        for each in labels(draft.message)
        if each in labels(request) and plain(each) not in plain(known)
    ]


def _with_the_facts(message: str, line: Line) -> str:
    """Any sentence whose label or number the model dropped is added as the request has it."""

    def is_kept(sentence: str) -> bool:
        has_labels = all(plain(each) in plain(message) for each in labels(sentence))
        return has_labels and set(_NUMBER.findall(sentence)) <= set(_NUMBER.findall(message))

    return " ".join([message, *(each for each in line.sentences if not is_kept(each))])
