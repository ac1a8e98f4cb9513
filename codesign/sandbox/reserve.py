"""Starting the next copy of an app while a check uses this one."""

from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

from codesign.sandbox.load import load_per_core
from codesign.sandbox.server import AppServer, BuiltApp

Started = Future[tuple[AppServer, ExitStack]]


class Reserve:
    """Each copy is still used once, by one check."""

    def __init__(self, app: BuiltApp) -> None:
        self._app = app
        self._starter = ThreadPoolExecutor(1)
        self._next: Started | None = None

    @contextmanager
    def serve(self) -> Iterator[AppServer]:
        started, self._next = self._next or self._starter.submit(self._start), None
        server, ending = started.result()
        with ending:
            # With no core to spare it would only slow this check. With no sandbox, two copies may want one port.
            if load_per_core() < 1 and self._app.sandbox.kind != "none":
                self._next = self._starter.submit(self._start)
            yield server

    def close(self) -> None:
        if self._next and not self._next.exception():
            self._next.result()[1].close()
        self._starter.shutdown()

    def _start(self) -> tuple[AppServer, ExitStack]:
        ending = ExitStack()
        return ending.enter_context(self._app.serve()), ending
