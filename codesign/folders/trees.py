"""Walking and copying source trees. They may be an agent's, so no link in them is ever followed."""

import glob
import os
import shutil
import stat
from collections.abc import Callable, Iterable, Iterator, Sequence
from fnmatch import fnmatchcase
from itertools import accumulate, islice
from pathlib import Path

from codesign.files import MIB

NEVER_SOURCE = (".git", "__pycache__")
MAX_FILES = 20_000
MAX_MIB = 200
MAX_DEPTH = 64
LIMITS = f"{MAX_FILES:,} files, {MAX_MIB} MiB and {MAX_DEPTH} folders deep"


class TreeTooLarge(Exception):
    pass


def is_too_deep(folder: Path) -> bool:
    return len(folder.parts) > MAX_DEPTH or len(str(folder)) > 1024


def walk(
    root: Path, leave_out: Sequence[str] = NEVER_SOURCE, stop_at: Callable[[Path], bool] = lambda _: False
) -> Iterator[tuple[Path, os.stat_result]]:
    """Each folder, file and link under `root`, relative to it, in a fixed order. Patterns match as in .gitignore."""
    patterns = [pattern.rstrip("/") for pattern in leave_out]
    paths = {each[1:] for each in patterns if each.startswith("/") and not glob.has_magic(each)}  # may be thousands
    patterns = [each for each in patterns if not (each.startswith("/") and each[1:] in paths)]

    def is_left_out(path: Path) -> bool:
        return str(path) in paths or any(
            fnmatchcase(str(path) if "/" in each else path.name, each.lstrip("/")) for each in patterns
        )

    def descend(folder: Path) -> Iterator[tuple[Path, os.stat_result]]:
        if is_too_deep(folder):
            raise TreeTooLarge(f"its folders are nested too deeply (the limit is {MAX_DEPTH}, or 1,024 characters)")
        for child in sorted((root / folder).iterdir()):
            path, status = folder / child.name, child.lstat()
            if is_left_out(path) or stat.S_IFMT(status.st_mode) not in (stat.S_IFREG, stat.S_IFDIR, stat.S_IFLNK):
                continue
            yield path, status
            if stat.S_ISDIR(status.st_mode) and not stop_at(path):
                yield from descend(path)

    return descend(Path())


def make_readable(root: Path, leave_out: Sequence[str] = NEVER_SOURCE) -> None:
    """An agent can leave files that their owner, we, may not read."""
    root.chmod(0o700)
    for path, status in walk(root, leave_out, stop_at=is_too_deep):
        needed = 0o500 if stat.S_ISDIR(status.st_mode) else 0o400
        if status.st_mode & needed != needed and not stat.S_ISLNK(status.st_mode):
            (root / path).chmod(status.st_mode | needed)


def check_size(statuses: Iterable[os.stat_result]) -> None:
    for count, total_bytes in enumerate(accumulate(each.st_size for each in statuses), start=1):
        if count > MAX_FILES or total_bytes > MAX_MIB * MIB:
            raise TreeTooLarge(f"it is past the limit of {MAX_FILES:,} files or {MAX_MIB} MiB")


def copy_tree(source: Path, target: Path, leave_out: Sequence[str] = NEVER_SOURCE) -> None:
    entries = list(islice(walk(source, leave_out), MAX_FILES + 1))
    check_size(status for _, status in entries)
    target.mkdir(parents=True, exist_ok=True)
    for path, status in entries:
        if stat.S_ISDIR(status.st_mode):
            (target / path).mkdir(exist_ok=True)
        elif stat.S_ISLNK(status.st_mode):
            if _leads_inward(source, path):
                (target / path).symlink_to((source / path).readlink())
        else:
            shutil.copyfile(source / path, target / path)
            (target / path).chmod(0o755 if status.st_mode & stat.S_IXUSR else 0o644)
            os.utime(target / path, ns=(status.st_atime_ns, status.st_mtime_ns))  # compiled caches go by it


def _leads_inward(root: Path, link: Path) -> bool:
    """Both as written and as resolved, so that it still does wherever the tree is moved."""
    written = Path(os.path.normpath(link.parent / (root / link).readlink()))
    if written.is_absolute() or written.parts[:1] == ("..",):
        return False
    return Path(os.path.realpath(root / link)).is_relative_to(root.resolve())
