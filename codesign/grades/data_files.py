"""Reading and editing the values in an app's CSV and JSON files, by address, however a submission has laid them out."""

import csv
import io
import json
import os
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from codesign.errors import TaskError
from codesign.suite.variations import FILE, Change, Scalar

Edits = Mapping[str, Mapping[str, Scalar]]  # by file, the new value at each address


def plan_edits(changes: Sequence[Change], seed: Path, others: Sequence[Path]) -> Edits:
    """Only of values that the others have kept as the seed has them, since each may store a new fact in its own way."""
    edits: dict[str, dict[str, Scalar]] = {}
    for change in changes:
        values, *kept = (_values(each, change.file) for each in (seed, *others))
        made = {at: change.made_to(old) for at, old in values.items() if fnmatchcase(at, change.at)}
        if not (made := {at: new for at, new in made.items() if new != values[at]}):
            raise TaskError(f"{FILE}: '{change.at}' changes no value in {change.file}.")
        for address in (at for at in made if all(each.get(at) == values[at] for each in kept)):
            edits.setdefault(change.file, {})[address] = made[address]
    return edits


def apply_edits(edits: Edits, tree: Path) -> None:
    for name, values in edits.items():
        content = _load(tree, name)
        for address, holder, key in _places(content):
            holder[key] = values.get(address, holder[key])
        with (tree / name).open("w", encoding="utf-8", newline="") as file:
            if name.endswith(".csv"):
                csv.writer(file, lineterminator="\n").writerows([content[0], *(row.values() for row in content)])
            else:
                json.dump(content, file, indent=2)


def _values(tree: Path, name: str) -> dict[str, Scalar]:
    try:
        places = list(_places(_load(tree, name)))
    except (OSError, ValueError, RecursionError, csv.Error):  # a submission may have moved or replaced the file
        return {}
    return {address: holder[key] for address, holder, key in places if holder[key] is not None}


def _load(tree: Path, name: str) -> Any:
    path = tree.resolve() / name
    if Path(os.path.realpath(path)) != path or not path.is_file():  # a link must not lead us to a file of ours
        raise FileNotFoundError(name)
    text = path.read_text(encoding="utf-8-sig")
    if not name.endswith(".csv"):
        return json.loads(text)
    heading, *rows = filter(None, csv.reader(io.StringIO(text)))
    if len(set(heading)) < len(heading):
        raise ValueError("two columns have one name")
    return [dict(zip(heading, row, strict=True)) for row in rows]


def _places(holder: Any, above: str = "") -> Iterator[tuple[str, Any, Any]]:
    """A record in a list goes by its first value, so that its address outlasts a change of order."""
    seen = Counter[str]()
    for key, value in (
        holder.items() if isinstance(holder, dict) else enumerate(holder if isinstance(holder, list) else ())
    ):
        is_record = isinstance(holder, list) and isinstance(value, dict) and value
        name = str(next(iter(value.values())) if is_record else key)
        seen[name] += 1
        address = f"{above}{name}{f'#{seen[name]}' * (seen[name] > 1)}"
        if isinstance(value, dict | list):
            yield from _places(value, f"{address}/")
        else:
            yield address, holder, key
