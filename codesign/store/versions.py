"""Reading a stored file, which may be damaged or from a later release."""

import contextlib
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from codesign.errors import UsageError

FORMAT_VERSION = 2


class Versioned(BaseModel):
    format_version: int = FORMAT_VERSION


Stored = TypeVar("Stored", bound=Versioned)


def read_stored(path: Path, model: type[Stored]) -> Stored | None:
    """None if it is missing or damaged."""
    try:
        content, stored = path.read_bytes(), None
        with contextlib.suppress(ValidationError):
            stored = model.model_validate_json(content)
        version = (stored or Versioned.model_validate_json(content)).format_version
    except (FileNotFoundError, ValidationError):
        return None
    if version > FORMAT_VERSION:
        raise UsageError(f"{path} has format version {version}. Upgrade codesign to read it.")
    return stored
