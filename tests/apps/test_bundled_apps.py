"""Every bundled app builds and runs offline in the sandbox, whether or not it has tasks."""

import shutil

import pytest

from codesign import bundled
from codesign.browser.app import App
from codesign.browser.claims import Trace
from codesign.browser.session import Patience, Session
from codesign.files import read_toml
from codesign.sandbox.dependencies import install_dependencies
from codesign.sandbox.server import build_app
from codesign.sandbox.spec import AppSpec


@pytest.mark.parametrize("path", sorted(bundled.ROOT.glob("apps/*/app.toml")), ids=lambda path: path.parent.name)
def test_its_home_page_opens_cleanly_and_fits_a_phone(benches, path):
    spec, seed = read_toml(path, AppSpec), path.with_name("seed")
    if spec.install.npm and not shutil.which("npm"):
        pytest.skip("npm is not installed")
    dependencies = install_dependencies(spec.install, seed, print)

    def visit(bench):
        with (
            build_app(seed, spec, dependencies, bench.sandbox, print) as built,
            built.serve() as server,
            Session(bench.chromium, server, None, Patience()) as session,
        ):
            app = App(Trace(session)).open("/")
            app.css("h1", "the title").is_visible()
            app.on_phone().fits_the_window()
            return session.evidence

    evidence = benches.run(visit)
    assert (evidence.console_errors, evidence.refused_requests) == ([], [])
    assert all(list(seed.glob(pattern)) for pattern in spec.data) and spec.data
