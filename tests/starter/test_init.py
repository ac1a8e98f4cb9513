import json
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from PIL import Image

from codesign.starter.stacks import propose
from support import codesign, codesign_json, shell_harness
from support.repositories import SHOP, commit, contents, git, write

SERVER = """
import http.server, os, sys
class Handler(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200); self.send_header("Access-Control-Allow-Origin", "*"); self.end_headers()
        self.wfile.write(open(sys.argv[2]).read().replace("GREETING", os.environ.get("GREETING", "")).encode())
port = int(sys.argv[1]); print(f"Listening on port {port}")
http.server.ThreadingHTTPServer(("127.0.0.1", port), Handler).serve_forever()
"""


def add_task(app, check):
    task = 'request = "Anything."\n[[requirements]]\nid = "it"\ntext = "It works."\n'
    write(app / "tasks/it", {"task.toml": task, "checks.py": f"def it(app, facts, draw): app.open('/').{check}"})


@pytest.mark.parametrize("in_git", [True, False])
def test_the_seed_is_the_source_without_secrets_history_or_what_is_ignored(tmp_path, in_git):
    kept = {"index.html": SHOP, ".gitignore": "*.log\nnode_modules/\n", ".env.example": "KEY=", "café menu.txt": "Tea"}
    app = write(tmp_path / "My Shop", kept | {".env": "KEY=1", "api/.env.local": "KEY=2", "debug.log": "."})
    write(app, {"node_modules/left/index.js": "."})
    if in_git:
        commit(app, {})
        git(app, "add", "--force", "node_modules")
        kept |= {"node_modules/left/index.js": "."}
        write(app, kept)
    result = codesign("init", "evals", "--from", ".", cwd=app)
    assert contents(app / "evals/apps/my_shop/seed") == {name: text.encode() for name, text in kept.items()}
    assert "  .env: settings" in result.stderr and "api/.env.local" in result.stderr and "status 200" in result.stdout
    assert Image.open(app / "evals/apps/my_shop/screenshot.png").convert("L").getextrema() == (0, 255)


@pytest.mark.parametrize("in_git", [True, False])
def test_no_credential_database_or_untracked_file_reaches_the_seed_and_each_is_named(tmp_path, in_git):
    key = "-----BEGIN " + "PRIVATE KEY-----\n" + "MIIEvQIBADANBgkq" * 4
    secrets = {
        ".npmrc": "//registry.example.com/:_authToken=abc",
        "certs/server.pem": key,
        "deploy/account.json": json.dumps({"private_key": key}),
        ".env-prod": "A=1",
        ".yarnrc": '"//registry.example.com/:_authToken" "' + "a" * 20 + '"',
        "queue.js": "connect('rediss://:" + "hunter22@queue.shop.net')",
        "sign.py": 'KEY = ("' + key.replace("\n", '\\n"\n  "') + '")',
        "ask.py": "KEY = 'AIza" + "q" * 35 + "'",
        ".aws/config": "[default]",
        "customers.sqlite3": "",
        "data/store": "SQLite format 3\0",
        "upload.js": "const key = 'AKIA" + "Q" * 16 + "'",
        "settings.py": "URL = 'postgres://shop:" + "hunter22@db.shop.net/shop'",
    }
    kept = {
        "index.html": SHOP,
        "certs/public.pem": "-----BEGIN CERTIFICATE-----\nMIIEvQIBADANBgkqMIIEvQ",
        "parse.js": "text.startsWith('-----BEGIN PRIVATE KEY-----')",
        "map.html": "<script src='https://maps.googleapis.com/js?key=AIza" + "q" * 35 + "'></script>",
        "docker.py": "'postgres://shop:shop1234@host.docker.internal/shop' 'http://ann:abcd@foo.test/'",
        "help.txt": "As in AKIAIOSFODNN7EXAMPLE, or smtp://username:secret@mail.yourcompany.com",
        "local.py": "URL = 'postgres://shop:shop1234@localhost/shop'",
    }
    app = write(tmp_path / "shop", kept | secrets)
    if in_git:
        commit(app, {})
        write(app, untracked := {"notes to self.txt": "The safe's code is 1234."})
        secrets |= untracked
    said = codesign("init", tmp_path / "evals", "--from", app).stderr
    seed = tmp_path / "evals/apps/shop/seed"
    assert set(contents(seed)) == set(kept)
    assert all(f"  {name}: " in said for name in secrets) and f"copy it into {seed}" in said


def test_a_key_that_was_committed_and_removed_is_not_in_a_tasks_seed(tmp_path):
    app = commit(tmp_path / "shop", {"index.html": SHOP, "config.js": "key = 'ghp_" + "q" * 36 + "'"})
    commit(app, {"index.html": f"{SHOP}New", "config.js": "key = ''"})
    codesign("init", tmp_path / "evals", "--from", app)
    said = codesign("task", "new", "it", "--suite", tmp_path / "evals", "--from-commit", "HEAD").stderr
    assert "config.js: an access token; the seed's own copy" in said
    assert not [name for name, content in contents(tmp_path / "evals").items() if b"ghp_" in content]


def test_an_empty_submodule_is_named(tmp_path):
    app = commit(tmp_path / "shop", {"index.html": SHOP})
    git(app, "update-index", "--add", "--cacheinfo", f"160000,{'1' * 40},theme")
    (app / "theme").mkdir()
    assert "git submodule update" in codesign("init", tmp_path / "evals", "--from", app, status=2).stderr


def package(dependency="", **scripts):
    return {"package.json": json.dumps({"scripts": scripts, "dependencies": {dependency: "1"}})}


@pytest.mark.parametrize(
    ("files", "words"),
    [
        (
            {"site/manage.py": "import django", "requirements.txt": ""},
            ["site/manage.py migrate", "ALLOWED_HOSTS", "requirements.txt"],
        ),
        ({"blog/__init__.py": "def create_app():", "migrations/alembic.ini": ""}, ["--app blog db upgrade", "flask"]),
        (
            {"app.py": "app = Flask(__name__)", "pyproject.toml": "project.dependencies = ['flask<4']"},
            ["pyproject.toml"],
        ),
        (
            {"manage.py": "import django", "site.py": 'NAME = join(BASE, "data", "db.sqlite3")'}
            | package(build="npm run styles", styles="postcss -o static/all.css all.css"),
            ["'build': 'npm run build && mkdir -p data'", "'npm': True", "runserver"],
        ),
        ({"app.py": "app = Flask(__name__); URL = 'sqlite:///var/shop.db'"}, ["mkdir -p var"]),
        (package(build="vite build", dev="vite"), ["npm run build -- --base=/", "STATIC_SERVER", "/dist"]),
        ({"package.json": '{"homepage": "/shop", "scripts": {"build": "react-scripts build"}}'}, ["'PUBLIC_URL': '/'"]),
        (package(build="tsc", start="node dist/main.js"), ["npm run build", "npm run start"]),
        (package("next", build="next build", dev="next dev"), ["next start", "/.next"]),
        (package(test="jest") | {"public/index.html": ""}, ["STATIC_SERVER", "public"]),
    ],
)
def test_what_is_proposed(tmp_path, files, words):
    assert [each for each in words if each not in str(propose(write(tmp_path, files)))] == []


def test_a_fixed_port_is_named_and_then_works_with_a_second_process(tmp_path, out):
    page = "<!doctype html><p id=p></p><script>fetch('http://localhost:4100').then(r => r.text()).then(t => p.append(t))</script>"
    write(tmp_path / "shop", {"server.py": SERVER, "page.html": page, "api.txt": "GREETING from the API"})
    init, spec = ["init", tmp_path / "evals", "--from", tmp_path / "shop"], tmp_path / "evals/apps/shop/app.toml"
    assert "no known kind of app" in codesign(*init, status=2).stderr
    spec.write_text("start = 'python3 server.py 3456 page.html'\nstart_timeout_sec = 6\n")
    assert "add `port = 3456`" in codesign(*init, status=2).stderr
    more = "port = 3456\nenv.GREETING = 'Hello'\nlog_in = 'as demo'\n"
    more += "services = [{ start = 'sleep 1; python3 server.py $PORT api.txt', port = 4100 }]\n"
    spec.write_text(f"start = 'python3 server.py 3456 page.html'\n{more}", encoding="utf-8-sig", newline="\r\n")
    codesign(*init)

    add_task(spec.parent, "mentions('Hello from the API')")
    harness = shell_harness(
        tmp_path,
        'cat; app start; echo \'page.goto("/"); print(page.inner_text("p:has-text(\\"API\\")"))\' >/tmp/t.py; browse /tmp/t.py',
    )
    assert codesign_json("eval", "--suite", tmp_path / "evals", "--harness", harness, "--out", out)["trials"][0][
        "strict"
    ]
    seen = next(out.glob("trials/*/agent.log")).read_text()
    assert "To log in: as demo" in seen and "Hello from the API" in seen


def test_a_listed_host_is_recorded_once_and_never_fetched_for_a_submission(tmp_path):
    asked = []

    class Cdn(SimpleHTTPRequestHandler):
        def log_request(self, *_):
            asked.append(self.path)

    library = write(
        tmp_path / "cdn", {"lib.js": "document.write('From the CDN')", "other.js": "document.write('Other')"}
    )
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Cdn, directory=library)) as cdn:
        threading.Thread(target=cdn.serve_forever, daemon=True).start()
        host, suite = f"127.0.0.1:{cdn.server_port}", tmp_path / "evals"
        page = f"<!doctype html><body><script src=http://{host}/lib.js></script>"
        shop = write(tmp_path / "shop", {"index.html": page})
        assert f"Not reached: {host}" in codesign("init", tmp_path / "unlisted", "--from", shop).stdout
        for _ in range(2):
            assert "Not reached" not in codesign("init", suite, "--from", shop, "--host", host).stdout
        add_task(suite / "apps/shop", "mentions('From the CDN').lacks('Other')")
        write(shop, {"index.html": f"{page}<script src=http://{host}/other.js></script>"})
        assert codesign_json("judge", "it", shop, "--suite", suite, "--out", tmp_path / "out")["strict"] == 1
        cdn.shutdown()
    assert asked == ["/lib.js"]


def test_an_app_past_the_limit_is_refused_and_leaves_nothing(tmp_path):
    with (write(tmp_path / "shop", {"index.html": SHOP}) / "film.mov").open("wb") as file:
        file.truncate(300 * 2**20)
    assert "200 MiB" in codesign("init", tmp_path / "evals", "--from", tmp_path / "shop", status=2).stderr
    assert not (tmp_path / "evals").exists()
