"""Tables for the terminal."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from codesign.cli.text import pair_name, printable

if TYPE_CHECKING:
    from codesign.gateway.usage import Tokens
    from codesign.results.judgement import RequirementResult
    from codesign.results.report import PairSummary, Report, TrialSummary
    from codesign.run.plan import Plan

MAX_LISTED = 20


def print_table(headings: Sequence[str], rows: Sequence[Sequence[str]], *, numbers_from: int = 99) -> None:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True, show_edge=False)
    for index, heading in enumerate(headings):
        is_number = index >= numbers_from
        table.add_column(heading, justify="right" if is_number else "left", overflow="fold", no_wrap=is_number)
    for row in rows:
        table.add_row(*(Text(printable(cell)) for cell in row))
    console = Console()
    if not console.is_terminal:
        console.width = 200
    console.print(table)
    print()


def percent(share: float | None) -> str:
    return "-" if share is None else f"{share:.1%}"


def _duration(seconds: float) -> str:
    return f"{seconds:.0f}s" if seconds < 600 else f"{seconds / 60:.0f}m"


def _label(pair: "PairSummary") -> str:
    marks = f" ({'; '.join(pair.marks)})" if pair.marks else ""
    return f"{pair_name(pair.harness, pair.model)}{marks}"


def _score_row(pair: "PairSummary") -> list[str]:
    shares = (pair.full_pass, pair.strict, pair.graded, pair.changes_met, pair.regressions, pair.first_strict)
    scored = f"{pair.scored} of {pair.trials}"
    return [str(pair.rank or "-"), _label(pair), scored, *map(percent, shares), str(pair.lowered)]


def dollars(cost_usd: float | None) -> str:
    return "unknown" if cost_usd is None else f"${cost_usd:,.{4 if 0 < cost_usd < 1 else 2}f}"


def _usage_rows(pair: "PairSummary") -> list[list[str]]:
    def row(label: str, tokens: "Tokens", cost_usd: float | None, *times: str) -> list[str]:
        return [label, *(f"{count:,}" for _, count in tokens), dollars(cost_usd), *times]

    agent = row(_label(pair), pair.tokens, pair.cost_usd, _duration(pair.agent_sec), _duration(pair.judge_sec))
    judge = row("  its judge model", pair.judge_usage.tokens, pair.judge_usage.cost_usd)
    return [agent, judge] if pair.judge_usage.calls else [agent]


def _activity_row(pair: "PairSummary") -> list[str]:
    activity, used = pair.activity, sum(pair.activity.tool_calls.values())
    mix = ", ".join(f"{name} {count / used:.0%}" for name, count in list(activity.tool_calls.items())[:3])
    shares = map(percent, (activity.ran_the_app, pair.cache_hit_rate, pair.cache_read_cost_share))
    each_solved = dollars(pair.cost_per_solved_usd) if pair.full_pass else "-"
    return [_label(pair), mix or "-", f"{activity.steps:.1f}", str(activity.tools_offered), *shares, each_solved]


def _print_appeals(report: "Report") -> None:
    won = [
        [pair_name(trial.harness, trial.model), trial.task, each.id]
        for trial in report.trials
        for each in trial.requirements
        if each.appeal == "won"
    ]
    if won:
        print_table(["won on appeal", "task", "check to mend"], won[:MAX_LISTED])
        rows = [
            [
                _label(pair),
                str(pair.appeals_won),
                *map(percent, (bare.full_pass, bare.strict, bare.graded, bare.changes_met)),
            ]
            for pair in report.pairs
            for bare in [pair.without_appeals]
        ]
        print_table(
            ["without appeals", "appeals won", "full pass", "strict", "graded", "changes met"], rows, numbers_from=1
        )


def print_report(report: "Report", runs: Sequence[Path]) -> None:
    lowered = [
        [pair_name(trial.harness, trial.model), trial.task, each.id, each.reason or ""]
        for trial in report.trials
        for each in trial.requirements
        if each.is_lowered
    ]
    print()
    if 0 < len(lowered) <= MAX_LISTED:
        print_table(["lowered by\nthe recheck", "task", "requirement", "reason"], lowered)
    _print_appeals(report)
    usage = [
        "pair",
        "input\ntokens",
        "cache\nread",
        "cache\nwrite",
        "output\ntokens",
        "cost",
        "agent\ntime",
        "judge\ntime",
    ]
    print_table(usage, [row for pair in report.pairs for row in _usage_rows(pair)], numbers_from=1)
    if working := [pair for pair in report.pairs if pair.model_calls]:
        activity = [
            "steps",
            "tools\noffered",
            "ran\nthe app",
            "cache\nhits",
            "cost on\ncache reads",
            "cost per\nsolved",
        ]
        print_table(["pair", "tools most used", *activity], [_activity_row(pair) for pair in working], numbers_from=2)
    scores = ["full\npass", "strict", "graded", "changes\nmet", "regres-\nsions", "before\nrecheck", "passes\nlowered"]
    print_table(["#", "pair", "scored", *scores], [_score_row(pair) for pair in report.pairs], numbers_from=2)
    errors = [
        f"error: {pair_name(each.harness, each.model)} on {each.task}: {each.error}"
        for each in report.trials
        if each.error
    ]
    errors += [
        f"error: the record in {folder} is damaged. The same `eval` runs it again." for folder in report.unreadable
    ]
    if len(errors) > MAX_LISTED:
        errors[MAX_LISTED:] = [f"... and {len(errors) - MAX_LISTED} more errors."]
    if any(pair.rank is None for pair in report.pairs):
        errors.append("A pair with unscored trials is not ranked. The same `eval` with the same --out runs them.")
    for line in (*errors, *report.notes, *(f"Run: {run}" for run in runs)):
        print(printable(line))


def requirement_lines(result: "RequirementResult", folder: Path | str | None) -> list[str]:
    verdict = (
        result.verdict if result.first_verdict == result.verdict else f"{result.first_verdict} -> {result.verdict}"
    )
    remarks = [
        result.reason,
        result.appeal and f"appeal {result.appeal}",
        result.votes and f"votes {'/'.join(result.votes)}",
    ]
    remark = ", ".join(str(one) for one in remarks if one)
    heading = f"  {verdict:13} {result.id}{f' ({remark})' if remark else ''}: {result.text}"
    if result.verdict == "pass" or result.reason == "no_change":
        return [heading]
    details = [*result.explanation.splitlines(), *([f"{folder}/{result.screenshot}"] if result.screenshot else [])]
    return [heading, *(f"{'':16}{line}" for line in details)]


def print_trial(trial: "TrialSummary") -> None:
    lines = [f"{trial.task}, variant {trial.variant}, {pair_name(trial.harness, trial.model)}: {trial.stop_reason}"]
    lines += [line for each in trial.requirements for line in requirement_lines(each, trial.folder)]
    scores = f"strict {percent(trial.strict)}, changes met {percent(trial.changes_met)}, draw {trial.draw}"
    lines.append(f"  error: {trial.error}" if trial.error else f"  {scores}")
    print(printable("\n".join([*lines, f"  Evidence: {trial.folder}\n"])))


def print_plan(plan: "Plan") -> None:
    def bound(most_usd: float | None) -> str:
        return "no bound" if most_usd is None else dollars(most_usd)

    translated = {True: "yes", False: "no", None: "if need be"}
    rows = [
        [
            pair_name(each.harness, each.model),
            each.harness_version,
            each.provider or "-",
            translated[each.translated],
            str(each.trials),
            bound(each.most_usd),
        ]
        for each in plan.pairs
    ]
    print_table(["pair", "version", "provider", "translated", "trials to run", "at most"], rows, numbers_from=4)
    print(
        f"{len(plan.tasks)} tasks. The agents can cost at most: {bound(plan.most_usd)}. --max-cost and --budget lower that."
    )
    if plan.judge_model:
        print(
            printable(f"The judge model, {plan.judge_model}, is extra: --judge-max-cost bounds it for each submission.")
        )
