"""Temporary folders. Each is locked while it is in use, so one whose process was killed is known, and is cleared."""

import contextlib
import fcntl
import os
import secrets
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from codesign.errors import UsageError

NAME = "codesign-{}.d"  # short, since the path of a socket in it is limited
LONGEST_SOCKET = "65000.socket"
MAX_SOCKET_PATH_BYTES = 107


@contextmanager
def scratch_folder() -> Iterator[Path]:
    root = Path(tempfile.gettempdir()).resolve()
    _clear_abandoned(root)
    while True:
        folder = root / NAME.format(secrets.token_hex(3))
        with contextlib.suppress(FileExistsError):
            folder.mkdir(0o700)
            if (lock := _lock(folder)) is not None:  # or another process has just taken it for abandoned
                break
    try:
        yield folder
    finally:
        _remove(folder)
        os.close(lock)


def require_room_for_sockets() -> None:
    root = Path(tempfile.gettempdir()).resolve()
    if (excess := len(bytes(root / NAME.format("x" * 6) / LONGEST_SOCKET)) - MAX_SOCKET_PATH_BYTES) > 0:
        raise UsageError(f"The path {root} is {excess} bytes too long to hold a socket. Set TMPDIR to a shorter one.")


@cache
def _clear_abandoned(root: Path) -> None:
    for folder in root.glob(NAME.format("[0-9a-f]" * 6)):
        with contextlib.suppress(OSError):
            if folder.lstat().st_uid == os.getuid() and (lock := _lock(folder)) is not None:
                _remove(folder)
                os.close(lock)


def _lock(folder: Path) -> int | None:
    """The descriptor that holds the lock, or None if the folder is in use or gone."""
    try:
        lock = os.open(folder, os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW)
    except FileNotFoundError:
        return None
    with contextlib.suppress(BlockingIOError, FileNotFoundError):
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        if os.path.samestat(os.fstat(lock), folder.lstat()):
            return lock
    os.close(lock)
    return None


def _remove(folder: Path) -> None:
    try:
        shutil.rmtree(folder)
    except (OSError, RecursionError):  # an agent can leave folders that are locked, or nested without end
        for command in (["chmod", "-R", "u+rwx"], ["rm", "-rf"]):
            subprocess.run([*command, folder], stderr=subprocess.DEVNULL, check=False)
