"""What a task's walk finds, what it wrongly raises, and what it costs.

python benchmarks/walks.py TASK planted VARIANT [GLOB]   each meetings/planted-GLOB.patch, on that variant's reference
python benchmarks/walks.py TASK clean STEPS [TURN]       new routes on the right solutions, for that many steps
python benchmarks/walks.py TASK time                     the reference's whole grade, with and without the walk

Each turn has its own routes, so a later run goes on from the TURN after the last one printed.
"""

import re
import sys
from dataclasses import dataclass, replace
from itertools import count, cycle
from pathlib import Path
from random import Random

from codesign.folders.git import apply_patch
from codesign.folders.scratch import scratch_folder
from codesign.grades.findings import Scope
from codesign.grades.grading import Judges, grade, open_judges
from codesign.instances.instance import Instance
from codesign.instances.solutions import solutions, solved_tree
from codesign.sandbox.box import Sandbox
from codesign.store.judgement import Judgement, Judgements
from codesign.suite.suite import load_suite
from codesign.suite.task import Task
from codesign.walks.finding import declared_walks


@dataclass(frozen=True)
class Rerouted(Instance):
    """With other routes, since an independent solution is right for one variant only."""

    turn: int = 0

    def random(self, purpose: str) -> Random:
        return super().random(f"{purpose} {self.turn}" if purpose.startswith("walk") else purpose)

    @property
    def checks_digest(self) -> str:
        return f"turn {self.turn}"  # or the last turn's plan would be used again


def judged(
    instance: Instance, judges: Judges, only: tuple[str, ...], solution: str = "reference", bug: Path | None = None
) -> tuple[list[Judgement], float]:
    with solved_tree(instance, solution) as tree, scratch_folder() as out:
        if bug:
            apply_patch(tree, bug.read_text(), source=bug)
        with judges.runtime.build_work(instance.task, tree, []) as build:
            found = grade(instance, build, judges, out, scope=Scope(only))
        return [each[0] for each in Judgements.read(out / found.evidence).requirements.values()], found.seconds


def planted(task: Task, judges: Judges, variant: str, pattern: str = "*") -> None:
    instance, lengths = Instance(task, int(variant)), list[int]()
    requirement, walk = next(iter(declared_walks(task).items()))
    # One requirement is charged with everything, so that only the first mismatch is shrunk. The routes are the same.
    for method in (getattr(walk, name) for name in (*walk.actions(), *walk.observations())):
        vars(method).update({mark: replace(rule, requirement=requirement) for mark, rule in vars(method).items()})
    for bug in (bugs := sorted(task.folder.glob(f"meetings/planted-{pattern}.patch"))):
        [found], _ = judged(instance, judges, (requirement,), bug=bug)
        shortest = found if found.verdict == "fail" and found.reason != "blocked" else None
        lengths += [len(re.findall(r"(?:^|\. )\d+\. ", shortest.explanation))] if shortest else []
        print(bug.stem, shortest.explanation if shortest else "missed", flush=True)
    print(f"Found {len(lengths)} of {len(bugs)}, in {', '.join(map(str, sorted(lengths)))} steps")


def clean(task: Task, judges: Judges, wanted: str, first_turn: str = "1") -> None:
    right, steps, raised = [each for each in solutions(task) if not each.is_flawed], 0, 0
    for turn, solution in zip(count(int(first_turn)), cycle(right)):
        instance = Rerouted(task, turn if solution.is_template else solution.preamble.variant or 0, turn)
        findings, _ = judged(instance, judges, tuple(declared_walks(task)), solution.name)
        alarms = [told for each in findings for told in [*each.doubts, *[each.explanation] * (each.verdict != "pass")]]
        walked = re.search(r"Nothing differed in (\d+) steps", findings[0].explanation)
        steps, raised = steps + (int(walked[1]) if walked else 0), raised + len(alarms)
        print(f"{raised} raised in {steps} steps, after {solution.name} on turn {turn}", *alarms, sep="\n", flush=True)
        if steps >= int(wanted):
            return


def time(task: Task, judges: Judges) -> None:
    checks = tuple(each.id for each in task.requirements if each.id not in declared_walks(task))
    # The first run only starts the browsers.
    _, without, whole = (judged(Instance(task, 0), judges, only)[1] for only in (checks[:5], checks, ()))
    print(f"{without:.0f} s without the walk and {whole:.0f} s with it: {whole / without:.1f} times as long")


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    chosen = load_suite(Path.cwd()).task(sys.argv[1])
    with open_judges([chosen], Sandbox(), print, None, "losses") as opened:
        {"planted": planted, "clean": clean, "time": time}[sys.argv[2]](chosen, opened, *sys.argv[3:])
