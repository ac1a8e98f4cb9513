"""Options that several commands share."""

from pathlib import Path
from typing import Annotated, Literal

import typer

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON alone.")]
SuiteFolder = Annotated[Path | None, typer.Option("--suite", metavar="DIR", help="A suite other than the bundled one.")]
TaskGlobs = Annotated[list[str] | None, typer.Option("--task", metavar="GLOB", help="Only these tasks; repeatable.")]
TaskId = Annotated[str, typer.Argument(metavar="TASK", help="A task's id, such as ledger/receipt_fix.")]
Variant = Annotated[int, typer.Option(min=0, metavar="N", help="The number that the task's facts are made from.")]
Jobs = Annotated[
    int, typer.Option(min=1, max=256, metavar="N", help="Trials at once. Judging takes at most one a core.")
]
SandboxChoice = Annotated[
    Literal["bubblewrap", "none"], typer.Option("--sandbox", help="With none, agents' code runs as you, unconfined.")
]
