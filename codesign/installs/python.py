"""An app's Python packages, installed by pip, uv or Poetry into one virtual environment."""

import shutil
import subprocess
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from codesign.errors import Announce, UsageError
from codesign.files import read_text
from codesign.folders.cache import fill_once, run_installer
from codesign.folders.scratch import scratch_folder
from codesign.folders.trees import copy_tree, walk
from codesign.installs.spec import Install
from codesign.installs.tools import PYTHON, dependencies_folder, index_settings, python_tool, run_confined
from codesign.sandbox.box import Sandbox
from codesign.sandbox.mounts import BASE_PYTHON

UV = "uv==0.14.0"
POETRY = "poetry==2.5.4"
_PROJECT_FILES = ("pyproject.toml", "uv.lock", "uv.toml", "poetry.lock", "poetry.toml")
_WHEELS_ONLY = {"PIP_ONLY_BINARY": ":all:", "UV_NO_BUILD": "1", "POETRY_INSTALLER_ONLY_BINARY": ":all:"}


@dataclass(frozen=True)
class _Step:
    argv: list[str]
    env: dict[str, str] = field(default_factory=dict)
    tools: tuple[Path, ...] = ()


def is_project_file(name: str | None) -> bool:
    return Path(name or "").name in _PROJECT_FILES


def read_project(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(read_text(path))
    except tomllib.TOMLDecodeError as error:
        raise UsageError(f"{path}: not valid TOML: {error}.") from error


def python_manifests(install: Install, source: Path) -> list[Path]:
    """The files that decide what is installed, relative to `source`."""
    if not (install.python and (source / install.python).is_file()):
        return []
    listed = Path(install.python)
    if is_project_file(install.python):
        return [path for path, _ in walk(source, [".*", "node_modules"]) if path.name in _PROJECT_FILES]
    found = [listed]
    for file in found:  # a list may include others
        for words in map(str.split, (source / file).read_text("utf-8-sig", "replace").splitlines()):
            if len(words) > 1 and words[0] in ("-r", "-c", "--requirement", "--constraint"):
                included = (source / file.parent / words[1]).resolve()
                if included.is_file() and included.is_relative_to(source.resolve()):
                    found += {included.relative_to(source.resolve())} - set(found)
    return found


def install_python(install: Install, extra: Sequence[str], source: Path, sandbox: Sandbox, announce: Announce) -> Path:
    """Gives a folder that holds `venv`, and any other Python that uv fetched for it."""
    if install.python and not (source / install.python).is_file():
        raise UsageError(f"{source / install.python} is missing; 'install.python' in app.toml names it.")
    manifests = [part for each in python_manifests(install, source) for part in (str(each), source / each)]

    def fill(folder: Path) -> None:
        announce(f"Installing the packages of {source / (install.python or '')} into {folder}")
        python, listed = str(folder / "venv/bin/python"), Path(install.python or "")
        pip = [python, "-m", "pip", "install"]
        with scratch_folder() as copy:  # installers write beside the source

            def run(step: _Step, within: Path = Path()) -> None:
                _run_step(step, copy, within, folder, sandbox, announce)

            copy_tree(source, copy)
            run_installer([str(BASE_PYTHON), "-m", "venv", str(folder / "venv")], copy)
            wanted = list(install.pip)
            if is_project_file(install.python):
                run(_project_step(copy / listed.parent, folder), listed.parent)
                run_installer([python, "-m", "ensurepip"], copy)  # uv removes pip with a venv that it replaces
            elif install.python:
                wanted.insert(0, f"--requirement={listed}")
            if wanted:
                run(_Step([*pip, *wanted]))
            if extra:  # which may not move the app's own packages to other versions
                frozen = subprocess.check_output([python, "-I", "-m", "pip", "list", "--format=freeze"])
                (copy / ".installed.txt").write_bytes(frozen)
                run(_Step([*pip, "--constraint=.installed.txt", *extra]))

    return fill_once(
        dependencies_folder("venv", install.python or "", *manifests, *install.pip, "+", *extra, PYTHON), fill
    )


def _project_step(project: Path, folder: Path) -> _Step:
    """The project itself is not installed: it runs from the submission's own files."""
    settings, venv = read_project(project / "pyproject.toml"), str(folder / "venv")
    is_locked = (project / "uv.lock").is_file()
    if not is_locked and ((project / "poetry.lock").is_file() or "poetry" in settings.get("tool", {})):
        poetry = python_tool(POETRY)
        argv = [str(poetry / "bin/poetry"), "install", "--no-root", "--no-interaction", "--no-plugins", "--compile"]
        return _Step(argv, {"VIRTUAL_ENV": venv, "POETRY_KEYRING_ENABLED": "false"}, (poetry,))
    uv = python_tool(UV)
    (project / ".python-version").unlink(missing_ok=True)  # `requires-python` decides, and ours may then do
    argv = [str(uv / "bin/uv"), "sync", "--inexact", "--all-packages", "--no-install-workspace", "--compile-bytecode"]
    env = {"UV_PROJECT_ENVIRONMENT": venv, "UV_PYTHON_INSTALL_DIR": str(folder / "python"), "UV_LINK_MODE": "copy"}
    return _Step([*argv, *(["--frozen"] if is_locked else [])], env, (uv,))


def _run_step(step: _Step, copy: Path, within: Path, folder: Path, sandbox: Sandbox, announce: Announce) -> None:
    """Installing a wheel runs none of its code, so that is tried first, with all of the user's own settings."""
    try:
        run_installer(step.argv, copy / within, step.env | _WHEELS_ONLY)
    except UsageError:
        announce("Wheels alone did not do, so the packages are built in the sandbox.")
        argv = [shutil.which("env") or "env", f"--chdir={within}", *step.argv] if within.parts else step.argv
        run_confined(
            sandbox, argv, copy, index_settings() | step.env, network=True, read_only=step.tools, writable=[folder]
        )
