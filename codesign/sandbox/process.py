"""A running command, watched for the limits that the kernel cannot hold for us."""

import contextlib
import os
import subprocess
import threading
import time
from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache

import psutil

from codesign.errors import Cancelled
from codesign.files import MIB
from codesign.sandbox.disk import DiskWatch
from codesign.sandbox.load import Stopwatch

KEPT_OUTPUT_BYTES = 256 * 1024  # from each end
WATCH_SEC = 0.4
MARK = "CODESIGN_PROCESS"


@dataclass(frozen=True)
class ResourceLimits:
    memory_mib: int = 4096
    file_mib: int = 512
    disk_mib: int = 4096
    files: int = 200_000
    output_mib: int = 64
    processes: int = 512


def descendants(process: psutil.Process) -> list[psutil.Process]:
    try:
        return process.children(recursive=True)
    except psutil.Error:
        return []


def kill_each(processes: list[psutil.Process]) -> None:
    for process in processes:
        with contextlib.suppress(psutil.Error):
            process.kill()


_census_lock = threading.Lock()


@lru_cache(maxsize=1)
def _census(_tick: int) -> dict[int, list[psutil.Process]]:
    """Children by parent. One reading serves every watcher: with one each, 32 agents' would fill a core."""
    children = defaultdict(list)
    for process in psutil.process_iter():
        with contextlib.suppress(psutil.Error):
            children[process.ppid()].append(process)
    return children


def exceeded_limit(root: psutil.Process, limits: ResourceLimits, disk: DiskWatch) -> str | None:
    with _census_lock:
        children = _census(int(time.monotonic() / WATCH_SEC))
    family = list(children.get(root.pid, ()))
    for member in family:
        family += children.get(member.pid, ())
    if len(family) > limits.processes:
        return f"started more than {limits.processes} processes"
    private_bytes = 0
    for member in family:
        with contextlib.suppress(psutil.Error):
            memory = member.memory_info()
            private_bytes += memory.rss - getattr(memory, "shared", 0)
    if private_bytes > limits.memory_mib * MIB:
        return f"used more than {limits.memory_mib} MiB of memory"
    return disk.poll(member.pid for member in family)


class Process:
    """Leaving its `with` block ends the command and everything that it started."""

    def __init__(
        self,
        popen: subprocess.Popen[bytes],
        limits: ResourceLimits,
        disk: DiskWatch,
        cancel: threading.Event,
        mark: str | None,
    ) -> None:
        self.exceeded: str | None = None
        self._popen, self._limits, self._cancel, self._mark = popen, limits, cancel, mark
        self.pid, self._disk = popen.pid, disk
        self._root = psutil.Process(popen.pid)
        self._head, self._tail, self._printed_bytes = b"", b"", 0
        self._ended = threading.Event()
        self._reader = threading.Thread(target=self._read_output, daemon=True)
        self._reader.start()
        threading.Thread(target=self._watch, daemon=True).start()

    def __enter__(self) -> "Process":
        return self

    def __exit__(self, *_: object) -> None:
        self.end()

    @property
    def output(self) -> str:
        left_out = self._printed_bytes - len(self._head) - len(self._tail)
        gap = f"\n[{left_out} bytes left out]\n".encode() if left_out else b""
        return (self._head + gap + self._tail).decode(errors="replace")

    def wait(self, timeout_sec: float) -> int | None:
        """The exit status, or None if it is still running after the time given."""
        deadline = time.monotonic() + timeout_sec
        while not self._cancel.is_set():
            with contextlib.suppress(subprocess.TimeoutExpired):
                status = self._popen.wait(max(0.0, min(0.05, deadline - time.monotonic())))
                self.exceeded = self.exceeded or self._disk.count()  # what it wrote since the last count
                return status
            if time.monotonic() >= deadline:
                return None
        raise Cancelled

    def wait_fairly(self, timeout_sec: float) -> int | None:
        """As `wait`, with more time on a crowded machine."""
        watch = Stopwatch()
        while (status := self.wait(0.2)) is None and watch.seconds() < timeout_sec:
            pass
        return status

    def end(self) -> None:
        if self._ended.is_set():
            return
        self._ended.set()
        self._kill()
        try:
            # Bubblewrap exits only when its process namespace is empty, so waiting proves that nothing is left.
            self._popen.wait(0 if self._mark else 10)
        except subprocess.TimeoutExpired:
            self._popen.kill()
            self._popen.wait()
        self._reader.join(2)

    def _kill(self) -> None:
        family = descendants(self._root)
        if self._mark:  # with no namespace, a detached process is known only by the mark in its environment
            everyone = psutil.process_iter(["environ"])
            family += [each for each in everyone if (each.info["environ"] or {}).get(MARK) == self._mark]
        kill_each(family)

    def _exceed(self, limit: str) -> None:
        self.exceeded = self.exceeded or limit
        self._kill()

    def _read_output(self) -> None:
        assert self._popen.stdout
        with self._popen.stdout as pipe:
            while chunk := os.read(pipe.fileno(), 65536):
                room = KEPT_OUTPUT_BYTES - len(self._head)
                self._head += chunk[:room]
                self._tail = (self._tail + chunk[room:])[-KEPT_OUTPUT_BYTES:]
                self._printed_bytes += len(chunk)
                if self._printed_bytes > self._limits.output_mib * MIB and not self.exceeded:
                    self._exceed(f"printed more than {self._limits.output_mib} MiB")

    def _watch(self) -> None:
        while not self._ended.wait(WATCH_SEC):
            if limit := exceeded_limit(self._root, self._limits, self._disk):
                self._exceed(limit)
