"""Installing what a team's Playwright Test specs run with."""

import json
from pathlib import Path

from codesign.digests import digest
from codesign.errors import Announce
from codesign.files import write_atomically
from codesign.folders.cache import cache_folder, fill_once
from codesign.installs.dependencies import Dependencies, install_dependencies
from codesign.installs.spec import Install
from codesign.sandbox.box import Sandbox

SPEC_RUNNER = {"@playwright/test": "1.66.1"}


def install_spec_runner(specs: Path, sandbox: Sandbox, announce: Announce) -> Dependencies:
    """The packages of a folder of Playwright Test specs, or just the runner if it names none."""
    if not (specs / "package.json").is_file():
        manifest = json.dumps({"devDependencies": SPEC_RUNNER})
        specs = fill_once(
            cache_folder() / "dependencies" / f"runner-{digest(manifest)}",
            lambda folder: write_atomically(folder / "package.json", manifest),
        )
    return install_dependencies(Install(npm=True), specs, sandbox, announce)
