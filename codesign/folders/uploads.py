"""A source tree that an agent sends out of its sandbox. It holds plain files only, so it can lead nowhere."""

import io
import stat
import zipfile
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

from codesign.files import MIB
from codesign.folders.trees import LIMITS, MAX_FILES, MAX_MIB, TreeTooLarge, check_size, is_too_deep, walk


def zip_tree(root: Path, leave_out: Sequence[str], note: bytes) -> bytes:
    entries = list(islice(walk(root, leave_out), MAX_FILES + 1))
    check_size(status for _, status in entries)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as archive:
        archive.comment = note
        for path, status in entries:
            if not stat.S_ISLNK(status.st_mode):
                archive.write(root / path, path)
    return packed.getvalue()


def unzip_tree(packed: bytes, root: Path) -> bytes:
    """Gives its note. Raises TreeTooLarge, and whatever `zipfile` does."""
    with zipfile.ZipFile(io.BytesIO(packed)) as archive:
        members = archive.infolist()
        if any(each.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for each in members):
            raise zipfile.BadZipFile("it must be deflated")  # the other methods are unpacked with no limit on memory
        paths = [Path(each.filename) for each in members[: MAX_FILES + 1]]
        is_large = any(map(is_too_deep, paths)) or sum(each.file_size for each in members) > MAX_MIB * MIB
        if (
            is_large
            or max(len(members), len({*paths, *(up for each in paths for up in each.parents[:-1])})) > MAX_FILES
        ):
            raise TreeTooLarge(f"it is past the limits: {LIMITS}")
        for each in members:
            Path(archive.extract(each, root)).chmod(
                0o755 if each.is_dir() or each.external_attr >> 16 & stat.S_IXUSR else 0o644
            )
        return archive.comment
