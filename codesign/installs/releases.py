"""Seeds from a registry: downloaded once, held to their digest, and unpacked."""

import hashlib
import stat
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO

from codesign.digests import digest
from codesign.errors import UsageError
from codesign.files import MIB
from codesign.folders.cache import cache_folder, fill_once, run_installer
from codesign.folders.scratch import scratch_folder
from codesign.folders.trees import LIMITS, MAX_FILES, MAX_MIB, TreeTooLarge, copy_tree, walk
from codesign.installs.spec import Release
from codesign.installs.tools import index_settings, python_tool, require_node, run_confined
from codesign.sandbox.box import Sandbox


@dataclass(frozen=True)
class _Member:
    name: str
    is_file: bool
    size: int
    mode: int
    open: Callable[[], IO[bytes] | None]


def fetch_release(release: Release) -> Path:
    """Its files, less those that it leaves out. Raises UsageError."""

    def fill(folder: Path) -> None:
        with scratch_folder() as downloads, scratch_folder() as files:
            archive = _download(release, downloads)
            if (found := hashlib.sha256(archive.read_bytes()).hexdigest()) != release.sha256:
                raise UsageError(
                    f"{archive.name} has the SHA-256 {found}, and 'release.sha256' in app.toml is {release.sha256}. "
                    "Nothing was unpacked."
                )
            unpack_release(archive, files)
            top = list(files.iterdir())
            is_wrapped = archive.suffix != ".whl" and len(top) == 1 and top[0].is_dir()
            copy_tree(top[0] if is_wrapped else files, folder / "files", (".git", *release.leave_out))

    name = digest(release.name, release.sha256, *release.leave_out)
    return fill_once(cache_folder() / "releases" / name, fill) / "files"


def overlaid(release: Release, own_files: Path) -> Path:
    """The release with our own files laid over it."""
    files = fetch_release(release)

    def fill(folder: Path) -> None:
        try:
            for source in (files, own_files):
                copy_tree(source, folder / "files")
        except TreeTooLarge as error:
            raise UsageError(f"{own_files} cannot be copied: {error}.") from error

    programs = [path for path, status in walk(own_files) if status.st_mode & stat.S_IXUSR]
    name = digest(files.parent.name, own_files, ascii(programs))
    return fill_once(cache_folder() / "releases" / name, fill) / "files"


def _download(release: Release, folder: Path) -> Path:
    """By pip or npm, so that the user's own mirror and credentials hold."""
    try:
        if release.npm:
            require_node(release.npm)
            run_installer(["npm", "pack", "--silent", "--loglevel=error", "--ignore-scripts", release.npm], folder)
        else:
            pip = [str(python_tool() / "bin/pip"), "download", "--no-deps", "--ignore-requires-python", release.name]
            if release.sdist:  # pip runs its code to read its name
                argv = [*pip, f"--no-binary={release.name.partition('==')[0]}"]
                run_confined(Sandbox(), argv, folder, index_settings(), network=True, read_only=[python_tool()])
            else:
                run_installer([*pip, "--only-binary=:all:"], folder)
    except UsageError as error:
        said = str(error).partition("\n")[2] or error
        raise UsageError(f"{release.name} could not be downloaded:\n{said}") from error
    return next(folder.iterdir())


def unpack_release(archive: Path, folder: Path) -> None:
    try:
        with zipfile.ZipFile(archive) if archive.suffix in (".whl", ".zip") else tarfile.open(archive) as opened:
            total_bytes = 0
            for count, member in enumerate(_members(opened), start=1):
                path = PurePosixPath(member.name)
                if path.is_absolute() or ".." in path.parts:
                    raise UsageError(f"{archive.name} is refused: '{member.name}' lies outside its folder.")
                if not (member.is_file and (content := member.open())):
                    raise UsageError(f"{archive.name} is refused: '{member.name}' is a link or a device.")
                if count > MAX_FILES or (total_bytes := total_bytes + member.size) > MAX_MIB * MIB:
                    raise TreeTooLarge
                (folder / path).parent.mkdir(parents=True, exist_ok=True)
                (folder / path).write_bytes(content.read())
                (folder / path).chmod(0o755 if member.mode & stat.S_IXUSR else 0o644)
    except TreeTooLarge:
        raise UsageError(f"{archive.name} is refused: it is past the limits of a seed, {LIMITS}.") from None
    except (tarfile.TarError, zipfile.BadZipFile, zlib.error, EOFError) as error:
        raise UsageError(f"{archive.name} cannot be unpacked: {error}") from error


def _members(archive: zipfile.ZipFile | tarfile.TarFile) -> Iterator[_Member]:
    """All but its folders."""
    if isinstance(archive, tarfile.TarFile):
        for each in (each for each in archive if not each.isdir()):
            yield _Member(each.name, each.isfile(), each.size, each.mode, partial(archive.extractfile, each))
    else:
        for info in (each for each in archive.infolist() if not each.is_dir()):
            mode = info.external_attr >> 16
            yield _Member(info.filename, not stat.S_ISLNK(mode), info.file_size, mode, partial(archive.open, info))
