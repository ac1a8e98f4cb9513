"""`calibrate`."""

from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from codesign.cli.options import (
    AsJson,
    Jobs,
    JudgeCost,
    JudgeSteps,
    JudgeUrl,
    JudgeVotes,
    Prices,
    RecheckModel,
    SandboxChoice,
    SuiteFolder,
    TaskGlobs,
    Transcriber,
    Variant,
)
from codesign.cli.text import announce, printable

if TYPE_CHECKING:
    from codesign.audit.calibration import Calibration

app = typer.Typer()


@app.command()
def calibrate(
    judge_model: Annotated[str, typer.Option(metavar="M", help="The model to try as judge and refuter.")],
    task: TaskGlobs = None,
    suite: SuiteFolder = None,
    variant: Variant = 0,
    sample: Annotated[int, typer.Option(min=1, metavar="N", help="At most this many requirements.")] = 30,
    repeats: Annotated[int, typer.Option(min=1, max=10, metavar="K", help="Times to judge each.")] = 2,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="A new folder for the evidence.")] = None,
    jobs: Jobs = 2,
    transcriber: Transcriber = None,
    judge_base_url: JudgeUrl = None,
    recheck_model: RecheckModel = None,
    judge_votes: JudgeVotes = 1,
    judge_max_steps: JudgeSteps = 40,
    judge_max_cost: JudgeCost = None,
    prices: Prices = None,
    sandbox: SandboxChoice = "bubblewrap",
    as_json: AsJson = False,
) -> None:
    """Measure a judge model on solutions whose right verdicts are known, with the checks hidden."""
    from codesign.audit import calibrate as calibrating
    from codesign.grades.model_options import JudgeOptions
    from codesign.run.agents import read_prices
    from codesign.suite.suite import load_suite

    loaded = load_suite(suite)
    items = calibrating.choose_items(loaded.select(task or ()), variant, sample)
    out = out or Path("runs", datetime.now().strftime("calibration-%Y%m%d-%H%M%S"))
    judging = JudgeOptions(
        judge_model,
        judge_base_url,
        recheck_model,
        judge_votes,
        judge_max_steps,
        judge_max_cost,
        transcriber,
        judge_base_url,
        prices=read_prices(prices),
    )
    calibration = calibrating.calibrate(loaded, items, repeats, judging, out, sandbox, jobs, announce)
    if as_json:
        print(calibration.model_dump_json(indent=1))
    else:
        _print(calibration, out)
    if calibration.errors:
        raise typer.Exit(1)


def _print(calibration: "Calibration", out: Path) -> None:
    from codesign.cli.tables import print_table
    from codesign.reports.exports import dollars, percent

    rates = {
        "false passes": calibration.false_passes,
        "false fails": calibration.false_fails,
        "fakes caught": calibration.fakes_caught,
        "same verdict on every repeat": calibration.repeatability,
    }
    rows = [
        [
            name,
            f"{rate.count} of {rate.n}",
            percent(rate.share),
            f"{percent(rate.low)} to {percent(rate.high)}" if rate.n else "-",
        ]
        for name, rate in rates.items()
    ]
    print_table([calibration.settings.model, "requirements", "rate", "95% interval"], rows, numbers_from=1)
    lines = [
        f"{each.task} {each.solution} {each.requirement}: should {each.truth}, got {result.verdict}. "
        + result.explanation
        for each in calibration.items
        for result in each.results
        if result.verdict == "error" or (result.verdict == "pass") != (each.truth == "pass")
    ]
    usage, unit_cost = calibration.usage, dollars(calibration.cost_per_requirement_usd)
    if calibration.errors:
        lines.append(f"{calibration.errors} judgings ended in error, and are left out of the rates.")
    lines.append(f"{usage.calls} calls, {usage.tokens.prompt:,} tokens in and {usage.tokens.output:,} out.")
    if usage.unmetered_calls:
        lines.append(f"{usage.unmetered_calls} of them came with no token count.")
    lines.append(f"Cost: {dollars(usage.cost_usd)}; for one requirement: {unit_cost}.")
    print(printable("\n".join([*lines, f"Evidence: {out}"])))
