"""The toolbox's `read-page`: what the judge can find and work on a page of the agent's app.

It runs outside the sandbox, so that the agent never sees the judge's code. It is given no check, and no facts.
"""

import threading
from collections.abc import Iterator
from functools import partial

from codesign.browser.app import App
from codesign.browser.chromium import Chromium
from codesign.browser.claims import CheckFailure, Trace
from codesign.browser.entering import Entry
from codesign.browser.evidence import shorten
from codesign.browser.failures import BrowserError, PageFailure
from codesign.browser.recorded import Recorded
from codesign.browser.seen import Seen
from codesign.browser.session import Session, Timeouts
from codesign.builds.build import Build
from codesign.builds.recipe import AppFailure
from codesign.folders.scratch import scratch_folder
from codesign.folders.uploads import unzip_tree
from codesign.gateway.routes import Malformed
from codesign.runtime import Runtime
from codesign.suite.task import SeedApp
from codesign.toolbox.settings import PageRequest

MOST_READINGS = 40  # in a trial
MOST_LISTED = 80
MOST_TEXT = 6000
KINDS = {"picker": "opens a list or a calendar", "segments": "typed part by part", "editor": "rich text"}


class PageReader:
    def __init__(self, app: SeedApp, runtime: Runtime) -> None:
        self._app, self._runtime, self._count, self._turn = app, runtime, 0, threading.Lock()

    def __call__(self, upload: bytes) -> str:
        """Raises Malformed, which never ends a trial."""
        with self._turn, scratch_folder() as source:
            self._count += 1
            if self._count > MOST_READINGS:
                raise Malformed(f"A trial may use read-page {MOST_READINGS} times.")
            try:
                request = PageRequest.model_validate_json(unzip_tree(upload, source))
            except Exception as error:  # a damaged archive fails in many ways
                raise Malformed(f"The source could not be read: {shorten(str(error))}") from error
            try:
                with self._runtime.build(self._app, source) as build:
                    return self._runtime.browsers.run(partial(self._read, request, build))
            except (AppFailure, PageFailure, BrowserError) as failure:
                raise Malformed(f"The page could not be opened. {failure}") from failure

    def _read(self, request: PageRequest, build: Build, chromium: Chromium) -> str:
        recorded = Recorded(self._app.recorded, self._app.spec.hosts)
        with build.serve() as server, Session(chromium, server, None, Timeouts(), recorded) as session:
            app, lines = App(Trace(session, screenshots="losses")).open(request.path), list[str]()
            try:
                for step in request.steps:
                    _take(app, step)
            except CheckFailure as failure:
                lines.append(f"{failure}\n")
            return "\n".join([*lines, *_describe(app)])


def _take(app: App, step: str) -> None:
    verb, _, rest = step.partition(" ")
    if verb == "fill":
        label, _, text = (each.strip() for each in rest.partition("="))
        entry: Entry = {"yes": True, "no": False}.get(text, text) if _is_ticked(app.field(label).look()) else text
        app.fill({label: entry})
    elif verb == "open":
        app.open(f"/{rest.lstrip('/')}")
    else:
        getattr(app, verb)(rest)


def _is_ticked(fields: list[Seen]) -> bool:
    return any(each.kind in ("checkbox", "switch", "radio") for each in fields)


def _describe(app: App) -> Iterator[str]:
    def field(seen: Seen) -> str:
        value = ("ticked" if seen.checked else "not ticked") if _is_ticked([seen]) else _quoted(seen.text)
        return f"{control(seen)} ({KINDS.get(seen.widget, seen.kind)}): {value}"

    def control(seen: Seen) -> str:
        return (_quoted(seen.name) if seen.name else "[no name]") + ("" if seen.enabled else ", disabled")

    yield f"At {app.path}"
    for title, lines in {
        "Headings": [_quoted(each.text) for each in app.headings().look()],
        "Fields": [field(each) for each in app.fields().look()],
        "Controls": list(dict.fromkeys(map(control, app.controls().look()))),
        "Rows": [_quoted(each.text) for each in app.main().rows().look()],
    }.items():
        more = [f"and {len(lines) - MOST_LISTED} more"] if len(lines) > MOST_LISTED else []
        yield "\n  ".join([f"\n{title}:", *(lines[:MOST_LISTED] or ["none"]), *more])
    yield "\nText that can be read:\n" + shorten("".join(each.text for each in app.look()), MOST_TEXT)


def _quoted(text: str) -> str:
    return f'"{shorten(" ".join(text.split()), 120)}"'
