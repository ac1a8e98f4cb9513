"""Patches that quote nothing of the files that they change, for seeds that are someone else's work.

A hunk `@@ -12,3 @@` replaces three lines from line 12 with the `+` lines below it.
`@@ -12,0 @@` adds them after line 12. A line `mode 755` or `mode 644` says whether the file is a program.
"""

import re
import stat
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from pathlib import Path

from codesign.errors import TaskError, UsageError
from codesign.folders.trees import walk

NO_FILE = "/dev/null"
NO_NEWLINE = "\\ No newline at end of file"
_HUNK = re.compile(r"@@ -(\d+),(\d+) @@")
_LINES = re.compile(rb"[^\n]*\n|[^\n]+")


@dataclass
class _Hunk:
    start: int  # from 0
    end: int
    added: list[bytes] = field(default_factory=list)


@dataclass
class _Change:
    old: str
    new: str
    hunks: list[_Hunk] = field(default_factory=list)
    mode: int | None = None


def is_positional(patch: str) -> bool:
    return next((bool(_HUNK.fullmatch(line)) for line in patch.splitlines() if line.startswith("@@ ")), False)


def positional_patch(before: Path, after: Path) -> str:
    """Of text files alone. Raises UsageError."""
    old, new = _files(before), _files(after)
    modes = {name: mode for name in new if (mode := _mode(after / name)) != _mode(before / name)}
    lines = []
    for name in sorted(name for name in old.keys() | new.keys() if old.get(name) != new.get(name) or name in modes):
        lines += [f"--- {f'a/{name}' if name in old else NO_FILE}", f"+++ {f'b/{name}' if name in new else NO_FILE}"]
        lines += [f"mode {modes[name]}"] if name in modes else []
        try:
            lines += _hunks(old.get(name, b""), new.get(name, b"")) or ["@@ -0,0 @@"]
        except UnicodeDecodeError:
            raise UsageError(f"{after / name} is not UTF-8 text, so a patch by position cannot hold it.") from None
    return "".join(f"{line}\n" for line in lines)


def _files(tree: Path) -> dict[str, bytes]:
    return {str(path): (tree / path).read_bytes() for path, _ in walk(tree) if (tree / path).is_file()}


def _mode(file: Path) -> str:
    return "755" if file.is_file() and file.stat().st_mode & stat.S_IXUSR else "644"


def _hunks(old: bytes, new: bytes) -> list[str]:
    before, after, lines = _LINES.findall(old), _LINES.findall(new), []
    for tag, start, end, first, last in SequenceMatcher(None, before, after, autojunk=False).get_opcodes():
        if tag != "equal":
            lines.append(f"@@ -{start + (end > start)},{end - start} @@")
            for line in after[first:last]:
                lines += [
                    f"+{line.decode().rstrip(chr(13) + chr(10))}",
                    *([] if line.endswith(b"\n") else [NO_NEWLINE]),
                ]
    return lines


def apply_positional(folder: Path, patch: str, *, source: Path) -> None:
    """Added lines end as the file's first line does, so that the patch can be saved with any line ends."""
    for change in _parse(patch, source):
        name = (change.old if change.new == NO_FILE else change.new)[2:]
        path = (folder / name).resolve()
        if not path.is_relative_to(folder.resolve()) or (change.old != NO_FILE) != path.is_file():
            raise TaskError(f"{source} does not apply: {name} is {'already there' if path.exists() else 'missing'}.")
        lines = _LINES.findall(path.read_bytes()) if path.is_file() else []
        ending, limit = b"\r\n" if lines and lines[0].endswith(b"\r\n") else b"\n", len(lines)
        for hunk in reversed(change.hunks):
            if not 0 <= hunk.start <= hunk.end <= limit:
                raise TaskError(f"{source} does not apply: a hunk of {name} is out of order, or past its end.")
            lines[hunk.start : hunk.end], limit = [each.replace(b"\n", ending) for each in hunk.added], hunk.start
        if change.new == NO_FILE:
            path.unlink()
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(b"".join(lines))
            path.chmod(change.mode or path.stat().st_mode)


def _parse(patch: str, source: Path) -> list[_Change]:
    changes, lines = list[_Change](), iter(patch.split("\n"))
    for line in filter(None, lines):
        hunks = changes[-1].hunks if changes else []
        if line.startswith("--- "):
            changes.append(_Change(line[4:], next(lines, "")[4:]))
        elif changes and line in ("mode 755", "mode 644"):
            changes[-1].mode = int(line[5:], 8)
        elif changes and (place := _HUNK.fullmatch(line)):
            start = int(place[1]) - (int(place[2]) > 0)
            hunks.append(_Hunk(start, start + int(place[2])))
        elif hunks and line.startswith("+"):
            hunks[-1].added.append(f"{line[1:]}\n".encode())
        elif hunks and hunks[-1].added and line == NO_NEWLINE:
            hunks[-1].added[-1] = hunks[-1].added[-1][:-1]
        else:
            raise TaskError(f"{source}: a patch by position holds only headers and added lines, not '{line[:60]}'.")
    return changes
