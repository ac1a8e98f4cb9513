"""What a check waits for its fresh copy of a real app, against the app's own start.

The app's own start is its `start` command in a built tree, with no sandbox, and with its servers already running.
"""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median

from codesign import bundled
from codesign.builds.build import Build
from codesign.builds.recipe import SERVER_DATA, TREE, app_argv, app_environment, server_ports
from codesign.folders.scratch import scratch_folder
from codesign.runtime import open_runtime
from codesign.sandbox.box import Command, Sandbox
from codesign.sandbox.launcher import dial_port
from codesign.sandbox.ports import answers_http, free_port
from codesign.sandbox.python import python_folders
from codesign.suite.suite import load_app

REPEATS = 7


def fresh_sec(build: Build) -> float:
    start = time.monotonic()
    with build.serve():
        return time.monotonic() - start


@contextmanager
def beside_its_servers(build: Build) -> Iterator[tuple[Path, dict[str, str]]]:
    """Gives a copy of the built tree, and its environment."""
    spec, dependencies, sandbox = build.recipe.spec, build.recipe.dependencies, Sandbox()
    assert isinstance(build.outcome, Path), build.outcome
    with scratch_folder() as scratch:
        subprocess.run(["cp", "-RPp", *build.outcome.parent.iterdir(), scratch], check=True)
        ports, tree, data = server_ports(spec, sandbox, network=True), scratch / TREE, scratch / SERVER_DATA
        env = app_environment(spec, spec.port or free_port(), ports)
        servers = Command(  # in a sandbox, since PostgreSQL refuses to run as root
            app_argv(spec, "touch .up; sleep 1000", data, ports, is_serving=True),
            tree,
            scratch,
            env,
            dependencies.programs,
            read_only=[*dependencies.folders, *python_folders()],
            writable=[data] if ports else [],
            network=True,
        )
        with sandbox.start(servers) as process:
            while not (tree / ".up").exists():
                assert process.wait(0.05) is None, process.output
            yield tree, env | {"PATH": os.pathsep.join([*map(str, dependencies.programs), os.environ["PATH"]])}


def own_sec(build: Build, tree: Path, env: dict[str, str]) -> float:
    spec, start = build.recipe.spec, time.monotonic()
    quiet = subprocess.DEVNULL
    with subprocess.Popen(
        spec.start, shell=True, cwd=tree, env=env, stdout=quiet, stderr=quiet, process_group=0
    ) as app:
        while not answers_http(partial(dial_port, int(env["PORT"])), spec.ready, spec.start_timeout_sec):
            assert app.poll() is None, f"`{spec.start}` exited"
            time.sleep(0.005)
        elapsed = time.monotonic() - start
        os.killpg(app.pid, signal.SIGKILL)
    return elapsed


def main(names: list[str]) -> None:
    apps = [load_app(each.parent) for each in sorted(bundled.ROOT.glob("apps/*/app.toml"))]
    with open_runtime(Sandbox(), print) as runtime:
        for app in (each for each in apps if each.name in names or (each.spec.release and not names)):
            with runtime.build(app, app.seed) as build, beside_its_servers(build) as (tree, env):
                times = [(own_sec(build, tree, env), fresh_sec(build)) for _ in range(REPEATS)]
            own, fresh = map(median, zip(*times, strict=True))
            print(f"{app.name}: its own start {own:.2f} s, a fresh copy {fresh:.2f} s: {fresh / own:.2f} times")


if __name__ == "__main__":
    main(sys.argv[1:])
