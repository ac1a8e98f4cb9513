import shutil
from contextlib import closing, contextmanager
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
from codesign.installs.dependencies import install_dependencies
from codesign.installs.spec import Install
from codesign.sandbox.box import Sandbox

BUILD = "esbuild pages/* --bundle --splitting --minify --format=esm --jsx=automatic --outdir=dist --log-level=error"


@pytest.fixture(scope="session")
def open_widget(tmp_path_factory):
    """Opens FILE/NAME of pages/ in a fresh browser context. The pages keep nothing, so they share one server."""
    site = tmp_path_factory.mktemp("widgets")
    shutil.copytree(Path(__file__).parent, site, dirs_exist_ok=True, ignore=shutil.ignore_patterns("*.py", "__py*"))
    shutil.copy(Path(support.__file__).with_name("page_server.py"), site)
    spec = AppSpec(build=BUILD, start="python3 -S page_server.py", install=Install(npm=True))
    recipe = Recipe(spec, install_dependencies(spec.install, site, Sandbox(), print), Sandbox())

    @contextmanager
    def open_page(page, evidence):
        with Session(chromium, server, evidence, Timeouts()) as session:
            app = App(Trace(session, screenshots="losses")).open(f"/?page={page}")
            app.css("#root > *", "the widget").is_visible()
            yield app

    with (
        closing(BuildCache()) as builds,
        builds.build(site, recipe) as built,
        built.serve() as server,
        Chromium(Sandbox()) as chromium,
    ):
        yield open_page
