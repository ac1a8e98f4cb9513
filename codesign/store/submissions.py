"""A submission on disk: whole, or, where its seed is large, only what differs from that seed."""

import os
import shutil
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote, unquote_to_bytes

from pydantic import BaseModel

from codesign.digests import digest
from codesign.errors import UsageError
from codesign.files import read_json, write_atomically
from codesign.folders.archives import pack, unpack
from codesign.folders.cache import locked
from codesign.folders.leftovers import as_patterns
from codesign.folders.scratch import scratch_folder
from codesign.folders.trees import NEVER_SOURCE, copy_tree, walk
from codesign.installs.releases import fetch_release
from codesign.installs.spec import Release
from codesign.store.folder import RunFolder
from codesign.store.trial_folder import TrialFolder
from codesign.suite.task import SeedApp

LARGE_SEED_LINES = 50_000


class Change(BaseModel):
    """What the changed files are laid over. It never depends on the suite, which may be edited later."""

    release: Release | None = None
    seed_digest: str | None = None  # or a seed that the run keeps once
    removed: list[str]  # or replaced. Quoted as in a URL, since a name need not be UTF-8


def keep_seed(run: RunFolder, app: SeedApp) -> str | None:
    """Gives its digest, if it is one that the run must keep."""
    if app.spec.release or not _is_large(app.seed):
        return None
    with scratch_folder() as copy:
        copy_tree(app.seed, copy)
        archive = run.seed(kept := digest(copy))
        with locked(archive.parent):
            if not archive.exists():
                write_atomically(archive, pack(copy, copy.iterdir()))
    return kept


def forget_submission(folder: TrialFolder) -> None:
    folder.change.unlink(missing_ok=True)
    for each in (folder.submission, folder.changed_files):
        shutil.rmtree(each, ignore_errors=True)


def store_submission(run: RunFolder, folder: TrialFolder, source: Path, app: SeedApp) -> None:
    if not ((seed_digest := keep_seed(run, app)) or app.spec.release):
        copy_tree(source, folder.submission)
        return
    base = fetch_release(app.spec.release) if app.spec.release else app.seed
    old, new = dict(walk(base)), dict(walk(source))
    same = {path for path in old.keys() & new.keys() if _is_same(base / path, old[path], source / path, new[path])}
    folder.changed_files.mkdir(parents=True)
    for path in (path for path in new if path not in same):
        (target := folder.changed_files / path).parent.mkdir(parents=True, exist_ok=True)
        if stat.S_ISDIR(new[path].st_mode):
            target.mkdir()
        else:
            shutil.copy2(source / path, target, follow_symlinks=False)
    change = Change(
        release=app.spec.release,
        seed_digest=seed_digest,
        removed=[quote(os.fsencode(path)) for path in old if path not in same],
    )
    write_atomically(folder.change, change.model_dump_json(indent=1))


@contextmanager
def submitted_tree(run: RunFolder, folder: TrialFolder, app: SeedApp | None = None) -> Iterator[Path]:
    """To read. It does not exist if the trial has no submission."""
    if not folder.change.is_file():
        yield folder.submission
        return
    change = read_json(folder.change, Change)
    if not folder.changed_files.is_dir():
        raise UsageError(f"{folder.changed_files} is missing.")
    with scratch_folder() as scratch:
        if change.release:
            base = fetch_release(change.release)
        elif app and digest(app.seed) == change.seed_digest:  # a node of a cluster has the suite, and not the run
            base = app.seed
        else:
            unpack(run.seed(str(change.seed_digest)).read_bytes(), base := scratch / "seed")
        removed = as_patterns([os.fsdecode(unquote_to_bytes(each)) for each in change.removed])
        copy_tree(base, tree := scratch / "tree", [*NEVER_SOURCE, *removed])
        copy_tree(folder.changed_files, tree)
        yield tree


def _is_large(seed: Path) -> bool:
    files = (seed / path for path, status in walk(seed) if stat.S_ISREG(status.st_mode))
    texts = (content for content in map(Path.read_bytes, files) if b"\0" not in content)
    return sum(each.count(b"\n") for each in texts) >= LARGE_SEED_LINES


def _is_same(old: Path, was: os.stat_result, new: Path, now: os.stat_result) -> bool:
    if stat.S_IFMT(was.st_mode) != stat.S_IFMT(now.st_mode):
        return False
    if stat.S_ISLNK(now.st_mode):
        return old.readlink() == new.readlink()
    is_as_runnable = was.st_mode & stat.S_IXUSR == now.st_mode & stat.S_IXUSR
    return stat.S_ISDIR(now.st_mode) or (is_as_runnable and old.read_bytes() == new.read_bytes())
