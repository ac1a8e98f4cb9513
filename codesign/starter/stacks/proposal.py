"""A guess at how an app, or one part of it, is run."""

import shlex
from dataclasses import dataclass
from pathlib import Path
from typing import Any

STATIC = 'python3 "$STATIC_SERVER"'

Table = dict[str, Any]


@dataclass(frozen=True)
class Proposal:
    kind: str
    keys: Table  # of app.toml


def within(folder: Path, line: str) -> str:
    return f"(cd {shlex.quote(str(folder))} && {line})" if folder.parts else line


def merged(*tables: Table) -> Table:
    """Tables are merged, and lists and builds are joined. Of other values, the last holds."""
    result: Table = {}
    for key, value in (each for table in tables for each in table.items()):
        if isinstance(value, dict):
            value = merged(result.get(key, {}), value)
        elif isinstance(value, list):
            value = [*result.get(key, []), *(each for each in value if each not in result.get(key, []))]
        elif key == "build":
            value = " && ".join(filter(None, (result.get(key), value)))
        result[key] = value
    return result
