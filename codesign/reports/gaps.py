"""What is missing from some runs: trials that cannot be read, and shards that were not given."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from codesign.store.folder import RunFile, RunFolder
from codesign.store.record import TrialRecord
from codesign.store.trial import slug


@dataclass(frozen=True)
class Gap:
    kind: Literal["no_trials", "unreadable", "shards"]
    text: str
    folder: Path | None = None  # of an unreadable trial
    pair: tuple[str, str, str | None] | None = None  # whose shards: its harness, the version, and its model

    def is_in(self, record: TrialRecord) -> bool:
        """Whether it is in that trial's pair."""
        if self.folder:
            return self.folder.name.partition(".")[2].rsplit(".", 3)[0] == slug(record.harness, record.model)
        return self.pair == (record.harness, record.conditions.harness_version, record.model)


def find_gaps(runs: Sequence[RunFolder], unreadable: Sequence[Path]) -> list[Gap]:
    files = {run: run.read() or RunFile() for run in runs}
    # A shard may be dealt no trial.
    empty = [run for run, file in files.items() if not run.trial_names() and not file.is_dealt_nothing]
    return [
        *(Gap("no_trials", f"{run.path.name} holds no trial. The same `eval` runs them.") for run in empty),
        *(
            Gap("unreadable", f"The record of {each.name} is damaged. The same `eval` runs it again.", each)
            for each in unreadable
        ),
        *_missing_shards(list(files.values())),
    ]


def _missing_shards(files: Sequence[RunFile]) -> Iterator[Gap]:
    present: dict[tuple[tuple[str, str, str | None], int], set[int]] = defaultdict(set)
    for file in files:
        whole = {each.pair for each in file.shards if each.count == 1}
        for shard in (each for each in file.shards if each.pair not in whole):
            present[shard.pair, shard.count].add(shard.number)
    for (pair, count), numbers in present.items():
        if len(numbers) < count:
            first = [f"{each}/{count}" for each in range(1, min(count, len(numbers) + 8) + 1) if each not in numbers]
            more = ", ..." if len(numbers) + len(first) < count else "."
            name = " + ".join(filter(None, (pair[0], pair[2])))
            yield Gap(
                "shards", f"{name} has {len(numbers)} of {count} shards. Missing: {', '.join(first)}{more}", pair=pair
            )
