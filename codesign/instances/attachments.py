"""Making an instance's attachments."""

import shutil
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory

from codesign import bundled
from codesign.browser.failures import BrowserError
from codesign.digests import digest
from codesign.errors import TaskError, UsageError
from codesign.folders.cache import cached
from codesign.folders.trees import NEVER_SOURCE, copy_tree
from codesign.instances.inputs import TaskInputs
from codesign.instances.instance import Instance
from codesign.instances.studio import Studio
from codesign.runtime import Runtime
from codesign.sandbox.box import SandboxError
from codesign.suite import variations
from codesign.suite.modules import describe_bug
from codesign.suite.task import CERTIFICATE


def make_inputs(instance: Instance, runtime: Runtime, attachments: Path) -> TaskInputs:
    """A folder of attachments that is already there is kept, so that every pair of a run gets the same bytes."""
    if not attachments.exists():
        attachments.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".", dir=attachments.parent) as holder:
            _fill(draft := Path(holder, "draft"), instance, runtime)
            try:
                draft.rename(attachments)
            except OSError:
                if not attachments.is_dir():  # or else another trial was first
                    raise
    return TaskInputs(instance, attachments)


def _fill(folder: Path, instance: Instance, runtime: Runtime) -> None:
    folder.mkdir()
    if (fixed := instance.task.folder / "attachments").is_dir():
        copy_tree(fixed, folder)
    if hasattr(instance.task.module("facts"), "make_attachments"):
        # A chain's are drawn once, for all its steps.
        first = instance if instance.task.step == 1 else Instance(instance.task.steps[0], instance.variant)
        with cached("attachments", attachments_digest(first, runtime), partial(_draw, first, runtime, folder)) as drawn:
            shutil.rmtree(folder)
            copy_tree(drawn, folder)
    for name in instance.task.later_attachments:
        if not (folder / name).is_file():
            raise TaskError(f"{instance.task.folder / 'task.toml'}: '{name}' of a later step is not an attachment.")
        (folder / name).unlink()


def attachments_digest(instance: Instance, runtime: Runtime) -> str:
    """Of every file that facts.py could read in its app's folder, since a stale attachment would be a wrong one."""
    task = instance.task
    files = digest(task.app.folder, leave_out=(*NEVER_SOURCE, CERTIFICATE, f"/{variations.FILE}"))
    return digest(f"{task.id} {instance.variant}", instance.given_digest, files, _assets(), runtime.browser_version)


@cache
def _assets() -> str:
    return digest(bundled.ASSETS)


def _draw(instance: Instance, runtime: Runtime, fixed: Path, folder: Path) -> None:
    task = instance.task
    make = vars(task.module("facts"))["make_attachments"]
    copy_tree(fixed, folder)  # facts.py may read or replace them
    try:
        runtime.browsers.run(lambda chromium: make(instance.facts, Studio(instance, folder, chromium, runtime)))
    except (BrowserError, SandboxError, UsageError, OSError):
        raise
    except Exception as error:
        raise TaskError(describe_bug(error, task.app.folder, task.folder / "facts.py")) from error
