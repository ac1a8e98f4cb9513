"""Harnesses and judges are found by name through entry points, ours by the same route as anyone's."""

from functools import cache
from importlib.metadata import entry_points
from typing import Any, Literal

from codesign.errors import UsageError, suggest

Group = Literal["harnesses", "judges", "default_judges", "rechecks", "reviewers"]


@cache
def names(group: Group) -> list[str]:
    return sorted(entry_points(group=f"codesign.{group}").names)


def target(group: Group, name: str) -> str:
    """As `module:attribute`."""
    return entry_points(group=f"codesign.{group}")[name].value


@cache  # reading every installed package's entry points takes as long as a check's step
def load(group: Group, name: str) -> Any:
    known = entry_points(group=f"codesign.{group}")
    if name not in known.names:
        raise UsageError(f"'{name}' is not among the {group}. {suggest(name, known.names)}")
    return known[name].load()
