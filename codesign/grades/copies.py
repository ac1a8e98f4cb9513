"""The running copies of an app that one judging uses."""

import queue
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from codesign.builds.build import Build
from codesign.builds.server import AppServer
from codesign.folders.scratch import scratch_folder
from codesign.folders.trees import copy_tree
from codesign.grades.data_files import Edits, apply_edits
from codesign.instances.attachments import make_inputs
from codesign.instances.instance import Instance
from codesign.instances.solutions import build_solution
from codesign.runtime import Runtime
from codesign.sandbox.box import SandboxError

MAX_LOG_CHARACTERS = 20_000  # for each command


class AppCopies:
    """Each copy is used once. Any thread may ask for one."""

    def __init__(self, instance: Instance, build: Build, runtime: Runtime, attachments: Path | None) -> None:
        self._instance, self._app, self._build, self._runtime = instance, instance.task.app, build, runtime
        self._outputs = list(build.log)
        self._started = queue.SimpleQueue[tuple[AppServer, ExitStack]]()
        self._resources = ExitStack()
        self._reference: Build | None = None
        self._attachments = attachments
        self._edited: dict[tuple[Path, str], Build] = {}
        self._building = threading.Lock()

    @property
    def log(self) -> str:
        return "\n".join(each[-MAX_LOG_CHARACTERS:] for each in self._outputs)

    def start_first(self) -> None:
        """Raises AppFailure. An app that does not run is then waited for once, and not for each requirement."""
        ending = self._resources.enter_context(ExitStack())
        with suppress(SandboxError):  # each judge then meets it too, and tries again
            self._started.put((ending.enter_context(self._build.serve(self._outputs.append)), ending))

    @contextmanager
    def serve(self) -> Iterator[AppServer]:
        try:
            server, ending = self._started.get_nowait()
        except queue.Empty:
            ending = ExitStack()
            server = ending.enter_context(self._build.serve(self._outputs.append))
        with ending:
            yield server

    @contextmanager
    def serve_seed(self) -> Iterator[AppServer]:
        with self._runtime.build(self._app, self._app.seed) as seed, seed.serve() as server:
            yield server

    def serve_before(self) -> AbstractContextManager[AppServer]:
        """The seed or, in a chain, the same work as it stood after the step before."""
        if not (earlier := self._build.earlier):
            return self.serve_seed()
        return replace(self._build, outcome=earlier[-1], earlier=earlier[:-1]).serve()

    @property
    def has_reference(self) -> bool:
        return (self._instance.task.folder / "solutions" / "reference.patch").is_file()

    @property
    def reference(self) -> Build:
        """Built when it is first wanted. Its attachments may take the caller's browser, so have no page open."""
        with self._building:
            if not self._reference:
                folder = self._attachments or self._resources.enter_context(scratch_folder()) / "attachments"
                inputs = make_inputs(self._instance, self._runtime, folder)
                building = build_solution(self._instance, "reference", self._runtime, inputs)
                self._reference = self._resources.enter_context(building)
            return self._reference

    def serve_reference(self) -> AbstractContextManager[AppServer]:
        return self.reference.serve()

    def edited(self, build: Build, edits: Edits) -> Build:
        """The same work, built again with other data."""
        with self._building:
            if (key := (build.source, repr(edits))) not in self._edited:
                tree = self._resources.enter_context(scratch_folder())
                copy_tree(build.source, tree, self._app.spec.not_source)
                apply_edits(edits, tree)
                built = self._resources.enter_context(self._runtime.build(self._app, tree))
                self._edited[key] = replace(build, source=tree, outcome=built.outcome)
            return self._edited[key]

    def close(self) -> None:
        self._resources.close()
