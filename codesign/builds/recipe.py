"""How an app's own commands are run."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from codesign.builds.dependencies import Dependencies
from codesign.builds.spec import AppSpec
from codesign.folders.trees import copy_tree
from codesign.sandbox.box import STATIC_SERVER, Command, Relay, Sandbox

Log = Callable[[str], None]


class AppFailure(Exception):
    """The app's own fault."""

    def __init__(self, stage: Literal["did_not_build", "did_not_start"], what: str, output: str = "") -> None:
        last_lines = "\n".join(output.strip().splitlines()[-6:])[-1000:]
        super().__init__(f"{what}:\n{last_lines}" if last_lines else what)
        self.stage = stage


def app_environment(spec: AppSpec, port: int) -> dict[str, str]:
    return {
        "PORT": str(port),
        "STATIC_SERVER": str(STATIC_SERVER),
        "PYTHONUNBUFFERED": "1",
        "npm_config_update_notifier": "false",
        **spec.env,
    }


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

    def command(self, line: str, tree: Path, scratch: Path, inlets: Sequence[Relay] = ()) -> Command:
        return Command(
            ["sh", "-c", line],
            tree,
            scratch,
            env=app_environment(self.spec, inlets[0].port if inlets else self.spec.main_port),
            programs=self.dependencies.programs,
            read_only=self.dependencies.folders,
            inlets=inlets,
        )

    def prepare(self, tree: Path, scratch: Path, log: Log) -> None:
        for line in self.spec.preparation:
            with self.sandbox.start(self.command(line, tree, scratch)) as process:
                status = process.wait_fairly(self.spec.build_timeout_sec)
            log(f"$ {line}\n{process.output}")
            if status != 0 or process.exceeded:
                what = process.exceeded or describe_exit(status, self.spec.build_timeout_sec)
                raise AppFailure("did_not_build", f"`{line}` {what}", process.output)


def describe_exit(status: int | None, timeout_sec: float) -> str:
    return f"took more than {timeout_sec:g} s" if status is None else f"exited with status {status}"
