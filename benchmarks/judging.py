"""Our first judge against the ordinary way and against a bare script; then what a whole judging takes.

Every figure is from one worker, with the ways taking turns on each solution. Name task ids to measure others.
"""

import statistics
import subprocess
import sys
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any
from unittest.mock import patch

import psutil
from solutions import TASKS, Work, lay_out

from codesign.browser.chromium import Chromium
from codesign.browser.evidence import store_screenshot
from codesign.browser.session import Session, Timeouts
from codesign.builds.server import build_app
from codesign.folders.scratch import scratch_folder
from codesign.grades.case import Case
from codesign.grades.findings import WHOLE, Scope
from codesign.grades.grading import Bench
from codesign.sandbox.box import Sandbox
from codesign.store.grade import Grade

FIRST = Scope(recheck=False)
ACTIONS = (
    "go",
    "reload",
    "go_back",
    "go_forward",
    "open_tab",
    "switch_tab",
    "start_afresh",
    "settle",
    "capture",
    "call",
)
LOOKING = ("wait_for", "pause", "take_download")
TOUCHES = ("handle", "scrollTo", "seek")  # the probes that scroll, focus or set a field

Script = list[tuple[str, tuple[Any, ...]]]


def judge(bench: Bench, work: Work, scope: Scope, out: Path) -> Grade:
    return bench.judge(work.instance, work.folder, work.dependencies, out, "bench", scope=scope)


@contextmanager
def the_ordinary_way() -> Iterator[None]:
    """A miss waits its 5 s, each app is started when it is needed, and each step takes Playwright's own screenshot."""
    wait_for, record = Session.wait_for, Session.record

    def record_afresh(self: Session, *arguments: Any, **options: Any) -> Any:
        self._last_picture = (None, None)
        with patch.object(self, "capture", lambda: self.call(lambda page: page.screenshot(type="jpeg", quality=60))):
            return record(self, *arguments, **options)

    with (
        patch.object(Session, "wait_for", lambda self, look, in_full=False: wait_for(self, look, in_full=True)),
        patch.object(Session, "record", record_afresh),
        patch.object(Case, "serve", lambda self: self.app.serve()),
    ):
        yield


@contextmanager
def noting_actions(scripts: dict[Session, Script]) -> Iterator[None]:
    """What each check does to the page, without anything that it reads."""
    depth = 0

    def noted(name: str, real: Callable[..., Any]) -> Callable[..., Any]:
        def method(self: Session, *arguments: Any, **options: Any) -> Any:
            nonlocal depth
            is_action = name in ACTIONS or (name == "probe" and arguments[0] in TOUCHES)
            if is_action and not depth:
                scripts.setdefault(self, []).append((name, arguments))
            depth += (is_nested := name != "wait_for")  # aiming at a control happens in a wait
            try:
                return real(self, *arguments, **options)
            finally:
                depth -= is_nested

        return method

    with ExitStack() as stack:
        for name in (*ACTIONS, *LOOKING, "probe"):
            stack.enter_context(patch.object(Session, name, noted(name, getattr(Session, name))))
        yield


def bare_seconds(bench: Bench, work: Work, scripts: list[Script], out: Path) -> float:
    """The build, each start of the app and each new context are off the clock."""
    seconds, spec = 0.0, work.instance.task.app.spec
    with build_app(work.folder, spec, work.dependencies, bench.sandbox, lambda _: None) as built:
        for script in scripts:
            with built.serve() as server, Session(bench.chromium, server, None, Timeouts()) as session:
                start = time.monotonic()
                for name, arguments in script:
                    result = getattr(session, name)(*arguments)
                    if name == "capture":
                        store_screenshot(out, result)
                seconds += time.monotonic() - start
    return seconds


@contextmanager
def watching_memory(peaks: list[int]) -> Iterator[None]:
    """Of this process and all that it started, with shared pages counted once."""
    done = threading.Event()

    def watch() -> None:
        while not done.wait(1):
            with suppress(psutil.Error):
                family = [psutil.Process(), *psutil.Process().children(recursive=True)]
                peaks.append(sum(each.memory_full_info().pss for each in family))

    threading.Thread(target=watch, daemon=True).start()
    yield
    done.set()


def help_seconds() -> float:
    start = time.monotonic()
    subprocess.run([Path(sys.executable).with_name("codesign"), "--help"], capture_output=True, check=True)
    return time.monotonic() - start


def verdicts(judged: Grade) -> list[str]:
    return [each.first_verdict for each in judged.requirements]


def main(tasks: list[str]) -> None:
    total: Counter[str] = Counter()
    wholes, disks, peaks = list[float](), list[int](), list[int]()
    with Chromium(sandbox := Sandbox()) as chromium, scratch_folder() as scratch:
        bench = Bench(chromium, sandbox)
        print(f"Chromium {chromium.version}, {psutil.cpu_count()} cores, load {psutil.getloadavg()[0]:.1f}")
        for task in tasks:
            for work in (lay_out(task, solution, scratch) for solution in ("reference", None)):
                scripts: dict[Session, Script] = {}
                with noting_actions(scripts):
                    ours = judge(bench, work, FIRST, scratch)
                with the_ordinary_way():
                    ordinary = judge(bench, work, FIRST, scratch)
                total.update(verdicts(ours))
                total.update(ours=ours.seconds, ordinary=ordinary.seconds)
                total["differing"] += sum(map(str.__ne__, verdicts(ours), verdicts(ordinary)))
                print(f"{work}: ours {ours.seconds:.1f} s, ordinary {ordinary.seconds:.1f} s", flush=True)
                if work.solution:
                    total.update(passing=ours.seconds, bare=bare_seconds(bench, work, [*scripts.values()], scratch))
                    with watching_memory(peaks):
                        wholes.append(judge(bench, work, WHOLE, out := work.folder.with_name("out")).seconds)
                    disks.append(
                        sum(each.stat().st_size for folder in (out, work.folder) for each in folder.rglob("*"))
                    )
                    print(f"{work}: with the recheck {wholes[-1]:.1f} s, {disks[-1] / 1e6:.1f} MB", flush=True)
    judged = total["pass"] + total["fail"] + total["error"]
    print(f"\n{judged} requirements, {total['fail'] / judged:.0%} failing, {total['differing']} verdicts differing")
    print(f"faster than the ordinary way: {total['ordinary'] / total['ours']:.2f} times ({total['ours']:.0f} s)")
    print(f"slower than the bare script: {total['passing'] / total['bare']:.2f} times ({total['bare']:.0f} s)")
    print(f"judge and recheck, median: {statistics.median(wholes):.1f} s")
    print(f"peak memory of a worker: {max(peaks) / 1e9:.2f} GB")
    print(f"disk for a trial, median: {statistics.median(disks) / 1e6:.1f} MB")
    print(f"codesign --help, median: {statistics.median(help_seconds() for _ in range(9)):.2f} s")


if __name__ == "__main__":
    main(sys.argv[1:] or list(TASKS))
