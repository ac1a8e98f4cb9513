"""Our first judge against stock Playwright's ways, and against a bare script of the same actions.

Every figure is from one browser, with the ways taking turns on each solution. Name task ids to measure others.
"""

import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import partial
from itertools import product
from pathlib import Path
from typing import Any
from unittest.mock import patch

from sample import TASKS

from codesign.browser.chromium import Chromium
from codesign.browser.evidence import store_screenshot
from codesign.browser.session import Session, Timeouts
from codesign.builds.build import Build
from codesign.folders.scratch import scratch_folder
from codesign.grades.findings import Scope
from codesign.grades.grading import grade, open_judges
from codesign.instances.instance import Instance
from codesign.instances.solutions import build_solution
from codesign.sandbox.box import Sandbox
from codesign.suite.suite import load_suite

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


@contextmanager
def stock_playwright() -> Iterator[None]:
    """A failing assertion waits its 5 s, and each step takes Playwright's own screenshot."""
    wait_for, record = Session.wait_for, Session.record

    def record_afresh(self: Session, *arguments: Any, **options: Any) -> Any:
        self._last_picture = (None, None)
        with patch.object(self, "capture", lambda: self.call(lambda page: page.screenshot(type="jpeg", quality=45))):
            return record(self, *arguments, **options)

    with (
        patch.object(Session, "wait_for", lambda self, look, in_full=False: wait_for(self, look, in_full=True)),
        patch.object(Session, "record", record_afresh),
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


def bare_seconds(build: Build, scripts: list[Script], out: Path, chromium: Chromium) -> float:
    """Each start of the app and each new context are off the clock."""
    seconds = 0.0
    for script in scripts:
        with build.serve() as server, Session(chromium, server, None, Timeouts()) as session:
            start = time.monotonic()
            for name, arguments in script:
                result = getattr(session, name)(*arguments)
                if name == "capture":
                    store_screenshot(out, result)
            seconds += time.monotonic() - start
    return seconds


def main(task_ids: list[str]) -> None:
    total, tasks = Counter[str](), [load_suite().task(each) for each in task_ids]
    with open_judges(tasks, Sandbox(), print, browsers=1) as judges, scratch_folder() as out:
        for task, solution in product(tasks, ("reference", None)):
            instance, scripts = Instance(task, 0), dict[Session, Script]()
            with build_solution(instance, solution, judges.runtime) as build:
                judge = partial(grade, instance, build, folder=out, scope=Scope(recheck=False))
                with noting_actions(scripts):
                    ours = judge(judges)
                with stock_playwright():
                    stock = judge(replace(judges, screenshots="all"))
                if solution:
                    bare = judges.runtime.browsers.run(partial(bare_seconds, build, [*scripts.values()], out))
                    total.update(passing=ours.seconds, bare=bare)
            total.update(each.verdict for each in ours.requirements)
            total.update(ours=ours.seconds, stock=stock.seconds)
            print(f"{task.id} {solution or 'seed'}: ours {ours.seconds:.1f} s, stock {stock.seconds:.1f} s", flush=True)
            for one, other in zip(ours.requirements, stock.requirements, strict=True):
                if one.verdict != other.verdict:
                    total["differing"] += 1
                    print(
                        f"  {one.id}: ours {one.verdict}, stock {other.verdict}. {one.explanation}{other.explanation}"
                    )
    judged = total["pass"] + total["fail"] + total["error"]
    print(f"\n{judged} requirements, {total['fail'] / judged:.0%} failing, {total['differing']} verdicts differing")
    print(f"faster than stock Playwright: {total['stock'] / total['ours']:.2f} times")
    print(f"slower than the bare script: {total['passing'] / total['bare']:.2f} times")


if __name__ == "__main__":
    main(sys.argv[1:] or list(TASKS[::4]))
