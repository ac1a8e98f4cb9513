"""One visit to a running app: a fresh browser context, the rules of waiting, and the evidence left."""

import base64
import contextlib
import json
import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any, Protocol, TypeVar

from playwright.sync_api import CDPSession, ConsoleMessage, Dialog, Download, FileChooser, Locator, Page, Request
from playwright.sync_api import Error as PlaywrightError

from codesign.browser.chromium import Chromium
from codesign.browser.evidence import Box, Evidence, Step, note, shorten, store_screenshot
from codesign.browser.failures import BrowserError, DownloadFailure, PageFailure, PageLost
from codesign.browser.probe import POINTER, ProbeError
from codesign.browser.profile import later_by
from codesign.browser.recorded import Recorded
from codesign.browser.traffic import Traffic
from codesign.browser.visitor import Visitor
from codesign.builds.recipe import AppFailure
from codesign.builds.server import AppServer
from codesign.sandbox.load import Stopwatch, slowdown
from codesign.services.mail import Mail

Query = Sequence[Sequence[object]]
Result = TypeVar("Result")

QUIET_SEC = 0.2
AFTER_ACTION_MS = 500  # debounces and transitions end within this; a toast that a check must see lasts longer
BEFORE_LEAVING_MS = 2000  # an autosave
MAX_DOWNLOAD_BYTES = 20 * 2**20
LANDSCAPE = {"angle": 0, "type": "landscapePrimary"}


@dataclass(frozen=True)
class Timeouts:
    expect_sec: float = 5  # for something to appear on a page that is not provably idle
    response_sec: float = 15  # for a page to load, a form to be answered, or a busy page to answer us
    session_sec: float = 180


class Outcome(Protocol):
    @property
    def ok(self) -> bool: ...


Looked = TypeVar("Looked", bound=Outcome)


class Session:
    def __init__(
        self,
        chromium: Chromium,
        server: AppServer,
        folder: Path | None,
        timeouts: Timeouts,
        recorded: Recorded | None = None,
        *,
        aside: bool = False,
    ) -> None:
        """A session `aside` can be open at once with another: it has the next free port."""
        port, *others = server.sockets
        port = next(each for each in count(port + aside) if each not in others)
        self.evidence = Evidence()
        self.timeouts = timeouts
        self.origin = f"http://localhost:{port}"
        self.messages: list[str] = []  # of alert() and confirm() since the last action
        self.downloads: list[Download] = []
        self.choosers: list[FileChooser] = []
        self.accepts_dialogs = True
        self._chromium, self._server, self._folder, self._port = chromium, server, folder, port
        self._recorded, self._watch = recorded, Stopwatch()
        self._last_picture: tuple[str | None, str | None] = (None, None)
        self._crashed = False
        self._id = secrets.token_hex(8)
        self._visitors: dict[str, Visitor] = {}
        self._user = ""
        self._last_traffic = -1.0

    def __enter__(self) -> "Session":
        self.take_routes()
        self._open_context()
        return self

    def __exit__(self, *_: object) -> None:
        for each in self._visitors.values():
            self._close(each)
        self._chromium.clipboard.forget(self._id)
        for port in self._routes:
            self._chromium.route(port, None)

    @property
    def _routes(self) -> dict[int, Path]:
        sockets = self._server.sockets
        return {self._port if path == self._server.socket else port: path for port, path in sockets.items()}

    def take_routes(self) -> None:
        """Pages name their services' ports outright, so those lead to the session that last took them."""
        for port, path in self._routes.items():
            self._chromium.route(port, path)

    @property
    def visitor(self) -> Visitor:
        return self._visitors[self._user]

    @property
    def _traffic(self) -> Traffic:
        return self.visitor.traffic

    @property
    def page(self) -> Page:
        return self.visitor.page(self.origin)

    @property
    def channel(self) -> CDPSession:
        """To the current tab."""
        return self.visitor.probe(self.page).channel

    @property
    def path(self) -> str:
        return self.page.url.removeprefix(self.origin)

    def call(self, action: Callable[[Page], Result]) -> Result:
        """Every use of the page goes through here, so that it has a deadline."""
        if self._crashed:
            raise PageLost("The page crashed.")
        if self._watch.seconds() > self.timeouts.session_sec:
            raise PageFailure(f"The app was too slow: this took more than {self.timeouts.session_sec:g} s.")
        try:
            with self._chromium.guard(self.timeouts.response_sec + 2):
                self._chromium.clipboard.give_to(self._id)
                return action(self.page)
        except PlaywrightError as error:
            if self._crashed:
                raise PageLost("The page crashed.") from error
            raise

    def probe(self, name: str, *arguments: object) -> Any:
        """Calls a function of page/probe.js, through any navigation that is under way."""
        plain = json.loads(json.dumps(arguments))
        deadline = self._watch.seconds() + self.timeouts.response_sec
        while True:
            try:
                return self.call(lambda page: self.visitor.probe(page).call(name, plain))
            except (PlaywrightError, ProbeError) as error:
                problem = first_line(error)
            if self._watch.seconds() > deadline:
                raise PageLost(f"The page could not be read: {problem}")
            self.pause(0.02)

    def pin(self, query: Query, locators: Sequence[Locator]) -> bool:
        """Makes the query find these elements from now on, if a person could see them and they have its words."""
        signal = secrets.token_hex(8)  # so that the page cannot listen for it
        self.probe("listenForPointer", signal)
        self.call(lambda _: [each.locator(f"{POINTER}={signal}").count() for each in locators])
        return bool(self.probe("pin", query, len(locators)))

    def take_clipboard(self) -> str:
        return self.call(lambda _: self._chromium.clipboard.take_text())

    def _send(self, method: str, parameters: dict[str, object]) -> dict[str, Any]:
        return self.call(lambda _: self.channel.send(method, parameters))

    def pause(self, seconds: float) -> None:
        with contextlib.suppress(PlaywrightError):  # unlike time.sleep, this lets the page's events arrive
            self.call(lambda page: page.wait_for_timeout(seconds * 1000))

    def settle(self, horizon_ms: int = AFTER_ACTION_MS) -> None:
        """Lets the work that the page has begun finish. Polling is not waited for."""
        start = self._watch.seconds()
        while self._traffic.is_working or self.probe("settle", horizon_ms) or self._traffic.is_working:
            if self._is_out_of_patience(start):
                return
            self.pause(0.02)

    def await_requests(self) -> None:
        if self._traffic.is_working:
            self.settle(0)

    def wait_for(self, look: Callable[[], Looked], *, in_full: bool = False) -> Looked:
        """Looks until it is ok. A miss is called early only once the page provably cannot change."""
        start, idle_readings = self._watch.seconds(), 0
        while True:
            is_last = idle_readings >= 2 or self._is_out_of_patience(start)
            if (outcome := look()).ok or is_last:
                return outcome
            self.pause(0.04)
            quiet_sec = min(self.probe("activity", 0)["quiet_ms"] / 1000, self._traffic.quiet_sec)
            idle_readings = idle_readings + 1 if quiet_sec >= QUIET_SEC and not in_full else 0

    def _is_out_of_patience(self, start: float) -> bool:
        waited = self._watch.seconds() - start
        if self._traffic.is_working:
            self._last_traffic = self._watch.seconds()
        # A slow answer, as on a loaded machine, still gets a moment to be drawn.
        is_answered = self._watch.seconds() - self._last_traffic > 1
        return waited > self.timeouts.response_sec or (waited > self.timeouts.expect_sec and is_answered)

    @contextmanager
    def acting(self) -> Iterator[None]:
        self._traffic.acted()
        self.messages.clear()
        self._last_picture = (None, None)
        yield
        self.settle()

    def go(self, path: str) -> None:
        if self.page.url != "about:blank":
            self.settle(BEFORE_LEAVING_MS)
        self._navigate(lambda page: page.goto(self.origin + path, wait_until="commit"), path)

    def reload(self) -> None:
        self.settle(BEFORE_LEAVING_MS)
        # Not page.reload(): after a form's answer, that would send the form again.
        path = self.path
        self._navigate(lambda page: page.reload() if "#" in path else page.goto(page.url, wait_until="commit"), path)

    def go_back(self) -> None:
        self._navigate(lambda page: page.go_back(wait_until="commit"), "the previous page")

    def go_forward(self) -> None:
        self._navigate(lambda page: page.go_forward(wait_until="commit"), "the next page")

    def open_tab(self) -> None:
        self.settle(BEFORE_LEAVING_MS)
        self.visitor.chosen_tab = self.call(lambda _: self.visitor.context.new_page())

    def switch_tab(self, index: int) -> None:
        self.settle(BEFORE_LEAVING_MS)
        self.visitor.chosen_tab = self.visitor.context.pages[index]
        with self.acting():
            self.call(lambda page: page.bring_to_front())
            self.probe("returnToTab")

    def close_tab(self) -> None:
        """Leaves an empty tab in its place, so that the browser keeps its storage."""
        closing = self.page
        self.visitor.chosen_tab = self.call(lambda _: self.visitor.context.new_page())
        self.call(lambda _: closing.close())
        self._traffic.forget()

    def take_download(self) -> tuple[str, bytes]:
        """The name and content of the oldest download not yet taken."""
        download = self.downloads.pop(0)
        try:
            path = self.call(lambda _: download.path())
        except PlaywrightError as error:
            raise DownloadFailure(first_line(error)) from error
        if path.stat().st_size > MAX_DOWNLOAD_BYTES:
            raise DownloadFailure(f"it is over {MAX_DOWNLOAD_BYTES // 2**20} MiB")
        return download.suggested_filename, path.read_bytes()

    def _navigate(self, move: Callable[[Page], object], where: str) -> None:
        with self.acting():
            try:
                self.call(move)
            except PlaywrightError as error:
                raise PageFailure(self._server.trouble or f"{where} did not load: {first_line(error)}") from error

    def mail(self) -> list[Mail]:
        return self._server.mail()

    def restart_server(self) -> None:
        self.settle(BEFORE_LEAVING_MS)
        self._server.restart()
        self.take_routes()

    def edit_data(self, name: str, old: str, new: str) -> None:
        self.start_afresh()  # or a copy in the browser's storage would outrank the file
        self._replace_app(lambda: self._server.edit_data(name, old, new), "The app's data could not be changed.")

    def go_back_to(self, step: int) -> None:
        self.start_afresh()
        self._replace_app(lambda: self._server.go_back_to(step), f"The work of step {step} does not run.")

    @property
    def earlier_step(self) -> int | None:
        return self._server.earlier_step

    def upgrade(self) -> None:
        self.settle(BEFORE_LEAVING_MS)
        self._replace_app(self._server.upgrade, "The app does not start on the data that it stored earlier.")
        # Or a browser could go on with the earlier version's scripts.
        channels = (each.probe(each.page(self.origin)).channel for each in self._visitors.values())
        self.call(lambda _: [each.send("Network.clearBrowserCache") for each in channels])

    def _replace_app(self, change: Callable[[], None], problem: str) -> None:
        try:
            change()
        except AppFailure as failure:
            raise PageFailure(f"{problem} {failure}") from failure
        self.take_routes()

    def start_afresh(self) -> None:
        """As another person on another computer: no cookies, no storage."""
        self.settle(BEFORE_LEAVING_MS)
        size = self.page.viewport_size
        self._close(self.visitor)
        self._open_context()
        if size:
            self.call(lambda page: page.set_viewport_size(size))

    def switch_user(self, name: str) -> None:
        """The others' browsers stay open."""
        self.settle(BEFORE_LEAVING_MS)
        self._user, self._last_picture = name, (None, None)
        if name not in self._visitors:
            self._open_context()

    def move_clock(self, seconds: int) -> None:
        self.settle(BEFORE_LEAVING_MS)
        self._server.move_clock(seconds)
        self.take_routes()
        self.call(lambda _: [each.context.add_init_script(later_by(seconds)) for each in self._visitors.values()])

    def resize(self, width: int, height: int) -> None:
        with self.acting():
            self.call(lambda page: page.set_viewport_size({"width": width, "height": height}))
            self._hold_size(width, height)

    def _hold_size(self, width: int, height: int) -> None:
        """After a clip or a navigation, Chromium restores the size that our channel gave, and not Playwright's."""
        size = {"width": width, "height": height, "screenWidth": width, "screenHeight": height}
        screen = {"screenOrientation": LANDSCAPE, "deviceScaleFactor": 1, "mobile": False}
        self._send("Emulation.setDeviceMetricsOverride", {**size, **screen})

    def capture(self, image_format: str = "jpeg", clip: Box | None = None) -> bytes:
        options: dict[str, object] = {"format": image_format, "optimizeForSpeed": True}
        options |= {"quality": 45} if image_format == "jpeg" else {}
        options |= self._prepare_clip(clip) if clip else {}
        # Playwright's own screenshot makes several round trips, and waits for fonts that were refused.
        try:
            reply = self._send("Page.captureScreenshot", options)
        except PlaywrightError:  # it was between two documents
            self.settle()
            reply = self._send("Page.captureScreenshot", options)
        return base64.b64decode(reply["data"])

    def _prepare_clip(self, clip: Box) -> dict[str, object]:
        """The options that capture it, with the least that a page could notice."""
        size = self.page.viewport_size
        assert size
        self._hold_size(size["width"], size["height"])
        left, top = self.probe("scrolled")
        fits = (
            left <= clip.x <= clip.right <= left + size["width"]
            and top <= clip.y <= clip.bottom <= top + size["height"]
        )
        return {"clip": {**clip.model_dump(), "scale": 1}, "captureBeyondViewport": not fits}  # which sends `resize`

    def record(
        self,
        caption: str,
        query: Query = (),
        *,
        ok: bool = True,
        expected: str | None = None,
        seen: str | None = None,
        screenshot: bool = True,
    ) -> Step:
        step = Step(
            caption=shorten(caption), url=shorten(self.path), ok=ok, expected=expected, seen=seen and shorten(seen)
        )
        self.evidence.steps.append(step)
        # An assertion scrolls to its subject even with no screenshot, or what is kept could change a verdict.
        if screenshot or (query and expected is not None):
            view = self.probe("reveal", query)
            step.box = view["box"] and Box(**view["box"])
            if screenshot:
                self._picture(step, view["picture"])
        return step

    def picture_last_step(self) -> None:
        """If the page can still give one."""
        if self.evidence.steps and not (step := self.evidence.steps[-1]).screenshot and self._chromium.is_running:
            with contextlib.suppress(PageFailure):
                self._picture(step, None)

    def _picture(self, step: Step, likeness: str | None) -> None:
        if self._folder and (likeness is None or likeness != self._last_picture[0] or not self._last_picture[1]):
            with contextlib.suppress(PlaywrightError):
                self._last_picture = (likeness, store_screenshot(self._folder, self.capture()))
        step.screenshot = self._last_picture[1]

    def _open_context(self) -> None:
        line = self._chromium.take_line() if self._user else None  # the first browser keeps the quicker way
        context = self._chromium.new_context(line)
        traffic = Traffic(self.timeouts.expect_sec, self.timeouts.response_sec, self._watch)
        self._visitors[self._user], self._last_traffic = Visitor(context, traffic, line), -1.0
        if self._recorded:
            self._recorded.serve_in(context)
        if self._server.clock_ahead_sec:
            context.add_init_script(later_by(self._server.clock_ahead_sec))
        context.set_default_timeout(self.timeouts.response_sec * 1000 * slowdown())
        context.on("requestfailed", self._on_failed_request)
        context.on("console", self._on_console)
        context.on("weberror", lambda error: note(self.evidence.console_errors, f"Uncaught {error.error.message}"))
        context.on("dialog", self._on_dialog)
        context.on("page", self._on_page)
        self._on_page(context.pages[0])

    def _close(self, visitor: Visitor) -> None:
        if visitor.line:
            visitor.line.is_taken = False
        with contextlib.suppress(PlaywrightError, PageFailure, BrowserError), self._chromium.guard(10):
            visitor.context.close()

    def _on_page(self, page: Page) -> None:
        page.on("download", lambda download: self.downloads.append(download))
        page.on("filechooser", lambda chooser: self.choosers.append(chooser))  # now, or a click could outrun it
        page.on("crash", lambda _: setattr(self, "_crashed", True))

    def _on_failed_request(self, request: Request) -> None:
        if request.url.startswith("http") and not request.url.startswith(f"{self.origin}/"):
            note(self.evidence.refused_requests, request.url)

    def _on_console(self, message: ConsoleMessage) -> None:
        if message.type == "error" and not message.location["url"].endswith("/favicon.ico"):
            note(self.evidence.console_errors, message.text)

    def _on_dialog(self, dialog: Dialog) -> None:
        note(self.messages, dialog.message)
        with contextlib.suppress(PlaywrightError):
            if self.accepts_dialogs or dialog.type == "beforeunload":
                dialog.accept(dialog.default_value)
            else:
                dialog.dismiss()


def first_line(error: Exception) -> str:
    return str(error).strip().partition("\n")[0]
