"""How every reader reports a file that it cannot read."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from codesign.errors import UsageError


@contextmanager
def reading(path: Path, kind: str) -> Iterator[None]:
    """Turn any failure to parse `path` as `kind` (such as "a PDF") into a one-line UsageError."""
    try:
        if not path.is_file():
            raise UsageError(f"{path}: {'is a folder, not a file' if path.is_dir() else 'no such file'}.")
        if path.stat().st_size == 0:
            raise UsageError(f"{path}: the file is empty.")
        yield
    except UsageError:
        raise
    except Exception as error:  # on damaged input, parsers raise anything from KeyError to zlib.error
        cause = " ".join(str(getattr(error, "strerror", None) or error).split()) or type(error).__name__
        raise UsageError(f"{path}: cannot be read as {kind} ({cause}).") from error
