"""An app's Python packages, installed by pip, uv or Poetry into one virtual environment."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from importlib.metadata import distributions
from pathlib import Path

from codesign.errors import Announce, UsageError
from codesign.folders.cache import fill_once, run_installer
from codesign.folders.scratch import scratch_folder
from codesign.folders.trees import copy_tree, walk
from codesign.installs.interpreters import UV, python_for, read_project
from codesign.installs.spec import Install
from codesign.installs.tools import PYTHON, dependencies_folder, index_settings, python_tool, run_confined
from codesign.sandbox.box import Sandbox
from codesign.sandbox.mounts import BASE_PYTHON

POETRY = "poetry==2.5.4"
_PROJECT_FILES = ("pyproject.toml", "uv.lock", "uv.toml", "poetry.lock", "poetry.toml")
_INCLUDE = re.compile(r"^\s*(?:-[rc]|--requirement|--constraint)[ =]*(\S+)", re.M)
_LOCAL = re.compile(r"^\s*(?:-e *|[\w.-]+ *@ *)?(?:file:)?(\.(?:/[^\s\[#]*)?|\w[\w.-]*/[^\s\[#:]*)(?=$|[\s\[#])", re.M)
_BUILT = re.compile(r"--no-binary|--editable|^\s*-e", re.M)  # these overrule PIP_ONLY_BINARY
_WHEELS_ONLY = {"PIP_ONLY_BINARY": ":all:", "UV_NO_BUILD": "1", "POETRY_INSTALLER_ONLY_BINARY": ":all:"}


@dataclass(frozen=True)
class _Step:
    argv: list[str]
    env: dict[str, str] = field(default_factory=dict)
    tools: tuple[Path, ...] = ()
    within: Path = Path()


def is_project_file(name: str | None) -> bool:
    return Path(name or "").name in _PROJECT_FILES


def python_manifests(install: Install, source: Path) -> list[Path]:
    """The files that decide what is installed, relative to `source`."""
    if not (install.python and (source / install.python).is_file()):
        return []
    listed = Path(install.python)
    if is_project_file(install.python):
        return [path for path, _ in walk(source, [".*", "node_modules"]) if path.name in _PROJECT_FILES]
    found = [listed]
    for file in found:  # a list may include others
        for name in _INCLUDE.findall((source / file).read_text("utf-8-sig", "replace")):
            included = (source / file.parent / name).resolve()
            if included.is_file() and included.is_relative_to(source.resolve()):
                found += {included.relative_to(source.resolve())} - set(found)
    return found


def _requirements(install: Install, lists: Sequence[Path], source: Path) -> str:
    """All that pip is asked for."""
    texts = [(source / each).read_text("utf-8-sig", "replace") for each in lists if not is_project_file(each.name)]
    return "\n".join([*texts, *install.pip])


def install_python(install: Install, extra: Sequence[str], source: Path, sandbox: Sandbox, announce: Announce) -> Path:
    """Gives a folder that holds `venv`, and any other Python that uv fetched for it."""
    if install.python and not (source / install.python).is_file():
        raise UsageError(f"{source / install.python} is missing; 'install.python' in app.toml names it.")
    lists = python_manifests(install, source)
    requirements = _requirements(install, lists, source)
    local = [source / name for name in _LOCAL.findall(requirements)]  # pip copies these
    inputs = [*(part for each in lists for part in (str(each), source / each)), *local]

    def fill(folder: Path) -> None:
        announce(f"Installing the packages of {source / (install.python or '')} into {folder}")
        with scratch_folder() as copy:  # installers write beside the source
            copy_tree(source, copy)
            first = _prepare(install, copy, folder)
            must_build = bool(local or _BUILT.search(requirements))
            # Installing a wheel runs none of its code, so the first step is tried with all of the user's settings.
            # After it, starting this Python may run a package's .pth file.
            if first and (must_build or not _installs_from_wheels(first, copy)):
                _run_in_sandbox(first, copy, folder, sandbox)
            if later := [*(install.pip if is_project_file(install.python) else []), *extra]:
                _run_in_sandbox(_adding(later, copy, folder), copy, folder, sandbox)

    key = [install.python or "", *inputs, *install.pip, "+", *extra, PYTHON]
    return fill_once(dependencies_folder("venv", *key), fill)


def interpreter_folders(folder: Path) -> tuple[Path, ...]:
    """What a sandbox must see of the Python that the folder's `venv` was made with."""
    python = (folder / "venv/bin/python").resolve()
    return () if python == BASE_PYTHON else (python.parent, python.parents[1] / "lib", python.parents[1] / "include")


def _prepare(install: Install, source: Path, folder: Path) -> _Step | None:
    """Makes the virtual environment, and gives the step that installs the app's own list."""
    listed = Path(install.python or "")
    is_project = is_project_file(install.python)
    python = python_for(source / listed.with_name("pyproject.toml"), folder / "python") if is_project else BASE_PYTHON
    run_installer([str(python), "-m", "venv", str(folder / "venv")], folder)
    if is_project:
        return _project_step(source, listed.parent, folder)
    own = [f"--requirement={listed}", *install.pip] if install.python else install.pip
    return _pip_install(own, folder) if own else None


def _pip_install(arguments: Sequence[str], folder: Path) -> _Step:
    return _Step([str(folder / "venv/bin/python"), "-m", "pip", "install", *arguments])


def _adding(packages: Sequence[str], source: Path, folder: Path) -> _Step:
    """They may not move the app's own packages to other versions."""
    installed = distributions(path=list(map(str, folder.glob("venv/lib/*/site-packages"))))
    (source / ".installed.txt").write_text("".join(f"{each.name}=={each.version}\n" for each in installed))
    return _pip_install(["--constraint=.installed.txt", *packages], folder)


def _run_in_sandbox(step: _Step, source: Path, folder: Path, sandbox: Sandbox) -> None:
    argv, env = ["env", f"--chdir={step.within}", *step.argv], index_settings() | step.env
    tools = [*step.tools, *interpreter_folders(folder)]
    run_confined(sandbox, argv, source, env, network=True, read_only=tools, writable=[folder])


def _project_step(source: Path, within: Path, folder: Path) -> _Step:
    """The project and its local packages are not installed: they run from the submission's own files."""
    project = source / within
    settings, venv = read_project(project / "pyproject.toml"), str(folder / "venv")
    is_locked = (project / "uv.lock").is_file()
    if not is_locked and ((project / "poetry.lock").is_file() or "poetry" in settings.get("tool", {})):
        poetry = python_tool(POETRY)
        argv = [str(poetry / "bin/poetry"), "install", "--no-root", "--no-directory", "--compile"]
        return _Step(
            [*argv, "--no-interaction", "--no-plugins"],
            {"VIRTUAL_ENV": venv, "POETRY_KEYRING_ENABLED": "false"},
            (poetry,),
            within,
        )
    uv = python_tool(UV)
    argv = [str(uv / "bin/uv"), "sync", "--inexact", "--all-packages", "--no-install-local", "--compile-bytecode"]
    env = {"UV_PROJECT_ENVIRONMENT": venv, "UV_PYTHON": f"{venv}/bin/python", "UV_LINK_MODE": "copy"}
    return _Step([*argv, *(["--frozen"] if is_locked else [])], env, (uv,), within)


def _installs_from_wheels(step: _Step, source: Path) -> bool:
    try:
        run_installer(step.argv, source / step.within, step.env | _WHEELS_ONLY)
    except UsageError:
        return False
    return True
