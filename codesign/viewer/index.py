"""The runs on show, read again as they change."""

import hashlib
import os
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from codesign.reports.gaps import Gap, find_gaps
from codesign.reports.pairs import Pair, StoredTrial, caveats, into_pairs
from codesign.reports.report import PairSummary, ranked
from codesign.store.folder import RunFolder
from codesign.store.judgement import RequirementResult
from codesign.store.reviews import read_reviews

Stamp = tuple[object, ...] | None

URGENCIES = ("refuted", "appealed", "split", "lost", "passed")


def short_id(text: str) -> str:
    """Names come from users, so none is ever part of an address."""
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:12]


def urgency(result: RequirementResult) -> int:
    """Its place in URGENCIES."""
    if result.verdict == "pass" and not (result.appeal or result.votes):
        return 4
    doubts = (
        result.is_lowered,
        result.appeal,
        len(set(result.votes)) > 1,
        result.verdict != "pass" and result.reason != "no_change",
    )
    return next((place for place, applies in enumerate(doubts) if applies), 4)


@dataclass(frozen=True, eq=False)
class Snapshot:
    trials: dict[str, StoredTrial]  # by id
    gaps: list[Gap]
    version: str

    @cached_property
    def ids(self) -> dict[StoredTrial, str]:
        return {trial: trial_id for trial_id, trial in self.trials.items()}

    @cached_property
    def pairs(self) -> dict[str, Pair]:
        return {short_id(pair.label): pair for pair in into_pairs(list(self.trials.values()), self.gaps)}

    @cached_property
    def ranking(self) -> list[tuple[Pair, PairSummary]]:
        return ranked(list(self.pairs.values()))

    @cached_property
    def notes(self) -> list[str]:
        return [*(each.text for each in self.gaps), *caveats(list(self.pairs.values()))]

    def pair_of(self, trial: StoredTrial) -> Pair:
        return next(pair for pair in self.pairs.values() if trial in pair.trials)

    @cached_property
    def queue(self) -> list[tuple[StoredTrial, int]]:
        """Every verdict, by its trial and place, with the doubtful ones first."""
        by_urgency: list[list[tuple[StoredTrial, int]]] = [[] for _ in URGENCIES]
        for trial in (each for each in self.trials.values() if each.scores):
            for index, result in enumerate(trial.record.requirements):
                by_urgency[urgency(result)].append((trial, index))
        return [item for items in by_urgency for item in items]


class RunIndex:
    def __init__(self, runs: Sequence[RunFolder]) -> None:
        self.runs = list(dict.fromkeys(runs))
        self.files: dict[str, Path] = {}  # by their addresses
        self._lock = threading.Lock()
        self._known: dict[tuple[int, str], tuple[Stamp, StoredTrial | None]] = {}
        self._snapshot = Snapshot({}, [], "")

    def now(self) -> Snapshot:
        with self._lock:
            stamps = {
                (number, name): _listing(f"{run.path}/trials/{name}")
                for number, run in enumerate(self.runs)
                for name in run.trial_names()
            }
            version = short_id(repr([stamps, *(_stamp(run.reviews) for run in self.runs)]))
            if version != self._snapshot.version:
                self._known = {key: (stamp, self._trial(key, stamp)) for key, stamp in stamps.items()}
                reviews = [read_reviews(run.reviews) for run in self.runs]
                trials = {key: trial for key, (_, trial) in self._known.items() if trial}
                for (number, name), trial in trials.items():
                    trial.reviews = reviews[number].get(name, ())
                by_id = {short_id(f"{number}/{name}"): trial for (number, name), trial in trials.items()}
                unreadable = [
                    self.runs[number].trial_named(name).path for number, name in stamps.keys() - trials.keys()
                ]
                self._snapshot = Snapshot(by_id, find_gaps(self.runs, sorted(unreadable)), version)
            return self._snapshot

    def _trial(self, key: tuple[int, str], stamp: Stamp) -> StoredTrial | None:
        if key in self._known and self._known[key][0] == stamp and stamp:
            return self._known[key][1]
        run, name = self.runs[key[0]], key[1]
        record = run.read_record(name)
        return StoredTrial(run, name, record) if record else None


def _listing(folder: str) -> Stamp:
    """A record is never edited, so a trial changes only by gaining a file."""
    try:
        return _stamp(folder), len(os.listdir(folder))  # noqa: PTH208
    except OSError:
        return None


def _stamp(path: str | Path) -> Stamp:
    try:
        status = os.stat(path)  # noqa: PTH116  # ten thousand of them for each page
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size
