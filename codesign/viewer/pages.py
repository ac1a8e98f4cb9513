"""The pages. Their addresses are flat and relative, so that the same ones open from a disk."""

from itertools import islice
from pathlib import Path

from flask import Blueprint, abort, g, render_template

from codesign.reports.comparison import compare, shared_tasks
from codesign.reports.losses import loss_label
from codesign.reports.pairs import Pair, StoredTrial, grouped
from codesign.reports.report import facets
from codesign.store.reviews import standing_verdict
from codesign.viewer.index import URGENCIES, RunIndex, Snapshot, short_id, urgency
from codesign.viewer.plot import cost_plot
from codesign.viewer.trial_files import SAFE_TO_SAVE, SHOWN_AS, TrialFiles

QUEUE_SHOWN = 100
MOST_RIVALS_ON_DISK = 6  # side-by-side pages grow with the square of the pairs

pages = Blueprint("pages", __name__)


def snapshot() -> Snapshot:
    found: Snapshot = g.snapshot
    return found


def find_trial(trial_id: str) -> StoredTrial:
    return snapshot().trials.get(trial_id) or abort(404)


def _find_pair(pair_id: str) -> Pair:
    return snapshot().pairs.get(pair_id) or abort(404)


@pages.app_template_global()
def trial_url(trial: StoredTrial) -> str:
    return f"trial-{snapshot().ids[trial]}.html"


@pages.app_template_global()
def pair_url(pair: Pair, page: str = "pair") -> str:
    return f"{page}-{short_id(pair.label)}.html"


@pages.app_template_global()
def review_url(trial: StoredTrial, index: int) -> str:
    return f"review-{snapshot().ids[trial]}-{index}.html"


@pages.app_template_global()
def versus_url(one: StoredTrial, other: StoredTrial) -> str | None:
    if not g.is_live and len(snapshot().pairs) > MOST_RIVALS_ON_DISK:
        return None
    return "versus-{}-{}.html".format(*sorted(snapshot().ids[each] for each in (one, other)))


@pages.app_template_global()
def file_url(path: Path) -> str:
    """Only a file that a page has named can be fetched, and under a suffix that no browser will run."""
    run_index: RunIndex = g.run_index
    number, run = next(each for each in enumerate(run_index.runs) if path.is_relative_to(each[1].path))
    suffix = path.suffix.lower() if path.suffix.lower() in (*SHOWN_AS, *SAFE_TO_SAVE) else ".txt"
    name = short_id(f"{number}/{path.relative_to(run.path)}") + suffix
    run_index.files[name] = path
    return f"files/{name}"


@pages.app_template_global()
def media_kind(path: Path) -> str:
    return SHOWN_AS.get(path.suffix.lower(), "").partition("/")[0]


for function in (loss_label, standing_verdict, facets):
    pages.add_app_template_global(function)


@pages.get("/")
@pages.get("/index.html")
def leaderboard() -> str:
    ranking = snapshot().ranking
    return render_template("leaderboard.html", ranking=ranking, plot=cost_plot([summary for _, summary in ranking]))


@pages.get("/grid.html")
def grid() -> str:
    pairs = [pair for pair, _ in snapshot().ranking]
    cells = [grouped(pair.trials, lambda each: each.record.task) for pair in pairs]
    tasks = dict(sorted({task: trials[0].record for each in cells for task, trials in each.items()}.items()))
    choices = {
        facet: sorted({value for record in tasks.values() for value in facets(record)[facet]})
        for facet in ("app", "track", "modality", "change_type")
    }
    marks = {task: [pair.task_scores[task] for pair in pairs if task in pair.task_scores] for task in tasks}
    columns = list(zip(pairs, cells, strict=True))
    return render_template("grid.html", columns=columns, tasks=tasks, choices=choices, marks_by_task=marks)


@pages.get("/pair-<pair_id>.html")
def pair(pair_id: str) -> str:
    found = _find_pair(pair_id)
    summary = next(summary for each, summary in snapshot().ranking if each is found)
    trials = sorted(found.trials, key=lambda each: (each.scores.strict if each.scores else -1, each.name))
    return render_template("pair.html", pair=found, summary=summary, trials=trials)


@pages.get("/compare.html")
@pages.get("/compare-<pair_id>.html")
def comparison(pair_id: str | None = None) -> str:
    pairs = [pair for pair, _ in snapshot().ranking]
    base = _find_pair(pair_id) if pair_id else next(iter(pairs), None)
    rivals = {each.label: (each, shared_tasks(base, each)) for each in pairs if base and each is not base}
    compared = compare(pairs, "full_pass", [(base, rival) for rival, _ in rivals.values() if base])
    return render_template("compare.html", pairs=pairs, base=base, rivals=rivals, comparison=compared)


@pages.get("/trial-<trial_id>.html")
def trial(trial_id: str) -> str:
    found = find_trial(trial_id)
    own, task = snapshot().pair_of(found), found.record.task
    rivals = [
        (pair, alike[0])
        for pair in snapshot().pairs.values()
        if pair is not own and (alike := [each for each in pair.by_task.get(task, []) if _saw_the_same(each, found)])
    ]
    attempts = [each for each in own.trials if each.record.task == task]
    return render_template(
        "trial.html", trial=found, files=TrialFiles(found), pair=own, rivals=rivals, attempts=attempts
    )


@pages.get("/versus-<one>-<other>.html")
def versus(one: str, other: str) -> str:
    trials = [find_trial(one), find_trial(other)]
    sides = [
        (each, snapshot().pair_of(each), TrialFiles(each), {r.id: r for r in each.record.requirements})
        for each in trials
    ]
    return render_template("versus.html", sides=sides)


@pages.get("/review.html")
def queue() -> str:
    waiting = (item for item in snapshot().queue if not _is_reviewed(*item))
    items = [
        (trial, index, URGENCIES[urgency(trial.record.requirements[index])])
        for trial, index in islice(waiting, QUEUE_SHOWN)
    ]
    reviewed = sum(len(each.latest_reviews) for each in snapshot().trials.values() if each.reviews)
    return render_template("queue.html", items=items, reviewed=reviewed, total=len(snapshot().queue))


@pages.get("/review-<trial_id>-<int:index>.html")
def review(trial_id: str, index: int) -> str:
    found, queue = find_trial(trial_id), snapshot().queue
    if (found, index) not in queue:
        abort(404)
    place, result = queue.index((found, index)), found.record.requirements[index]
    return render_template(
        "review.html",
        trial=found,
        files=TrialFiles(found),
        index=index,
        result=result,
        why=URGENCIES[urgency(result)],
        place=place + 1,
        total=len(queue),
        previous=review_url(*queue[place - 1]) if place else None,
        following=next_url(found, index),
    )


def next_url(trial: StoredTrial, index: int) -> str:
    """The next verdict that nobody has reviewed."""
    queue = snapshot().queue
    later = (item for item in islice(queue, queue.index((trial, index)) + 1, None) if not _is_reviewed(*item))
    return review_url(*item) if (item := next(later, None)) else "review.html"


def _is_reviewed(trial: StoredTrial, index: int) -> bool:
    return bool(trial.reviews) and trial.record.requirements[index].id in trial.latest_reviews


def _saw_the_same(one: StoredTrial, other: StoredTrial) -> bool:
    return one.record.seen_digest == other.record.seen_digest
