"""What Ray's nodes tell the machine that runs the command as they work: what they spend, and their logs of calls."""

import threading
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from codesign.gateway.log import IMAGES
from codesign.gateway.prices import Budget

SEND_EVERY_SEC = 0.1


class Collector:
    """An actor on that machine, so that it outlives any other node."""

    def __init__(self) -> None:
        self._spent_usd = 0.0
        self._written: dict[str, list[tuple[str, bytes]]] = defaultdict(list)

    def charge(self, cost_usd: float) -> float:
        self._spent_usd += cost_usd
        return self._spent_usd

    def append(self, job: str, name: str, content: bytes) -> None:
        self._written[job].append((name, content))

    def take(self, job: str) -> list[tuple[str, bytes]]:
        return self._written.pop(job, [])


class SharedBudget(Budget):
    """One sum for every node."""

    def __init__(self, limit_usd: float | None, collector: Any) -> None:
        super().__init__(limit_usd)
        self._collector = collector

    @property
    def is_spent(self) -> bool:
        self.charge(0)
        return super().is_spent

    def charge(self, cost_usd: float | None) -> None:
        import ray

        if self.limit_usd is not None:
            self.spent_usd = ray.get(self._collector.charge.remote(cost_usd or 0))


@contextmanager
def sending_logs(trial: Path, collector: Any, job: str) -> Iterator[None]:
    """On a node: sends what is added to the trial's logs of calls, and their pictures."""

    def logs() -> list[Path]:
        return [*trial.glob(f"{IMAGES}/*"), *trial.glob("*.jsonl")]

    sent, done = defaultdict(int, {each: each.stat().st_size for each in logs()}), threading.Event()

    def send() -> None:
        while not done.wait(SEND_EVERY_SEC):
            for path in (each for each in logs() if each.stat().st_size > sent[each]):
                with path.open("rb") as file:
                    file.seek(sent[path])
                    added = file.read()
                sent[path] += len(added)
                collector.append.remote(job, str(path.relative_to(trial)), added)

    sender = threading.Thread(target=send, daemon=True)
    sender.start()
    try:
        yield
    finally:
        done.set()
        sender.join()


def receive_logs(trial: Path, collector: Any, job: str) -> None:
    import ray

    for name, content in ray.get(collector.take.remote(job)):
        (trial / name).parent.mkdir(parents=True, exist_ok=True)
        with (trial / name).open("ab") as file:
            file.write(content)
