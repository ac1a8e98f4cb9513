"""An outside agent tool at one version, in a cache folder of its own."""

import re
import shutil
import subprocess
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Self

from pydantic import Field, model_validator

from codesign.errors import UsageError
from codesign.files import Config
from codesign.folders.cache import cache_folder, fill_once, is_filled, run_installer
from codesign.folders.scratch import scratch_folder
from codesign.sandbox.box import Command, Sandbox
from codesign.sandbox.mounts import BASE_PYTHON

VERSION = r"[0-9][A-Za-z0-9.+_-]*"


class Package(Config):
    """A harness file's `[install]`."""

    npm: Annotated[str, Field(pattern=r"^(@[\w.-]+/)?\w[\w.-]*$")] | None = None
    pypi: Annotated[str, Field(pattern=r"^\w[\w.-]*$")] | None = None
    node: int = 20  # the least major version
    python: Annotated[str, Field(pattern=r"^3\.\d+$")] | None = None  # where only one will do

    @model_validator(mode="after")
    def _names_one_package(self) -> Self:
        if bool(self.npm) == bool(self.pypi):
            raise ValueError("give one of 'npm' and 'pypi'")
        return self


@dataclass(frozen=True)
class Installation:
    package: Package
    version: str

    @property
    def folder(self) -> Path:
        name = re.sub(r"\W+", "-", str(self.package.npm or self.package.pypi)).strip("-")
        return cache_folder() / "harnesses" / f"{name}-{self.version}"

    @property
    def is_present(self) -> bool:
        return is_filled(self.folder)

    @property
    def programs(self) -> Path:
        return self.folder / ("node_modules/.bin" if self.package.npm else "venv/bin")

    @property
    def interpreter(self) -> Path:
        """Named outright, so that the agent's shell keeps the same Node and Python under every harness."""
        return (self.folder / "node").resolve() if self.package.npm else self.programs / "python"

    @property
    def folders(self) -> list[Path]:
        real = self.interpreter.resolve()
        return [self.folder, real.parent, real.parent.parent / "lib"]

    def install(self, sandbox: Sandbox, announce: Callable[[str], None]) -> None:
        def fill(folder: Path) -> None:
            announce(f"Installing {self.package.npm or self.package.pypi} {self.version} into {folder}")
            self._from_npm(sandbox) if self.package.npm else self._from_pypi()

        fill_once(self.folder, fill)

    def _from_npm(self, sandbox: Sandbox) -> None:
        least = self.package.node
        node = shutil.which("node")
        if not (node and int(_output(node, "--version").lstrip("v").partition(".")[0] or 0) >= least):
            node = str(self._from_conda_forge(f"nodejs={least}", f"Node.js {least} or later") / "node")
        (self.folder / "node").symlink_to(Path(node).resolve())
        if not (npm := shutil.which("npm", path=self.interpreter.parent) or shutil.which("npm")):
            raise UsageError(f"{self.package.npm} needs npm, which is not on PATH.")
        argv = [str(self.interpreter), str(Path(npm).resolve()), "--prefix", str(self.folder)]
        wanted = f"{self.package.npm}@{self.version}"
        run_installer(
            [*argv, "install", "--ignore-scripts", "--no-audit", "--no-fund", "--save-exact", wanted], self.folder
        )
        # Some put their program in place with an install script. That is the tool's own code, so it runs offline.
        with scratch_folder() as scratch:
            mounted = [*self.folders[1:], Path(npm).resolve().parents[1]]
            rebuild = [*argv, "rebuild", str(self.package.npm)]
            command = Command(
                rebuild, scratch, scratch, programs=mounted[:1], read_only=mounted, writable=[self.folder]
            )
            with sandbox.start(command) as process:
                if process.wait(600) != 0:
                    raise UsageError(f"The install script of {wanted} failed:\n{process.output[-1000:]}")

    def _from_pypi(self) -> None:
        wanted = self.package.python
        python = _find_python(wanted) if wanted else BASE_PYTHON
        python = python or self._from_conda_forge(f"python={wanted}", f"Python {wanted}") / "python"
        run_installer([str(python), "-m", "venv", str(self.programs.parent)], self.folder)
        run_installer(
            [str(self.interpreter), "-m", "pip", "install", f"{self.package.pypi}=={self.version}"], self.folder
        )

    def _from_conda_forge(self, package: str, name: str) -> Path:
        if not shutil.which("micromamba"):
            raise UsageError(f"{self.package.npm or self.package.pypi} needs {name}. Put that, or micromamba, on PATH.")
        prefix = self.folder / "runtime"
        channel = ["--override-channels", "--channel", "conda-forge"]
        run_installer(["micromamba", "create", "--yes", "--prefix", str(prefix), *channel, package], self.folder)
        return prefix / "bin"


def _find_python(version: str) -> Path | None:
    """Asks it where it really is, since a version manager's shim may lead anywhere, or nowhere."""
    found = shutil.which(f"python{version}")
    real = found and _output(found, "-c", "import sys; print(sys._base_executable)")
    return Path(real).resolve() if real else None


def _output(*argv: str) -> str:
    return subprocess.run(argv, capture_output=True, text=True).stdout.strip()
