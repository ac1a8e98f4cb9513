"""`report`, `compare` and `export`."""

import gc
import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from codesign.cli.options import AsJson, Runs
from codesign.cli.text import announce, printable
from codesign.errors import UsageError

if TYPE_CHECKING:
    from codesign.store.folder import RunFolder

app = typer.Typer()

Format = Literal["html", "csv", "markdown", "junit", "inspect", "codesign-bench"]


@app.command()
def report(
    runs: Runs,
    trials: Annotated[bool, typer.Option("--trials", help="Also show each requirement of each trial.")] = False,
    breakdowns: Annotated[bool, typer.Option("--breakdowns", help="Also show scores by track, app and so on.")] = False,
    as_json: AsJson = False,
) -> None:
    """Show the scores of one or more runs, per pair."""
    from codesign.store.folder import RunFolder

    finish_with_report([RunFolder.open(run) for run in runs], as_json=as_json, trials=trials, breakdowns=breakdowns)


@app.command()
def compare(
    runs: Runs,
    metric: Annotated[
        Literal["full_pass", "strict", "graded", "changes_met"], typer.Option(help="The score to compare.")
    ] = "full_pass",
    baseline: Annotated[str | None, typer.Option(metavar="H", help="Compare the others with this harness.")] = None,
    fail_on_regression: Annotated[
        bool,
        typer.Option("--fail-on-regression", help="Exit with 1 if a pair is worse than the baseline or first run."),
    ] = False,
    tolerance: Annotated[
        float, typer.Option(min=0, max=1, metavar="SHARE", help="A larger drop is a regression, even if not certain.")
    ] = 0.2,
    as_json: AsJson = False,
) -> None:
    """Say whether pairs really differ, and where."""
    from codesign.cli.comparison_tables import print_comparison
    from codesign.reports import comparison
    from codesign.reports.gaps import find_gaps
    from codesign.reports.pairs import into_pairs, load_trials
    from codesign.store.folder import RunFolder

    trials, unreadable = load_trials(folders := [RunFolder.open(run) for run in runs])
    gaps = find_gaps(folders, unreadable)
    if len(pairs := into_pairs(trials, gaps, repeats_apart=True)) < 2:
        raise UsageError("There is only one pair here. Give another run, or run more harnesses or models.")
    matches = comparison.against_baseline(pairs, baseline) if baseline or fail_on_regression else None
    compared = comparison.compare(pairs, metric, matches)
    compared.notes[:0] = [each.text for each in gaps]
    print(compared.model_dump_json(indent=1)) if as_json else print_comparison(compared)
    if fail_on_regression:
        if not compared.differences:
            raise UsageError("The pairs share no scored task and variant, so a regression could not be seen.")
        worse = [each for each in compared.differences if each.difference < (0 if each.distinguishable else -tolerance)]
        for each in worse:
            announce(f"Regression: {each.b} is {-each.difference:.1%} below {each.a}.")
        if worse:
            raise typer.Exit(1)
    if gaps or not all(each.scores for each in trials):
        raise typer.Exit(1)


@app.command()
def export(
    run: Annotated[Path, typer.Argument(metavar="RUN")],
    export_format: Annotated[Format, typer.Option("--format", help="What to write.")],
    out: Annotated[
        Path, typer.Option(metavar="PATH", help="A file; for html, inspect and codesign-bench, a new folder.")
    ],
) -> None:
    """Write a run in another format."""
    from codesign.files import write_atomically
    from codesign.reports import exports
    from codesign.reports.report import build_report
    from codesign.store.folder import RunFolder

    folder = RunFolder.open(run)
    summary = build_report([folder])
    if export_format == "codesign-bench":
        _export_for_codesign_bench(folder, out)
    elif export_format == "html":
        from codesign.viewer.site import export_site

        export_site([folder], out)
    elif export_format == "inspect":
        from codesign.interchange.inspect import export_logs

        export_logs(folder, out)
    elif out.is_dir():
        raise UsageError(f"{out} is a folder. Give --out the name of a file.")
    else:
        write = {"csv": exports.as_csv, "markdown": exports.as_markdown, "junit": exports.as_junit}[export_format]
        write_atomically(out, write(summary))
    scored, trials = sum(pair.scored for pair in summary.pairs), len(summary.trials) + len(summary.unreadable)
    announce(f"{out / 'index.html' if export_format == 'html' else out}: {scored} of {trials} scored")
    for gap in summary.gaps:
        announce(gap.text)
    if scored < trials or any(each.kind != "shards" for each in summary.gaps):  # an export is of one shard
        raise typer.Exit(1)


def _export_for_codesign_bench(run: "RunFolder", out: Path) -> None:
    from codesign.interchange.codesign_bench import export_run

    exported = export_run(run, out)
    for each in exported:
        unscored = f"; unscored.json names the other {each.trials - each.scored}" if each.scored < each.trials else ""
        announce(f"{each.folder}: {each.scored} of {each.trials} scored{unscored}")


def finish_with_report(
    runs: Sequence["RunFolder"],
    *,
    as_json: bool,
    trials: bool = False,
    breakdowns: bool = False,
    may_lack_shards: bool = False,
) -> None:
    from codesign.cli.report_tables import print_breakdowns, print_report
    from codesign.cli.tables import print_trial
    from codesign.reports.report import build_report

    gc.disable()  # the command ends here, and the collector would walk every record many times
    summary = build_report(runs)
    next_step = f"To see the evidence: {shlex.join(['codesign', 'view', *(str(run.path) for run in runs)])}"
    if as_json:
        print(summary.model_dump_json(indent=1))
        announce(next_step)
    else:
        for trial in summary.trials if trials else []:
            print_trial(trial)
        if breakdowns:
            print_breakdowns(summary)
        print_report(summary)
        print(printable(next_step))
    gaps = [each for each in summary.gaps if not (may_lack_shards and each.kind == "shards")]
    if gaps or any(trial.status == "error" for trial in summary.trials):
        raise typer.Exit(1)
