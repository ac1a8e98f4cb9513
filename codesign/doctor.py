"""`doctor`: tries each thing that a run needs, for real."""

import shutil
from collections.abc import Callable
from dataclasses import dataclass

from codesign.browser.chromium import Chromium
from codesign.browser.executable import SETTING, find_chromium
from codesign.browser.failures import BrowserError
from codesign.errors import UsageError
from codesign.folders.git import require_git
from codesign.media import whisper
from codesign.sandbox.box import Sandbox
from codesign.services.servers import find_postgres, find_redis


@dataclass(frozen=True)
class Finding:
    name: str
    ok: bool
    required: bool
    detail: str  # what was found, or the fix


def examine() -> list[Finding]:
    sandbox = _try("sandbox", _sandbox)
    return [
        _try("git", require_git),
        sandbox,
        _try("browser", lambda: _browser(Sandbox("bubblewrap" if sandbox.ok else "none"))),
        _try("node", _node, required=False),
        _try("postgres", lambda: str(find_postgres() / "postgres"), required=False),
        _try("redis", lambda: str(find_redis() / "redis-server"), required=False),
        _try("whisper", _whisper, required=False),
    ]


def _try(name: str, probe: Callable[[], str], *, required: bool = True) -> Finding:
    try:
        return Finding(name, True, required, probe())
    except UsageError as error:
        return Finding(name, False, required, str(error))


def _sandbox() -> str:
    Sandbox().require()
    return str(shutil.which("bwrap"))


def _browser(sandbox: Sandbox) -> str:
    try:
        with Chromium(sandbox) as chromium:
            return f"Chromium {chromium.version} at {find_chromium()}"
    except BrowserError as error:
        fix = f"Install its libraries (playwright install-deps chromium), or name another in {SETTING}."
        raise UsageError(f"{error} {fix}") from error


def _node() -> str:
    if (node := shutil.which("node")) and shutil.which("npm"):
        return node
    raise UsageError("Only apps built with npm need it. Install Node.js 20 or later.")


def _whisper() -> str:
    if whisper.is_installed():
        return whisper.LocalWhisper().name
    raise UsageError("Only a model's run on audio tasks needs it: pip install '.[whisper]', or use --transcriber.")
