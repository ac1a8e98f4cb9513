"""Where the processor's time goes while references are judged. Name task ids to measure others."""

import sys
import threading
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import psutil
from sample import TASKS

from codesign.folders.scratch import scratch_folder
from codesign.grades.grading import grade, open_judges
from codesign.instances.instance import Instance
from codesign.instances.solutions import build_solution
from codesign.sandbox.box import Sandbox
from codesign.suite.suite import load_suite

SAMPLE_SEC = 0.15
KINDS = {
    "launcher.py": "the sandboxes' relays",
    "--type=renderer": "Chromium: pages",
    "--type=gpu-process": "Chromium: drawing frames",
    "chromium": "Chromium: the rest",
    "run-driver": "Playwright's driver",
}


def kind_of(process: psutil.Process) -> str:
    line = " ".join(process.cmdline())
    return next((kind for word, kind in KINDS.items() if word in line), "the app's build and servers")


def busy_sec() -> float:
    times = psutil.cpu_times()
    return times.user + times.nice + times.system + times.softirq


@contextmanager
def sampling(spent: Counter[str]) -> Iterator[None]:
    """A process is not counted after its last sample, so the rest of the machine's busy time is given too."""
    seen, done, own = dict[int, tuple[str, float]](), threading.Event(), Counter[str]()

    def sample() -> None:
        while not done.wait(SAMPLE_SEC):
            for process in psutil.Process().children(recursive=True):
                with suppress(psutil.Error):
                    seen[process.pid] = kind_of(process), sum(process.cpu_times()[:2])
        own["sampling"] = time.thread_time()

    sampler, busy, ours = threading.Thread(target=sample), busy_sec(), time.process_time()
    sampler.start()
    yield
    done.set()
    sampler.join()
    for kind, seconds in seen.values():
        spent[kind] += seconds
    spent["codesign"] = time.process_time() - ours - own["sampling"]
    spent["short processes, and the kernel"] = busy_sec() - busy - own["sampling"] - spent.total()


def main(task_ids: list[str]) -> None:
    tasks, spent, start = [load_suite().task(each) for each in task_ids], Counter[str](), time.monotonic()
    with sampling(spent), open_judges(tasks, Sandbox(), print, screenshots="losses") as judges:
        for instance in (Instance(task, 0) for task in tasks):
            with scratch_folder() as out, build_solution(instance, "reference", judges.runtime) as build:
                results = grade(instance, build, judges, out, draw="bench").requirements
            assert all(each.verdict == "pass" for each in results), results
    print(f"{time.monotonic() - start:.0f} s, and {spent.total():.0f} s of processor time")
    for kind, seconds in spent.most_common():
        print(f"| {kind} | {seconds:.1f} s | {seconds / spent.total():.0%} |")


if __name__ == "__main__":
    main(sys.argv[1:] or list(TASKS[::2]))
