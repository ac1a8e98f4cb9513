"""A user played by a model, who knows the whole request, cannot run anything, and tells only what is asked."""

from dataclasses import dataclass
from random import Random

from codesign.users.user import Remark, Situation, vague_opening
from codesign.users.voice import Voice

PERSONAS = (
    "You are busy, and answer in a few words.",
    "You are friendly and chatty, and know little about computers.",
    "You are exact and a little formal.",
    "You are unsure of technical words, and describe things by what you see.",
    "You are impatient, and dislike being asked the same thing twice.",
)


@dataclass(frozen=True)
class Persona:
    voice: Voice

    def open(self, situation: Situation) -> Remark:
        return vague_opening(situation)

    def answer(self, situation: Situation) -> Remark | None:
        return self.voice.converse(Random(situation.instance.task.id).choice(PERSONAS), situation)
