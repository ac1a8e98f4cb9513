"""How much disk a sandbox has taken. No quota can be set without privileges, so it is counted."""

import contextlib
import errno
import os
import stat
import time
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from pathlib import Path

from codesign.files import MIB

BLOCK_BYTES = 512
REST_FACTOR = 50  # after a count, rest this many times as long as it took
LEAST_REST_SEC = 2
EARLY_SHARE = 16  # count sooner once the file system has lost a sixteenth of a limit


class DiskWatch:
    def __init__(self, folders: Sequence[Path], limit_mib: int, limit_files: int) -> None:
        self._folders, self._limit_mib, self._limit_files = folders, limit_mib, limit_files
        self._due = time.monotonic() + LEAST_REST_SEC
        self._free = self._read_free()

    def poll(self, pids: Iterable[int]) -> str | None:
        """As `count`, but cheap enough to call often."""
        free_bytes, free_files = self._read_free()
        is_filling = (self._free[0] - free_bytes) * EARLY_SHARE > self._limit_mib * MIB
        is_filling |= (self._free[1] - free_files) * EARLY_SHARE > self._limit_files
        if (start := time.monotonic()) < self._due and not is_filling:
            return None
        exceeded = self.count(pids)
        self._free = free_bytes, free_files
        self._due = time.monotonic() + max(LEAST_REST_SEC, REST_FACTOR * (time.monotonic() - start))
        return exceeded

    def count(self, pids: Iterable[int] = ()) -> str | None:
        """The limit that the folders exceed, together with the deleted files that these processes hold open."""
        seen: set[tuple[int, int]] = set()
        total_bytes = 0
        try:
            for files, status in enumerate(chain(_entries(self._folders), _deleted_files(pids)), start=1):
                if (status.st_dev, status.st_ino) not in seen:
                    seen.add((status.st_dev, status.st_ino))
                    total_bytes += status.st_blocks * BLOCK_BYTES
                if total_bytes > self._limit_mib * MIB:
                    return f"used more than {self._limit_mib} MiB of disk"
                if files > self._limit_files:
                    return f"used more than {self._limit_files:,} files"
        except _TooDeep:
            return "nested folders too deeply for their size to be known"
        return None

    def _read_free(self) -> tuple[int, int]:
        try:
            system = os.statvfs(self._folders[0])
        except OSError:
            return 0, 0
        return system.f_bfree * system.f_frsize, system.f_ffree


class _TooDeep(Exception):
    pass


def _entries(roots: Sequence[Path]) -> Iterator[os.stat_result]:
    """Follows no link. Files come and go meanwhile."""
    folders = [str(root) for root in roots]
    while folders:
        folder = folders.pop()
        with _unless_gone():
            if not os.access(folder, os.R_OK | os.X_OK):
                _unlock(folder)
            for entry in list(os.scandir(folder)):
                with _unless_gone():
                    yield (status := entry.stat(follow_symlinks=False))
                    if stat.S_ISDIR(status.st_mode):
                        folders.append(entry.path)


@contextlib.contextmanager
def _unless_gone() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno == errno.ENAMETOOLONG:
            raise _TooDeep from error


def _unlock(folder: str) -> None:
    """A folder that its owner may not read would hide what it holds."""
    handle = os.open(folder, os.O_PATH | os.O_DIRECTORY | os.O_NOFOLLOW)
    try:
        Path(f"/proc/self/fd/{handle}").chmod(os.fstat(handle).st_mode | stat.S_IRUSR | stat.S_IXUSR)
    finally:
        os.close(handle)


def _deleted_files(pids: Iterable[int]) -> Iterator[os.stat_result]:
    for pid in pids:
        with contextlib.suppress(OSError):
            for descriptor in list(os.scandir(f"/proc/{pid}/fd")):
                with contextlib.suppress(OSError):
                    if stat.S_ISREG((status := descriptor.stat()).st_mode) and not status.st_nlink:
                        yield status
