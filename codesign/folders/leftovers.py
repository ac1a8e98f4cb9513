"""What tools leave in a workspace, and is no part of its source."""

import glob
import os
import stat
from collections.abc import Iterator, Sequence
from pathlib import Path

from codesign.files import MIB
from codesign.folders.trees import walk

LARGEST_FILE_MIB = 100  # all of a task's attachments fit in this, so a copy of one is never left out

_FOLDERS = ("node_modules", ".cache", ".npm", ".pnpm-store", ".parcel-cache", ".turbo")
_MARKS = ("pyvenv.cfg", "CACHEDIR.TAG")  # of a virtual environment, and of a cache, whatever their names


def leftovers(tree: Path, not_source: Sequence[str]) -> list[str]:
    """Installed packages, caches and huge files, by their paths. Raises TreeTooLarge."""

    def is_leftover(path: Path) -> bool:
        return path.name in _FOLDERS or any(os.path.lexists(tree / path / each) for each in _MARKS)

    def find() -> Iterator[Path]:
        for path, status in walk(tree, not_source, stop_at=is_leftover):
            if status.st_size > LARGEST_FILE_MIB * MIB or (stat.S_ISDIR(status.st_mode) and is_leftover(path)):
                yield path

    return list(map(str, find()))


def as_patterns(paths: Sequence[str]) -> list[str]:
    """For `leave_out`: each matches its own path alone."""
    return [f"/{glob.escape(each)}" for each in paths]
