"""Reading the owner's app: the files that are its source, now or at a commit. Nothing in it is changed."""

import os
import re
import shutil
import stat
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from codesign.digests import digest
from codesign.errors import UsageError
from codesign.folders.git import require_git
from codesign.folders.scratch import scratch_folder
from codesign.folders.trees import TreeTooLarge, check_size, copy_tree, walk
from codesign.starter.credentials import why_withheld

# Where no .gitignore says so, these are still not source unless they were committed.
UNTRACKED_CLUTTER = ("node_modules/", ".venv/", "venv/", "__pycache__/", ".DS_Store")


def _git(folder: Path, *arguments: str, index: Path | None = None) -> str:
    env = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    env |= {"GIT_INDEX_FILE": str(index)} if index else {}
    result = subprocess.run([require_git(), *arguments], cwd=folder, env=env, capture_output=True)
    if result.returncode:
        raise UsageError(f"{folder}: git says: {' '.join(result.stderr.decode(errors='replace').split())}")
    return os.fsdecode(result.stdout)


def is_in_a_repository(folder: Path) -> bool:
    """As part of it, not as something that it ignores."""
    try:
        return bool(_git(folder, "ls-files", "--", "."))
    except UsageError:
        return False


def _source_files(app: Path, *, untracked: bool = False) -> Iterator[Path]:
    """In a repository, those that git tracks, or else those that it neither tracks nor ignores."""
    others = ["--others", "--exclude-standard", *(f"--exclude={each}" for each in UNTRACKED_CLUTTER)]
    if is_in_a_repository(app):
        listed = _git(app, "ls-files", "-z", *(others if untracked else ["--cached"]))
    elif untracked:
        return
    else:
        with scratch_folder() as scratch:  # git still reads its .gitignore for us
            _git(scratch, "init", "--quiet")
            listed = _git(app, f"--git-dir={scratch}/.git", f"--work-tree={app}", "ls-files", "-z", *others)
    for path in map(Path, sorted(set(filter(None, listed.split("\0"))))):
        if (app / path).is_dir() and not (app / path).is_symlink() and not untracked:  # a submodule
            if not (app / path / ".git").exists():
                raise UsageError(f"The submodule {app / path} is empty. Run `git submodule update --init --recursive`.")
            yield from (path / each for each in _source_files(app / path))
        elif os.path.lexists(app / path):
            yield path


def copy_source(app: Path, seed: Path, suite: Path) -> dict[Path, str]:
    """Gives the files that it left out, and why."""

    def outside_the_suite(files: Iterator[Path]) -> list[Path]:
        return [each for each in files if not (app / each).is_relative_to(suite)]

    files = outside_the_suite(_source_files(app))
    withheld = dict.fromkeys(outside_the_suite(_source_files(app, untracked=True)), "untracked")
    withheld |= {each: reason for each in files if (reason := why_withheld(app, each))}
    kept = [each for each in files if each not in withheld]
    try:
        check_size((app / each).lstat() for each in kept)
        with scratch_folder() as scratch:
            for path in kept:
                (scratch / path).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy2(app / path, scratch / path, follow_symlinks=False)
            copy_tree(scratch, seed)
    except TreeTooLarge as error:
        raise UsageError(f"{app} cannot be a seed: {error}. Name the app's own folder, or ignore more.") from error
    return withheld


@dataclass(frozen=True)
class Commit:
    app: Path  # the app's folder, which may lie deep in its repository
    sha: str
    parent: str
    message: str

    @classmethod
    def find(cls, app: Path, name: str) -> "Commit":
        if not (app.is_dir() and is_in_a_repository(app)):
            raise UsageError(f"{app} is not in a git repository. Give --from the app's folder in a clone.")
        try:
            sha = _git(app, "rev-parse", "--verify", "--end-of-options", f"{name}^{{commit}}").strip()
        except UsageError as error:
            raise UsageError(f"The repository of {app} has no commit '{name}'.") from error
        parents, _, message = _git(app, "log", "-1", "--no-show-signature", "--format=%P%n%B", sha).partition("\n")
        if not parents:
            raise UsageError(
                f"'{name}' has no parent here to be the seed. In a shallow clone, run `git fetch --unshallow`."
            )
        return cls(app, sha, parents.split()[0], message.strip())

    def lay_out(self, revision: str, folder: Path, seed: Path | None = None) -> dict[Path, str]:
        """Gives the files that it left out, and why. Where the app's `seed` has one, that copy is used.

        Not by `git archive`, which drops what .gitattributes marks as not for export.
        """
        top, prefix = _git(self.app, "rev-parse", "--show-toplevel", "--show-prefix").split("\n")[:2]
        with scratch_folder() as scratch:
            _check_out(Path(top), revision, prefix, scratch / "app")
            try:
                withheld = _withhold(scratch / "app", seed)
                copy_tree(scratch / "app", folder)
            except TreeTooLarge as error:
                raise UsageError(f"The app at {revision[:10]} cannot be a seed: {error}.") from error
        return withheld


def _check_out(repository: Path, revision: str, prefix: str, target: Path) -> None:
    """With each submodule at the commit that this revision names."""
    with scratch_folder() as scratch:
        _git(repository, "read-tree", f"{revision}:{prefix}", index=scratch / "index")
        _git(repository, "checkout-index", "--all", f"--prefix={target}/", index=scratch / "index")
    listed = _git(repository, "ls-tree", "-r", "-z", f"{revision}:{prefix}")
    for commit, path in re.findall(r"(?:^|\0)160000 commit (\w+)\t([^\0]+)", listed):
        submodule = repository / prefix / path
        try:
            if not (submodule / ".git").exists():
                raise UsageError("It is not checked out.")
            _check_out(submodule, commit, "", target / path)
        except UsageError as error:
            raise UsageError(
                f"The submodule {submodule} is needed at {commit[:10]}. {error}\n"
                "Run `git submodule update --init --recursive` in a full clone, at a commit that has it."
            ) from error


def _withhold(tree: Path, seed: Path | None) -> dict[Path, str]:
    withheld = {}
    for path in [path for path, status in walk(tree) if not stat.S_ISDIR(status.st_mode)]:
        added = seed / path if seed and (seed / path).is_file() else None
        if (reason := why_withheld(tree, path)) and not (added and digest(added) == digest(tree / path)):
            (tree / path).unlink()
            withheld[path] = f"{reason}; the seed's own copy stands in for it" if added else reason
            if added:
                shutil.copy2(added, tree / path)
    return withheld
