"""The user's cache folder, where packages are installed once."""

import fcntl
import os
import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path

from platformdirs import user_cache_path

from codesign.errors import UsageError


def cache_folder() -> Path:
    return Path(os.environ.get("CODESIGN_CACHE") or user_cache_path("codesign")).resolve()


def is_filled(folder: Path) -> bool:
    return (folder / ".complete").exists()


def fill_once(folder: Path, fill: Callable[[Path], None]) -> Path:
    folder.parent.mkdir(parents=True, exist_ok=True)
    with folder.with_name(f"{folder.name}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not is_filled(folder):
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
            fill(folder)
            (folder / ".complete").touch()
    return folder


def run_installer(argv: list[str], folder: Path) -> None:
    result = subprocess.run(argv, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace")
    if result.returncode:
        last_lines = "\n".join(result.stdout.strip().splitlines()[-8:])
        raise UsageError(f"The packages could not be installed. `{' '.join(argv)}` said:\n{last_lines}")
