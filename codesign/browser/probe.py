"""Running the scripts of `page/` in an isolated world, where the page can neither see nor mislead them."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from playwright.sync_api import Error as PlaywrightError
from playwright.sync_api import Page

SCRIPTS = (
    *("activity", "frames", "tree", "generated", "visibility", "names", "unmarked", "fields", "popups", "calendars"),
    *("wheels", "tables", "nearby", "labels", "finders", "lists", "readouts", "controls", "playback", "film", "probe"),
)
CALL = "async function (name, args) { return (await this[name](...args)) ?? null }"

# A selector engine, which Playwright runs in an isolated world of its own. It hands an element over to ours.
POINTER = "codesign-point"
POINTER_SCRIPT = """{
  queryAll(element, type) {
    performance.dispatchEvent(new FocusEvent(type, { relatedTarget: element }));
    return [element];
  },
}"""


class ProbeError(Exception):
    """A script threw, or its document went away."""


@cache
def _source() -> str:
    scripts = [(Path(__file__).parent / "page" / f"{name}.js").read_text(encoding="utf-8") for name in SCRIPTS]
    # It is sent for each page that loads, so its indents and its lines of comment stay here.
    return "(() => {\n" + re.sub(r"(?m)^ *(//.*\n)?", "", "\n".join(scripts)) + "\nreturn probe;\n})()"


class Probe:
    """Of one tab. It speaks the protocol itself, since Playwright's `evaluate` runs in the page's own world."""

    def __init__(self, page: Page) -> None:
        self.channel = page.context.new_cdp_session(page)
        self._frame = self.channel.send("Page.getFrameTree")["frameTree"]["frame"]["id"]
        # Held by its object, not by its world's number, which the next document may give to the page's world.
        self._object: str | None = None

    def call(self, name: str, arguments: list[object]) -> Any:
        try:
            return self._call(name, arguments)
        except PlaywrightError:  # the tab has another document now
            self._object = None
        try:
            return self._call(name, arguments)
        except PlaywrightError as error:
            raise ProbeError(error.message) from error

    def _call(self, name: str, arguments: list[object]) -> Any:
        if self._object is None:
            world = self.channel.send("Page.createIsolatedWorld", {"frameId": self._frame})["executionContextId"]
            self._object = self._run("Runtime.evaluate", {"expression": _source(), "contextId": world})["objectId"]
        call = {"objectId": self._object, "functionDeclaration": CALL, "returnByValue": True, "awaitPromise": True}
        return self._run("Runtime.callFunctionOn", call | {"arguments": [{"value": name}, {"value": arguments}]})[
            "value"
        ]

    def _run(self, method: str, parameters: dict[str, Any]) -> Any:
        reply = self.channel.send(method, parameters)
        if "exceptionDetails" in reply:
            raise ProbeError(reply["result"].get("description", "a script failed"))
        return reply["result"]
