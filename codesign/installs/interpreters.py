"""The Python that a pyproject.toml asks for."""

import platform
import subprocess
import tomllib
from pathlib import Path
from typing import Any

from packaging.specifiers import InvalidSpecifier, SpecifierSet

from codesign.errors import UsageError
from codesign.files import read_text
from codesign.folders.cache import run_installer
from codesign.installs.tools import python_tool
from codesign.sandbox.mounts import BASE_PYTHON

UV = "uv==0.14.0"


def read_project(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(read_text(path))
    except tomllib.TOMLDecodeError as error:
        raise UsageError(f"{path}: not valid TOML: {error}.") from error


def python_for(project: Path, downloads: Path) -> Path:
    """Ours if `requires-python` allows it, else one that is installed, else one that uv fetches into `downloads`."""
    wanted = str(read_project(project).get("project", {}).get("requires-python", ""))
    try:
        if platform.python_version() in SpecifierSet(wanted):
            return BASE_PYTHON
    except InvalidSpecifier as error:
        raise UsageError(f'The app\'s pyproject.toml has `requires-python = "{wanted}"`: {error}.') from error
    uv = [str(python_tool(UV) / "bin/uv"), "--no-config", "python"]
    found = subprocess.run([*uv, "find", "--system", "--no-project", wanted], capture_output=True, text=True)
    if found.returncode == 0:
        return Path(found.stdout.strip()).resolve()
    try:
        run_installer([*uv, "install", "--no-bin", f"--install-dir={downloads}", wanted], downloads.parent)
    except UsageError as error:
        fix = "Install one and put it on PATH, or run codesign with it"
        raise UsageError(f"The app needs Python {wanted}, and none was found. {fix}.\n{error}") from error
    return next(downloads.glob("*/bin/python3")).resolve()
