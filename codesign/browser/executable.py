"""Finding a Chromium."""

import os
import shutil
import sys
from pathlib import Path

from codesign.errors import UsageError

SETTING = "CODESIGN_CHROMIUM"
SHELLS = ("chromium-headless-shell", "chrome-headless-shell")
FULL_BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def find_chromium() -> Path:
    """The setting, else a headless shell (over twice as fast to judge with), else a full browser."""
    if chosen := os.environ.get(SETTING):
        if found := shutil.which(chosen):
            return Path(found).resolve()
        raise UsageError(f"{SETTING} is '{chosen}', which is not a program. Unset it, or {_how_to_install()}")
    for candidate in [*_on_path(SHELLS), *_downloaded_shells(), *_on_path(FULL_BROWSERS)]:
        return candidate
    raise UsageError(f"No Chromium was found. Name one in {SETTING}, or {_how_to_install()}")


def _how_to_install() -> str:
    return (
        f"install one: {sys.executable} -m playwright install --with-deps --only-shell chromium "
        "(on Debian: sudo apt-get install chromium-headless-shell)."
    )


def _on_path(names: tuple[str, ...]) -> list[Path]:
    found = [Path(path).resolve() for name in names if (path := shutil.which(name))]
    return [path for path in found if not _is_snap(path)]


def _is_snap(program: Path) -> bool:
    """A snap cannot start inside another sandbox. Ubuntu's chromium-browser is a script that starts one."""
    with program.open("rb") as file:
        return program.name == "snap" or b"/snap/bin/" in file.read(4096)


def _downloaded_shells() -> list[Path]:
    cache = Path.home() / ("Library/Caches" if sys.platform == "darwin" else ".cache")
    folder = Path(os.environ.get("PLAYWRIGHT_BROWSERS_PATH") or cache / "ms-playwright")
    return sorted(folder.glob("chromium_headless_shell-*/*/*headless[-_]shell"), reverse=True)
