"""What a model can do in the browser. A class's docstring is what the model reads."""

import re
from typing import Annotated, Literal

from playwright.sync_api import Locator, Page
from pydantic import BaseModel, ConfigDict, Field

from codesign.browser.claims import Look
from codesign.browser.entering import Upload as File
from codesign.browser.evidence import Box
from codesign.browser.failures import DownloadFailure
from codesign.errors import UsageError, suggest
from codesign.folders.scratch import scratch_folder
from codesign.media.documents import read_document

from .driver import Driver, Unusable, locate

LONG_PRESS_MS, STROKE_MOVES = 600, 15
Ref = Annotated[str, Field(description="An element's ref in the snapshot, such as e12.")]


class Call(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)

    @classmethod
    def tool_name(cls) -> str:
        return re.sub(r"(?<!^)(?=[A-Z])", "_", cls.__name__).lower()


class Tool(Call):
    def run(self, driver: Driver) -> None:
        raise NotImplementedError


class Open(Tool):
    """Go to a path of the app. With before_change, go to the app as it was before the change, for comparison."""

    path: Annotated[str, Field(pattern="^/")]
    before_change: bool = False

    def run(self, driver: Driver) -> None:
        driver.switch(to_seed=self.before_change)
        driver.session.go(self.path)


class Snapshot(Tool):
    """Read the whole page again, after waiting up to 10 seconds if you ask."""

    wait_sec: Annotated[float, Field(ge=0, le=10)] = 0

    def run(self, driver: Driver) -> None:
        driver.session.pause(self.wait_sec)
        driver.forget_snapshot()


class Screenshot(Tool):
    """See the window, or the whole page."""

    full_page: bool = False

    def run(self, driver: Driver) -> None:
        session = driver.session
        clip = Box(x=0, y=0, **session.probe("extent")) if self.full_page else None
        driver.photograph(lambda: session.capture(clip=clip))


class Frames(Tool):
    """See motion: pictures in a row, starting at once after the click or the hover, if you name one."""

    click: Ref | None = None
    hover: Ref | None = None
    count: Annotated[int, Field(ge=2, le=6)] = 4
    interval_ms: Annotated[int, Field(ge=0, le=3000)] = 150

    def run(self, driver: Driver) -> None:
        session = driver.session
        with session.acting():
            session.call(self._begin)
            for _ in range(self.count):
                driver.photograph(session.capture)
                session.pause(self.interval_ms / 1000)

    def _begin(self, page: Page) -> None:
        if self.hover:
            locate(page, self.hover).hover()
        if self.click:
            locate(page, self.click).click()


class Click(Tool):
    """Click an element or, if it has no ref, a point of the window. A native confirm() is accepted by default."""

    ref: Ref | None = None
    x: float | None = None
    y: float | None = None
    double: bool = False
    decline_confirm: bool = False

    def run(self, driver: Driver) -> None:
        count, x, y = 1 + self.double, self.x, self.y
        driver.session.accepts_dialogs = not self.decline_confirm
        if self.ref:
            driver.act_on(self.ref, lambda element: element.click(click_count=count))
        elif x is not None and y is not None:
            driver.act(lambda page: page.mouse.click(x, y, click_count=count))
        else:
            raise Unusable("Give a ref, or both x and y.")


class Type(Tool):
    """Replace what a field holds. Type a date as 2025-09-04."""

    ref: Ref
    text: str

    def run(self, driver: Driver) -> None:
        driver.act_on(self.ref, lambda field: field.fill(self.text))


class TypeKeys(Tool):
    """Type key by key, where the focus is."""

    text: Annotated[str, Field(max_length=200)]

    def run(self, driver: Driver) -> None:
        driver.act(lambda page: page.keyboard.type(self.text))


class Select(Tool):
    """Choose an option of a drop-down list, by its text."""

    ref: Ref
    option: str

    def run(self, driver: Driver) -> None:
        driver.act_on(self.ref, lambda field: field.select_option(self.option))


class Press(Tool):
    """Press keys where the focus is, such as Enter, Tab or Control+z."""

    keys: str

    def run(self, driver: Driver) -> None:
        driver.act(lambda page: page.keyboard.press(self.keys))


class Hover(Tool):
    """Rest the pointer on an element."""

    ref: Ref

    def run(self, driver: Driver) -> None:
        driver.act_on(self.ref, lambda element: element.hover())


class Drag(Tool):
    """Drag an element onto another, or by so many pixels."""

    ref: Ref
    onto: Ref | None = None
    dx: float = 0
    dy: float = 0

    def run(self, driver: Driver) -> None:
        driver.act_on(self.ref, self._drag)

    def _drag(self, element: Locator) -> None:
        page = element.page
        if self.onto:
            element.drag_to(locate(page, self.onto), steps=8)
            return
        element.hover()
        box = element.bounding_box()
        assert box
        page.mouse.down()
        page.mouse.move(box["x"] + box["width"] / 2 + self.dx, box["y"] + box["height"] / 2 + self.dy, steps=8)
        page.mouse.up()


class Stroke(Tool):
    """Drag slowly between two points of the window, as a screenshot shows them. It works where `drag` is too quick."""

    x: float
    y: float
    to_x: float
    to_y: float

    def run(self, driver: Driver) -> None:
        driver.act(self._stroke)

    def _stroke(self, page: Page) -> None:
        page.mouse.move(self.x, self.y)
        page.mouse.down()
        page.wait_for_timeout(LONG_PRESS_MS)
        for share in (each / STROKE_MOVES for each in (*range(1, STROKE_MOVES + 1), STROKE_MOVES)):
            page.mouse.move(self.x + (self.to_x - self.x) * share, self.y + (self.to_y - self.y) * share)
            page.wait_for_timeout(LONG_PRESS_MS / STROKE_MOVES)
        page.mouse.up()


class Scroll(Tool):
    """Turn the wheel, over an element if you name one. Positive is down, or right."""

    dy: float = 0
    dx: float = 0
    ref: Ref | None = None

    def run(self, driver: Driver) -> None:
        if self.ref:
            driver.act_on(self.ref, lambda element: element.hover())
        driver.act(lambda page: page.mouse.wheel(self.dx, self.dy))
        driver.session.pause(0.1)  # the wheel's event is not waited for


class Resize(Tool):
    """Set the window's size, at first 1280 by 800. A phone is 390 by 844."""

    width: Annotated[int, Field(ge=240, le=2560)]
    height: Annotated[int, Field(ge=240, le=1600)]

    def run(self, driver: Driver) -> None:
        driver.session.resize(self.width, self.height)


class Upload(Tool):
    """Give a file field or an upload button a file: an attachment by its name, or a name and your own text."""

    ref: Ref
    name: str
    text: str | None = None

    def run(self, driver: Driver) -> None:
        known = {path.name: path for path in driver.attachments.values()}
        name = self.name.rpartition("/")[2]
        if self.text is None and name not in known:
            raise Unusable(f"Give `text`, or an attachment's name. {suggest(name, known)}")
        payload = File(name, known[name].read_bytes() if self.text is None else self.text).payload()

        def choose(element: Locator) -> None:
            with element.page.expect_file_chooser() as chooser:
                element.click()
            chooser.value.set_files(payload)

        driver.act_on(self.ref, choose)
        driver.remarks.append(f"The page was given {name}, {len(payload['buffer'])} bytes.")


class Download(Tool):
    """Click an element, and read the file that it gives."""

    ref: Ref

    def run(self, driver: Driver) -> None:
        session = driver.session
        session.downloads.clear()
        driver.act_on(self.ref, lambda element: element.click())
        if not session.wait_for(lambda: Look(bool(session.downloads), ""), in_full=True).ok:
            raise Unusable("No download began.")
        try:
            name, content = session.take_download()
        except DownloadFailure as failure:
            raise Unusable(f"The file cannot be read: {failure}.") from failure
        size = len(content)
        driver.handed_over = f"{name}, {size} bytes\n{content.decode('utf-8-sig', errors='replace')}"
        if name.lower().endswith((".pdf", ".docx", ".xlsx")):
            with scratch_folder() as scratch:
                (copy := scratch / f"download.{name.rpartition('.')[2]}").write_bytes(content)
                try:
                    driver.handed_over = f"{name}, {size} bytes\n{read_document(copy)}"
                except UsageError:
                    driver.handed_over = f"{name}, {size} bytes, which cannot be opened"


class Revisit(Tool):
    """Go back, or load this page again. A restarted server keeps only what it saved; a new browser has no storage."""

    how: Literal["back", "reload", "restart_server", "new_browser"]

    def run(self, driver: Driver) -> None:
        session, path = driver.session, driver.session.path
        if self.how == "back":
            session.go_back()
        elif self.how == "new_browser":
            session.start_afresh()
            session.go(path)
        else:
            if self.how == "restart_server":
                session.restart_server()
                driver.remarks.append("The server was restarted.")
            session.reload()


EVERY_TOOL: tuple[type[Tool], ...] = (
    *(Open, Snapshot, Screenshot, Frames, Click, Type, Select, Press),
    *(Hover, Drag, Scroll, Resize, Upload, Download, Revisit),
)
