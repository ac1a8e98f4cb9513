"""The lines of code that a solution added or changed. Trees are compared, so the form of its patch is no matter."""

import stat
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from pathlib import Path

from codesign.audit.mutants.pieces import SUFFIXES
from codesign.folders.trees import walk

_TESTS = ("test", "tests", "__tests__", "__mocks__", "e2e", "cypress", "fixtures", "conftest.py", "tests.py")
_TEST_FILES = ("test_*.py", "*_test.py", "*.test.*", "*.spec.*", "*.cy.*")
_NOT_THE_APP = (*_TESTS, *_TEST_FILES, "/doc", "/docs", "node_modules", "vendor", "*.min.js", "*.d.ts", ".pnp.*")
LEAST_SHARED_IF_MOVED = 0.5


@dataclass(frozen=True)
class ChangedFile:
    name: str
    source: str
    lines: frozenset[int]  # from 1


def changed_files(seed: Path, solved: Path, leave_out: Sequence[str]) -> Iterator[ChangedFile]:
    old, new = _sources(seed, leave_out), _sources(solved, leave_out)
    removed = [source for name, source in old.items() if name not in new]
    for name, source in new.items():
        if name in old:
            lines = _changed_lines(old[name], source)
        else:
            everything = _changed_lines("", source)
            lines = min((_changed_lines(each, source) for each in removed), key=len, default=everything)
            if len(lines) > (1 - LEAST_SHARED_IF_MOVED) * len(everything):
                lines = everything
        if lines:
            yield ChangedFile(name, source, lines)


def _sources(tree: Path, leave_out: Sequence[str]) -> dict[str, str]:
    sources = {}
    for path, status in walk(tree, [*leave_out, *_NOT_THE_APP]):
        if stat.S_ISREG(status.st_mode) and path.suffix in SUFFIXES:
            try:
                sources[str(path)] = (tree / path).read_bytes().decode()
            except UnicodeDecodeError:
                continue
    return sources


def _changed_lines(old: str, new: str) -> frozenset[int]:
    if old == new:
        return frozenset()
    before, after = ([line.removesuffix("\r") for line in each.split("\n")] for each in (old, new))
    blocks = SequenceMatcher(None, before, after, autojunk=False).get_opcodes()
    return frozenset(index + 1 for tag, _, _, start, end in blocks if tag != "equal" for index in range(start, end))
