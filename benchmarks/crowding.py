"""Whether verdicts change with load: the same work, judged by one worker and then by three a core, again and again."""

import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import accumulate, cycle, islice

from solutions import TASKS, Work, lay_out

from codesign.browser.pool import BenchPool
from codesign.folders.scratch import scratch_folder
from codesign.sandbox.box import Sandbox
from codesign.sandbox.load import usable_cores
from codesign.store.judgement import Judgements

VERDICTS = 1000


def verdicts(benches: BenchPool, work: Work) -> dict[tuple[str, str], tuple[str, str]]:
    """Each judge's, on each requirement, with its explanation."""
    with scratch_folder() as out:
        judged = benches.run(lambda bench: bench.judge(work.instance, work.folder, work.dependencies, out, "crowd"))
        found = Judgements.read(out / judged.evidence).requirements
    return {
        (name, one.judge): (f"{one.verdict} {one.reason}", one.explanation) for name in found for one in found[name]
    }


def main(tasks: list[str]) -> None:
    workers, count, flips = 3 * usable_cores(), 0, 0
    with scratch_folder() as scratch, BenchPool(Sandbox(), workers) as benches, ThreadPoolExecutor(workers) as threads:
        works = [lay_out(task, solution, scratch) for task in tasks for solution in ("reference", "fake")]
        alone = [verdicts(benches, work) for work in works]
        enough = next(n for n, total in enumerate(accumulate(cycle(map(len, alone))), 1) if total >= VERDICTS)
        repeats = list(islice(cycle(zip(works, alone, strict=True)), enough))
        crowded = threads.map(lambda each: verdicts(benches, each[0]), repeats)
        for (work, first), again in zip(repeats, crowded, strict=True):
            count += len(first)
            for key in (key for key in first if first[key][0] != again.get(key, [None])[0]):
                flips += 1
                print(f"{work} {key}: {first[key]} became {again.get(key)}", flush=True)
    print(f"{flips} flips in {count} verdicts, with {workers} workers on {usable_cores()} cores")


if __name__ == "__main__":
    main(sys.argv[1:] or list(TASKS))
