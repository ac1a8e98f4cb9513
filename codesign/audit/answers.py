"""Whether a task's answers can be read from its attachments, and from nowhere else."""

import stat
from collections.abc import Iterator, Mapping
from pathlib import Path

from pydantic import RootModel

from codesign.audit.findings import VARIANTS, Finding, gap
from codesign.audit.lab import Lab, folder_for
from codesign.browser.values import Value, mentions, spell
from codesign.errors import TaskError
from codesign.media.recognition import ToolMissing, metadata, recognise
from codesign.media.whisper import LocalWhisper
from codesign.sandbox.box import scratch_folder
from codesign.sandbox.trees import walk
from codesign.suite.instance import Instance
from codesign.suite.modules import describe_bug
from codesign.suite.workspace import Handout

Answers = Mapping[str, Mapping[str, Value]]  # by attachment, then by what each is

LEAST_RECOVERIES = 2  # of the three variants: OCR misreads about one plainly printed amount in twenty
VARIANTS_TO_VARY_IN = 20  # an answer drawn from a few values is often the same in three


class Labels(RootModel[list[str]]):
    pass


def examine(lab: Lab, listener: LocalWhisper) -> Iterator[Finding]:
    task = lab.task
    if not any(each.attachment for each in task.requirements) and (task.has_variants or not task.file.modalities):
        return
    handouts = [lab.handout(variant) for variant in VARIANTS]
    answers = [_answers(lab.instance(variant)) for variant in range(VARIANTS_TO_VARY_IN)]
    if not any(answers[0].values()):
        yield gap("illegible", "No facts.py gives `answers`, so neither leaks nor legibility can be checked.")
    for name, labelled in answers[0].items():
        if not all((each.attachments / name).is_file() for each in handouts):
            yield Finding(defect="illegible", message=f"`answers` names '{name}', which is not an attachment.")
            continue
        for label in labelled:
            yield from _leaks(label, [each[name][label] for each in answers if label in each.get(name, {})], handouts)
        try:
            missed = _missed_in_each(lab, name, handouts, answers, listener)
        except ToolMissing as missing:
            yield Finding(defect="illegible", message=f"{name} could not be checked. {missing}")
            continue
        for label in labelled:
            if (
                len(VARIANTS) - len(lost := [index for index, each in enumerate(missed) if label in each])
                < LEAST_RECOVERIES
            ):
                message = f"The {label} cannot be read from {name} on {len(lost)} of {len(VARIANTS)} variants."
                value, path = answers[lost[0]][name][label], handouts[lost[0]].attachments / name
                yield Finding(defect="illegible", message=f"{message} One is {spell(value)}.", evidence=str(path))


def _answers(instance: Instance) -> Answers:
    task = instance.task
    if not (declare := getattr(task.module("facts"), "answers", None)):
        return {}
    try:
        declared: Answers = declare(instance.facts)
    except Exception as error:
        raise TaskError(describe_bug(error, task.app.folder, task.folder / "facts.py")) from error
    return declared


def _leaks(label: str, values: list[Value], handouts: list[Handout]) -> Iterator[Finding]:
    """A leak is there in every variant. One match is chance, as is a drawn value that the seed also holds."""
    places = {
        "the request": [each.instance.request for each in handouts],
        "what a simulated user says": [_users_words(each) for each in handouts],
        "an attachment's name": [
            " ".join(Path(name).stem.replace("_", " ") for name in each.attachment_files) for each in handouts
        ],
        "an attachment's metadata": ["\n".join(map(metadata, each.attachment_files.values())) for each in handouts],
    }
    if len(set(values)) == 1:
        seed = handouts[0].instance.task.app.seed
        files = [path for path, status in walk(seed) if stat.S_ISREG(status.st_mode)]
        places |= {
            f"the seed's {path}": [(seed / path).read_text("utf-8", "replace")] * len(handouts) for path in files
        }
    for place, texts in places.items():
        if all(map(mentions, texts, values)):
            yield Finding(defect="leaky", message=f"The {label}, {spell(values[0])} in variant 0, is in {place}.")


def _users_words(handout: Handout) -> str:
    instance, file = handout.instance, handout.instance.task.file
    words = [file.opening, *(text for each in file.requirements for text in (each.tell, each.complaint))]
    return instance.fill("\n".join(filter(None, words)), instance.task.folder / "task.toml")


def _missed_in_each(
    lab: Lab, name: str, handouts: list[Handout], answers: list[Answers], listener: LocalWhisper
) -> list[list[str]]:
    """Recognition is slow, so it stops once every answer has been recovered often enough."""
    missed: list[list[str]] = []
    for handout, wanted in zip(handouts, answers, strict=False):
        missed.append(_missed(lab, handout.attachments / name, wanted[name], listener))
        if len(missed) >= LEAST_RECOVERIES and not any(missed):
            break
    return missed


def _missed(lab: Lab, path: Path, wanted: Mapping[str, Value], listener: LocalWhisper) -> list[str]:
    def read() -> Labels:
        left = dict(wanted)
        with scratch_folder() as scratch:
            for text in recognise(path, scratch, listener):
                if not (left := {label: value for label, value in left.items() if not mentions(text, value)}):
                    break
        return Labels(list(left))

    return lab.kept(folder_for("legibility", str(path), repr(wanted)), Labels, read, lambda _: True).root
