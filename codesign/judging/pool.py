"""A few warm browsers, shared by any number of trials: agents mostly wait, and judges need a core each."""

import queue
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, TypeVar

from codesign.browser.chromium import Chromium
from codesign.errors import Cancelled
from codesign.judging.bench import Bench
from codesign.sandbox.box import Sandbox

Result = TypeVar("Result")


class BenchPool:
    """Playwright's objects belong to the thread that made them, so work is sent to the benches' own threads."""

    def __init__(self, sandbox: Sandbox, size: int) -> None:
        self._jobs: queue.SimpleQueue[tuple[Callable[[Bench], Any], Future[Any]] | None] = queue.SimpleQueue()
        self._lock, self._is_closed = threading.Lock(), False
        benches = [Bench(Chromium(sandbox), sandbox) for _ in range(size)]
        self._threads = [threading.Thread(target=self._work, args=(bench,), daemon=True) for bench in benches]

    def __enter__(self) -> "BenchPool":
        for thread in self._threads:
            thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._is_closed = True
        for _thread in self._threads:
            self._jobs.put(None)
        for thread in self._threads:
            thread.join()

    def run(self, job: Callable[[Bench], Result]) -> Result:
        future: Future[Result] = Future()
        with self._lock:
            if self._is_closed:
                raise Cancelled
            self._jobs.put((job, future))
        return future.result()

    def _work(self, bench: Bench) -> None:
        with bench.chromium:
            while work := self._jobs.get():
                job, future = work
                try:
                    future.set_result(job(bench))
                except BaseException as error:
                    future.set_exception(error)
