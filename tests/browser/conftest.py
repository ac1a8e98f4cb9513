import shutil
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

import support
from codesign.browser.app import App
from codesign.browser.chromium import Chromium
from codesign.browser.claims import Trace
from codesign.browser.session import Session, Timeouts
from codesign.builds.build import BuildCache
from codesign.builds.recipe import Recipe
from codesign.builds.spec import AppSpec
from codesign.installs.dependencies import Dependencies
from codesign.sandbox.box import Sandbox


@pytest.fixture(scope="module")
def chromium():
    with Chromium(Sandbox()) as browser:
        yield browser


@pytest.fixture
def show(chromium, tmp_path):
    """Serves the HTML as the home page, in the real sandbox, and opens it."""

    def open_page(html, timeouts=None, files=None):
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
        builds = stack.enter_context(closing(BuildCache()))
        built = stack.enter_context(builds.build(site, Recipe(spec, Dependencies(), Sandbox())))
        server = stack.enter_context(built.serve())
        session = stack.enter_context(Session(chromium, server, tmp_path / "evidence", timeouts or Timeouts()))
        return App(Trace(session)).open("/")

    with ExitStack() as stack:
        yield open_page
