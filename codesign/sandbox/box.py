"""Running a command in bubblewrap."""

import json
import os
import re
import resource
import secrets
import shutil
import socket
import subprocess
import threading
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from codesign import bundled
from codesign.errors import UsageError
from codesign.files import MIB
from codesign.folders.scratch import require_room_for_sockets, scratch_folder
from codesign.sandbox import mounts
from codesign.sandbox.disk import DiskWatch
from codesign.sandbox.ports import free_port
from codesign.sandbox.process import MARK, Process, ResourceLimits
from codesign.sandbox.python import package_folders

SandboxKind = Literal["bubblewrap", "none"]

LAUNCHER = Path(__file__).with_name("launcher.py")
STATIC_SERVER = Path(__file__).with_name("static_server.py")
WORKSPACE = "/workspace"
HOME = "/home/agent"
IDENTITY = {
    "passwd": f"agent:x:1000:1000::{HOME}:/bin/bash\n",
    "group": "agent:x:1000:\n",
    "hosts": "127.0.0.1 localhost sandbox\n",
}
OWN_FOLDERS = {"home": HOME, "tmp": "/tmp", "shm": "/dev/shm"}  # in a command's scratch folder, and as it sees them
LEAST_FILE_MIB = 32  # Chromium keeps what it draws in files, and dies if one cannot grow
# Bubblewrap's words where user namespaces are off, used up, or stripped of their rights by AppArmor.
NO_USER_NAMESPACES = re.compile(r"namespace(?!.*(temporarily unavailable|allocate memory))|[ug]id map|RTM_NEWADDR")

_STARTER = ThreadPoolExecutor(1)  # a sandbox dies with the thread that started it, so one that stays starts them all


class SandboxError(Exception):
    """The sandbox itself failed, before the command ran."""


class ProgramMissing(SandboxError):
    """The command's program cannot be run in the sandbox."""


@dataclass(frozen=True)
class Relay:
    """A loopback port inside the sandbox, and the unix socket (or the folder of them) that it stands for."""

    port: int
    path: Path


@dataclass(frozen=True)
class Command:
    argv: Sequence[str]
    workspace: Path
    scratch: Path  # holds the home and /tmp, so that they outlast one command
    env: Mapping[str, str] = field(default_factory=dict)
    programs: Sequence[Path] = ()  # folders put first on PATH
    read_only: Sequence[Path] = ()
    writable: Sequence[Path] = ()
    stdin: Path | None = None
    network: bool = False
    yields: bool = False  # to the judges, when the cores are all in use
    inlets: Sequence[Relay] = ()  # we connect to the socket, and reach the command's port
    outlets: Sequence[Relay] = ()  # the command connects to the port, and reaches our socket
    proxy: Relay | None = None  # a SOCKS port that leads only to the sockets in a folder


def _own_file_limit() -> float:
    """In bytes. No process of ours can raise it."""
    hard = resource.getrlimit(resource.RLIMIT_FSIZE)[1]
    return float("inf") if hard == resource.RLIM_INFINITY else hard


@dataclass(frozen=True)
class Sandbox:
    kind: SandboxKind = "bubblewrap"
    hidden: tuple[Path, ...] = ()  # never visible, even inside a folder that is mounted
    limits: ResourceLimits = field(default_factory=ResourceLimits)
    cancel: threading.Event = field(default_factory=threading.Event)

    def require(self) -> None:
        """Raises UsageError, with the fix, if no sandbox can be had on this machine."""
        require_room_for_sockets()
        if (file_bytes := _own_file_limit()) < LEAST_FILE_MIB * MIB:
            raise UsageError(
                f"`ulimit -f` limits a file to {file_bytes / MIB:.3g} MiB here, and the browser needs "
                f"{LEAST_FILE_MIB} MiB. Run codesign from a shell with a higher limit."
            )
        if self.kind == "none":
            return
        way_out = "or go on unprotected with --sandbox none."
        if not shutil.which("bwrap"):
            raise UsageError(
                f"bubblewrap is missing. On Linux, install it (sudo apt-get install bubblewrap), {way_out}"
            )
        try:
            with scratch_folder() as folder, self.start(Command(["true"], folder, folder)) as process:
                process.wait(30)
        except SandboxError as error:
            if not NO_USER_NAMESPACES.search(str(error)):
                raise UsageError(f"A sandbox could not be started: {error}") from error
            raise UsageError(
                f"bubblewrap cannot make a sandbox here ({error}). Allow unprivileged user namespaces "
                f"(on Ubuntu: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0), {way_out}"
            ) from error

    def port_for(self, wanted: int, *, network: bool = False) -> int:
        """`wanted` where the command has a network of its own; a free port where it shares ours."""
        return free_port() if network or self.kind == "none" else wanted

    def workspace_seen_as(self, workspace: Path) -> Path:
        return workspace if self.kind == "none" else Path(WORKSPACE)

    def start(self, command: Command) -> Process:
        started, tell_started = os.pipe()
        inlets: dict[int, int] = {}
        mark = secrets.token_hex(8) if self.kind == "none" else None
        with os.fdopen(started, "rb") as answer, ExitStack() as listeners:
            for inlet in command.inlets:
                # Passed as a descriptor: given the path, the command could swap it for a link to any socket of ours.
                listener = listeners.enter_context(socket.socket(socket.AF_UNIX))
                inlet.path.unlink(missing_ok=True)
                listener.bind(str(inlet.path))
                listener.listen(128)
                inlets[listener.fileno()] = inlet.port
            with os.fdopen(tell_started, "wb"), (command.stdin or Path(os.devnull)).open("rb") as stdin:
                popen = _STARTER.submit(
                    subprocess.Popen,
                    self.argv(command, {"started_fd": tell_started, "inlets": list(inlets.items())}),
                    env=self.environment(command) | ({MARK: mark} if mark else {}),
                    cwd=command.workspace,
                    stdin=stdin,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.STDOUT,
                    pass_fds=[tell_started, *inlets],
                    start_new_session=True,
                ).result()
            process = Process(popen, self.limits, self.disk_watch(command), self.cancel, mark)
            if (outcome := answer.read(1)) != b"1":
                process.end()
                failure = ProgramMissing if outcome else SandboxError
                raise failure(process.output.strip()[-300:] or "it ended without a word")
        return process

    def disk_watch(self, command: Command) -> DiskWatch:
        folders = [command.workspace, *(command.scratch / name for name in OWN_FOLDERS), *command.writable]
        return DiskWatch(folders, self.limits.disk_mib, self.limits.files)

    def environment(self, command: Command) -> dict[str, str]:
        """All that the command inherits: nothing of our own environment."""
        isolated = self.kind != "none"
        return {
            "PATH": os.pathsep.join(map(str, [*command.programs, *mounts.program_folders()])),
            "HOME": HOME if isolated else str(command.scratch / "home"),
            "TMPDIR": "/tmp" if isolated else str(command.scratch / "tmp"),
            "USER": "agent",
            "LANG": "C.UTF-8",
            "TZ": "UTC",
            "TERM": "dumb",
            **command.env,
        }

    def argv(self, command: Command, plan: Mapping[str, object] | None = None) -> list[str]:
        for name in OWN_FOLDERS:
            (command.scratch / name).mkdir(parents=True, exist_ok=True)
        whole_plan = {
            "file_bytes": min(self.limits.file_mib * MIB, _own_file_limit()),
            "yields": command.yields,
            "outlets": [(each.port, str(each.path)) for each in command.outlets],
            "proxy": command.proxy and (command.proxy.port, str(command.proxy.path)),
            **(plan or {}),
        }
        launch = [str(mounts.BASE_PYTHON), "-I", "-S", str(LAUNCHER), json.dumps(whole_plan), *command.argv]
        return launch if self.kind == "none" else [*self._bubblewrap(command), "--", *launch]

    def _bubblewrap(self, command: Command) -> list[str]:
        argv = [shutil.which("bwrap") or "bwrap", "--unshare-all", "--unshare-user", "--uid", "1000", "--gid", "1000"]
        argv += ["--cap-drop", "ALL", "--hostname", "sandbox", "--as-pid-1", "--die-with-parent", "--new-session"]
        argv += ["--proc", "/proc", "--dev", "/dev"]
        for name, seen_as in OWN_FOLDERS.items():
            argv += ["--bind", str(command.scratch / name), seen_as]
        argv += ["--bind", str(command.workspace), WORKSPACE, "--chdir", WORKSPACE]
        for name, text in IDENTITY.items():
            (command.scratch / name).write_text(text)
            argv += ["--ro-bind", str(command.scratch / name), f"/etc/{name}"]
        mounted = [*mounts.toolchains(), LAUNCHER, STATIC_SERVER, *command.read_only]
        mounted += [relay.path for relay in (*command.outlets, command.proxy) if relay]
        if command.network:
            argv += ["--share-net"]
            mounted += mounts.NAME_SERVICE
        ours = [bundled.ROOT / name for name in ("apps", "assets", "judges", "tests", "runs", ".git")]
        argv += mounts.mount_arguments(mounted, [*ours, *package_folders(), Path.home(), *self.hidden])
        for path in command.writable:
            argv += ["--bind", str(path), str(path)]
        return [*argv, "--remount-ro", "/dev", "--remount-ro", "/"]
