"""Every bundled app builds and runs offline in the sandbox, whether or not it has tasks."""

import shutil

import pytest

from codesign import bundled
from codesign.browser.app import App
from codesign.browser.claims import Trace
from codesign.browser.session import Session, Timeouts
from codesign.suite.suite import load_app


@pytest.mark.parametrize("path", sorted(bundled.ROOT.glob("apps/*/app.toml")), ids=lambda path: path.parent.name)
def test_its_home_page_opens_cleanly_and_ours_fit_a_phone(runtime, path):
    seed_app = load_app(path.parent)
    spec, seed = seed_app.spec, seed_app.seed
    if spec.install.npm and not shutil.which("npm"):
        pytest.skip("npm is not installed")

    def visit(chromium):
        with (
            runtime.build(seed_app, seed) as build,
            build.serve() as server,
            Session(chromium, server, None, Timeouts()) as session,
        ):
            app = App(Trace(session)).open("/")
            if spec.release:  # its layout is its authors'
                app.main().satisfies("to have words", lambda seen: len(seen.text.split()) > 3)
            else:
                app.css("h1", "the title").is_visible()
                app.on_phone().fits_the_window()
            return session.evidence

    evidence = runtime.browsers.run(visit)
    assert (evidence.console_errors, evidence.refused_requests) == ([], [])
    assert all(list(seed.glob(pattern)) for pattern in spec.data) and spec.data
