"""A page on the running app, for `screenshot` and `browse`."""

from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Error, Page, sync_playwright

from codesign.browser.app import PHONE
from codesign.browser.chromium import LAPTOP
from codesign.browser.recorded import Recorded
from codesign.errors import UsageError
from codesign.toolbox.app import RunningCopy
from codesign.toolbox.settings import ToolboxSettings


@contextmanager
def open_page(settings: ToolboxSettings, *, phone: bool) -> Iterator[Page]:
    if not RunningCopy(settings).is_up:
        raise UsageError("The app is not running. Run `app start`.")
    width, height = PHONE if phone else LAPTOP
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=settings.chromium, args=["--disable-gpu"])
        page = browser.new_page(base_url=settings.app_url, viewport={"width": width, "height": height}, locale="en-US")
        page.add_init_script("Object.defineProperty(Navigator.prototype, 'onLine', { get: () => true })")
        Recorded(settings.recorded, settings.spec.hosts).serve_in(page.context)
        page.set_default_timeout(10_000)
        page.on("pageerror", lambda error: print(f"page error: {error.message}"))
        page.on("console", lambda message: print(f"console: {message.text}") if message.type == "error" else None)
        try:
            yield page
        except Error as error:
            raise UsageError(error.message) from error
        finally:
            browser.close()
