"""Ordinary apps go from `init` to a judged task with no edit to app.toml, by their own real tools."""

import json
import os
import shutil
import subprocess

import pytest

from codesign.installs.interpreters import UV
from codesign.installs.node import PNPM_FOR_LOCK, YARN_CLASSIC, YARN_MODERN
from codesign.installs.python import POETRY
from codesign.installs.tools import node_tool, python_tool
from support import codesign, codesign_json
from support.repositories import SHOP, commit, git, write

pytestmark = pytest.mark.stacks

TASK = 'request = "Say goodbye."\n[[requirements]]\nid = "it"\ntext = "It says goodbye."\n'
CHECK = "def it(app, facts, draw): app.open('/').says('Goodbye')"
FASTAPI = """
from fastapi import FastAPI
from fastapi.responses import HTMLResponse
from shop.words import WORD
app = FastAPI()
@app.get("/", response_class=HTMLResponse)
@app.get("/api/word")
def home(): return WORD
"""


def package(**keys):
    return json.dumps({"version": "1.0.0", "private": True, **keys})


def run(folder, *argv):
    env = {name: value for name, value in os.environ.items() if name not in ("VIRTUAL_ENV", "CI")}
    subprocess.run(argv, cwd=folder, env=env | {"POETRY_VIRTUALENVS_CREATE": "false"}, check=True)


def judge_last_commit(app, kind):
    """The commit passes, and its parent fails."""
    suite = app.with_name("evals")
    assert f"this {kind} app" in codesign("init", suite, "--from", app).stderr
    told = codesign("task", "new", "it", "--suite", suite, "--from-commit", "HEAD").stderr
    write(suite / f"apps/{app.name}/tasks/it", {"task.toml": TASK, "checks.py": CHECK})
    pairs = ("--harness", "reference", "--harness", "noop")
    trials = codesign_json("eval", "--suite", suite, *pairs, "--out", app.with_name("run"))["trials"]
    assert {each["harness"]: each["full_pass"] for each in trials} == {"reference": 1, "noop": 0}, trials
    return told


def say_goodbye(app, name):
    commit(app, {".gitignore": "node_modules\n.yarn\n.pnp*\n.venv\n"})
    return commit(app, {name: (app / name).read_text().replace("Hello", "Goodbye")})


@pytest.fixture
def app(tmp_path):
    return tmp_path / "shop"


@pytest.mark.parametrize("tool", [UV, POETRY])
def test_fastapi_with_a_lock_file(app, tool):
    project = '[project]\nname = "shop"\nversion = "1"\nrequires-python = ">=3.11"\ndependencies = ["fastapi"]\n'
    write(app, {"pyproject.toml": project, "src/shop/main.py": FASTAPI, "src/shop/words.py": "WORD = 'Hello'"})
    run(app, python_tool(tool) / "bin" / tool.partition("=")[0], "lock")
    judge_last_commit(say_goodbye(app, "src/shop/words.py"), "FastAPI")


@pytest.mark.parametrize(
    ("name", "tool"),
    [
        ("npm", None),
        ("pnpm", f"pnpm@{PNPM_FOR_LOCK['9']}"),
        ("yarn", f"yarn@{YARN_CLASSIC}"),
        ("yarn", f"@yarnpkg/cli-dist@{YARN_MODERN}"),
    ],
)
def test_a_workspace_runs_the_submissions_own_packages(app, name, tool):
    own = "workspace:*" if name == "pnpm" or "cli-dist" in str(tool) else "*"
    server = "require('http').createServer((_, reply) => reply.end(require('@shop/words'))).listen(process.env.PORT)"
    files = {
        "package.json": package(name="shop", **({} if name == "pnpm" else {"workspaces": ["packages/*"]})),
        "packages/web/package.json": package(
            name="web", scripts={"start": "node ."}, dependencies={"@shop/words": own}
        ),
        "packages/web/index.js": server,
        "packages/words/package.json": package(
            name="@shop/words",
            main="dist/index.js",
            scripts={"build": "cp -r src dist"},
            dependencies={"is-number": "7.0.0"},
        ),
        "packages/words/src/index.js": "module.exports = require('is-number')(1) && 'Hello'",
    }
    write(app, files | ({"pnpm-workspace.yaml": "packages: ['packages/*']"} if name == "pnpm" else {}))
    run(app, node_tool(tool) / "bin" / name if tool else name, "install")
    judge_last_commit(say_goodbye(app, "packages/words/src/index.js"), name)


def test_a_native_module_is_built_in_the_sandbox(app):
    server = """
    const word = require("better-sqlite3")(":memory:").prepare("select 'Hello' word").get().word;
    require("http").createServer((_, reply) => reply.end(word)).listen(process.env.PORT);
    """
    write(
        app,
        {
            "package.json": package(scripts={"start": "node ."}, dependencies={"better-sqlite3": "12.4.1"}),
            "index.js": server,
        },
    )
    judge_last_commit(say_goodbye(app, "index.js"), "npm")


def test_vite_with_an_api_on_postgresql(app):
    api = """
    const pool = new (require("pg").Pool)({connectionString: process.env.DB});
    require("express")().get("/api/word", async (_, reply) => reply.send((await pool.query("select 'Hello' word")).rows[0].word)).listen(3001);
    """
    files = {
        "web/package.json": package(scripts={"dev": "vite", "build": "vite build"}, devDependencies={"vite": "7.1.12"}),
        "web/vite.config.mjs": "export default {server: {proxy: {'/api': 'http://localhost:3001'}}}",
        "web/index.html": "<!doctype html><script type=module src=/src/main.js></script>",
        "web/src/main.js": "fetch('/api/word').then(reply => reply.text()).then(word => document.body.append(word))",
        "api/package.json": package(scripts={"start": "node ."}, dependencies={"express": "5.1.0", "pg": "8.16.3"}),
        "api/index.js": api,
        "api/.env.example": "DB=postgres://you:yours@localhost/shop # your own\n",
    }
    judge_last_commit(say_goodbye(write(app, files), "api/index.js"), "Vite and Node.js")


def test_next_with_a_web_font(app):
    needs = {"next": "16.0.10", "react": "19.2.0", "react-dom": "19.2.0"}
    files = {
        "package.json": package(scripts={"dev": "next dev", "build": "next build"}, dependencies=needs),
        "app/layout.js": "import {Inter} from 'next/font/google'; const font = Inter({subsets: ['latin']});\n"
        "export default ({children}) => <html><body className={font.className}>{children}</body></html>",
        "app/page.js": "export default function Page() { return <p>Hello</p> }",
    }
    judge_last_commit(say_goodbye(write(app, files), "app/page.js"), "Next.js")


def test_a_commit_from_before_the_list_of_packages_gets_an_app_toml_of_its_own(app):
    server = "from flask import Flask\napp = Flask(__name__)\napp.get('/')(lambda: 'Hello')\n"
    say_goodbye(write(app, {"app.py": server}), "app.py")
    write(app, {"requirements.txt": "flask\n"})
    git(app, "add", "requirements.txt")
    assert 'install.pip = ["flask"]' in judge_last_commit(app, "Flask")


def test_a_commit_has_its_submodules_as_they_were(app, tmp_path):
    theme = commit(tmp_path / "theme", {"word.js": "document.write('Hello')"})
    commit(app, {"index.html": f"{SHOP}<script src=theme/word.js></script>"})
    git(app, "-c", "protocol.file.allow=always", "submodule", "add", theme, "theme")
    commit(app, {})
    commit(app / "theme", {"word.js": "document.write('Goodbye')"})
    judge_last_commit(commit(app, {}), "static")

    shutil.rmtree(app / "theme")
    again = ("task", "new", "again", "--suite", tmp_path / "evals", "--from-commit", "HEAD")
    assert "git submodule update" in codesign(*again, status=2).stderr
