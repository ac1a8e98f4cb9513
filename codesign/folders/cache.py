"""The user's cache folder, for what is slow to make: installed packages, attachments and the seed's screenshots."""

import fcntl
import os
import shutil
import subprocess
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from platformdirs import user_cache_path

from codesign.errors import UsageError

KEPT_IN_A_GROUP = 3  # of 256 groups, each with its own lock


def cache_folder() -> Path:
    return Path(os.environ.get("CODESIGN_CACHE") or user_cache_path("codesign")).resolve()


def is_filled(folder: Path) -> bool:
    return (folder / ".complete").exists()


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Against other threads and processes. Makes the folder. Not for a scratch folder, which is always locked."""
    folder.mkdir(parents=True, exist_ok=True)
    handle = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(handle, fcntl.LOCK_EX)
        yield
    finally:
        os.close(handle)


def fill_once(folder: Path, fill: Callable[[Path], None]) -> Path:
    folder.parent.mkdir(parents=True, exist_ok=True)
    with folder.with_name(f"{folder.name}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        _fill_if_empty(folder, fill)
    return folder


@contextmanager
def cached(kind: str, key: str, fill: Callable[[Path], None]) -> Iterator[Path]:
    """For what is made anew for each variant, and so has no bound. The folder may be removed after the block."""
    group = cache_folder() / kind / key[:2]
    with locked(group):
        _fill_if_empty(entry := group / key, lambda folder: fill(_made(folder / "content")))
        os.utime(entry)
        for unused in sorted(group.iterdir(), key=lambda each: each.stat().st_mtime)[:-KEPT_IN_A_GROUP]:
            (unused / ".complete").unlink(missing_ok=True)
            shutil.rmtree(unused)
        yield entry / "content"


def _made(folder: Path) -> Path:
    folder.mkdir()
    return folder


def _fill_if_empty(folder: Path, fill: Callable[[Path], None]) -> None:
    if not is_filled(folder):
        shutil.rmtree(folder, ignore_errors=True)
        fill(_made(folder))
        (folder / ".complete").touch()


def run_installer(argv: list[str], folder: Path, env: Mapping[str, str] | None = None) -> None:
    result = subprocess.run(
        argv,
        cwd=folder,
        env={**os.environ, **(env or {})},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
    )
    if result.returncode:
        raise installer_error(" ".join(argv), result.stdout)


def installer_error(command: str, output: str) -> UsageError:
    lines = output.strip().splitlines()
    causes = [each for each in lines[:-12] if "ERROR" in each]  # pip follows them with many lines of advice
    last_lines = "\n".join([*causes[:3], *lines[-12:]])
    return UsageError(f"The packages could not be installed. `{command}` said:\n{last_lines}")
