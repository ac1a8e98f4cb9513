"""Running one of our own modules inside a sandbox."""

import ast
import sys
from collections.abc import Iterator
from functools import cache
from importlib.util import resolve_name
from pathlib import Path

import codesign
from codesign import bundled
from codesign.files import parse_python
from codesign.sandbox.mounts import BASE_PYTHON

_PACKAGE = Path(codesign.__file__).resolve().parent


def site_folders() -> list[Path]:
    return [Path(entry) for entry in sys.path if entry.endswith(("site-packages", "dist-packages"))]


def package_folders() -> list[Path]:
    """Wherever our code is installed. A sandbox sees in them only what it is mounted by name."""
    return [_PACKAGE, *(folder / "codesign" for folder in site_folders())]


def python_folders() -> list[Path]:
    """The libraries and all our modules, for a sandbox that runs no agent's code."""
    return [*site_folders(), *_PACKAGE.iterdir()]


@cache
def module_files(*modules: str) -> frozenset[Path]:
    """The source of these modules of ours, and of every other that they can import."""
    files: set[Path] = set()
    names = list(modules)
    for name in names:
        if (file := _source_of(name)) and file not in files:
            files.add(file)
            package = name if file.stem == "__init__" else name.rpartition(".")[0]
            names += [name.rpartition(".")[0], *_imports(file, package)]
    return frozenset(files)


def _source_of(module: str) -> Path | None:
    top, *parts = module.split(".")
    if top != "codesign":
        return None
    path = bundled.ROOT.joinpath(*parts[1:]) if parts[1:] and parts[0] == "bundled" else _PACKAGE.joinpath(*parts)
    return next((each for each in (path / "__init__.py", path.with_suffix(".py")) if each.is_file()), None)


def _imports(file: Path, package: str) -> Iterator[str]:
    for node in ast.walk(parse_python(file.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (each.name for each in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield (module := resolve_name("." * node.level + (node.module or ""), package))
            yield from (f"{module}.{each.name}" for each in node.names)


def python_argv(module: str) -> list[str]:
    """Isolated, so that a file of the app named like a library is not imported in its place."""
    paths = [str(folder) for folder in (*site_folders(), _PACKAGE.parent)]
    script = f"import runpy, sys; sys.path += {paths!r}; runpy.run_module({module!r}, run_name='__main__')"
    return [str(BASE_PYTHON), "-I", "-S", "-c", script]
