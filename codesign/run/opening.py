"""`open`: a submission, running in its sandbox, for a person to click through."""

import socket
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from codesign.errors import UsageError
from codesign.judging.workshop import Announce
from codesign.results.folder import RunFolder
from codesign.run.rejudge import suite_of
from codesign.sandbox import launcher
from codesign.sandbox.box import Sandbox, SandboxKind
from codesign.sandbox.server import AppFailure, AppServer, build_app


def find_trial(run: RunFolder, given: str) -> str:
    """By its folder's name or path, or any part of the name that only it has."""
    names, wanted = run.trial_names(), Path(given).name if Path(given).is_dir() else given.replace("/", "-")
    found = [name for name in names if name == wanted] or [name for name in names if wanted in name]
    if len(found) != 1:
        count = f"{len(found)} trials match" if found else "No trial matches"
        raise UsageError("\n  ".join([f"{count} '{given}'. Name one, such as:", *(found or names)[:8]]))
    return found[0]


@contextmanager
def opened(
    run: RunFolder, trial: str, port: int, suite_folder: Path | None, sandbox_kind: SandboxKind, announce: Announce
) -> Iterator[tuple[str, AppServer]]:
    """Gives its address. It runs on a copy, so nothing entered in it changes the run."""
    record = run.read_record(name := find_trial(run, trial))
    if not (record and (submission := run.trial(record).submission).is_dir()):
        raise UsageError(f"{name} has no submission.")
    suite = suite_of(run, suite_folder)
    app, sandbox = suite.task(record.task).app, Sandbox(sandbox_kind, (*suite.secrets, run.path))
    sandbox.require()
    dependencies = app.install(announce)
    try:
        with (
            socket.create_server(("127.0.0.1", port)) as listener,
            build_app(submission, app.spec, dependencies, sandbox, lambda _: None) as built,
            built.serve() as server,
        ):
            launcher.serve(listener, lambda _: launcher.dial_path(str(server.socket)))
            yield f"http://localhost:{listener.getsockname()[1]}", server
    except AppFailure as failure:
        raise UsageError(f"The submission does not run. {failure}") from failure
