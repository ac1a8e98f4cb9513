"""The same references, judged and rechecked by the release and by this checkout in turn.

Each side is a warm `Grader` with its default settings. The time includes the build. Processor time is the whole
machine's, so run nothing else. Name task ids to measure others.
"""

import json
import os
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import psutil
from processor import busy_sec
from sample import TASKS

from codesign import bundled
from codesign.folders.scratch import scratch_folder
from codesign.instances.instance import Instance
from codesign.instances.solutions import solved_tree
from codesign.sandbox.box import Sandbox
from codesign.suite.suite import load_suite

RELEASE = "6229cd3"


@contextmanager
def grader(tree: Path, **options: str) -> Iterator[subprocess.Popen[str]]:
    argv = [sys.executable, str(Path(__file__).with_name("grader.py")), json.dumps(options)]
    env = os.environ | {"PYTHONPATH": str(tree)}
    with subprocess.Popen(argv, env=env, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        yield process


def measure(process: subprocess.Popen[str], task: str, folder: Path) -> dict[str, float]:
    assert process.stdin and process.stdout
    with scratch_folder() as evidence:
        start, busy = time.monotonic(), busy_sec()
        print(json.dumps([task, str(folder), str(evidence)]), file=process.stdin, flush=True)
        verdicts = json.loads(process.stdout.readline())
        wall_sec, cpu_sec = time.monotonic() - start, busy_sec() - busy
        assert set(verdicts.values()) == {"pass"}, f"{task}: {verdicts}"
        stored = sum(each.stat().st_size for root in (evidence, folder) for each in root.rglob("*") if each.is_file())
    return {"wall": wall_sec, "cpu": cpu_sec, "mb": stored / 1e6}


def main(task_ids: list[str]) -> None:
    with scratch_folder() as release, ExitStack() as stack:
        archive = subprocess.check_output(["git", "archive", RELEASE], cwd=bundled.ROOT)
        subprocess.run(["tar", "-x"], cwd=release, input=archive, check=True)
        tasks = [load_suite().task(each) for each in task_ids]
        for task in tasks:
            task.app.install(Sandbox(), print)
        sides = {
            RELEASE: stack.enter_context(grader(release)),
            "default": stack.enter_context(grader(bundled.ROOT)),
            "losses": stack.enter_context(grader(bundled.ROOT, screenshots="losses")),
        }
        totals = {name: Counter[str]() for name in sides}
        for task in tasks:
            with solved_tree(Instance(task, 0), "reference") as folder:
                for name, process in sides.items():
                    totals[name].update(found := measure(process, task.id, folder))
                    print(f"{task.id}, {name}: {found['wall']:.1f} s, {found['mb']:.1f} MB", flush=True)
    print(f"\nMeans of {len(tasks)} tasks, on {psutil.cpu_count()} cores\n")
    print("| | wall | times as fast | processor | stored |\n|---|---|---|---|---|")
    for name, total in totals.items():
        wall, cpu, mb = (total[key] / len(tasks) for key in ("wall", "cpu", "mb"))
        print(f"| {name} | {wall:.1f} s | {totals[RELEASE]['wall'] / total['wall']:.2f} | {cpu:.1f} s | {mb:.2f} MB |")


if __name__ == "__main__":
    main(sys.argv[1:] or list(TASKS))
