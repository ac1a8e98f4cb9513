import os
import shutil
import socket
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers

from codesign.runtime import open_runtime
from codesign.sandbox.box import Sandbox
from support import SUITE
from support.scripted_model import ScriptedModel
from support.tiers import is_in_share, is_slow

os.environ["CODESIGN_VARIANT"] = "0"  # or else a test would draw, and keep, this user's private variant

# Seeded, with nothing kept between runs, and with no limit that a loaded machine could miss.
settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")
# Hypothesis also draws the literals of whichever modules are loaded, so examples would depend on the tests' order.
providers._get_local_constants = providers.Constants


def pytest_addoption(parser):
    parser.addoption("--share", default="1/1", help="I/N: only the Ith of N shares of the tests.")
    parser.addoption("--judge-model", help="A model that hears the appeals of the conformance cases.")
    parser.addoption("--judge-base-url", help="Its server.")


@pytest.hookimpl(tryfirst=True)  # before -m reads the marks
def pytest_collection_modifyitems(config, items):
    share = config.getoption("share")
    config.hook.pytest_deselected(items=[each for each in items if not is_in_share(each.nodeid, share)])
    items[:] = [each for each in items if is_in_share(each.nodeid, share)]
    for each in items:
        if is_slow(each.nodeid):
            each.add_marker("slow")


@pytest.fixture
def model():
    with ScriptedModel() as server:
        yield server
        server.shutdown()


@pytest.fixture
def suite(tmp_path):
    """A copy of the small suite, free to edit."""
    return shutil.copytree(SUITE, tmp_path / "suite", ignore=shutil.ignore_patterns("__pycache__"))


@pytest.fixture
def out(tmp_path):
    return tmp_path / "run"


@pytest.fixture(scope="session")
def runtime():
    with open_runtime(Sandbox(), print) as opened:
        yield opened


@pytest.fixture
def outside_port():
    """A loopback port that is open outside every sandbox. Nothing may connect to it."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield listener.getsockname()[1]
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()


@pytest.fixture(scope="session")
def real_media():
    """Files made by other people's software, kept outside the repository."""
    folder = Path(__file__).resolve().parents[2] / "shared" / "media"
    if not folder.is_dir():
        pytest.skip("there is no ../shared/media beside the repository")
    return folder
