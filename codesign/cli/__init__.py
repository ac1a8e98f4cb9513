"""The command line: arguments and printing only. Commands import their work late, so that --help is quick."""

import io
import signal
import sys

import typer

from codesign.cli import auditing, calibrating, evaluating, harnesses, reporting, starting, tasks, viewing
from codesign.cli.text import printable
from codesign.errors import UsageError

app = typer.Typer(
    help="Which coding agent really finishes changes to existing web apps?",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for commands in (evaluating, reporting, viewing, tasks, starting, auditing, calibrating):
    app.add_typer(commands.app)
app.add_typer(tasks.tasks_app, name="tasks")
app.add_typer(starting.task_app, name="task")
app.add_typer(harnesses.app, name="harnesses")


def main() -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # unwind, as on Ctrl-C
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # as standard error is
    try:
        app(prog_name="codesign")
    except (UsageError, OSError) as error:
        print(f"codesign: {printable(str(error))}", file=sys.stderr)
        sys.exit(2)
