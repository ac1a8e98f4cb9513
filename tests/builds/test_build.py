from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from codesign.builds.build import KEPT_UNUSED, BuildCache
from codesign.builds.recipe import AppFailure, Recipe
from codesign.builds.spec import AppSpec
from codesign.installs.dependencies import Dependencies
from codesign.sandbox.box import Sandbox
from support.repositories import write


@pytest.fixture
def builds():
    with closing(BuildCache()) as cache:
        yield cache


def recipe(build="date +%N > stamp"):
    return Recipe(AppSpec(build=build, start='python3 "$STATIC_SERVER"'), Dependencies(), Sandbox())


def stamp(builds, source, how=None):
    with builds.build(source, how or recipe()) as build:
        assert build.source == source
        return (build.outcome / "stamp").read_text()


def test_the_same_source_is_built_once_wherever_it_lies_and_whoever_asks(builds, tmp_path):
    sources = [write(tmp_path / name, {"index.html": "Hello", f".git/{name}": ""}) for name in "abc"]
    with ThreadPoolExecutor() as threads:
        assert len(set(threads.map(lambda each: stamp(builds, each), sources))) == 1


def test_any_change_to_the_source_or_the_recipe_is_built_anew(builds, tmp_path):
    source = write(tmp_path / "app", {"index.html": "Hello"})
    stamps = [stamp(builds, source), stamp(builds, source, recipe("date +%N >stamp"))]
    page = source / "index.html"
    for change in (lambda: page.write_text("Bye"), lambda: page.chmod(0o755), (source / "uploads").mkdir):
        change()
        stamps.append(stamp(builds, source))
    assert len(set(stamps)) == 5


def test_a_build_that_failed_says_why_and_is_tried_again(builds, tmp_path):
    messages = []
    for _ in range(2):
        with builds.build(tmp_path, recipe("date +%N; exit 3")) as build, pytest.raises(AppFailure) as failure:
            build.serve().__enter__()
        messages.append(str(failure.value))
    assert "exited with status 3" in messages[0] != messages[1]


def test_only_builds_that_are_unused_are_dropped_and_none_outlasts_the_cache(builds, tmp_path):
    trees = []
    with builds.build(write(tmp_path / "held", {"index.html": "Held"}), recipe()) as held:
        for number in range(KEPT_UNUSED + 2):
            with builds.build(write(tmp_path / str(number), {"index.html": str(number)}), recipe()) as build:
                trees.append(build.outcome)
        assert [each.exists() for each in (held.outcome, *trees)] == [True, False, False] + [True] * KEPT_UNUSED
    builds.close()
    assert not any(each.exists() for each in (held.outcome, *trees))
