"""Finding a harness by its name or its file."""

import re
from collections.abc import Callable
from pathlib import Path

from pydantic import BaseModel

from codesign import bundled, plugins
from codesign.errors import UsageError, suggest
from codesign.harness.command import CommandHarness
from codesign.harness.protocol import Harness
from codesign.sandbox.box import Sandbox


def harness_names() -> list[str]:
    return sorted([*plugins.names("harnesses"), *(path.stem for path in bundled.HARNESSES.glob("*.toml"))])


def load_harness(given: str) -> Harness:
    """By name or path, with @VERSION after it for another release of an outside tool."""
    name, version = (
        given.rsplit("@", 1) if re.search(r"@[^/]*$", given) and not given.endswith(".toml") else (given, None)
    )
    if name.endswith(".toml") or "/" in name:
        return CommandHarness.read(Path(name), version)
    if name not in harness_names():
        raise UsageError(f"'{name}' is not among the harnesses. {suggest(name, harness_names())}")
    if name not in plugins.names("harnesses"):
        return CommandHarness.read(bundled.HARNESSES / f"{name}.toml", version)
    if version:
        raise UsageError(f"'{name}' has no other versions to choose from.")
    harness: Harness = plugins.load("harnesses", name)
    return harness


def install_harness(given: str, sandbox: Sandbox, announce: Callable[[str], None]) -> Harness:
    harness = load_harness(given)
    if isinstance(harness, CommandHarness) and harness.installation:
        sandbox.require()
        harness.installation.install(sandbox, announce)
    harness.check([])
    return harness


class Listing(BaseModel):
    name: str
    installed: bool
    version: str | None


def describe_harnesses() -> list[Listing]:
    return [_describe(load_harness(name)) for name in harness_names()]


def _describe(harness: Harness) -> Listing:
    try:
        harness.check([])
    except UsageError:
        return Listing(name=harness.name, installed=False, version=harness.version)
    return Listing(name=harness.name, installed=True, version=harness.version)
