"""The memory of `eval`'s own process after 50 trials and after 500, with 32 agents at once on a one-page app."""

import tempfile
import time
from pathlib import Path

import psutil

from codesign.run.evaluate import evaluate
from codesign.run.options import EvalOptions
from codesign.run.schedule import Silence
from codesign.store.record import TrialRecord

FILES = {
    "apps/page/app.toml": "start = 'python3 -S $STATIC_SERVER'",
    "apps/page/seed/index.html": "<p>Closed</p>",
    "apps/page/tasks/open/task.toml": 'request = "Open."\n[[requirements]]\nid = "is_open"\ntext = "It is open."',
    "apps/page/tasks/open/checks.py": "def is_open(app, facts, draw): app.open('/').mentions('Open')",
    "agent.toml": 'name = "agent"\ncommand = ["sed", "-i", "s/Closed/Open/", "index.html"]',
}


class Meter(Silence):
    def __init__(self) -> None:
        self.sizes: list[int] = []
        self.passes = 0

    def finished(self, record: TrialRecord) -> None:
        self.sizes.append(psutil.Process().memory_info().rss)
        self.passes += [each.verdict for each in record.requirements] == ["pass"]


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder, meter, start = Path(name), Meter(), time.monotonic()
        for path, text in FILES.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_text(text)
        evaluate(EvalOptions([f"{folder}/agent.toml"], folder / "run", suite=folder, jobs=32, attempts=500), meter)
    early, late = max(meter.sizes[:50]), max(meter.sizes)
    print(f"{early / 1e6:.0f} MB by 50 trials, {late / 1e6:.0f} MB by 500: {late / early:.2f} times")
    print(f"{meter.passes} of {len(meter.sizes)} passed, in {time.monotonic() - start:.0f} s")


if __name__ == "__main__":
    main()
