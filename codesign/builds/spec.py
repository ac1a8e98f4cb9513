"""`app.toml`: how to install, build, reset and start an app."""

import re
from typing import Annotated, Self

from pydantic import Field, field_validator, model_validator

from codesign.files import Config
from codesign.folders.trees import NEVER_SOURCE
from codesign.installs.spec import Install, Release
from codesign.services.servers import PORTS, Server

APP_PORT = 8000

Port = Annotated[int, Field(ge=1024, le=65000)]


class Service(Config):
    """A further process, started beside the app's own."""

    start: str
    port: Port | None = None  # if it answers HTTP: it is waited for, and pages can reach it


class AppSpec(Config):
    release: Release | None = None
    install: Install = Install()
    build: str | None = None
    reset: str | None = None
    start: str
    port: Port | None = None  # for an app that ignores $PORT
    services: tuple[Service, ...] = ()
    servers: tuple[Server, ...] = ()  # ours to start, each with a fresh copy of what `reset` left in it
    env: dict[str, str] = {}
    log_in: str | None = None  # how, in plain words, for the agent and the judge model
    hosts: tuple[str, ...] = ()  # whose answers to the pages are recorded, and replayed
    ready: Annotated[str, Field(pattern=r"^/[!-~]*$")] = "/"
    data: tuple[str, ...] = ()  # the data of record
    rebuilt: tuple[str, ...] = ()  # made from it by `build` and `reset`, so never part of a submission
    build_timeout_sec: Annotated[float, Field(gt=0)] = 300
    start_timeout_sec: Annotated[float, Field(gt=0)] = 30

    @field_validator("hosts")
    @classmethod
    def _are_bare_hosts(cls, hosts: tuple[str, ...]) -> tuple[str, ...]:
        if wrong := [each for each in hosts if not re.fullmatch(r"[\w.-]+(:\d+)?", each)]:
            raise ValueError(f"'{wrong[0]}' must be a host's name alone, such as cdn.example.com")
        return tuple(each.lower() for each in hosts)

    @model_validator(mode="after")
    def _has_distinct_ports(self) -> Self:
        if len({self.main_port, *self.service_ports}) <= len(self.service_ports):
            raise ValueError(f"each of 'services' needs a 'port' of its own, and the app has {self.main_port}")
        for name in self.servers:
            if PORTS[name] in (self.main_port, *self.service_ports):
                raise ValueError(f"port {PORTS[name]} is that of the server '{name}'")
        return self

    @property
    def main_port(self) -> int:
        return self.port or APP_PORT

    @property
    def service_ports(self) -> list[int]:
        return [each.port for each in self.services if each.port]

    @property
    def serving(self) -> str:
        """Its processes as one line of shell, for the prompt."""
        beside = [f"({f'export PORT={each.port}; ' if each.port else ''}{each.start}) & " for each in self.services]
        return "".join([*beside, self.start])

    @property
    def not_source(self) -> tuple[str, ...]:
        return (*NEVER_SOURCE, *self.rebuilt, *(f"/{each / 'node_modules'}" for each in self.install.npm_folders))

    @property
    def preparation(self) -> list[str]:
        return [line for line in (self.build, self.reset) if line]
