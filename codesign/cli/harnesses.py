"""`harnesses` and `harnesses install`."""

import json
from typing import Annotated

import typer

from codesign.cli.options import AsJson, SandboxChoice
from codesign.cli.text import announce

app = typer.Typer()


@app.callback(invoke_without_command=True)
def harnesses(context: typer.Context, as_json: AsJson = False) -> None:
    """List the harnesses that --harness knows by name, or install one."""
    from codesign.cli.tables import print_table
    from codesign.harness.registry import describe_harnesses

    if context.invoked_subcommand:
        return
    listed = describe_harnesses()
    if as_json:
        print(json.dumps([each.model_dump() for each in listed], indent=1))
    else:
        rows = [[each.name, "yes" if each.installed else "no", each.version or ""] for each in listed]
        print_table(["harness", "installed", "version"], rows)


@app.command()
def install(
    names: Annotated[list[str], typer.Argument(metavar="NAME[@VERSION]...")], sandbox: SandboxChoice = "bubblewrap"
) -> None:
    """Put outside tools in the cache folder, each at its pinned version unless another is named."""
    from codesign.harness.registry import install_harness
    from codesign.sandbox.box import Sandbox

    for name in names:
        harness = install_harness(name, Sandbox(sandbox), announce)
        announce(f"{name} is installed, at version {harness.version}.")
