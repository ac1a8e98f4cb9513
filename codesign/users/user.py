"""What a simulated user knows, and what it must offer."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, Protocol

from codesign.instances.instance import Instance
from codesign.instances.lines import NOTHING, Line, together, told_by
from codesign.store.dialogue import Kind, Turn
from codesign.store.judgement import RequirementResult

UserName = Literal["nitpicker", "persona", "corrector"]


@dataclass(frozen=True)
class Remark:
    kind: Kind
    text: str
    line: Line = NOTHING  # what of the request it tells
    about: Sequence[str] = ()
    screenshot: Path | None = None
    revisions: Sequence[str] = ()


@dataclass
class DialogueState:
    instance: Instance
    lines: Mapping[str, Line]
    max_turns: int
    whole: Line  # every sentence and attachment of the request
    turns: list[Turn] = field(default_factory=list)
    said: set[str] = field(default_factory=set)  # sentences and attachments
    results: Sequence[RequirementResult] = ()  # of the work as it stands
    evidence: Path = Path()  # where their screenshots are

    @property
    def told(self) -> list[str]:
        return told_by(self.lines, self.said)

    @property
    def unsaid(self) -> Line:
        return together([self.whole, *self.lines.values()], less=self.said)

    @property
    def messages_left(self) -> int:
        """Counting the one about to be said."""
        return self.max_turns - len(self.turns)


class User(Protocol):
    def open(self, state: DialogueState) -> Remark: ...

    def answer(self, state: DialogueState) -> Remark | None:
        """None to approve the work."""


def whole_request(state: DialogueState) -> Remark:
    return Remark("opening", state.instance.request, state.unsaid)


def all_that_is_left(state: DialogueState) -> Remark:
    line = state.unsaid
    return Remark("requirement", " ".join(line.sentences) or "See what I've attached.", line)


def vague_opening(state: DialogueState) -> Remark:
    """With one turn, there would be no chance to say the rest."""
    if state.max_turns == 1:
        return whole_request(state)
    instance = state.instance
    return Remark("opening", instance.fill(instance.task.file.opening or "", instance.task.folder / "task.toml"))
