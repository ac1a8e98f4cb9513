import time

import pytest

from codesign.sandbox import load
from support import SUITE, codesign, shell_harness


@pytest.mark.parametrize(("threads_a_core", "seconds"), [(0, 24), (2, 24), (6, 8), (500, 3)])
def test_an_apps_time_runs_slower_on_a_crowded_machine_but_never_stops(monkeypatch, threads_a_core, seconds):
    monkeypatch.setattr(load, "load_per_core", lambda: threads_a_core)
    watch, later = load.Stopwatch(), time.monotonic() + 24
    monkeypatch.setattr(load, "time", type("Clock", (), {"monotonic": lambda: later}))
    assert round(watch.seconds()) == seconds


def test_an_agent_gives_way_to_the_judges(tmp_path, out):
    codesign("eval", "--suite", SUITE, "--harness", shell_harness(tmp_path, "nice"), "--out", out)
    assert int(next(out.glob("trials/*/agent.log")).read_text()) >= 10
