"""The servers that app.toml can name: their ports, their programs, and how an app is told of them."""

import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Literal

from codesign.errors import UsageError
from codesign.services.supervisor import HOST

Server = Literal["postgres", "redis", "mail"]
PORTS: dict[Server, int] = {"postgres": 5432, "redis": 6379, "mail": 1025}
_DEBIAN_POSTGRES = Path("/usr/lib/postgresql")  # not on PATH


def server_variables(ports: Mapping[Server, int], env: Mapping[str, str]) -> dict[str, str]:
    """The app's own `env` may name the database and its owner."""
    variables: dict[str, str] = {}
    if port := ports.get("postgres"):
        user, database = env.get("PGUSER", "app"), env.get("PGDATABASE", "app")
        variables |= {"PGHOST": HOST, "PGPORT": str(port), "PGUSER": user, "PGDATABASE": database}
        variables["DATABASE_URL"] = f"postgresql://{user}@{HOST}:{port}/{database}"
    if port := ports.get("redis"):
        variables |= {"REDIS_PORT": str(port), "REDIS_URL": f"redis://{HOST}:{port}/0"}
    if port := ports.get("mail"):
        variables |= {"SMTP_HOST": HOST, "SMTP_PORT": str(port)}
    return variables


def find_postgres() -> Path:
    """The folder of its programs."""
    newest_first = sorted(_DEBIAN_POSTGRES.glob("*/bin/initdb"), key=lambda each: -float(each.parts[-3]))
    if not (initdb := shutil.which("initdb") or next(iter(newest_first), None)):
        raise _missing("PostgreSQL", "postgresql")
    return Path(initdb).resolve().parent


def find_redis() -> Path:
    if not (program := shutil.which("redis-server")):
        raise _missing("Redis", "redis-server")
    return Path(program).resolve().parent


def server_files(name: Server) -> tuple[Path, ...]:
    """What a sandbox must see to run it. The first is the folder of its programs."""
    if name == "mail":
        return ()
    programs = find_postgres() if name == "postgres" else find_redis()
    prefix = programs.parent
    if prefix in (Path.home(), Path.home() / ".local"):  # these hold much else of the user's
        return programs, prefix / "lib" / "postgresql", prefix / "share" / "postgresql"
    return programs, prefix / "lib", *([prefix / "share"] if name == "postgres" else [])


def _missing(name: str, package: str) -> UsageError:
    return UsageError(
        f"{name} is not installed. An app that lists it in `servers` needs it: run `sudo apt-get install {package}`, "
        f"or `micromamba create -p DIR -c conda-forge {package}` and put DIR/bin on PATH."
    )
