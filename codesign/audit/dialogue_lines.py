"""Whether a simulated user's opening and lines together tell all that the request does."""

import re
from collections.abc import Iterator, Mapping

from codesign.audit.findings import Finding
from codesign.browser.values import plain
from codesign.instances.inputs import TaskInputs
from codesign.instances.lines import cut_into_lines, labels, sentences, together


def examine(inputs: TaskInputs, used: Mapping[str, str]) -> Iterator[Finding]:
    """`used` is the words of each check's steps on the reference."""
    instance = inputs.instance
    if not instance.task.file.opening:
        return
    whole = together(cut_into_lines(inputs, used).values())
    said = plain(" ".join([instance.task.file.opening, *whole.sentences]))
    reworded = any(each.tell for each in instance.task.requirements)
    for sentence in (each for each in sentences(instance.request) if plain(each) not in said):
        # Where an author has reworded a sentence, its labels, its numbers and most of its words must survive.
        facts = [*labels(sentence), *re.findall(r"\d+(?:[.,:]\d+)*", sentence)]
        words = re.findall(r"\w{5,}", plain(sentence))
        lost = [each for each in facts if plain(each) not in said]
        if lost or not reworded or 2 * sum(each in said for each in words) < len(words):
            what = f'"{lost[0]}" of ' if lost else ""
            yield Finding(
                defect="underspecified", message=f"No line of a dialogue tells {what}the sentence: {sentence}"
            )
    for name in inputs.attachment_files:
        if name not in whole.attachments and name not in instance.task.seed_attachments:
            yield Finding(defect="underspecified", message=f"No line of a dialogue sends {name}.")
