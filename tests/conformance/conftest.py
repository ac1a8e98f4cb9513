import shutil
import threading
from contextlib import closing, contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest

import support
from codesign.browser.app import App
from codesign.browser.chromium import Chromium
from codesign.browser.claims import CheckFailure, Trace
from codesign.browser.session import Session, Timeouts
from codesign.builds.build import BuildCache
from codesign.builds.recipe import Recipe
from codesign.builds.spec import AppSpec
from codesign.bundled.judges.guide import ModelGuide
from codesign.grades.case import ModelContext
from codesign.grades.model_options import JudgeOptions, find_judge_model
from codesign.installs.dependencies import install_dependencies
from codesign.installs.spec import Install
from codesign.sandbox.box import Sandbox

ASKED = "Build a small page with a widget, which says what was saved."
BUILD = "esbuild pages/* --bundle --splitting --minify --format=esm --jsx=automatic --outdir=dist --log-level=error"
BUILD += "".join(f" --loader:.{each}=dataurl" for each in ("png", "svg"))
BUILD += "".join(f" --loader:.{each}=empty" for each in ("woff", "woff2", "ttf", "eot", "jpg"))
BUILD += """ && find dist -name '*.css' -exec sed -i 's/@import"https:[^"]*";//g' {} +"""  # web fonts


@pytest.fixture(scope="module")
def open_widget(request, tmp_path_factory):
    """Opens FILE/NAME of the pages/ beside the test, in a fresh context. They keep nothing, so they share a server."""
    site, here = tmp_path_factory.mktemp("widgets"), request.path.parent
    shutil.copytree(here / "pages", site / "pages")
    shell = [Path(__file__).with_name(each) for each in ("index.html", "mount.js", "shared.js")]
    shell.append(Path(support.__file__).with_name("page_server.py"))
    for each in (*here.glob("package*.json"), *shell):
        shutil.copy(each, site)
    spec = AppSpec(build=BUILD, start="python3 -S page_server.py", install=Install(npm=True))
    recipe = Recipe(spec, install_dependencies(spec.install, site, Sandbox(), print), Sandbox())

    @contextmanager
    def open_page(page, evidence, guide):
        timeouts = Timeouts(session_sec=float("inf")) if guide else Timeouts()
        with Session(chromium, server, evidence, timeouts) as session:
            app = App(trace := Trace(session, screenshots="losses")).open(f"/?page={page}")
            app.css("#root > *", "the widget").is_visible()
            trace.guide = guide
            yield app

    with (
        closing(BuildCache()) as builds,
        builds.build(site, recipe) as built,
        built.serve() as server,
        Chromium(Sandbox()) as chromium,
    ):
        yield open_page


@pytest.fixture
def guide(request, tmp_path):
    """Makes the guide of one appeal. It is None without --judge-model."""
    options = JudgeOptions(request.config.getoption("judge_model"), request.config.getoption("judge_base_url"))
    if not (model := find_judge_model(options, [])):
        yield None
        return
    with closing(model.connect(tmp_path / "calls.jsonl", threading.Event())) as calls:
        case = SimpleNamespace(
            model_context=ModelContext(model, calls, None), instance=SimpleNamespace(all_asked=ASKED)
        )
        yield lambda: ModelGuide(case, SimpleNamespace(text=ASKED))


@pytest.fixture
def failures(open_widget, guide, tmp_path):
    """What a check fails with, or None, for each value. Each gets a fresh page."""

    def failure(page, check, value, helper=None):
        with open_widget(page, tmp_path, helper) as app:
            try:
                check(app, value)
            except CheckFailure as failed:
                message, is_appealed = failed.message, failed.is_appealable
            else:
                return None
        return failure(page, check, value, guide()) if is_appealed and guide and not helper else message

    return lambda page, check, *values: [failure(page, check, each) for each in values]
