"""A user played by a model, who cannot run anything, and until the end tells only what is asked."""

from dataclasses import dataclass, replace
from random import Random

from codesign.instances.lines import NOTHING
from codesign.store.reviews import standing_verdict
from codesign.users.user import DialogueState, Remark, all_that_is_left, vague_opening
from codesign.users.writer import MessageWriter

PERSONAS = (
    "You are busy, and answer in a few words.",
    "You are friendly and chatty, and know little about computers.",
    "You are exact and a little formal.",
    "You are unsure of technical words, and describe things by what you see.",
    "You are impatient, and dislike being asked the same thing twice.",
)


@dataclass(frozen=True)
class Persona:
    writer: MessageWriter

    def open(self, state: DialogueState) -> Remark:
        return vague_opening(state)

    def answer(self, state: DialogueState) -> Remark | None:
        remark = self.writer.converse(Random(state.instance.task.id).choice(PERSONAS), state)
        is_last_chance = remark is None or state.messages_left == 1
        is_unmet = any(standing_verdict(each) != "pass" for each in state.results)
        # No requirement may be lost for want of something that was never said.
        if not (is_last_chance and is_unmet and state.unsaid != NOTHING):
            return remark
        rest = all_that_is_left(state)
        return replace(rest, text=f"{remark.text} {rest.text}") if remark else rest
