"""Which walk decides a requirement."""

import inspect
from functools import cache

from codesign.errors import TaskError, suggest
from codesign.suite.task import Task
from codesign.suite.task_file import Requirement
from codesign.walks.tour import Tour
from codesign.walks.walk import Walk


def declared_walks(task: Task) -> dict[str, type[Walk]]:
    """By requirement, from the task's walks.py."""
    module, ids = task.module("walks"), [each.id for each in task.requirements]
    found: dict[str, type[Walk]] = {}
    for name, walk in inspect.getmembers(module, inspect.isclass):
        if not (module and issubclass(walk, Walk) and walk.__module__ == module.__name__):
            continue
        observed = list(walk.observations().values())
        for named in filter(None, (each.requirement for each in walk.actions().values())):
            if named not in observed:
                raise TaskError(f"{module.__file__}: an action of {name} names '{named}', and no observation does.")
        for named in observed:
            if named not in ids:
                raise TaskError(f"{module.__file__}: '{named}' is no requirement's id. {suggest(named, ids)}")
            if named in task.checks or found.setdefault(named, walk) is not walk:
                raise TaskError(f"{module.__file__}: '{named}' has a check or another walk as well.")
        for named in (each for triple in walk.triples for each in triple if each not in walk.actions()):
            raise TaskError(f"{module.__file__}: '{named}' is no action of {name}. {suggest(named, walk.actions())}")
    return found


def walk_for(task: Task, requirement: Requirement) -> type[Walk]:
    """A `keep` that names the judge, and has no walk of its own, gets a tour."""
    if walk := declared_walks(task).get(requirement.id):
        return walk
    if requirement.kind != "keep":
        raise TaskError(f"{task.id}: no observation in walks.py names '{requirement.id}'.")
    return _tour_for(requirement.id)


@cache
def _tour_for(requirement: str) -> type[Walk]:
    return type("Tour", (Tour,), {"requirement": requirement})
