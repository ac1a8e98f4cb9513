"""An app's packages: installed once outside any trial, cached by digest, and mounted read-only."""

import os
from dataclasses import dataclass
from pathlib import Path

from codesign.errors import Announce
from codesign.installs.node import MODULES, install_node, manager_of, modules_in, node_manifests
from codesign.installs.python import install_python, interpreter_folders, python_manifests
from codesign.installs.spec import ExtraPackages, Install
from codesign.sandbox.box import Sandbox


@dataclass(frozen=True)
class Dependencies:
    folders: tuple[Path, ...] = ()  # to mount
    programs: tuple[Path, ...] = ()  # to put on PATH
    node_modules: tuple[tuple[Path, Path], ...] = ()  # each one's place in the source, and where it is installed

    def __add__(self, other: "Dependencies") -> "Dependencies":
        return Dependencies(
            self.folders + other.folders, self.programs + other.programs, self.node_modules + other.node_modules
        )

    def link_into(self, tree: Path) -> None:
        """Links each package, not the folder: build tools keep their caches in node_modules."""
        for place, installed in self.node_modules:
            if (folder := (tree / place).parent).is_dir() and folder.resolve() == tree.resolve() / place.parent:
                _link_what_is_missing(installed, tree / place)


def _link_what_is_missing(packages: Path, target: Path) -> None:
    if os.path.lexists(target) and (target.is_symlink() or not target.is_dir()):
        return
    target.mkdir(exist_ok=True)
    for package in packages.iterdir():
        if package.name.startswith("@"):
            _link_what_is_missing(package, target / package.name)
        elif not os.path.lexists(own := target / package.name):
            # A link is kept as it is written, so that one to a workspace leads to this tree's own code.
            own.symlink_to(package.readlink() if package.is_symlink() else package)


def manifests(install: Install, source: Path) -> list[Path]:
    """The files and folders that decide what is installed, relative to `source`."""
    node = [Path(folder, each) for folder in install.npm_folders for each in node_manifests(source / folder)]
    return [*python_manifests(install, source), *node]


def install_dependencies(
    install: Install, source: Path, sandbox: Sandbox, announce: Announce, extra: ExtraPackages | None = None
) -> Dependencies:
    found, extra = Dependencies(), extra or ExtraPackages()
    if install.python or install.pip or extra.pip:
        folder = install_python(install, extra.pip, source, sandbox, announce)
        found += Dependencies((folder, *interpreter_folders(folder)), (folder / "venv/bin",))
    for place in install.npm_folders:
        folder = install_node(source / place, extra.npm, sandbox, announce, online=install.online_scripts)
        modules = tuple((Path(place, each), folder / each) for each in modules_in(folder))
        found += Dependencies((folder,), (folder / MODULES / ".bin",), modules)
        if tool := manager_of(source / place).tool:
            found += Dependencies((tool,), (tool / "bin",))
    return found
