"""Folders as bytes, for machines that share no disk."""

import io
import shutil
import tarfile
from collections.abc import Iterable
from pathlib import Path


def pack(root: Path, paths: Iterable[Path]) -> bytes:
    parcel = io.BytesIO()
    with tarfile.open(fileobj=parcel, mode="w:gz", compresslevel=1) as archive:
        for path in (each for each in paths if each.exists()):
            archive.add(path, path.relative_to(root))
    return parcel.getvalue()


def unpack(parcel: bytes, root: Path) -> None:
    with tarfile.open(fileobj=io.BytesIO(parcel)) as archive:
        archive.extractall(root, filter="data")


def replace_folder(parcel: bytes, folder: Path, last: Iterable[str]) -> None:
    """The files named `last` say that the rest is there, so a kill on the way leaves the folder as good as before."""
    draft = folder.parent.parent / f".{folder.name}.arriving"
    shutil.rmtree(draft, ignore_errors=True)
    unpack(parcel, draft)
    order = [*last]
    arrived = sorted(draft.iterdir(), key=lambda each: order.index(each.name) if each.name in order else -1)
    for each in arrived:
        if (folder / each.name).is_dir():
            shutil.rmtree(folder / each.name)
        each.replace(folder / each.name)
    draft.rmdir()
    for stale in {each for each in folder.iterdir() if each.is_dir()} - {folder / each.name for each in arrived}:
        shutil.rmtree(stale)
