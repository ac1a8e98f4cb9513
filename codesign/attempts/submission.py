"""What is kept of a workspace."""

import contextlib
import os
import re
import shutil
import stat
from collections import Counter
from pathlib import Path

from pathspec import GitIgnoreSpec
from pathspec.patterns.gitignore.spec import GitIgnoreSpecPattern

from codesign.files import MIB
from codesign.folders.leftovers import LARGEST_FILE_MIB, as_patterns, leftovers
from codesign.folders.trees import TreeTooLarge, copy_tree, walk
from codesign.suite.task import SeedApp

FEEDBACK = "attachments/screenshot-turn-"  # what a simulated user sends with a correction
MOST_NAMED = 50  # of the paths left out
SALVAGED_FILES = 2000
SALVAGED_MIB = 20


def freeze(app: SeedApp, workspace: Path, submission: Path) -> list[str]:
    """Copies the source, and names what it left out. Raises TreeTooLarge, leaving no submission."""
    shutil.rmtree(submission, ignore_errors=True)
    left_out = _added_leftovers(app, workspace)
    try:
        copy_tree(workspace, submission, _patterns(app, left_out))
    except TreeTooLarge:
        # Only now, since an app with no build step may need what its .gitignore names.
        left_out = sorted([*left_out, *_added_and_ignored(app, workspace, left_out)])
        copy_tree(workspace, submission, _patterns(app, left_out))
    return [os.fsencode(each).decode(errors="replace") for each in left_out[:MOST_NAMED]]


def salvage(app: SeedApp, workspace: Path, target: Path) -> None:
    """Of a workspace past the limits: the seed's own files, and the new ones that are likeliest to be source."""
    try:
        left_out = _added_leftovers(app, workspace)
    except TreeTooLarge:
        left_out = []
    entries = walk(workspace, _patterns(app, left_out), stop_at=lambda path: len(str(path)) > 100)
    sizes = {path: status.st_size for path, status in entries if stat.S_ISREG(status.st_mode)}
    old = {path for path, size in sizes.items() if os.path.lexists(app.seed / path) and size <= LARGEST_FILE_MIB * MIB}
    # Generated files come in crowds.
    groups = {path: _new_folder_of(path, app.seed) for path in sizes.keys() - old}
    crowds, new, room = Counter(groups.values()), list[Path](), SALVAGED_MIB * MIB
    for path in sorted(groups, key=lambda each: (crowds[groups[each]], sizes[each], each)):
        if sizes[path] <= room and len(new) < SALVAGED_FILES:
            new.append(path)
            room -= sizes[path]
    for path in (*old, *new):
        (target / path).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(workspace / path, target / path)


def _patterns(app: SeedApp, left_out: list[str]) -> list[str]:
    return [*app.spec.not_source, f"/{FEEDBACK}*", *as_patterns(left_out)]


def _added_leftovers(app: SeedApp, workspace: Path) -> list[str]:
    return [each for each in leftovers(workspace, app.spec.not_source) if not os.path.lexists(app.seed / each)]


def _added_and_ignored(app: SeedApp, workspace: Path, left_out: list[str]) -> list[str]:
    rules, patterns = workspace / ".gitignore", list[GitIgnoreSpecPattern]()
    if rules.is_symlink() or not rules.is_file() or rules.stat().st_size > MIB:
        return []
    for line in rules.read_text(encoding="utf-8-sig", errors="replace").splitlines():
        with contextlib.suppress(ValueError, re.error):  # git passes over a bad pattern too
            patterns += GitIgnoreSpec.from_lines([line]).patterns
    spec = GitIgnoreSpec(patterns)

    def is_ignored(path: Path) -> bool:
        name = f"{path}/" if stat.S_ISDIR((workspace / path).lstat().st_mode) else str(path)
        return spec.match_file(name) and not os.path.lexists(app.seed / path)

    return [str(path) for path, _ in walk(workspace, _patterns(app, left_out), is_ignored) if is_ignored(path)]


def _new_folder_of(path: Path, seed: Path) -> Path:
    return next((each for each in reversed(path.parents) if not (seed / each).is_dir()), path.parent)
