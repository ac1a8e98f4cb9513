"""`app.toml`: how to install, build, reset and start an app."""

from typing import Annotated

from pydantic import Field

from codesign.files import Config
from codesign.sandbox.trees import NEVER_SOURCE


class Install(Config):
    python: str | None = None  # a requirements file in the seed
    npm: bool = False  # from the seed's package.json, and its lock file if there is one


class AppSpec(Config):
    install: Install = Install()
    build: str | None = None
    reset: str | None = None
    start: str
    ready: Annotated[str, Field(pattern=r"^/[!-~]*$")] = "/"
    data: tuple[str, ...] = ()  # the data of record
    rebuilt: tuple[str, ...] = ()  # made from it by `build` and `reset`, so never part of a submission
    build_timeout_sec: Annotated[float, Field(gt=0)] = 300
    start_timeout_sec: Annotated[float, Field(gt=0)] = 30

    @property
    def not_source(self) -> tuple[str, ...]:
        return (*NEVER_SOURCE, *self.rebuilt, *(["/node_modules"] if self.install.npm else []))

    @property
    def preparation(self) -> list[str]:
        return [line for line in (self.build, self.reset) if line]
