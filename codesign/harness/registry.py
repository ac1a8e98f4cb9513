"""Finding a harness by its name or its file."""

from pathlib import Path

from pydantic import BaseModel

from codesign import plugins
from codesign.errors import UsageError
from codesign.harness.command import CommandHarness
from codesign.harness.protocol import Harness


def load_harness(name: str) -> Harness:
    if name.endswith(".toml") or "/" in name:
        return CommandHarness.read(Path(name))
    harness: Harness = plugins.load("harnesses", name)
    return harness


class Listing(BaseModel):
    name: str
    installed: bool
    version: str | None


def describe_harnesses() -> list[Listing]:
    return [_describe(load_harness(name)) for name in plugins.names("harnesses")]


def _describe(harness: Harness) -> Listing:
    try:
        harness.check([])
    except UsageError:
        return Listing(name=harness.name, installed=False, version=None)
    return Listing(name=harness.name, installed=True, version=harness.version)
