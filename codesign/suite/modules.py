"""Importing a suite's Python files, so that they can import each other relatively from any folder."""

import importlib
import sys
import traceback
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from pathlib import Path
from types import ModuleType

from codesign.digests import digest
from codesign.errors import TaskError


def load_module(app_folder: Path, path: Path) -> ModuleType | None:
    if not path.is_file():
        return None
    package = f"codesign_app_{digest(str(app_folder))}"
    spec = ModuleSpec(package, None, is_package=True)
    spec.submodule_search_locations = [str(app_folder)]
    sys.modules.setdefault(package, module_from_spec(spec))
    try:
        return importlib.import_module(".".join([package, *path.relative_to(app_folder).with_suffix("").parts]))
    except Exception as error:
        raise TaskError(describe_bug(error, app_folder, path)) from error


def describe_bug(error: Exception, app_folder: Path, path: Path) -> str:
    """One line, at the last place in the suite's own code, or in `path`."""
    own = (str(app_folder), str(path))
    frames = [each for each in traceback.extract_tb(error.__traceback__) if each.filename.startswith(own)]
    where = f"{frames[-1].filename}, line {frames[-1].lineno}" if frames else str(path)
    return f"{where}: {type(error).__name__}: {error}"
