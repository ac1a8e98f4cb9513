"""The servers that an app needs, and the variables that its example settings give."""

import re
from pathlib import Path

from codesign.folders.trees import walk
from codesign.starter.stacks.proposal import Table

_LISTS = re.compile(r"package\.json|pyproject\.toml|requirements.*\.txt|(base|dev|local)\.txt")
_DRIVERS = {"postgres": r'psycopg|asyncpg|"(pg|pg-promise|postgres)" *:', "redis": r'(?m)(^|")(django-|io)?redis\b'}
_EXAMPLE = re.compile(r"\.?env\.(example|sample|template|dist)|example\.env")
_SETTING = re.compile(r"""^(?:export )?([A-Z]\w*) *= *(?:"([^"\n]*)"|'([^'\n]*)'|([^\s#]*))""", re.M)
_OURS = ("PORT", "PGHOST", "PGPORT", "NODE_ENV", "PATH", "HOME")
_POSTGRES_PARTS = {"HOST|SERVER": "PGHOST", "PORT": "PGPORT", "USER(NAME)?": "PGUSER", "DB|NAME|DATABASE": "PGDATABASE"}


def settings(seed: Path) -> Table:
    paths = [path for path, _ in walk(seed, ["node_modules", ".git", "test*"]) if (seed / path).is_file()]

    def text_of(wanted: re.Pattern[str]) -> str:
        return "\n".join(
            (seed / each).read_text("utf-8-sig", "replace") for each in paths if wanted.fullmatch(each.name)
        )

    servers = [name for name, driver in _DRIVERS.items() if re.search(driver, text_of(_LISTS))]
    # An app that can also use SQLite does so when it is left to itself.
    if "postgres" in servers and re.search(
        r"sqlite3?(:|\+|['\"])", text_of(re.compile(r".*\.(py|[jt]s)")) + text_of(_EXAMPLE)
    ):
        servers.remove("postgres")
    examples = {name: "".join(values) for name, *values in _SETTING.findall(text_of(_EXAMPLE)) if name not in _OURS}
    return {
        "servers": servers,
        "env": {name: _pointed(name, value, servers) for name, value in examples.items() if value},
    }


def _pointed(name: str, value: str, servers: list[str]) -> str:
    """At our servers, in place of the owner's."""
    if "postgres" in servers:
        if scheme := re.match(r"postgres[\w+]*://", value):
            return scheme[0] + "${PGUSER}@${PGHOST}:${PGPORT}/${PGDATABASE}"
        for ending, variable in _POSTGRES_PARTS.items():
            if re.fullmatch(rf"(POSTGRES(QL)?|DB|DATABASE)_({ending})", name):
                return f"${{{variable}}}"
    if "redis" in servers and value.startswith("redis://"):
        return "${REDIS_URL}"
    return "127.0.0.1" if "redis" in servers and name == "REDIS_HOST" else value
