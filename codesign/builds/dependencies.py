"""An app's packages: installed once outside any trial, cached by digest, and mounted read-only."""

import os
import shutil
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from codesign.builds.spec import Install
from codesign.digests import digest
from codesign.errors import UsageError
from codesign.folders.cache import cache_folder, fill_once, run_installer
from codesign.sandbox.mounts import BASE_PYTHON

NPM_FILES = ("package.json", "package-lock.json")


@dataclass(frozen=True)
class Dependencies:
    venv: Path | None = None
    node_modules: Path | None = None

    @property
    def folders(self) -> list[Path]:
        return [folder for folder in (self.venv, self.node_modules) if folder]

    @property
    def programs(self) -> list[Path]:
        return [root / name for root, name in ((self.venv, "bin"), (self.node_modules, ".bin")) if root]

    def link_into(self, tree: Path) -> None:
        """Links each package, not the folder: build tools keep their caches in node_modules."""
        if self.node_modules:
            _link_what_is_missing(self.node_modules, tree / "node_modules")


def _link_what_is_missing(packages: Path, target: Path) -> None:
    target.mkdir(exist_ok=True)
    for package in packages.iterdir():
        if not os.path.lexists(own := target / package.name):
            own.symlink_to(package)
        elif package.name.startswith("@"):
            _link_what_is_missing(package, own)


def install_dependencies(install: Install, seed: Path, announce: Callable[[str], None]) -> Dependencies:
    venv = node_modules = None
    if install.python or install.pip:
        listed = [seed / install.python] if install.python else []
        if listed and not listed[0].is_file():
            raise UsageError(f"{listed[0]} is missing; 'install.python' in app.toml names it.")
        wanted = [*(f"--requirement={each}" for each in listed), *install.pip]

        def install_python(folder: Path) -> None:
            announce(f"Installing the packages of {listed[0] if listed else seed} into {folder}")
            run_installer([str(BASE_PYTHON), "-m", "venv", str(folder)], seed)
            run_installer([str(folder / "bin" / "python"), "-m", "pip", "install", *wanted], seed)

        venv = _cached(f"python-{digest(*listed, *install.pip, str(BASE_PYTHON), sys.version)}", install_python)
    if install.npm:
        if not (shutil.which("node") and shutil.which("npm")):
            raise UsageError(f"{seed} needs Node.js and npm, which are not on PATH. Install Node.js 20 or later.")
        manifests = [seed / name for name in NPM_FILES if (seed / name).is_file()]

        def install_npm(folder: Path) -> None:
            announce(f"Installing the packages of {seed / 'package.json'} into {folder}")
            for manifest in manifests:
                shutil.copyfile(manifest, folder / manifest.name)
            # Install scripts would run a package's code outside the sandbox.
            verb = "ci" if len(manifests) == len(NPM_FILES) else "install"
            run_installer(["npm", verb, "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"], folder)
            (folder / "node_modules").mkdir(exist_ok=True)

        node_modules = _cached(f"npm-{digest(*manifests)}", install_npm) / "node_modules"
    return Dependencies(venv, node_modules)


def _cached(name: str, install: Callable[[Path], None]) -> Path:
    return fill_once(cache_folder() / "dependencies" / name, install)
