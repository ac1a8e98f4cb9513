"""A task's checks, run once on its reference, to learn which labels each goes by."""

from pathlib import Path

from pydantic import RootModel

from codesign.digests import digest
from codesign.files import write_atomically
from codesign.folders.cache import cached
from codesign.folders.scratch import scratch_folder
from codesign.grades.digest import judging_digest
from codesign.grades.findings import Scope
from codesign.grades.grading import Judges, grade
from codesign.instances.instance import Instance
from codesign.instances.solutions import build_solution, patches, solutions
from codesign.runtime import Runtime
from codesign.store.judgement import Judgements


class _Words(RootModel[dict[str, str]]):
    pass


def words_of(judgements: Judgements) -> dict[str, str]:
    """By requirement, its first judge's steps, with the fields that it fills put in quotes like any other label."""

    def quoted(caption: str) -> str:
        fields = caption.removeprefix("Fill in ").split(", ") if caption.startswith("Fill in ") else []
        return " ".join([caption, *(f'"{each.partition(":")[0]}"' for each in fields)])

    return {
        name: " ".join(quoted(step.caption) for step in found[0].evidence.steps)
        for name, found in judgements.requirements.items()
    }


def words_used(instance: Instance, runtime: Runtime) -> dict[str, str]:
    """Kept between runs. Empty for a task with no reference or no checks."""
    task = instance.task
    if not (task.checks and any(each.name == "reference" for each in solutions(task))):
        return {}

    def run_checks(folder: Path) -> None:
        with scratch_folder() as scratch, build_solution(instance, "reference", runtime) as build:
            scope = Scope(tuple(task.checks), recheck=False)
            evidence = scratch / grade(instance, build, Judges(runtime, None, "losses"), scratch, scope=scope).evidence
            write_atomically(folder / "words.json", _Words(words_of(Judgements.read(evidence))).model_dump_json())

    key = digest(instance.given_digest, judging_digest(instance), *(text for _, text in patches(instance, "reference")))
    with cached("check-words", key, run_checks) as folder:
        return _Words.model_validate_json((folder / "words.json").read_bytes()).root
