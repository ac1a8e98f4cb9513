"""Git, run without the user's settings, and never on a repository that an agent has touched."""

import os
import re
import shutil
import stat
import subprocess
import tempfile
import zlib
from collections.abc import Sequence
from pathlib import Path

from codesign.errors import TaskError, UsageError
from codesign.files import write_atomically
from codesign.sandbox.trees import walk

MAX_DIFF_CHARACTERS = 2_000_000


def require_git() -> str:
    if git := shutil.which("git"):
        return git
    raise UsageError("git is missing. Install it (sudo apt-get install git).")


def _git(folder: Path, *arguments: str, stdin: str = "") -> subprocess.CompletedProcess[bytes]:
    env = {
        "GIT_CONFIG_GLOBAL": os.devnull,
        "GIT_CONFIG_NOSYSTEM": "1",
        "GIT_CEILING_DIRECTORIES": str(folder.resolve().parent),
        **{f"GIT_{role}_NAME": "owner" for role in ("AUTHOR", "COMMITTER")},
        **{f"GIT_{role}_EMAIL": "owner@example.invalid" for role in ("AUTHOR", "COMMITTER")},
    }
    return subprocess.run([require_git(), *arguments], cwd=folder, env=env, input=stdin.encode(), capture_output=True)


def commit_everything(folder: Path, ignoring: Sequence[str]) -> None:
    (folder / ".git" / "info").mkdir(parents=True)
    (folder / ".git" / "info" / "exclude").write_text("\n".join(ignoring), encoding="utf-8")
    for arguments in (
        ["init", "--quiet", "--template=", "--initial-branch=main"],
        ["config", "user.name", "agent"],
        ["config", "user.email", "agent@example.invalid"],
        ["add", "--all"],
        ["commit", "--quiet", "--allow-empty", "--message", "The app before the change"],
    ):
        if (result := _git(folder, *arguments)).returncode:
            raise OSError(f"git {arguments[0]} failed in {folder}: {result.stderr.decode(errors='replace').strip()}")


def apply_patch(folder: Path, patch: str, *, source: Path) -> None:
    # Filling in a template changes the length of its hunks, and may leave no room for context.
    # A seed saved on Windows differs from its patch's context in whitespace.
    result = _git(
        folder, "apply", "--recount", "--unidiff-zero", "--whitespace=nowarn", "--ignore-whitespace", stdin=patch
    )
    if result.returncode:
        raise TaskError(f"{source} does not apply: {' '.join(result.stderr.decode(errors='replace').split())}")


def exact_patch(before: Path, after: Path) -> str:
    """In UTF-8 with plain line ends whatever the files hold, since a file that is otherwise goes in as binary."""
    odd = [
        f"/{re.sub(r'[^A-Za-z0-9./_-]', '?', os.fsencode(path).decode('latin-1'))} -diff\n"
        for root in (before, after)
        for path, status in walk(root)
        if stat.S_ISREG(status.st_mode)
        and re.search("[\r\ufffd\ufeff]", (root / path).read_bytes().decode(errors="replace"))
    ]
    with tempfile.TemporaryDirectory() as name:
        repository, trees = Path(name), []
        _git(repository, "init", "--quiet", "--template=")
        write_atomically(repository / ".git/info/attributes", "".join(["* -text -filter -ident !diff\n", *odd]))
        for root in (before, after):
            (repository / ".git/index").unlink(missing_ok=True)
            _git(repository, f"--work-tree={root}", "add", "--all", "--force")
            trees.append(_git(repository, "write-tree").stdout.decode().strip())
        return _git(repository, "diff", "--binary", "--no-renames", *trees).stdout.decode()


def diff_folders(parent: Path) -> str:
    """The change from `parent`/a to `parent`/b, both of which it may alter."""
    for path, status in walk(parent):
        if stat.S_ISREG(status.st_mode) and b"\0" in (content := (parent / path).read_bytes()):
            (parent / path).write_bytes(_as_text(content))
    output = _git(parent, "diff", "--no-index", "--text", "--no-prefix", "--no-renames", "a", "b").stdout
    # For an added or a removed file, git names the same side twice.
    text = re.sub(
        r"^diff --git [ab]/(.+) [ab]/\1$", r"diff --git a/\1 b/\1", output.decode(errors="replace"), flags=re.M
    )
    return text if len(text) <= MAX_DIFF_CHARACTERS else f"{text[:MAX_DIFF_CHARACTERS]}\n[the rest is left out]\n"


def _as_text(content: bytes) -> bytes:
    """Git calls a file binary for one NUL, which would hide a whole script from whoever reads the diff."""
    if len(re.findall(rb"[\0-\x08\x0e-\x1f]", content[:100_000])) < 0.02 * len(content[:100_000]) + 4:
        return content.replace(b"\0", b"\\0")
    return f"[binary, {len(content)} bytes, CRC {zlib.crc32(content):08x}]\n".encode()
