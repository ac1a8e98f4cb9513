"""The limits on a task's own attachments."""

from collections.abc import Iterable
from pathlib import Path

from codesign.errors import UsageError

MAX_ATTACHMENTS_MIB = 100  # half of what a workspace may hold


def check_attachments(files: Iterable[Path]) -> None:
    total_bytes = 0
    for file in files:
        if not file.is_file():
            raise UsageError(f"{file} is not a file.")
        if (total_bytes := total_bytes + file.stat().st_size) > MAX_ATTACHMENTS_MIB * 2**20:
            raise UsageError(
                f"{file} takes the task's attachments past {MAX_ATTACHMENTS_MIB} MiB. Shorten or shrink it."
            )
