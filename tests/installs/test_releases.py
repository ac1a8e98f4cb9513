import json
import shutil
import zipfile

import pytest

from codesign.errors import UsageError
from codesign.installs.releases import fetch_release, unpack_release
from codesign.installs.spec import Release
from support import codesign, codesign_json, shell_harness
from support.registry import index_variables, publish_sdist, publish_wheel, write_tarball
from support.repositories import contents, write

PAGE = "<!doctype html><title>Their app</title>\n<h1>Their heading</h1>\n<p>Their words</p>\n"
TASK = 'request = "Say hello."\n[[requirements]]\nid = "hello"\ntext = "It says hello."\n'
CHECKS = "def hello(app, facts, draw): app.open('/').says('Hello').lacks('Their words')"


def make_suite(folder, sha256):
    spec = f'start = \'python3 "$STATIC_SERVER"\'\nrelease = {{ pypi = "theirs==1.0", sha256 = "{sha256}", leave_out = ["/docs"] }}'
    files = {"app.toml": spec, "seed/ours.txt": "Ours", "tasks/hello/task.toml": TASK, "tasks/hello/checks.py": CHECKS}
    write(folder / "apps/theirs", files)
    return folder


@pytest.fixture(scope="module")
def cache(tmp_path_factory):
    return tmp_path_factory.mktemp("cache")


@pytest.fixture
def env(tmp_path, cache):
    return index_variables(tmp_path / "index") | {"CODESIGN_CACHE": str(cache)}


def test_a_release_is_fetched_once_and_then_worked_on_judged_and_stored_offline(tmp_path, env, out):
    files = {"index.html": PAGE, "big.txt": "A line of theirs\n" * 100_000, "docs/manual.txt": ".", "gone.txt": "."}
    suite = make_suite(tmp_path / "suite", publish_wheel(tmp_path / "index", "theirs", files))
    assert "1 of 1" in codesign("fetch", "--suite", suite, env=env).stdout
    shutil.rmtree(tmp_path / "index")

    codesign("checkout", "hello", work := tmp_path / "work", "--suite", suite, env=env)
    assert (work / "ours.txt").exists() and (work / "big.txt").exists() and not (work / "docs").exists()
    write(work, {"index.html": PAGE.replace("Their words", "Hello")})
    (work / "gone.txt").unlink()
    patch = codesign("task", "patch", "hello", work, "--suite", suite, env=env).stdout
    assert "+<p>Hello</p>" in patch and "Their" not in patch and "REQUEST" not in patch
    write(suite / "apps/theirs/tasks/hello", {"solutions/reference.patch": patch})

    run = codesign_json("eval", "--suite", suite, "--harness", "reference", "--out", out, env=env)
    assert run["trials"][0]["full_pass"] == 1
    assert not [name for name, content in contents(out).items() if b"A line of theirs" in content]
    write(suite, {"apps/theirs/seed/ours.txt": "Edited since"})
    codesign("export", out, "--format", "codesign-bench", "--out", tmp_path / "export", env=env)
    [submission] = (tmp_path / "export/submissions").iterdir()
    kept = {name: content for name, content in contents(work).items() if not name.startswith((".git/", "REQUEST"))}
    assert contents(submission) == kept


@pytest.mark.parametrize(
    ("files", "is_right", "words"),
    [
        ({"index.html": PAGE}, False, "has the SHA-256"),
        ({"index.html": PAGE, "../../escaped.txt": "."}, True, "lies outside its folder"),
        (None, False, "theirs==1.0 could not be downloaded"),
    ],
)
def test_a_bad_release_is_a_set_up_error_and_no_trial_is_made(tmp_path, env, out, files, is_right, words):
    sha256 = publish_wheel(tmp_path / "index", "theirs" if files else "other", files or {})
    suite = make_suite(tmp_path / "suite", sha256 if is_right else "0" * 64)
    harness = shell_harness(tmp_path, "true")
    assert words in codesign("eval", "--suite", suite, "--harness", harness, "--out", out, env=env, status=2).stderr
    assert not list(out.glob("trials/*"))


@pytest.mark.parametrize(
    "files", [{"/tmp/absolute": "."}, {"package/../../up": "."}, {"package/link": ("..",), "package/link/through": "."}]
)
def test_an_archive_that_could_write_elsewhere_is_refused(tmp_path, files):
    write_tarball(tmp_path / "app.tgz", files)
    with pytest.raises(UsageError, match="is refused"):
        unpack_release(tmp_path / "app.tgz", tmp_path / "deep/out")
    assert list(contents(tmp_path)) == ["app.tgz"]


def test_an_archive_that_is_huge_or_damaged_is_refused(tmp_path):
    with zipfile.ZipFile(tmp_path / "app.whl", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as wheel:
        wheel.writestr("zeros", bytes(201 * 2**20))
    with pytest.raises(UsageError, match="past the limits"):
        unpack_release(tmp_path / "app.whl", tmp_path / "out")
    with pytest.raises(UsageError, match="cannot be unpacked"):
        unpack_release(write(tmp_path, {"app.tgz": "Not found"}) / "app.tgz", tmp_path / "out")


def test_a_source_archive_and_an_npm_package_lose_their_outer_folder(tmp_path, env, monkeypatch):
    for name, value in env.items():
        monkeypatch.setenv(name, value)
    sdist = Release(pypi="theirs==1.0", sdist=True, sha256=publish_sdist(tmp_path / "index", "theirs"))
    assert sorted(contents(fetch_release(sdist))) == ["backend.py", "pyproject.toml"]
    npm = Release(npm="is-number@7.0.0", sha256="7b75c1057198cf97696909a9bee176c9c5e9bcb5b03bf3ecef2f484defadd51e")
    assert json.loads((fetch_release(npm) / "package.json").read_text())["version"] == "7.0.0"
