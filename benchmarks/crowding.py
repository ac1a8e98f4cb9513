"""Whether verdicts change with load: known solutions, judged again and again by three browsers a core.

Each verdict is held against the first of its kind, and each first against what its solution declares.
"""

import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import accumulate, cycle, islice, product

from codesign.folders.scratch import scratch_folder
from codesign.grades.grading import Judges, grade, open_judges
from codesign.instances.instance import Instance
from codesign.instances.solutions import build_solution, find_solution
from codesign.sandbox.box import Sandbox
from codesign.sandbox.load import usable_cores
from codesign.store.judgement import Judgements
from codesign.suite.suite import load_suite

REPEATED = 1000
# One of each app. The drawer's motion and the loop's playback depend most on time.
TASKS = (
    *("player/practice_loop", "shop/cart_drawer", "ledger/bulk_move"),
    *("board/knock_on", "booking/busy_calendars", "site/week_ahead"),
)
Work = tuple[Instance, str]
Verdicts = dict[tuple[str, str], tuple[str, str]]


def verdicts(work: Work, judges: Judges) -> Verdicts:
    """Each judge's, on each requirement, with its explanation."""
    instance, solution = work
    with scratch_folder() as out, build_solution(instance, solution, judges.runtime) as build:
        judged = grade(instance, build, judges, out, draw="crowd")
        found = Judgements.read(out / judged.evidence).requirements
    lost = {each.id: each.explanation for each in judged.requirements if each.verdict != "pass"}
    if lost.keys() != set(find_solution(instance.task, solution).preamble.loses):
        print(f"{instance.task.id} {solution} does not lose what it declares: {lost}", flush=True)
    return {
        (name, one.judge): (f"{one.verdict} {one.reason}", one.explanation) for name in found for one in found[name]
    }


def main(task_ids: list[str]) -> None:
    browsers, count, flips = 3 * usable_cores(), 0, 0
    tasks = [load_suite().task(each) for each in task_ids]
    works = [(Instance(task, 0), solution) for task, solution in product(tasks, ("reference", "fake"))]
    with open_judges(tasks, Sandbox(), print, None, "losses", browsers) as judges, ThreadPoolExecutor(2) as threads:
        firsts = list(threads.map(lambda work: verdicts(work, judges), works))
        enough = next(n for n, total in enumerate(accumulate(cycle(map(len, firsts))), 1) if total >= REPEATED)
        repeats = list(islice(cycle(zip(works, firsts, strict=True)), enough))
        for (work, first), again in zip(
            repeats, threads.map(lambda each: verdicts(each[0], judges), repeats), strict=True
        ):
            count += len(first)
            for key in (key for key in first if first[key][0] != again.get(key, [None])[0]):
                flips += 1
                print(f"{work[0].task.id} {work[1]} {key}: {first[key]} became {again.get(key)}", flush=True)
    print(f"{flips} flips in {count} repeated checks, with {browsers} browsers on {usable_cores()} cores")


if __name__ == "__main__":
    main(sys.argv[1:] or list(TASKS))
