"""Running one of our own modules inside a sandbox."""

import sys
from pathlib import Path

import codesign
from codesign import bundled
from codesign.sandbox.mounts import BASE_PYTHON

_PACKAGE = Path(codesign.__file__).resolve().parent


def _site_folders() -> list[Path]:
    return [Path(entry) for entry in sys.path if entry.endswith(("site-packages", "dist-packages"))]


def python_folders() -> list[Path]:
    """Not the checkout's root, which holds the suite."""
    return [*_site_folders(), _PACKAGE, bundled.HARNESSES]


def python_argv(module: str) -> list[str]:
    """Isolated, so that a file of the app named like a library is not imported in its place."""
    paths = [str(folder) for folder in (*_site_folders(), _PACKAGE.parent)]
    script = f"import runpy, sys; sys.path += {paths!r}; runpy.run_module({module!r}, run_name='__main__')"
    return [str(BASE_PYTHON), "-I", "-S", "-c", script]
