"""Proposing an `app.toml` from what is in an app's folder."""

import json
import re
import tomllib
from pathlib import Path

from pydantic import BaseModel

from codesign.files import read_json, read_text
from codesign.folders.trees import walk

STATIC = 'python3 "$STATIC_SERVER"'
SITE_FOLDERS = (".", "public", "src", "docs", "site", "www", "app", "dist")
BUILD_FOLDERS = ("dist", "build", "out", "_site")
REQUIREMENTS = ("requirements.txt", "requirements/dev.txt", "requirements/local.txt", "requirements/base.txt")
# Their `start` serves the source for development; what they build is a static site.
BUNDLERS = re.compile(r"vite|react-scripts|parcel|webpack|vue-cli-service|\bng |eleventy|astro|rollup|esbuild")
# Their server runs from what they build, into this folder.
FRAMEWORKS = {
    "next": ("next start", ".next"),
    "nuxt": ("node .output/server/index.mjs", ".output"),
    "@sveltejs/kit": ('vite preview --port "$PORT"', ".svelte-kit"),
}
# `runserver`, whatever hosts the settings allow: the judge's browser asks for localhost.
DJANGO_SERVER = """
from django.conf import settings
from django.core.management import call_command
settings.ALLOWED_HOSTS = ['*']
call_command('runserver', '--noreload', '--insecure', '127.0.0.1:$PORT')
"""

Table = dict[str, object]


class Package(BaseModel):
    homepage: str = ""
    scripts: dict[str, str] = {}
    dependencies: dict[str, str] = {}
    devDependencies: dict[str, str] = {}


def propose(seed: Path) -> tuple[str, Table] | None:
    """The kind of app, and its keys."""
    kinds = {"Django": _django, "Flask": _flask, "npm": _npm, "static": _static}
    return next(((kind, table) for kind, recognise in kinds.items() if (table := recognise(seed))), None)


def _python_files(seed: Path) -> list[Path]:
    found = [path for path, _ in walk(seed, [".*", "node_modules", "test*", "venv"]) if path.suffix == ".py"]
    return sorted((each for each in found if len(each.parts) <= 3), key=lambda each: len(each.parts))


def _python_packages(seed: Path, framework: str) -> Table:
    if listed := next((each for each in REQUIREMENTS if (seed / each).is_file()), None):
        return {"python": listed}
    if (seed / "pyproject.toml").is_file():
        project = tomllib.loads(read_text(seed / "pyproject.toml")).get("project", {})
        return {"pip": project.get("dependencies") or [framework]}
    return {"pip": [framework]}


def _django(seed: Path) -> Table | None:
    manage = next((each for each in _python_files(seed) if each.name == "manage.py"), None)
    if not (manage and b"django" in (seed / manage).read_bytes()):
        return None
    return {
        "reset": f"python {manage} migrate --noinput",
        "start": f'python {manage} shell -c "{DJANGO_SERVER}"',
        "rebuilt": [] if any(seed.rglob("*.sqlite3")) else ["*.sqlite3"],
        "install": _python_packages(seed, "django"),
    }


def _flask(seed: Path) -> Table | None:
    def makes_the_app(path: Path) -> bool:
        return bool(
            re.search(rb"^(\w+ = (flask\.)?(Flask|create_app)\(|def create_app\()", (seed / path).read_bytes(), re.M)
        )

    if not (module := next(filter(makes_the_app, _python_files(seed)), None)):
        return None
    flask = f"flask --app {module.parent if module.name == '__init__.py' else module}"
    migration = {"reset": f"{flask} db upgrade"} if (seed / "migrations" / "alembic.ini").exists() else {}
    return {**migration, "start": f'{flask} run --port "$PORT"', "install": _python_packages(seed, "flask")}


def _npm(seed: Path) -> Table | None:
    if not (seed / "package.json").is_file():
        return None
    package = read_json(seed / "package.json", Package)
    scripts, needs = package.scripts, package.dependencies | package.devDependencies
    table: Table = {"build": "npm run build"} if scripts.get("build") else {}
    table |= {} if (seed / "node_modules").is_dir() else {"install": {"npm": True}}
    for name, (start, output) in FRAMEWORKS.items():
        if name in needs and "build" in table:
            return table | {"start": start, "rebuilt": [f"/{output}"]}
    server = next((each for each in ("start", "serve", "dev") if scripts.get(each)), None)
    if "build" in table and (not server or BUNDLERS.search(scripts[server])):
        outputs = [
            each for each in BUILD_FOLDERS if not (seed / each).exists() or (seed / each / "index.html").exists()
        ]
        # A site that is published under a path or on another host is built for the root here.
        table |= {"build": "npm run build -- --base=/"} if re.search(r"vite build[^&;|]*$", scripts["build"]) else {}
        table |= {"env": {"PUBLIC_URL": "/"}} if package.homepage else {}
        return table | {"start": f"{STATIC} {' '.join(outputs)} .", "rebuilt": [f"/{each}" for each in outputs]}
    return table | {"start": f"npm run {server}"} if server else None


def _static(seed: Path) -> Table | None:
    site = next((each for each in SITE_FOLDERS if (seed / each / "index.html").is_file()), None)
    return {"start": f"{STATIC} {site}"} if site else None


def as_toml(table: Table, prefix: str = "") -> str:
    """With dotted keys, so that a key added at the end of the file lands in no table."""
    lines = [
        as_toml(value, f"{prefix}{key}.") if isinstance(value, dict) else f"{prefix}{key} = {literal(value)}\n"
        for key, value in table.items()
        if value
    ]
    return "".join(lines)


def literal(value: object) -> str:
    if isinstance(value, str) and "\n" in value and "'''" not in value and value.replace("\n", "").isprintable():
        return f"'''\n{value}'''"
    if isinstance(value, str) and '"' in value and "'" not in value and value.isprintable():
        return f"'{value}'"
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
