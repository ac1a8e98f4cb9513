"""`report` and the viewer on a made-up run of 10,000 trials, beside the time to read its records and no more."""

import json
import re
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from itertools import islice, product
from pathlib import Path
from random import Random

import httpx2
import psutil

from codesign.gateway.usage import Tokens, Usage
from codesign.instances.instance import Instance
from codesign.store.folder import RunFile, RunFolder
from codesign.store.grade import Grade, JudgeSettings
from codesign.store.judgement import RequirementResult, Verdict
from codesign.store.record import TrialRecord
from codesign.store.trial import Conditions, Trial
from codesign.suite.suite import load_suite

TRIALS, HARNESSES, MODELS = 10_000, 7, 4
COMMAND = [sys.executable, "-m", "codesign"]


def make_run(path: Path) -> None:
    run, rng, tasks = RunFolder(path), Random(0), load_suite().tasks
    run.write(RunFile())
    conditions = Conditions(harness_version="1", suite="made up")
    blanks = {task.id: TrialRecord(**dict(Trial.of(Instance(task, 1), "", "", 1, conditions))) for task in tasks}
    for attempt, task, harness, model in islice(product(range(1, 99), tasks, range(HARNESSES), range(MODELS)), TRIALS):
        results = []
        for each in task.requirements:
            verdict: Verdict = "pass" if rng.random() < 0.7 + 0.02 * harness + 0.04 * model else "fail"
            explanation = 'Expected the figure "Total" to show 1,234.50; saw "$1,200.00".' * (verdict == "fail")
            fields = each.model_dump(include={"id", "kind", "text"}) | {"screenshot": "evidence-0/0123456789abcdef.jpg"}
            results.append(RequirementResult(**fields, first_verdict=verdict, verdict=verdict, explanation=explanation))
        judged = Grade(
            settings=JudgeSettings(browser="b"),
            digest="d",
            draw="0",
            evidence="evidence-0",
            seconds=9,
            requirements=results,
        )
        usage = Usage(
            calls=40, tokens=Tokens(input=9000, cache_read=400_000, output=8000), cost_usd=0.1 * 2**model + harness / 20
        )
        update = {"harness": f"harness-{harness}", "model": f"model-{model}", "attempt": attempt, "grade": judged}
        record = blanks[task.id].model_copy(
            update=update | {"usage": usage, "stop_reason": "finished", "is_final": True}
        )
        run.trial(record).path.mkdir(parents=True)
        (run.trial(record).path / "grade-1.json").write_text(record.model_dump_json(indent=1))


def timed(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        make_run(run := Path(name))
        floor = timed(lambda: sum(len(json.loads(path.read_bytes())) for path in run.glob("trials/*/grade-1.json")))

        def row(what: str, seconds: float, memory_bytes: int) -> None:
            print(f"| {what} | {seconds:.2f} s | {seconds / floor:.2f} | {memory_bytes / 2**20:.0f} MB |")

        print(f"Reading and parsing the records alone takes {floor:.2f} s.\n")
        print("| | time | ratio to that | memory |\n|---|---|---|---|")
        for more in ([], ["--json"]):
            argv = [*COMMAND, "report", name, *more]
            seconds = timed(
                partial(subprocess.run, argv, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
            )
            row(
                f"`{' '.join(['report', *more])}`",
                seconds,
                resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * 1024,
            )
        with subprocess.Popen(
            [*COMMAND, "view", name], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        ) as viewer:
            assert viewer.stdout
            address, text = viewer.stdout.readline().strip(), 'href="index.html"'
            with httpx2.Client(base_url=address, timeout=None) as http:
                for kind in ("index", "grid", "compare", "pair-", "trial-", "versus-", "review.", "review-"):
                    page, start = re.findall(rf'href="({re.escape(kind)}[\w.-]*)', text)[0], time.perf_counter()
                    text += http.get(page).raise_for_status().text
                    row(
                        f"the page `{kind.rstrip('.')}`",
                        time.perf_counter() - start,
                        psutil.Process(viewer.pid).memory_info().rss,
                    )
            viewer.terminate()


if __name__ == "__main__":
    main()
