"""A task's known solutions: patches, templated over its facts, with a TOML preamble."""

import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from codesign.builds.build import Build
from codesign.errors import TaskError, suggest
from codesign.files import Config, parse_toml, read_text
from codesign.folders.git import apply_patch
from codesign.folders.positional import apply_positional, is_positional
from codesign.folders.scratch import scratch_folder
from codesign.folders.trees import copy_tree
from codesign.instances.inputs import TaskInputs
from codesign.instances.instance import Instance
from codesign.runtime import Runtime
from codesign.suite.task import Task


class Preamble(Config):
    about: str = ""
    variant: int | None = None  # the one that it is right for, unless it is a template for all
    on_top_of: str | None = None  # a solution to apply first
    loses: tuple[str, ...] = ()  # every requirement that it must lose
    fakes: tuple[str, ...] = ()  # those of them that the first judge passes, and the recheck calls fakes


@dataclass(frozen=True)
class Solution:
    path: Path
    preamble: Preamble
    patch: str

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def is_template(self) -> bool:
        return self.preamble.variant is None

    @property
    def is_flawed(self) -> bool:
        return self.path.parent.name == "flawed"


def solutions(task: Task) -> list[Solution]:
    paths = [path for folder in ("solutions", "flawed") for path in sorted((task.folder / folder).glob("*.patch"))]
    return [_read(task, path) for path in paths]


def find_solution(task: Task, name: str) -> Solution:
    known = {each.name: each for each in solutions(task)}
    if name not in known:
        raise TaskError(f"{task.id} has no solution '{name}'. {suggest(name, known)}")
    return known[name]


def apply_solution(instance: Instance, name: str, tree: Path) -> None:
    for path, text in patches(instance, name):
        (apply_positional if is_positional(text) else apply_patch)(tree, text, source=path)


@contextmanager
def solved_tree(instance: Instance, name: str | None, inputs: TaskInputs | None = None) -> Iterator[Path]:
    """A temporary copy of the seed, or of all that an agent is given, with the named solution applied."""
    with scratch_folder() as tree:
        inputs.lay_out(tree) if inputs else copy_tree(instance.task.app.seed, tree)
        if name:
            apply_solution(instance, name, tree)
        yield tree


@contextmanager
def build_solution(
    instance: Instance, name: str | None, runtime: Runtime, inputs: TaskInputs | None = None
) -> Iterator[Build]:
    """With no name, the untouched seed."""
    with solved_tree(instance, name, inputs) as tree, runtime.build(instance.task.app, tree) as build:
        yield build


def patches(instance: Instance, name: str) -> list[tuple[Path, str]]:
    """Filled in, and in the order that they apply."""
    chain = [find_solution(instance.task, name)]
    while base := chain[0].preamble.on_top_of:
        if base in [each.name for each in chain]:
            raise TaskError(f"{chain[0].path}: 'on_top_of' leads in a circle.")
        chain.insert(0, find_solution(instance.task, base))
    return [(each.path, instance.fill(each.patch, each.path) if each.is_template else each.patch) for each in chain]


def _read(task: Task, path: Path) -> Solution:
    text = read_text(path)
    if not (starts := [each.start() for each in re.finditer(r"^(diff --git |--- )", text, re.M)]):
        raise TaskError(f"{path} holds no diff.")
    # A line of a multi-line string may begin as a diff does.
    start = next((each for each in starts if _is_toml(text[:each])), starts[0])
    preamble = parse_toml(text[:start], Preamble, source=path)
    ids = [each.id for each in task.requirements]
    for named in (*preamble.loses, *preamble.fakes):
        if named not in ids:
            raise TaskError(f"{path}: '{named}' is no requirement's id. {suggest(named, ids)}")
    return Solution(path, preamble, text[start:])


def _is_toml(text: str) -> bool:
    try:
        tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        return False
    return True
