from concurrent.futures import ThreadPoolExecutor

import pytest

from codesign.api import Grader, UsageError, load_suite
from support import SUITE


def test_one_grader_serves_several_threads_and_outlasts_bad_input(tmp_path):
    grader = Grader(load_suite(SUITE), jobs=2)
    with grader, ThreadPoolExecutor() as threads:
        for name in ("reference", "fake"):
            assert "# The request" in grader.make_workspace("goal", tmp_path / name, variant=5, solution=name)
        with pytest.raises(UsageError, match="not a folder"):
            grader.judge("goal", tmp_path / "nowhere")
        with pytest.raises(UsageError, match="not empty"):
            grader.make_workspace("goal", tmp_path / "fake")
        asked = [("reference", 5), ("fake", 5), ("reference", 6)]
        trials = threads.map(lambda each: grader.judge("goal", tmp_path / each[0], variant=each[1]), asked)
        assert [round(each.strict * 3) for each in trials] == [3, 1, 2]
    with pytest.raises(UsageError, match="inside its `with` block"):
        grader.judge("goal", tmp_path / "reference")
