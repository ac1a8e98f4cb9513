import shutil
from contextlib import ExitStack
from pathlib import Path

import pytest

import support
from codesign.browser.app import App
from codesign.browser.chromium import Chromium
from codesign.browser.claims import Trace
from codesign.browser.session import Patience, Session
from codesign.sandbox.box import Sandbox
from codesign.sandbox.dependencies import Dependencies
from codesign.sandbox.server import build_app
from codesign.sandbox.spec import AppSpec


@pytest.fixture(scope="module")
def chromium():
    with Chromium(Sandbox()) as browser:
        yield browser


@pytest.fixture
def show(chromium, tmp_path):
    """Serves the HTML as the home page, in the real sandbox, and opens it."""

    def open_page(html, patience=None, files=None):
        stack.close()
        site = tmp_path / "site"
        site.mkdir(exist_ok=True)
        shutil.copy(Path(support.__file__).with_name("page_server.py"), site)
        for name, content in {
            "index.html": f"<!doctype html><meta charset=utf-8><body>{html}",
            **(files or {}),
        }.items():
            (site / name).write_text(content, encoding="utf-8")
        spec = AppSpec(start="python3 -S page_server.py")
        built = stack.enter_context(build_app(site, spec, Dependencies(), Sandbox(), print))
        server = stack.enter_context(built.serve())
        session = stack.enter_context(Session(chromium, server, tmp_path / "evidence", patience or Patience()))
        return App(Trace(session)).open("/")

    with ExitStack() as stack:
        yield open_page
