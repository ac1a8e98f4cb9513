"""What a sandbox can see of the machine."""

import shutil
import sys
from collections.abc import Iterable
from functools import cache
from pathlib import Path

SYSTEM = [Path(name) for name in ("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64")]
# Named one by one: the rest of /etc holds credentials, which a sandbox started by root could read.
SETTINGS = [
    Path("/etc", name)
    for name in ("alternatives", "chromium.d", "fonts", "ld.so.cache", "mime.types", "ssl/certs", "ssl/openssl.cnf")
]
FONT_CACHE = Path("/var/cache/fontconfig")
NAME_SERVICE = [Path("/etc/resolv.conf"), Path("/etc/pki/tls/certs"), Path("/etc/pki/ca-trust")]

BASE_PYTHON = Path(getattr(sys, "_base_executable", sys.executable)).resolve()  # outside any venv


@cache
def program_folders() -> list[Path]:
    """The sandbox's PATH, less what a trial adds."""
    node = shutil.which("node")
    folders = [BASE_PYTHON.parent, *([Path(node).resolve().parent] if node else [])]
    return list(dict.fromkeys([*folders, Path("/usr/local/bin"), Path("/usr/bin"), Path("/bin")]))


def toolchains() -> list[Path]:
    """The system, and Python and Node wherever they are installed."""
    found = [*SYSTEM, *SETTINGS, FONT_CACHE, Path(sys.base_prefix), Path(sys.base_prefix).resolve()]
    for folder in program_folders():
        found += [folder, folder.parent / "lib"]
    return found


def mount_arguments(read_only: Iterable[Path], hidden: Iterable[Path]) -> list[str]:
    """Bubblewrap's arguments for mounting `read_only` at the same paths. The deepest rule for a path wins."""
    rules = [(path, False) for path in read_only if path.exists()]
    secrets = [path.resolve() for path in hidden if path.is_dir()]
    for mounted, _ in list(rules):
        real = mounted.resolve()  # a folder mounted through a link shows its secrets under the link's name
        rules += [(mounted / secret.relative_to(real), True) for secret in secrets if secret.is_relative_to(real)]

    arguments: list[str] = []
    applied: list[tuple[Path, bool]] = []
    for path, hide in sorted(set(rules), key=lambda rule: (len(rule[0].parts), rule[1], rule[0])):
        covering = [was_hidden for outer, was_hidden in applied if path.is_relative_to(outer)]
        is_visible = bool(covering) and not covering[-1]
        if hide == is_visible:
            arguments += ["--tmpfs", str(path)] if hide else ["--ro-bind", str(path), str(path)]
            applied.append((path, hide))
    for path, hide in applied:
        if hide:
            arguments += ["--remount-ro", str(path)]
    return arguments
