"""A user who tries the app after each turn, and says one thing. It needs no model, and is repeatable."""

from collections import Counter
from dataclasses import dataclass
from math import ceil

from codesign.instances.lines import NOTHING, Line, together
from codesign.store.judgement import RequirementResult
from codesign.store.reviews import standing_verdict
from codesign.users.user import DialogueState, Remark, all_that_is_left, vague_opening, whole_request
from codesign.users.writer import MessageWriter


@dataclass(frozen=True)
class Nitpicker:
    writer: MessageWriter | None = None
    withholds: bool = True  # the corrector does not

    def open(self, state: DialogueState) -> Remark:
        return vague_opening(state) if self.withholds else whole_request(state)

    def answer(self, state: DialogueState) -> Remark | None:
        remark = _next_remark(state)
        return self.writer.reword(remark, state) if remark and self.writer else remark


def _next_remark(state: DialogueState) -> Remark | None:
    unmet = [each for each in state.results if standing_verdict(each) != "pass"]
    if not unmet:
        return None
    told, left = state.told, state.messages_left
    corrected = Counter(name for turn in state.turns for name in turn.about)
    # A requirement that only could not be reached waits for the one that blocks it.
    faults = sorted(
        (each for each in unmet if each.id in told), key=lambda each: (corrected[each.id], each.reason == "blocked")
    )
    to_tell = [each.id for each in unmet if each.id not in told]
    # What still fails after a correction may rest on a sentence of another line, whose own requirement passes.
    if state.unsaid != NOTHING and (left == 1 or (not to_tell and corrected[faults[0].id])):
        return all_that_is_left(state)
    if to_tell and not (
        faults and not corrected[faults[0].id] and faults[0].reason != "blocked" and left > len(to_tell) + 1
    ):
        return _telling(state, to_tell[: ceil(len(to_tell) / left)])
    return _complaint(state, faults[0])


def _telling(state: DialogueState, names: list[str]) -> Remark:
    line = together((state.lines[each] for each in names), less=state.said)
    return Remark("requirement", " ".join(line.sentences) or "See what I've attached.", line)


def _complaint(state: DialogueState, result: RequirementResult) -> Remark:
    """In the task's own words, never the check's, which hold the expected values."""
    screenshot = state.evidence / result.screenshot if result.screenshot else None
    if result.symptom in ("did_not_build", "did_not_start"):
        return Remark("correction", "The app doesn't start for me now.", about=[result.id])
    instance = state.instance
    requirement = next(each for each in instance.task.requirements if each.id == result.id)
    line: Line = state.lines[result.id]
    reminder = requirement.quote or " ".join(line.sentences) or f"what is in {requirement.attachment}"
    complaint = (
        instance.fill(requirement.complaint or "", instance.task.folder / "task.toml") or f"Not right yet: {reminder}"
    )
    if result.is_lowered:
        doubt = f"It looked right at first. Are you sure that it holds up with other entries, and later on? {complaint}"
        return Remark("nudge", doubt, about=[result.id], screenshot=screenshot)
    return Remark("correction", complaint, about=[result.id], screenshot=screenshot)
