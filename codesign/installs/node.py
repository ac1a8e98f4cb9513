"""An app's JavaScript packages, installed by npm, pnpm or Yarn."""

import os
import re
import shutil
import stat
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from codesign.errors import Announce, UsageError
from codesign.files import read_json, read_text
from codesign.folders.cache import fill_once, run_installer
from codesign.folders.trees import copy_tree, walk
from codesign.installs.tools import (
    InstallCutShort,
    dependencies_folder,
    network_settings,
    node_tool,
    require_node,
    run_confined,
)
from codesign.sandbox.box import Sandbox

MODULES = "node_modules"
PNPM_FOR_LOCK = {"5": "7.33.7", "6": "8.15.9", "9": "10.34.10"}  # by the lock file's version
YARN_CLASSIC, YARN_MODERN = "1.22.22", "4.19.0"
_NPM_LOCKS = ("package-lock.json", "npm-shrinkwrap.json")
_MANIFESTS = ("package.json", *_NPM_LOCKS, "pnpm-lock.yaml", "pnpm-workspace.yaml", "yarn.lock")
_SETTINGS = (".npmrc", ".pnpmfile.cjs", ".yarnrc", ".yarnrc.yml", ".yarn", "patches")
_EVENTS = ("preinstall", "install", "postinstall")
_FAILURES = ".failed-scripts"
_announced: set[Path] = set()


class Package(BaseModel):
    name: str = ""
    homepage: str = ""
    packageManager: str = ""
    workspaces: Any = None
    scripts: dict[str, Any] = {}
    dependencies: dict[str, str] = {}
    devDependencies: dict[str, str] = {}

    @property
    def needs(self) -> dict[str, str]:
        return self.dependencies | self.devDependencies


@dataclass(frozen=True)
class Manager:
    name: str
    package: str | None  # npm comes with Node.js
    install: str
    add: str

    @property
    def tool(self) -> Path | None:
        return node_tool(self.package) if self.package else None


def manager_of(project: Path) -> Manager:
    """As `packageManager` says, or else its lock file. None of these commands runs an install script."""
    package = read_json(project / "package.json", Package)
    name, _, version = package.packageManager.partition("+")[0].partition("@")
    has_npm_lock = any((project / each).is_file() for each in _NPM_LOCKS)
    if not (name or has_npm_lock):
        marks = {"pnpm-lock.yaml": "pnpm", "pnpm-workspace.yaml": "pnpm", "yarn.lock": "yarn"}
        name = next((tool for file, tool in marks.items() if (project / file).is_file()), "npm")
    if name == "pnpm":
        lock = read_text(project / "pnpm-lock.yaml") if (project / "pnpm-lock.yaml").is_file() else ""
        lock_version = re.search(r"lockfileVersion: '?(\d+)", lock)
        version = version or PNPM_FOR_LOCK.get(lock_version[1] if lock_version else "", PNPM_FOR_LOCK["9"])
        # Copied, or an install script could write through a hard link into the user's own store.
        options = "--ignore-scripts --package-import-method=copy"
        install = f"install --prod=false --{'' if lock else 'no-'}frozen-lockfile {options}"
        return Manager(name, f"pnpm@{version}", install, f"add --ignore-workspace-root-check {options}")
    if name == "yarn":
        lock = read_text(project / "yarn.lock") if (project / "yarn.lock").is_file() else ""
        version = version or (YARN_MODERN if "__metadata:" in lock else YARN_CLASSIC)
        if version.startswith("1."):
            options = "--ignore-scripts --ignore-engines --non-interactive"
            return Manager(name, f"yarn@{version}", f"install --frozen-lockfile {options}", f"add -W {options}")
        install = f"install --{'' if lock else 'no-'}immutable --mode=skip-build"
        return Manager(name, f"@yarnpkg/cli-dist@{version}", install, "add --mode=skip-build")
    options = "--include=dev --ignore-scripts --no-audit --no-fund"
    return Manager("npm", None, f"{'ci' if has_npm_lock else 'install'} {options}", f"install {options}")


def node_manifests(project: Path) -> list[Path]:
    """The files and folders that decide what is installed, relative to `project`."""
    if not project.is_dir():
        return []
    found = [path for path, _ in walk(project, [".*", MODULES]) if path.name in _MANIFESTS]
    found += [each for each in _local_packages(project) if (project / each).is_file()]
    return [each for each in (*found, *map(Path, _SETTINGS)) if (project / each).exists()]


def _local_packages(project: Path) -> list[Path]:
    """The archives and folders that `file:` names, in the project or in one of its workspaces."""
    local = []
    for path in (path for path, _ in walk(project, [".*", MODULES]) if path.name == "package.json"):
        with suppress(UsageError):  # it may be a test's, or a template
            wanted = [each for each in read_json(project / path, Package).needs.values() if each.startswith("file:")]
            local += [Path(os.path.normpath(path.parent / each.removeprefix("file:"))) for each in wanted]
    return [each for each in local if each.parts and not each.is_absolute() and ".." not in each.parts]


def install_node(project: Path, extra: Sequence[str], sandbox: Sandbox, announce: Announce, *, online: bool) -> Path:
    """Gives a folder that holds each node_modules at its place in the project, and none of its source."""
    require_node(project)
    manager, manifests = manager_of(project), node_manifests(project)
    if manager.package and (copied := [each for each in _local_packages(project) if (project / each).is_dir()]):
        raise UsageError(
            f"{project / 'package.json'}: {manager.name} would copy the folder {copied[0]}, so that an agent's "
            "edits to it would have no effect. Make it a workspace, or write `link:` in place of `file:`."
        )

    def fill(folder: Path) -> None:
        announce(f"Installing the packages of {project / 'package.json'} with {manager.name} into {folder}")
        copy_tree(project, folder, [".git", MODULES, "/.complete"])
        program = str(tool / "bin" / manager.name) if (tool := manager.tool) else manager.name
        env = {"YARN_NODE_LINKER": "node-modules", "YARN_NM_MODE": "classic", "YARN_ENABLE_TELEMETRY": "0"}
        run_installer([program, *manager.install.split()], folder, env)
        if extra:
            run_installer([program, *manager.add.split(), *extra], folder, env)
        (folder / MODULES).mkdir(exist_ok=True)
        failures = list(_run_install_scripts(folder, sandbox, online=online))
        _keep_only_packages(folder)
        (folder / _FAILURES).write_text("\n".join(failures))

    named = [part for each in manifests for part in (str(each), project / each)]
    folder = fill_once(dependencies_folder("node", *named, *extra, str(online), _node_build()), fill)
    if folder not in _announced and (failures := read_text(folder / _FAILURES)):
        _announced.add(folder)
        hint = "If it must download something, set `install.online_scripts = true`. "
        announce(f"{failures}\n{hint}To try again, delete {folder}.")
    return folder


@cache
def _node_build() -> str:
    """A native module works only with the Node.js that it was built for."""
    node = Path(shutil.which("node") or "node").resolve()
    return f"{node} {node.stat().st_size}"


def modules_in(folder: Path) -> list[Path]:
    """Its outermost node_modules, relative to it."""
    return [path for path, _ in walk(folder, stop_at=lambda path: path.name == MODULES) if path.name == MODULES]


def _packages_in(modules: Path) -> Iterator[Path]:
    """Each after the packages nested in it. Links lead to the app's own workspaces, or to what is listed elsewhere."""
    for store in sorted(modules.glob(f".pnpm/*/{MODULES}")):
        yield from _packages_in(store)
    for package in sorted([*modules.glob("[!.@]*"), *modules.glob("@*/*")]):
        if not package.is_symlink() and (package / "package.json").is_file():
            yield from _packages_in(package / MODULES)
            yield package


def _install_commands(package: Path) -> list[list[str]]:
    """What npm itself would run."""
    try:
        manifest = read_json(package / "package.json", _Scripts)
    except UsageError:
        return []
    events = [each for each in _EVENTS if each in (manifest.scripts or ())]
    commands = [["npm", "run", each, "--ignore-scripts"] for each in events]
    is_implied = not {"preinstall", "install"} & set(events) and manifest.gypfile is not False
    if is_implied and (package / "binding.gyp").is_file():
        commands.insert(0, ["npm", "exec", "--offline", "--call=node-gyp rebuild"])
    return commands


class _Scripts(BaseModel):
    scripts: Any = None
    gypfile: Any = None


def _run_install_scripts(folder: Path, sandbox: Sandbox, *, online: bool) -> Iterator[str]:
    """Gives the failures. Many scripts fetch what only a test runner needs, so offline a failure is not the end."""
    prefix = Path(shutil.which("node") or "node").resolve().parents[1]
    headers = prefix / "include" / "node"
    env = {"npm_config_update_notifier": "false", "JOBS": "max", **(network_settings() if online else {})}
    # Not in `env`, or the whole prefix would be mounted. With it, node-gyp need not download the headers.
    nodedir = [f"npm_config_nodedir={prefix}"] if headers.is_dir() else []
    for package in [each for modules in modules_in(folder) for each in _packages_in(folder / modules)]:
        try:
            for command in _install_commands(package):
                argv = ["env", f"--chdir={package.relative_to(folder)}", *nodedir, *command]
                run_confined(sandbox, argv, folder, env, network=online, read_only=[headers])
        except UsageError as error:
            if online or isinstance(error, InstallCutShort):  # it may work the next time, so it must not be cached
                raise
            said = str(error).partition("\n")[2]
            yield f"The install script of {package.name} failed, so that package may not work.\n{said}"


def _keep_only_packages(folder: Path) -> None:
    """Other tasks share this folder and their agents can read it, so one task's seed must not show another's answer."""
    kept = modules_in(folder)
    ways = {parent for each in kept for parent in each.parents}
    for path, status in list(walk(folder, (), stop_at=lambda path: path not in ways)):
        if path not in ways and path not in kept:
            remove = shutil.rmtree if stat.S_ISDIR(status.st_mode) else os.unlink
            remove(folder / path)
