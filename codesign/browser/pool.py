"""A few warm browsers, shared by any number of trials."""

import queue
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from typing import TypeVar

from codesign.browser.chromium import Chromium
from codesign.errors import Cancelled
from codesign.sandbox.box import Sandbox

Result = TypeVar("Result")


class BrowserPool:
    """Playwright's objects belong to the thread that made them, so work is sent to each browser's own thread."""

    def __init__(self, sandbox: Sandbox, size: int) -> None:
        self.size = size
        self.turns = threading.Semaphore(size)  # for work that holds a server between its uses of a browser
        self._lock, self._is_closed, self._resources = threading.Lock(), False, ExitStack()
        # Last in, first out: a browser starts only when all those that have started are busy.
        self._idle = queue.LifoQueue[tuple[ThreadPoolExecutor, Chromium]]()
        for _ in range(size):
            self._idle.put((ThreadPoolExecutor(1), Chromium(sandbox)))
        self._opened: set[Chromium] = set()
        self._in_hand = threading.local()

    def run(self, job: Callable[[Chromium], Result]) -> Result:
        """A job within a job gets the same browser, since it could wait for ever for another."""

        def holding(chromium: Chromium) -> Result:
            self._in_hand.chromium = chromium
            return job(chromium)

        if held := getattr(self._in_hand, "chromium", None):
            return job(held)
        thread, chromium = self._idle.get()
        try:
            with self._lock:
                if self._is_closed:
                    raise Cancelled
                if chromium not in self._opened:
                    self._opened.add(chromium.__enter__())
                    self._resources.enter_context(thread)
                    self._resources.callback(thread.submit, chromium.__exit__)
                running = thread.submit(holding, chromium)
            return running.result()
        finally:
            self._idle.put((thread, chromium))

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
        self._resources.close()
