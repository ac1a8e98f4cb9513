"""Recognising Django, FastAPI and Flask."""

import re
import shlex
from pathlib import Path

from codesign.folders.trees import walk
from codesign.installs.interpreters import read_project
from codesign.starter.stacks.proposal import Proposal, Table, within

REQUIREMENTS = ("requirements.txt", "requirements/dev.txt", "requirements/local.txt", "requirements/base.txt")
LOCKS = ("uv.lock", "poetry.lock")
# `runserver`, whatever hosts the settings allow: the judge's browser asks for localhost.
DJANGO_SERVER = """
from django.conf import settings
from django.core.management import call_command
settings.ALLOWED_HOSTS = ['*']
call_command('runserver', '--noreload', '--insecure', '127.0.0.1:$PORT')
"""
_DATABASE_FOLDER = re.compile(r"""(?:["']|:///|\./)(\w+)(?:/|["'] *[,/] *["'])\w+\.(?:sqlite3?|db)["']""")
_FASTAPI_APP = re.compile(r"^(\w+)(?: *: *\w+)? *= *(?:fastapi\.)?(?:FastAPI|(?:create|get|make)_app\w*)\(", re.M)
_FASTAPI_FACTORY = re.compile(r"^def ((?:create|get|make)_app\w*)\(\)", re.M)


def python_server(seed: Path) -> Proposal | None:
    found = [path for path, _ in walk(seed, [".*", "node_modules", "test*", "venv"]) if path.suffix == ".py"]
    files = sorted((each for each in found if len(each.parts) <= 5), key=lambda each: len(each.parts))
    sources = {each: (seed / each).read_text("utf-8-sig", "replace") for each in files if (seed / each).is_file()}
    kinds = {"Django": _django, "FastAPI": _fastapi, "Flask": _flask}
    for kind, recognise in kinds.items():
        if keys := recognise(seed, sources):
            return Proposal(kind, keys | {"build": _database_folders(seed, sources)})
    return None


def _database_folders(seed: Path, sources: dict[Path, str]) -> str | None:
    """Git keeps no empty folder, and SQLite makes none."""
    named = {folder for text in sources.values() for folder in _DATABASE_FOLDER.findall(text)}
    missing = sorted(each for each in named if not any(seed.rglob(each)))
    return f"mkdir -p {' '.join(missing)}" if missing else None


def _package_list(seed: Path, module: Path) -> Path | None:
    """The nearest to the module. In a workspace, the lock file is further up than the module's own project."""
    for folder in module.parents:
        if any((seed / folder / each).is_file() for each in LOCKS) and (seed / folder / "pyproject.toml").is_file():
            return folder / "pyproject.toml"
    for folder in module.parents:
        if listed := next((folder / each for each in REQUIREMENTS if (seed / folder / each).is_file()), None):
            return listed
        if (seed / folder / "pyproject.toml").is_file():
            project = read_project(seed / folder / "pyproject.toml")
            if project.get("project", {}).get("dependencies") or "poetry" in project.get("tool", {}):
                return folder / "pyproject.toml"
    return None


def _packages(seed: Path, module: Path, *needed: str) -> Table:
    """The first of `needed` is the framework. The others are added where the app's own list lacks them."""
    if not (listed := _package_list(seed, module)):
        return {"pip": list(needed)}
    locks = [each for each in map((seed / listed).with_name, LOCKS) if each.is_file()]
    text = (locks[0] if locks else seed / listed).read_text("utf-8", "replace").lower()
    # A lock file also names what its packages could use.
    lacking = [each for each in needed[1:] if (f'\nname = "{each}"' if locks else each) not in text]
    return {"python": str(listed), "pip": lacking}


def _import_paths(seed: Path, cwd: Path) -> Table:
    """The app's own packages are never installed, so each project's `src` goes on the path."""
    projects = [path.parent for path, _ in walk(seed, [".*", "node_modules"]) if path.name == "pyproject.toml"]
    paths = [Path(*[".."] * len(cwd.parts), each, "src") for each in projects if any((seed / each).glob("src/**/*.py"))]
    return {"PYTHONPATH": ":".join(map(str, paths))} if paths else {}


def _django(seed: Path, sources: dict[Path, str]) -> Table | None:
    manage = next((path for path, text in sources.items() if path.name == "manage.py" and "django" in text), None)
    if not manage or len(manage.parts) > 3:
        return None
    python = f"python {shlex.quote(str(manage))}"
    return {
        "reset": f"{python} migrate --noinput",
        "start": f'{python} shell -c "{DJANGO_SERVER}"',
        "rebuilt": [] if any(seed.rglob("*.sqlite3")) else ["*.sqlite3"],
        "install": _packages(seed, manage, "django"),
        "env": _import_paths(seed, Path()),
    }


def _fastapi(seed: Path, sources: dict[Path, str]) -> Table | None:
    uses = {path: text for path, text in sources.items() if re.search(r"^ *(from|import) fastapi\b", text, re.M)}
    for pattern, flag in ((_FASTAPI_APP, ""), (_FASTAPI_FACTORY, " --factory")):
        for module, name in ((path, found[1]) for path, text in uses.items() if (found := pattern.search(text))):
            root = _import_root(seed, module, uses[module])
            cwd = root.parent if root.name == "src" else root
            dotted = ".".join(module.relative_to(root).with_suffix("").parts).removesuffix(".__init__")
            server = f'python -m uvicorn {dotted}:{name}{flag}{" --app-dir src" if cwd != root else ""} --port "$PORT"'
            migrates = (seed / cwd / "alembic.ini").is_file()
            return {
                "reset": within(cwd, "python -m alembic upgrade head") if migrates else None,
                "start": within(cwd, server),
                "ready": None if re.search(r"""["']/["']""", "".join(uses.values())) else "/docs",
                "install": _packages(seed, module, "fastapi", "uvicorn"),
                "env": _import_paths(seed, cwd),
            }
    return None


def _import_root(seed: Path, module: Path, text: str) -> Path:
    """The folder from which the module's own imports work."""

    def imports(name: str) -> bool:
        return bool(re.search(rf"^(from|import) {re.escape(name)}\b", text, re.M))

    for folder in reversed(module.parents[:-1]):
        if imports(folder.name):
            return folder.parent
    root = module.parent
    if root.parts and re.search(r"^from \.", text, re.M):
        root = root.parent
    elif any(imports(each.stem) for each in (seed / root).iterdir() if each.suffix == ".py" or each.is_dir()):
        return root
    while root.parts and (seed / root / "__init__.py").is_file():
        root = root.parent
    return root


def _flask(seed: Path, sources: dict[Path, str]) -> Table | None:
    makes_the_app = re.compile(r"^(\w+ = (flask\.)?(Flask|create_app)\(|def create_app\()", re.M)
    module = next((path for path, text in sources.items() if makes_the_app.search(text)), None)
    if not module or len(module.parts) > 3:
        return None
    flask = f"flask --app {shlex.quote(str(module.parent if module.name == '__init__.py' else module))}"
    return {
        "reset": f"{flask} db upgrade" if (seed / "migrations" / "alembic.ini").exists() else None,
        "start": f'{flask} run --port "$PORT"',
        "install": _packages(seed, module, "flask"),
        "env": _import_paths(seed, Path()),
    }
