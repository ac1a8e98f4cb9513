"""Folders as bytes: for machines that share no disk, and for the seeds that a run keeps."""

import io
import shutil
import tarfile
from collections.abc import Collection, Iterable
from pathlib import Path


def pack(root: Path, paths: Iterable[Path]) -> bytes:
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz", compresslevel=1) as archive:
        for path in (each for each in paths if each.exists()):
            archive.add(path, path.relative_to(root))
    return packed.getvalue()


def unpack(packed: bytes, root: Path) -> None:
    with tarfile.open(fileobj=io.BytesIO(packed)) as archive:
        archive.extractall(root, filter="data")


def replace_folder(packed: bytes, folder: Path, last: Iterable[str], kept: Collection[str] = ()) -> None:
    """Files whose names start as in `last` say that the rest is there, so they arrive last, in case of a kill.

    What is `kept` is not replaced by its copy, for the same reason.
    """
    draft = folder.parent.parent / f".{folder.name}.arriving"
    shutil.rmtree(draft, ignore_errors=True)
    unpack(packed, draft)
    order = [*last]
    arrived = sorted(draft.iterdir(), key=lambda each: [each.name.startswith(start) for start in reversed(order)])
    for each in (each for each in arrived if each.name not in kept):
        if (folder / each.name).is_dir():
            shutil.rmtree(folder / each.name)
        each.replace(folder / each.name)
    shutil.rmtree(draft)
    for stale in {each for each in folder.iterdir() if each.is_dir()} - {folder / each.name for each in arrived}:
        shutil.rmtree(stale)
