"""A request cut into lines, one for each requirement, for a simulated user to tell one at a time."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass

from codesign.browser.values import plain
from codesign.instances.inputs import TaskInputs
from codesign.suite.task_file import Requirement

_SENTENCE = re.compile(r"""\S.*?(?:[.?!]["”)]?(?=\s+["“(]?[A-Z]|\s*$)|$)""", re.S)
_LABEL = re.compile(r'["“]([^"“”]+)["”]')
_POINTS_AT_A_FILE = re.compile(r"ringed|circled|marked|screenshot", re.I)


@dataclass(frozen=True)
class Line:
    """All that must have been said and sent before a requirement counts as told."""

    sentences: tuple[str, ...]
    attachments: tuple[str, ...]  # by their paths in the workspace


NOTHING = Line((), ())


def sentences(text: str) -> list[str]:
    return [" ".join(each.split()) for paragraph in re.split(r"\n\s*\n", text) for each in _SENTENCE.findall(paragraph)]


def labels(text: str) -> list[str]:
    """A request names each control in quotes."""
    return list(dict.fromkeys(each.strip(" ,.") for each in _LABEL.findall(text)))


def cut_into_lines(inputs: TaskInputs, used: Mapping[str, str]) -> dict[str, Line]:
    """`used` is, for each requirement, the words of its check's steps: it is told every label that they go by."""
    instance = inputs.instance
    requirements, said = instance.task.requirements, sentences(instance.request)
    owners, files = _owners(said, requirements), _files(inputs)
    uncited = [path for name, path in files.items() if name not in [each.attachment for each in requirements]]
    first_to_name = {label: sentence for sentence in reversed(said) for label in labels(sentence)}
    lines = {}
    for requirement in requirements:
        own = [each for each in said if requirement.id in owners[each]]
        if requirement.tell:
            own = sentences(instance.fill(requirement.tell, instance.task.folder / "task.toml"))
        needs = plain(f"{requirement.text} {used.get(requirement.id, '')}")
        missing = [each for each in first_to_name if each not in labels(" ".join(own)) and f'"{plain(each)}"' in needs]
        wanted = {*own, *(first_to_name[each] for each in missing)}
        words = [each for each in said if each in wanted] + [each for each in own if each not in said]
        sent = [files[requirement.attachment]] if requirement.attachment in files else []
        is_last_chance = requirement is requirements[0] and not _POINTS_AT_A_FILE.search(instance.request)
        sent += uncited if is_last_chance or _POINTS_AT_A_FILE.search(" ".join(words)) else []
        sent += files.values() if "attach" in " ".join(words) else []
        lines[requirement.id] = Line(tuple(words), tuple(dict.fromkeys(sent)))
    return lines


def whole_line(inputs: TaskInputs) -> Line:
    return Line(tuple(sentences(inputs.instance.request)), tuple(_files(inputs).values()))


def told_by(lines: Mapping[str, Line], said: Collection[str]) -> list[str]:
    """The requirements whose sentences and attachments are all among those said."""
    return [name for name, line in lines.items() if all(each in said for each in (*line.sentences, *line.attachments))]


def together(several: Iterable[Line], less: Collection[str] = ()) -> Line:
    listed = list(several)
    return Line(
        tuple(dict.fromkeys(each for line in listed for each in line.sentences if each not in less)),
        tuple(dict.fromkeys(each for line in listed for each in line.attachments if each not in less)),
    )


def _files(inputs: TaskInputs) -> dict[str | None, str]:
    return {path.name: name for name, path in inputs.attachment_files.items() if name.startswith("attachments/")}


def _owners(said: Sequence[str], requirements: Sequence[Requirement]) -> dict[str, list[str]]:
    """A sentence belongs to the requirements that quote it. One that nobody quotes goes with the sentence before it,
    and those that open the request go with the first requirement and all that rest on an attachment."""
    whole, position, owners = plain(" ".join(said)), 0, dict[str, list[str]]()
    spans = {
        each.id: (at, at + len(quote))
        for each in requirements
        if (quote := plain(each.quote or "")) and (at := whole.find(quote)) >= 0
    }
    current = [each.id for each in requirements if each is requirements[0] or each.id not in spans]
    changes = {each.id for each in requirements if each.kind == "change"}
    for sentence in said:
        start, position = position, position + len(plain(sentence)) + 1
        quoting = [name for name, (first, last) in spans.items() if first < position - 1 and last > start]
        current = [each for each in quoting if each in changes] or current  # a `keep` may never need telling
        owners[sentence] = [*owners.get(sentence, []), *current, *quoting]
    return owners
