import json
import shutil
import subprocess
from functools import partial
from pathlib import Path

import pytest

from codesign.errors import UsageError
from codesign.installs.dependencies import Dependencies, install_dependencies
from codesign.installs.python import interpreter_folders
from codesign.installs.spec import Install
from codesign.installs.tools import run_confined
from codesign.sandbox.box import HOME, ProgramMissing, Sandbox
from codesign.sandbox.mounts import BASE_PYTHON
from support import codesign, codesign_json, shell_harness
from support.registry import index_variables, publish_sdist, publish_wheel, write_tarball
from support.repositories import contents, write


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    for name, value in (index_variables(tmp_path / "index") | {"CODESIGN_CACHE": tmp_path / "cache"}).items():
        monkeypatch.setenv(name, str(value))
    monkeypatch.setenv("OWNERS_SECRET", "s3cret")


@pytest.mark.parametrize("option", ["", "--no-binary native"])
def test_a_python_package_with_no_wheel_is_built_in_the_sandbox_and_an_included_list_counts(tmp_path, option):
    publish_sdist(tmp_path / "index", "native")
    app = write(tmp_path / "app", {"requirements.txt": "-rmore/base.txt\n", "more/base.txt": ""})
    before = install_dependencies(Install(python="requirements.txt"), app, Sandbox(), print)
    write(app, {"more/base.txt": f"{option}\nnative==1.0\n"})
    after = install_dependencies(Install(python="requirements.txt"), app, Sandbox(), print)
    saw = subprocess.check_output([after.programs[0] / "python", "-c", "import native; print(native.SAW)"], text=True)
    assert before != after and saw.strip() == str((None, HOME))


def test_an_app_that_needs_a_python_which_cannot_be_had_is_told_which(tmp_path, monkeypatch):
    monkeypatch.undo()  # uv comes from the real index
    app = write(tmp_path / "app", {"pyproject.toml": "[project]\nname = 'app'\nrequires-python = '>=9'"})
    with pytest.raises(UsageError, match="needs Python >=9, and none was found"):
        install_dependencies(Install(python="pyproject.toml"), app, Sandbox(), print)


def test_another_python_than_ours_can_be_run_in_the_sandbox(tmp_path):
    other = tmp_path / "other/bin/python3"
    other.parent.mkdir(parents=True)
    shutil.copy(BASE_PYTHON, other)
    (tmp_path / "packages/venv/bin").mkdir(parents=True)
    (python := tmp_path / "packages/venv/bin/python").symlink_to(other)
    run = partial(run_confined, Sandbox(), [str(python), "-V"], write(tmp_path / "app", {"a": ""}), {}, network=False)
    with pytest.raises(ProgramMissing):
        run(read_only=[tmp_path / "packages"])
    run(read_only=[tmp_path / "packages", *interpreter_folders(tmp_path / "packages")])


def test_install_scripts_run_in_the_sandbox_offline_and_one_that_fails_is_named(tmp_path, outside_port):
    look = f"""
    const note = (online) => require("fs").writeFileSync("saw.json", JSON.stringify([process.env.OWNERS_SECRET, online]));
    require("net").connect({outside_port}, "127.0.0.1", () => {{ note(true); process.exit() }}).on("error", () => note(false));
    """
    app = write(tmp_path / "app", {"answer.js": "The source"})
    for name, script in {"a-fails": "echo No browser to fetch; exit 1", "b-works": "node look.js"}.items():
        package = json.dumps({"name": name, "version": "1.0.0", "scripts": {"postinstall": script}})
        write_tarball(app / f"{name}.tgz", {"package/package.json": package, "package/look.js": look})
    write(
        app,
        {"package.json": json.dumps({"dependencies": {each.stem: f"file:{each.name}" for each in app.glob("*.tgz")}})},
    )
    told = []
    [folder] = install_dependencies(Install(npm=True), app, Sandbox(), told.append).folders
    assert json.loads((folder / "node_modules/b-works/saw.json").read_text()) == [None, False]
    assert "a-fails failed" in told[-1] and "No browser to fetch" in told[-1] and "online_scripts" in told[-1]
    assert b"The source" not in contents(folder).values()


def test_only_the_task_that_allows_it_has_the_packages_that_may_be_added(tmp_path, out):
    publish_wheel(tmp_path / "index", "greeting", {"greeting.py": "TEXT = 'Hello'"})
    task = 'request = "Greet."\n{}\n[[requirements]]\nid = "greets"\ntext = "It greets."\n'
    spec = "build = 'sh build.sh'\nstart = 'python3 \"$STATIC_SERVER\"'\ninstall.npm = true\n"
    files = {"app.toml": spec, "seed/build.sh": "", "seed/package.json": "{}", "seed/index.html": "Nothing"}
    files["pages.py"] = "def greets(app, facts, draw): app.open('/').says('Hello true')"
    files["tasks/allowed/task.toml"] = task.format('may_add = { pip = ["greeting==1.0"], npm = ["is-number@7.0.0"] }')
    files["tasks/plain/task.toml"] = task.format("")
    write(tmp_path / "suite/apps/site", files)
    build = """set -e; a=$(python3 -c 'import greeting; print(greeting.TEXT)'); b=$(node -p 'String(require("is-number")(1))'); echo $a $b >index.html"""
    harness = shell_harness(tmp_path, f"cat; cat >build.sh <<'END'\n{build}\nEND")
    trials = codesign_json("eval", "--suite", tmp_path / "suite", "--harness", harness, "--out", out)["trials"]
    assert {each["task"]: each["full_pass"] for each in trials} == {"site/allowed": 1, "site/plain": 0}
    assert ["`is-number@7.0.0`" in each.read_text() for each in sorted(out.glob("trials/*/agent.log"))] == [True, False]

    write(tmp_path / "suite/apps/site", {"tasks/plain/task.toml": task.format('may_add.pip = ["greeting>=1"]')})
    assert "must name one version" in codesign("tasks", "--suite", tmp_path / "suite", status=2).stderr


def test_a_native_module_that_names_no_script_is_built(tmp_path):
    source = "#include <node_api.h>\nNAPI_MODULE_INIT() { napi_value it; napi_create_int32(env, 42, &it); return it; }"
    files = {
        "package/package.json": json.dumps({"name": "native", "version": "1.0.0", "main": "build/Release/native.node"}),
        "package/binding.gyp": json.dumps({"targets": [{"target_name": "native", "sources": ["native.c"]}]}),
        "package/native.c": source,
    }
    app = write(tmp_path / "app", {"package.json": json.dumps({"dependencies": {"native": "file:native.tgz"}})})
    write_tarball(app / "native.tgz", files)
    [folder] = install_dependencies(Install(npm=True), app, Sandbox(), print).folders
    assert subprocess.check_output(["node", "-p", "require('native')"], cwd=folder, text=True).strip() == "42"


def test_a_folder_that_the_package_manager_would_copy_is_refused(tmp_path):
    package = {"packageManager": "yarn@1.22.22", "dependencies": {"shared": "file:./shared"}}
    app = write(tmp_path / "app", {"package.json": json.dumps(package), "shared/package.json": "{}"})
    with pytest.raises(UsageError, match="write `link:`"):
        install_dependencies(Install(npm=True), app, Sandbox(), print)


def test_packages_are_not_linked_through_an_agents_link(tmp_path):
    installed, elsewhere = write(tmp_path / "installed", {"one/index.js": ""}), write(tmp_path / "elsewhere", {"a": ""})
    (write(tmp_path / "tree", {"a": ""}) / "web").symlink_to(elsewhere)
    Dependencies(node_modules=((Path("web/node_modules"), installed),)).link_into(tmp_path / "tree")
    assert [each.name for each in elsewhere.iterdir()] == ["a"]
