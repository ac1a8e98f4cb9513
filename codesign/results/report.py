"""The report: one row a pair, derived from the records each time."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from codesign.gateway.log import total_usage
from codesign.gateway.usage import Tokens, Usage
from codesign.results.activity import Activity, combined
from codesign.results.folder import RunFolder
from codesign.results.judgement import FAKES, RequirementResult
from codesign.results.record import Conditions, JudgeSettings, TrialRecord
from codesign.results.scores import Scores, score_trial, score_trials


class TrialSummary(Scores):
    task: str
    variant: int
    harness: str
    model: str | None
    attempt: int
    status: Literal["scored", "error"]
    stop_reason: str
    error: str | None
    draw: str | None
    cost_usd: float | None
    tokens: Tokens
    activity: Activity
    judge_usage: Usage
    folder: str | None
    requirements: list[RequirementResult]


class PairSummary(Scores):
    rank: int | None = None  # by full pass; none unless every trial is scored
    harness: str
    harness_version: str
    model: str | None
    trials: int
    scored: int
    lowered: int
    fakes: int
    appeals_won: int
    without_appeals: Scores
    judge_usage: Usage
    cost_usd: float | None
    tokens: Tokens
    model_calls: int
    unmetered_calls: int
    activity: Activity
    cache_hit_rate: float | None  # of the prompts' tokens
    cache_read_cost_share: float | None
    cost_per_solved_usd: float | None  # for each trial that is a full pass
    agent_sec: float
    judge_sec: float
    stop_reasons: dict[str, int]
    conditions: Conditions
    judge_settings: JudgeSettings | None
    marks: list[str] = []  # what sets it apart from a pair of the same name, or from a sound run


class Report(BaseModel):
    pairs: list[PairSummary]
    trials: list[TrialSummary]
    unreadable: list[str]  # the folders of trials whose records are damaged
    notes: list[str]
    preflight_usage: Usage  # no pair's


def summarise_trial(record: TrialRecord, folder: Path | None) -> TrialSummary:
    return TrialSummary(
        **dict(score_trial(record)),
        **record.model_dump(include={"task", "variant", "harness", "model", "attempt", "stop_reason"}),
        status=record.status,
        error=record.error,
        draw=record.judged.draw if record.judged else None,
        cost_usd=record.usage.cost_usd,
        tokens=record.usage.tokens,
        activity=record.activity,
        judge_usage=record.judge_usage,
        folder=str(folder) if folder else None,
        requirements=record.requirements,
    )


def build_report(runs: Sequence[RunFolder]) -> Report:
    records, trials, unreadable = [], [], []
    for run in dict.fromkeys(runs):
        found, damaged = run.records()
        records += found
        trials += [summarise_trial(record, run.trial(record).path) for record in found]
        unreadable += [str(path) for path in damaged]
    groups = group_into_pairs(records)
    pairs = [_summarise_pair(group) for group in groups]
    _mark(pairs, groups)
    _rank(pairs)
    preflight = sum((total_usage(run.preflight_calls) for run in dict.fromkeys(runs)), Usage())
    return Report(pairs=pairs, trials=trials, unreadable=unreadable, notes=_caveats(groups), preflight_usage=preflight)


def group_into_pairs(records: Sequence[TrialRecord]) -> list[list[TrialRecord]]:
    """Trials that may be pooled: the same conditions, the same judges, and one version of each task."""
    groups: dict[object, list[_Group]] = defaultdict(list)
    for record in sorted(records, key=lambda each: each.judged is None):
        candidates = groups[record.harness, record.model, record.conditions]
        if not any(group.admit(record) for group in candidates):
            candidates.append(_Group(record))
    return [group.records for candidates in groups.values() for group in candidates]


class _Group:
    def __init__(self, first: TrialRecord) -> None:
        self.records: list[TrialRecord] = []
        self._facts: dict[object, object] = {}
        self.admit(first)

    def admit(self, record: TrialRecord) -> bool:
        facts: dict[object, object] = {("seen", record.task, record.variant): record.seen_digest}
        if record.judged:
            facts |= {"judges": record.judged.settings, ("checks", record.task): record.judged.digest}
        if any(self._facts.get(key, value) != value for key, value in facts.items()):
            return False
        self._facts |= facts
        self.records.append(record)
        return True


def _summarise_pair(records: Sequence[TrialRecord]) -> PairSummary:
    first = records[0]
    usage = sum((each.usage for each in records), Usage())
    scored = [each for each in records if each.status == "scored"]
    results = [result for each in scored for result in each.requirements]
    solved = sum(all(result.verdict == "pass" for result in each.requirements) for each in scored)
    return PairSummary(
        **dict(score_trials(records)),
        harness=first.harness,
        harness_version=first.conditions.harness_version,
        model=first.model,
        trials=len(records),
        scored=len(scored),
        lowered=sum(each.is_lowered for each in results),
        fakes=sum(each.reason in FAKES for each in results),
        appeals_won=sum(each.appeal == "won" for each in results),
        without_appeals=score_trials(records, appeals=False),
        judge_usage=sum((each.judge_usage for each in records), Usage()),
        cost_usd=usage.cost_usd,
        tokens=usage.tokens,
        model_calls=usage.calls,
        unmetered_calls=usage.unmetered_calls,
        activity=combined([each.activity for each in scored]),
        cache_hit_rate=usage.tokens.cache_read / usage.tokens.prompt if usage.tokens.prompt else None,
        cache_read_cost_share=usage.cache_read_usd / usage.cost_usd if usage.cost_usd else None,
        cost_per_solved_usd=usage.cost_usd / solved if solved and usage.cost_usd is not None else None,
        agent_sec=sum(each.agent_sec for each in records),
        judge_sec=sum(each.judged.seconds for each in records if each.judged),
        stop_reasons=Counter(each.stop_reason for each in records),
        conditions=first.conditions,
        judge_settings=first.judged.settings if first.judged else None,
    )


def _settings(pair: PairSummary) -> dict[str, object]:
    judges: dict[str, object] = {}
    if settings := pair.judge_settings:
        judges = {f"judge {name}": value for name, value in (*settings, *(settings.model or ()))}
    return pair.conditions.model_dump(exclude={"limits"}) | dict(pair.conditions.limits) | judges


def _mark(pairs: Sequence[PairSummary], groups: Sequence[Sequence[TrialRecord]]) -> None:
    for pair, records in zip(pairs, groups, strict=True):
        own = _settings(pair)
        namesakes = [
            each for each in pairs if each is not pair and (each.harness, each.model) == (pair.harness, pair.model)
        ]
        differing = [
            name for name in own if any(_settings(other).get(name, own[name]) != own[name] for other in namesakes)
        ]
        pair.marks = [
            f"{name.replace('_', ' ')} {own[name]}"
            for name in differing
            if not name.endswith(("sandbox", "network", "translated"))
        ]
        if any(_settings(other) == own for other in namesakes):
            pair.marks.append(
                f"another version of a task, judged by {records[0].judged.digest[:6] if records[0].judged else 'none'}"
            )
        if "none" in (own["sandbox"], own.get("judge sandbox")):
            pair.marks.append("no sandbox")
        if own["network"]:
            pair.marks.append("network")
        if own["translated"]:
            pair.marks.append("translated")


def _rank(pairs: list[PairSummary]) -> None:
    def merit(pair: PairSummary) -> tuple[bool, float, float]:
        return pair.scored == pair.trials, pair.full_pass or 0, pair.changes_met or 0

    pairs.sort(key=merit, reverse=True)
    for pair in pairs:
        if pair.scored == pair.trials:
            pair.rank = 1 + sum(merit(other) > merit(pair) for other in pairs)


def _caveats(groups: Sequence[Sequence[TrialRecord]]) -> list[str]:
    records = [record for group in groups for record in group]
    notes = []
    if any(each.variant == 0 for each in records):
        notes.append(
            "Variant 0 is public, so a model may have seen its answers. `--variant random` draws a private one."
        )
    if len({frozenset((each.task, each.variant) for each in group) for group in groups}) > 1:
        notes.append("The pairs did not all run the same tasks and variants.")
    if len({each.judged.settings for each in records if each.judged}) > 1:
        notes.append("The pairs were not all judged under the same settings, so their scores may not be comparable.")
    digests = {(each.task, each.judged.digest) for each in records if each.judged}
    if len(digests) > len({task for task, _ in digests}):
        notes.append(
            "Some trials were judged by other checks or judges than the rest. `codesign rejudge RUN` mends that."
        )
    if unmetered := sum(each.usage.unmetered_calls for each in records):
        notes.append(f"{unmetered} model calls ended with no token count. Tokens and cost leave them out.")
    return notes
