"""`view` and `open`."""

import contextlib
import time
from pathlib import Path
from typing import Annotated

import typer

from codesign.cli.options import Runs, SandboxChoice, SuiteFolder
from codesign.cli.text import announce
from codesign.errors import UsageError

app = typer.Typer()

Port = Annotated[
    int, typer.Option(min=0, max=65535, metavar="N", help="On this machine only. 0 takes any that is free.")
]


@app.command()
def view(
    runs: Runs,
    port: Port = 0,
    reviewer: Annotated[str, typer.Option(metavar="NAME", help="Stored with each review that you make.")] = "",
) -> None:
    """Review the judged screenshots and compare pairs, in a browser."""
    from codesign.store.folder import RunFolder
    from codesign.viewer.server import viewer_server

    with viewer_server([RunFolder.open(run) for run in runs], port, reviewer[:200]) as server:
        print(f"http://127.0.0.1:{server.port}/", flush=True)
        announce("Open that in a browser. Ctrl-C stops the viewer.")
        server.serve_forever()


@app.command("open")
def open_submission(
    run: Annotated[Path, typer.Argument(metavar="RUN")],
    trial: Annotated[str, typer.Argument(metavar="TRIAL", help="Its folder's name, or a part that only it has.")],
    port: Port = 0,
    suite: SuiteFolder = None,
    sandbox: SandboxChoice = "bubblewrap",
) -> None:
    """Start a trial's submission in the sandbox, to click through it."""
    from codesign.manual.serving import opened
    from codesign.store.folder import RunFolder

    with (
        contextlib.suppress(KeyboardInterrupt),
        opened(RunFolder.open(run), trial, port, suite, sandbox, announce) as (address, server),
    ):
        print(address, flush=True)
        announce("Its pages are an agent's code, and run in your browser: use a private window. Ctrl-C stops it.")
        while not server.trouble:
            time.sleep(0.5)
        raise UsageError(server.trouble)
