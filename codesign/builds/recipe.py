"""How an app's own commands are run."""

import json
import re
import shutil
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from codesign.builds.spec import AppSpec
from codesign.folders.trees import copy_tree
from codesign.installs.dependencies import Dependencies
from codesign.sandbox.box import STATIC_SERVER, Command, Relay, Sandbox
from codesign.sandbox.python import module_files, python_argv, site_folders
from codesign.services.servers import PORTS, Server, server_files, server_variables

SUPERVISOR = "codesign.services.supervisor"
# In the folder of a build or of a running copy.
TREE, SERVER_DATA = "app", "servers"

Log = Callable[[str], None]


class AppFailure(Exception):
    """The app's own fault."""

    def __init__(self, stage: Literal["did_not_build", "did_not_start"], what: str, output: str = "") -> None:
        last_lines = "\n".join(output.strip().splitlines()[-6:])[-1000:]
        super().__init__(f"{what}:\n{last_lines}" if last_lines else what)
        self.stage = stage


def app_environment(spec: AppSpec, port: int, server_ports: Mapping[Server, int]) -> dict[str, str]:
    """A value in `env` may hold a server's variable, as in "${DATABASE_URL}"."""
    variables = server_variables(server_ports, spec.env)
    own = {name: re.sub(r"\$\{(\w+)}", lambda it: variables.get(it[1], it[0]), text) for name, text in spec.env.items()}
    return {
        "PORT": str(port),
        "STATIC_SERVER": str(STATIC_SERVER),
        "PYTHONUNBUFFERED": "1",
        "npm_config_update_notifier": "false",
        **variables,
        **own,
    }


def server_ports(spec: AppSpec, sandbox: Sandbox, *, network: bool = False) -> dict[Server, int]:
    return {name: sandbox.port_for(PORTS[name], network=network) for name in spec.servers}


def server_programs(spec: AppSpec) -> Dependencies:
    """Raises UsageError, with the fix, if one is not installed."""
    found = list(filter(None, map(server_files, spec.servers)))
    programs = tuple(each[0] for each in found if each[0] != Path("/usr/bin"))
    return Dependencies(tuple(folder for each in found for folder in each), programs)


def app_argv(spec: AppSpec, line: str, data: Path, ports: Mapping[Server, int], *, is_serving: bool) -> list[str]:
    """`build` and `reset` run beside the servers alone, and what they mail is not kept."""
    beside = [(each.start, each.port) for each in spec.services if is_serving]
    if not (ports or beside):
        return ["sh", "-c", line]
    data.mkdir(exist_ok=True)
    plan = {"command": line, "beside": beside, "servers": ports, "folder": str(data), "keeps_mail": is_serving}
    return [*python_argv(SUPERVISOR), json.dumps(plan)]


def lay_out_app(
    source: Path, tree: Path, spec: AppSpec, dependencies: Dependencies, leave_out: Sequence[str] = ()
) -> None:
    copy_tree(source, tree, [*spec.not_source, *leave_out])
    dependencies.link_into(tree)


@dataclass(frozen=True)
class Recipe:
    spec: AppSpec
    dependencies: Dependencies
    sandbox: Sandbox

    def command(self, line: str, folder: Path, inlets: Sequence[Relay] = ()) -> Command:
        """With inlets, it serves the app. The first is the app's own."""
        spec, data = self.spec, folder / SERVER_DATA
        ports = server_ports(spec, self.sandbox)
        supervisor = [*module_files(SUPERVISOR)] if spec.servers or spec.services else []
        return Command(
            app_argv(spec, line, data, ports, is_serving=bool(inlets)),
            folder / TREE,
            folder,
            env=app_environment(spec, inlets[0].port if inlets else spec.main_port, ports),
            programs=self.dependencies.programs,
            read_only=[*self.dependencies.folders, *supervisor, *(site_folders() if "mail" in ports else [])],
            writable=[data] if ports else [],
            inlets=inlets,
        )

    def prepare(self, folder: Path, log: Log) -> None:
        shutil.rmtree(folder / SERVER_DATA, ignore_errors=True)
        lines = self.spec.preparation
        for line in ["true"] if self.spec.servers and not lines else lines:  # their data is made once, here
            with self.sandbox.start(self.command(line, folder)) as process:
                status = process.wait_fairly(self.spec.build_timeout_sec)
            log(f"$ {line}\n{process.output}")
            if status != 0 or process.exceeded:
                what = process.exceeded or describe_exit(status, self.spec.build_timeout_sec)
                raise AppFailure("did_not_build", f"`{line}` {what}", process.output)


def describe_exit(status: int | None, timeout_sec: float) -> str:
    return f"took more than {timeout_sec:g} s" if status is None else f"exited with status {status}"
