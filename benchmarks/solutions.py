"""Known solutions of the bundled suite, laid out for the benchmarks of judging."""

from dataclasses import dataclass
from pathlib import Path

from codesign.builds.dependencies import Dependencies
from codesign.folders.trees import copy_tree
from codesign.instances.instance import Instance
from codesign.instances.solutions import apply_solution
from codesign.suite.suite import load_suite

# One task of each app.
TASKS = (
    "ledger/receipt_fix",
    "shop/fall_offers",
    "board/swimlanes",
    "booking/summer_rota",
    "player/topic_index",
    "site/tariff_review",
)


@dataclass(frozen=True)
class Work:
    instance: Instance
    solution: str | None  # none for the untouched seed
    folder: Path
    dependencies: Dependencies

    def __str__(self) -> str:
        return f"{self.instance.task.id} {self.solution or 'seed'}"


def lay_out(task_id: str, solution: str | None, scratch: Path) -> Work:
    instance, folder = Instance(load_suite().task(task_id), 0), scratch / task_id / (solution or "seed")
    copy_tree(instance.task.app.seed, folder)
    if solution:
        apply_solution(instance, solution, folder)
    return Work(instance, solution, folder, instance.task.app.install(print))
