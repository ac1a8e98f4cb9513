"""The package managers, at pinned versions, and running other people's install code in a sandbox."""

import ast
import os
import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from codesign.digests import digest
from codesign.errors import UsageError
from codesign.folders.cache import cache_folder, fill_once, installer_error, run_installer
from codesign.folders.scratch import scratch_folder
from codesign.sandbox.box import Command, Sandbox
from codesign.sandbox.mounts import BASE_PYTHON
from codesign.sandbox.process import ResourceLimits

PYTHON = f"{BASE_PYTHON} {sys.version}"  # a virtual environment works with no other
INSTALL_TIMEOUT_SEC = 1800
INSTALL_LIMITS = ResourceLimits(memory_mib=8192, file_mib=4096, disk_mib=20_000, files=1_000_000)
_NETWORK_SETTINGS = re.compile(
    r"(https?|all|no)_proxy|SSL_CERT_(FILE|DIR)|(REQUESTS|CURL)_CA_BUNDLE|NODE_EXTRA_CA_CERTS", re.IGNORECASE
)
_INDEX_SETTINGS = re.compile(r"UV_\w*(INDEX|TLS|CERTS)\w*|POETRY_(HTTP_BASIC|REPOSITORIES)_\w+")
_SECTIONS = ("global", "install", ":env:")  # the last holds
_PIP_SETTINGS = re.compile(
    r"(global|install|:env:)\.((?:extra-)?index-url|no-index|find-links|trusted-host|(?:client-)?cert|proxy)=(.*)"
)


class InstallCutShort(UsageError):
    """By a limit on its time, memory or disk."""


def dependencies_folder(kind: str, *parts: Path | str) -> Path:
    return cache_folder() / "dependencies" / f"{kind}-{digest(*parts)}"


def python_tool(*packages: str) -> Path:
    """A virtual environment with pip and these."""

    def install(folder: Path) -> None:
        run_installer([str(BASE_PYTHON), "-m", "venv", str(folder)], folder)
        if packages:
            run_installer([str(folder / "bin/pip"), "install", "--only-binary=:all:", *packages], folder)

    return fill_once(dependencies_folder("tool", *packages, PYTHON), install)


def require_node(what: object) -> None:
    if not (shutil.which("node") and shutil.which("npm")):
        raise UsageError(f"{what} needs Node.js and npm, which are not on PATH. Install Node.js 20 or later.")


def node_tool(package: str) -> Path:
    """A folder whose `bin` holds this package's programs."""

    def install(folder: Path) -> None:
        run_installer(["npm", "install", "--global", f"--prefix={folder}", "--ignore-scripts", package], folder)

    return fill_once(dependencies_folder("tool", package), install)


def network_settings() -> dict[str, str]:
    return {name: value for name, value in os.environ.items() if _NETWORK_SETTINGS.fullmatch(name)}


def index_settings() -> dict[str, str]:
    """Where this user's Python packages come from, as variables."""
    listed = subprocess.run([python_tool() / "bin/pip", "config", "list"], capture_output=True, text=True).stdout
    found = sorted(
        filter(None, map(_PIP_SETTINGS.fullmatch, listed.splitlines())), key=lambda it: _SECTIONS.index(it[1])
    )
    pip = {f"PIP_{each[2].upper().replace('-', '_')}": " ".join(ast.literal_eval(each[3]).split()) for each in found}
    return network_settings() | pip | {name: os.environ[name] for name in filter(_INDEX_SETTINGS.fullmatch, os.environ)}


def run_confined(
    sandbox: Sandbox,
    argv: Sequence[str],
    folder: Path,
    env: Mapping[str, str],
    *,
    network: bool,
    read_only: Sequence[Path] = (),
    writable: Sequence[Path] = (),
) -> None:
    """The files and folders that `env` names can be read. Raises UsageError."""
    named = [Path(word.removeprefix("file://")) for value in env.values() for word in value.split()]
    # The pages of an index on disk link to the archives in a folder beside it.
    named += [each.with_name(name) for each in named if each.name == "simple" for name in ("files", "packages")]
    read_only = [*read_only, *(each for each in named if each.is_absolute() and each not in writable)]
    with scratch_folder() as scratch:
        command = Command(argv, folder, scratch, env, read_only=read_only, writable=writable, network=network)
        with replace(sandbox, limits=INSTALL_LIMITS).start(command) as process:
            status = process.wait_fairly(INSTALL_TIMEOUT_SEC)
    if status is None or process.exceeded:
        what = process.exceeded or f"took more than {INSTALL_TIMEOUT_SEC} s"
        raise InstallCutShort(f"The packages could not be installed:\n`{shlex.join(argv)}` {what}.")
    if status != 0:
        raise installer_error(shlex.join(argv), process.output)
