"""`report` and `export`."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from codesign.cli.options import AsJson
from codesign.cli.text import announce

if TYPE_CHECKING:
    from codesign.results.folder import RunFolder

app = typer.Typer()


@app.command()
def report(
    runs: Annotated[list[Path], typer.Argument(metavar="RUN...")],
    trials: Annotated[bool, typer.Option("--trials", help="Also show each requirement of each trial.")] = False,
    as_json: AsJson = False,
) -> None:
    """Show the scores of one or more runs, per pair."""
    from codesign.results.folder import RunFolder

    finish_with_report([RunFolder.open(run) for run in runs], as_json=as_json, with_trials=trials)


@app.command()
def export(
    run: Annotated[Path, typer.Argument(metavar="RUN")],
    export_format: Annotated[Literal["codesign-bench"], typer.Option("--format", help="What to write.")],
    out: Annotated[Path, typer.Option(metavar="PATH", help="A new folder.")],
) -> None:
    """Write a run in another tool's format."""
    from codesign.results.codesign_bench import export_run
    from codesign.results.folder import RunFolder

    exported = export_run(RunFolder.open(run), out)
    for each in exported:
        unscored = f"; unscored.json names the other {each.trials - each.scored}" if each.scored < each.trials else ""
        announce(f"{each.folder}: {each.scored} of {each.trials} scored{unscored}")
    if any(each.scored < each.trials for each in exported):
        raise typer.Exit(1)


def finish_with_report(runs: Sequence["RunFolder"], *, as_json: bool, with_trials: bool = False) -> None:
    from codesign.cli.tables import print_report, print_trial
    from codesign.results.report import build_report

    summary = build_report(runs)
    if as_json:
        print(summary.model_dump_json(indent=1))
    else:
        for trial in summary.trials if with_trials else []:
            print_trial(trial)
        print_report(summary, [run.path for run in runs])
    if summary.unreadable or any(trial.status == "error" for trial in summary.trials):
        raise typer.Exit(1)
