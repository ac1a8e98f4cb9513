"""`eval`, `rejudge`, `harnesses` and `doctor`."""

import json
import math
from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from codesign.cli.options import (
    AsJson,
    Jobs,
    JudgeCost,
    JudgeModel,
    JudgeSteps,
    JudgeUrl,
    JudgeVotes,
    RecheckModel,
    SandboxChoice,
    SuiteFolder,
    TaskGlobs,
    Transcriber,
)
from codesign.cli.reporting import finish_with_report
from codesign.cli.text import announce, printable
from codesign.errors import UsageError

app = typer.Typer()


@app.command("eval")
def evaluate(
    harness: Annotated[list[str], typer.Option(metavar="H", help="A harness's name or TOML file; repeatable.")],
    model: Annotated[list[str] | None, typer.Option(metavar="M", help="Repeatable: every pair is run.")] = None,
    task: TaskGlobs = None,
    suite: SuiteFolder = None,
    out: Annotated[
        Path | None, typer.Option(metavar="RUN", help="The run's folder. An existing run is resumed.")
    ] = None,
    jobs: Jobs = 2,
    attempts: Annotated[int, typer.Option(min=1, max=1000, metavar="K", help="Trials of each pair on each task.")] = 1,
    variant: Annotated[str, typer.Option(metavar="N", help="A number, or 'random' for a private one.")] = "0",
    base_url: Annotated[str | None, typer.Option(metavar="URL", help="An OpenAI-compatible server.")] = None,
    timeout: Annotated[float, typer.Option(min=0.1, metavar="SECONDS", help="For each trial's agent.")] = 1800,
    max_steps: Annotated[int, typer.Option(min=1, metavar="N", help="Model calls for each trial.")] = 200,
    max_cost: Annotated[float | None, typer.Option(min=0, metavar="USD", help="For each trial.")] = None,
    transcriber: Transcriber = None,
    judge_model: JudgeModel = None,
    judge_base_url: JudgeUrl = None,
    recheck_model: RecheckModel = None,
    judge_votes: JudgeVotes = 1,
    judge_max_steps: JudgeSteps = 40,
    judge_max_cost: JudgeCost = None,
    sandbox: SandboxChoice = "bubblewrap",
    network: Annotated[bool, typer.Option("--network", help="Let the agent reach the network.")] = False,
    as_json: AsJson = False,
) -> None:
    """Run agents on tasks, judge their work, and report per pair."""
    from codesign.cli.progress import LiveProgress
    from codesign.judging.model_options import JudgeOptions
    from codesign.results.record import Limits
    from codesign.run import evaluate as evaluating

    if variant != "random" and not variant.isdecimal():
        raise UsageError(f"--variant takes a whole number or 'random', not '{variant}'.")
    if not math.isfinite(timeout + (max_cost or 0)):
        raise UsageError("--timeout and --max-cost take finite numbers.")
    options = evaluating.EvalOptions(
        harnesses=harness,
        out=out or Path("runs", datetime.now().strftime("%Y%m%d-%H%M%S")),
        models=model or (),
        tasks=task or (),
        suite=suite,
        jobs=jobs,
        attempts=attempts,
        variant="random" if variant == "random" else int(variant),
        base_url=base_url,
        transcriber=transcriber,
        limits=Limits(timeout_sec=timeout, max_steps=max_steps, max_cost_usd=max_cost),
        sandbox=sandbox,
        network=network,
        judging=JudgeOptions(
            judge_model,
            judge_base_url or base_url,
            recheck_model,
            judge_votes,
            judge_max_steps,
            judge_max_cost,
            transcriber,
            base_url,
        ),
    )
    try:
        with LiveProgress() as progress:
            run = evaluating.evaluate(options, progress)
    except KeyboardInterrupt:
        announce(f"Stopped. To resume, run the same command with --out {options.out}")
        raise
    finish_with_report([run], as_json=as_json)


@app.command()
def rejudge(
    run: Annotated[Path, typer.Argument(metavar="RUN")],
    suite: SuiteFolder = None,
    jobs: Jobs = 2,
    fresh_draw: Annotated[
        bool, typer.Option("--fresh-draw", help="Recheck on new inputs, not the recorded ones.")
    ] = False,
    transcriber: Transcriber = None,
    judge_model: JudgeModel = None,
    judge_base_url: JudgeUrl = None,
    recheck_model: RecheckModel = None,
    judge_votes: JudgeVotes = 1,
    judge_max_steps: JudgeSteps = 40,
    judge_max_cost: JudgeCost = None,
    sandbox: SandboxChoice = "bubblewrap",
    as_json: AsJson = False,
) -> None:
    """Judge a run's submissions again, without running any agent."""
    from codesign.cli.progress import LiveProgress
    from codesign.judging.model_options import JudgeOptions
    from codesign.results.folder import RunFolder
    from codesign.run import rejudge as rejudging

    folder = RunFolder.open(run)
    judging = JudgeOptions(
        judge_model,
        judge_base_url,
        recheck_model,
        judge_votes,
        judge_max_steps,
        judge_max_cost,
        transcriber,
        judge_base_url,
    )
    with LiveProgress() as progress:
        rejudging.rejudge(
            folder,
            progress,
            suite_folder=suite,
            sandbox_kind=sandbox,
            jobs=jobs,
            fresh_draw=fresh_draw,
            judging=judging,
        )
    finish_with_report([folder], as_json=as_json)


@app.command()
def harnesses(as_json: AsJson = False) -> None:
    """List the harnesses that --harness knows by name."""
    from codesign.cli.tables import print_table
    from codesign.harness.registry import describe_harnesses

    listed = describe_harnesses()
    if as_json:
        print(json.dumps([each.model_dump() for each in listed], indent=1))
    else:
        rows = [[each.name, "yes" if each.installed else "no", each.version or ""] for each in listed]
        print_table(["harness", "installed", "version"], rows)


@app.command()
def doctor() -> None:
    """Name what is missing on this machine, with the mend."""
    from codesign.run.doctor import examine

    findings = examine()
    for each in findings:
        state = "ok" if each.ok else "MISSING" if each.required else "optional"
        print(printable(f"{state:9}{each.name:9}{each.detail}"))
    if any(each.required and not each.ok for each in findings):
        raise typer.Exit(2)
