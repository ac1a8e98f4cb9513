"""`init`: a suite around an existing app."""

import contextlib
import re
import threading
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from codesign.browser.chromium import Chromium
from codesign.browser.failures import PageFailure
from codesign.browser.recorded import Recorded
from codesign.browser.session import Session, Timeouts
from codesign.builds.build import Build
from codesign.builds.recipe import AppFailure
from codesign.builds.spec import AppSpec
from codesign.errors import Announce, UsageError, suggest
from codesign.files import Config, parse_toml, read_toml, write_atomically
from codesign.folders.scratch import scratch_folder
from codesign.folders.trees import copy_tree
from codesign.instances.instance import Instance
from codesign.instances.solutions import solved_tree
from codesign.runtime import open_runtime
from codesign.sandbox.box import Sandbox
from codesign.services.servers import PORTS
from codesign.starter.credentials import describe_withheld
from codesign.starter.repository import copy_source
from codesign.starter.stacks import propose
from codesign.starter.stacks.proposal import STATIC
from codesign.starter.toml import as_toml, literal
from codesign.suite.suite import load_app
from codesign.suite.task import SeedApp, Task

MORE_KEYS = """
# Other keys, should the app need them:
# reset = "python manage.py loaddata demo"   # after `build`: migrations, sample data, a user to log in as
# port = 3000                                # if it ignores $PORT
# env.SECRET_KEY = "test"
# log_in = "At /login, as demo with the password demo"
# servers = ["postgres", "redis", "mail"]    # at $DATABASE_URL, $REDIS_URL and $SMTP_PORT
# install.python = "pyproject.toml"          # or a requirements file
# install.npm = true                         # or its folders, such as ["web"]
# services = [{ start = "node api.js", port = 4000 }]
"""
_LISTENING = re.compile(r"(?:localhost|127\.0\.0\.1|0\.0\.0\.0|\[::\]|port)[: ]+(\d{4,5})\b", re.I)


class Origin(Config):
    folder: str  # the app's, in its owner's clone


@dataclass(frozen=True)
class PageVisit:
    path: str
    status: int | None
    screenshot: Path
    refused: list[str]
    errors: list[str]


def folder_name(words: str) -> str:
    unaccented = "".join(each for each in unicodedata.normalize("NFKD", words) if not unicodedata.combining(each))
    return re.sub(r"[^a-z0-9]+", "_", unaccented.lower()).strip("_")[:40].rstrip("_")


def find_app(suite: Path, name: str | None) -> Path:
    apps = {each.parent.name: each.parent for each in sorted(suite.resolve().glob("apps/*/app.toml"))}
    if not apps:
        raise UsageError(f"{suite} holds no app. `codesign init {suite} --from APP` adds one.")
    if not name and len(apps) > 1:
        raise UsageError(f"{suite} holds several apps. Name one with --app: {', '.join(apps)}.")
    if name and name not in apps:
        raise UsageError(f"{suite} has no app '{name}'. {suggest(name, apps)}")
    return apps[name or next(iter(apps))]


def origin_of(app: SeedApp) -> Path:
    if not (app.folder / "origin.toml").exists():
        raise UsageError(f"It is not known where {app.name} came from. Give --from its folder in a clone.")
    return Path(read_toml(app.folder / "origin.toml", Origin).folder)


def add_app(suite: Path, source: Path, name: str | None, hosts: Sequence[str], announce: Announce) -> Path:
    if not source.is_dir():
        raise UsageError(f"{source} is not a folder. Give --from the folder that holds the app's source.")
    source, suite = source.resolve(), suite.resolve()
    if source.is_relative_to(suite):
        raise UsageError(f"{suite} holds the app itself. Name a new folder for the suite.")
    folder = suite / "apps" / (folder_name(name or source.name) or "app")
    if (folder / "app.toml").exists():
        announce(f"{folder} is already there, and is left as it is.")
        return folder
    with scratch_folder() as seed:
        withheld = copy_source(source, seed, suite)
        proposal = propose(seed)
        kind, table = (proposal.kind, proposal.keys) if proposal else (None, {"start": f"{STATIC} ."})
        text = as_toml(table) + f"hosts = {literal(list(hosts))}  # whose answers are recorded, such as a CDN\n"
        parse_toml(text, AppSpec, source=folder / "app.toml")
        copy_tree(seed, folder / "seed")
    write_atomically(folder / "origin.toml", as_toml({"folder": str(source)}))
    write_atomically(folder / "app.toml", text + MORE_KEYS)
    if withheld:
        announce(describe_withheld(withheld, folder / "seed", then="run the same command again"))
    guess = f"proposed for this {kind} app" if kind else "no known kind of app was recognised, so write its `start`"
    announce(f"{folder / 'app.toml'}: {guess}.\n{as_toml(table)}")
    return folder


def _hints(spec: AppSpec, output: str) -> Iterator[str]:
    """From what the app printed as it failed."""
    ports = {int(each) for each in _LISTENING.findall(output)} - {spec.main_port, *spec.service_ports}
    if servers := [name for name, port in PORTS.items() if port in ports and name not in spec.servers]:
        yield f"It seems to need a server: set `servers = {literal([*spec.servers, *servers])}`."
    elif own := ports - set(PORTS.values()):
        yield f"It seems to listen on a port of its own: add `port = {min(own)}`."
    for kind, name in dict(re.findall(r'(role|database) "([\w-]+)" does not exist', output)).items():
        yield f'PostgreSQL lacks its {kind}: add `env.{"PGUSER" if kind == "role" else "PGDATABASE"} = "{name}"`.'


def _look_at(
    app: SeedApp, source: Path, out: Path, paths: Sequence[str], sandbox: Sandbox, announce: Announce
) -> list[PageVisit]:
    """Starts the owner's own code as the judge would, recording what its pages need from the listed hosts."""
    log: list[str] = []

    def visit(build: Build, chromium: Chromium) -> list[PageVisit]:
        recorded, visits = Recorded(app.recorded, app.spec.hosts, may_fetch=True), []
        with build.serve(log.append) as server:
            for path in (f"/{each.lstrip('/')}" for each in paths or [app.spec.ready]):
                with Session(chromium, server, None, Timeouts(expect_sec=30, response_sec=60), recorded) as session:
                    session.go(path)
                    session.settle(2000)
                    picture = out / f"screenshot{f'-{folder_name(path)}' if path != '/' else ''}.png"
                    picture.write_bytes(session.capture("png"))
                    status = session.call(
                        lambda page: page.evaluate("performance.getEntriesByType('navigation')[0]?.responseStatus")
                    )
                    seen = session.evidence
                    visits.append(PageVisit(path, status, picture, seen.refused_requests, seen.console_errors))
        return visits

    with open_runtime(sandbox, announce) as runtime, runtime.build(app, source) as build:
        log += build.log
        try:
            return runtime.browsers.run(partial(visit, build))
        except (AppFailure, PageFailure) as failure:
            hints = "".join(f"{each}\n" for each in _hints(app.spec, "".join(log[-1:])))
            raise UsageError(f"The app did not start. {failure}\n{hints}Its log is in {out / 'app.log'}.") from failure
        finally:
            write_atomically(out / "app.log", "\n".join(log))


def try_app(folder: Path, paths: Sequence[str], sandbox: Sandbox, announce: Announce) -> list[PageVisit]:
    app = load_app(folder)
    try:
        return _look_at(app, app.seed, folder, paths, sandbox, announce)
    except UsageError as error:
        raise UsageError(f"{error}\nEdit {folder / 'app.toml'}, and run the same command again.") from error


def try_reference(task: Task, paths: Sequence[str], sandbox: Sandbox, announce: Announce) -> list[PageVisit]:
    if task.app.spec.hosts:  # the parent may ask them for other files than the commit does
        with contextlib.suppress(UsageError):  # the audit says so, if it does not start
            _look_at(task.app, task.app.seed, task.folder, paths, replace(sandbox, cancel=threading.Event()), announce)
    with solved_tree(Instance(task, 0), "reference") as work:
        try:
            return _look_at(task.app, work, task.folder, paths, sandbox, announce)
        except UsageError as error:
            fix = f"If that commit runs otherwise, put an app.toml for it in {task.folder}."
            raise UsageError(f"{error}\n{fix}") from error
