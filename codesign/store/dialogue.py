"""A conversation with a simulated user, and what is measured of it."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean
from typing import Literal

from pydantic import BaseModel

from codesign.gateway.usage import Usage, add_up
from codesign.store.judgement import RequirementResult, Verdict
from codesign.store.reviews import standing_verdict

Kind = Literal["opening", "requirement", "answer", "correction", "nudge"]
Failure = Literal["forgotten", "never_told", "misread", "implementation_bug"]

NUDGE_WEIGHT = 0.2


class Turn(BaseModel):
    """The user's message, the agent's work on it, and how that work stood."""

    kind: Kind
    message: str
    attachments: list[str] = []
    screenshot: str | None = None  # relative to the trial's folder
    about: list[str] = []  # the requirements that it corrects or doubts
    told: list[str] = []  # those that it tells for the first time
    revisions: list[str] = []  # why drafts of it were turned down
    reply: str = ""
    verdicts: dict[str, Verdict] = {}
    was_judged: bool = False  # or the work had not changed, and its verdicts are the last turn's


class Transcript(BaseModel):
    format_version: int = 1
    turns: list[Turn] = []
    ending: Literal["approved", "turn_limit", "agent_stopped"] = "agent_stopped"


class Opinion(BaseModel):
    """A judge model's."""

    naturalness: float  # of the agent's side, from 1 to 5
    coherence: float
    misread: list[str] = []


class Dialogue(BaseModel):
    """What a record keeps of its transcript. All else is derived, so that it follows a rejudge."""

    ending: str
    turns: int
    corrections: int
    nudges: int
    questions: int  # the agent's turns that asked something
    told: list[str]
    discovered: list[str]  # told in answer to a question
    ever_passed: list[str]
    opinion: Opinion | None = None

    @property
    def user_correction(self) -> float:
        return self.corrections + NUDGE_WEIGHT * self.nudges

    def failures(self, results: Sequence[RequirementResult]) -> dict[str, Failure]:
        def label(name: str) -> Failure:
            if name in self.ever_passed:
                return "forgotten"
            if name not in self.told:
                return "never_told"
            return "misread" if self.opinion and name in self.opinion.misread else "implementation_bug"

        return {each.id: label(each.id) for each in results if standing_verdict(each) in ("fail", "partial")}

    def forgotten(self, results: Sequence[RequirementResult]) -> list[str]:
        return [name for name, label in self.failures(results).items() if label == "forgotten"]


def measure(transcript: Transcript) -> Dialogue:
    turns, kinds = transcript.turns, Counter(each.kind for each in transcript.turns)
    return Dialogue(
        ending=transcript.ending,
        turns=len(turns),
        corrections=kinds["correction"],
        nudges=kinds["nudge"],
        questions=sum(asks(each.reply) for each in turns),
        told=[name for each in turns for name in each.told],
        discovered=[name for each in turns if each.kind == "answer" for name in each.told],
        # Not the last turn's: a pass that only the final recheck takes away was not forgotten.
        ever_passed=list(
            dict.fromkeys(
                name
                for each in _before_the_last_change(turns)
                for name, verdict in each.verdicts.items()
                if verdict == "pass"
            )
        ),
    )


def asks(reply: str) -> bool:
    return any(each.rstrip("*_\"')”").endswith("?") for each in reply.split())


def _before_the_last_change(turns: Sequence[Turn]) -> Sequence[Turn]:
    return turns[: max((index for index, each in enumerate(turns) if each.was_judged), default=0)]


class Contrast(BaseModel):
    """With the same harness and model under another user or none, on the tasks that both ran."""

    tasks: int
    full_pass_drop: float
    strict_drop: float
    cost_ratio: float | None


class DialogueSummary(BaseModel):
    """Means are for one trial."""

    turns: float
    questions: float
    discovered: float
    approved: float
    failures: dict[Failure, int]
    naturalness: float | None
    coherence: float | None
    user_usage: Usage
    against_single_turn: Contrast | None = None
    against_corrector: Contrast | None = None  # what withholding alone costs


def summarise(
    trials: Sequence[tuple[Dialogue, Sequence[RequirementResult]]], usages: Sequence[Usage]
) -> DialogueSummary:
    dialogues = [dialogue for dialogue, _ in trials]
    opinions = [each.opinion for each in dialogues if each.opinion]
    return DialogueSummary(
        turns=fmean(each.turns for each in dialogues),
        questions=fmean(each.questions for each in dialogues),
        discovered=fmean(len(each.discovered) for each in dialogues),
        approved=fmean(each.ending == "approved" for each in dialogues),
        failures=Counter(label for dialogue, results in trials for label in dialogue.failures(results).values()),
        naturalness=fmean(each.naturalness for each in opinions) if opinions else None,
        coherence=fmean(each.coherence for each in opinions) if opinions else None,
        user_usage=add_up(usages),
    )
