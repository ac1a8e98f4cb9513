"""Reading the owner's app: the files that are its source, now or at a commit. Nothing in it is changed."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from codesign.errors import UsageError
from codesign.sandbox.box import scratch_folder
from codesign.sandbox.git import require_git
from codesign.sandbox.trees import TreeTooLarge, check_size, copy_tree

# Where no .gitignore says so, these are still not source unless they were committed.
UNTRACKED_CLUTTER = ("node_modules/", ".venv/", "venv/", "__pycache__/", ".DS_Store")
TEMPLATES = (".example", ".sample", ".template", ".dist")


def is_secret(path: Path) -> bool:
    is_settings = path.name in (".env", ".envrc") or path.name.startswith(".env.") or path.suffix == ".env"
    return is_settings and path.suffix not in TEMPLATES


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


def _source_files(app: Path) -> Iterator[Path]:
    listing = ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    listing += [f"--exclude={each}" for each in UNTRACKED_CLUTTER]
    with scratch_folder() as scratch:
        if not is_in_a_repository(app):  # git still reads its .gitignore for us
            _git(scratch, "init", "--quiet")
            listing = [f"--git-dir={scratch}/.git", f"--work-tree={app}", *listing]
        names = sorted(set(filter(None, _git(app, *listing).split("\0"))))
    for path in map(Path, names):
        if (app / path).is_dir() and not (app / path).is_symlink():  # a submodule
            yield from (path / each for each in _source_files(app / path))
        elif os.path.lexists(app / path):
            yield path


def copy_source(app: Path, seed: Path, suite: Path) -> list[Path]:
    """Gives the files that it left out as secrets."""
    files = [each for each in _source_files(app) if not (app / each).is_relative_to(suite)]
    kept = [each for each in files if not is_secret(each)]
    try:
        check_size((app / each).lstat() for each in kept)
        with scratch_folder() as scratch:
            for path in kept:
                (scratch / path).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy2(app / path, scratch / path, follow_symlinks=False)
            copy_tree(scratch, seed)
    except TreeTooLarge as error:
        raise UsageError(f"{app} cannot be a seed: {error}. Name the app's own folder, or ignore more.") from error
    return [each for each in files if is_secret(each)]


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

    def lay_out(self, revision: str, folder: Path) -> None:
        """Not by `git archive`, which drops what .gitattributes marks as not for export."""
        top, prefix = _git(self.app, "rev-parse", "--show-toplevel", "--show-prefix").split("\n")[:2]
        with scratch_folder() as scratch:
            _git(Path(top), "read-tree", f"{revision}:{prefix}", index=scratch / "index")
            _git(Path(top), "checkout-index", "--all", f"--prefix={scratch}/app/", index=scratch / "index")
            for path in [each for each in (scratch / "app").rglob("*") if is_secret(each) and not each.is_dir()]:
                path.unlink()
            try:
                copy_tree(scratch / "app", folder)
            except TreeTooLarge as error:
                raise UsageError(f"The app at {revision[:10]} cannot be a seed: {error}.") from error
