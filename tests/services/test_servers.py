"""The real PostgreSQL, Redis and mail sink, in the sandbox."""

import json
from contextlib import closing

import pytest

from codesign.builds.build import BuildCache
from codesign.builds.recipe import AppFailure, Recipe, server_programs
from codesign.builds.spec import AppSpec
from codesign.sandbox.box import Sandbox
from codesign.services import servers
from codesign.services.mail import read_mail
from support import codesign_json, shell_harness, verdicts
from support.repositories import write

SERVER = """
import http.server, os, smtplib, socket, subprocess
from email.message import EmailMessage

def sql(query):
    return subprocess.check_output(["psql", os.environ["OWN_URL"], "-Atc", query], text=True).strip()

def redis(command):
    with socket.create_connection(("127.0.0.1", int(os.environ["REDIS_PORT"]))) as connection:
        connection.sendall(f"{command}\\r\\n".encode())
        return connection.recv(99).decode().split()[-1].lstrip(":")

def mail(subject):
    message = EmailMessage()
    message["From"], message["To"], message["Bcc"], message["Subject"] = "desk@example.com", "Ana@example.com", "boss@example.com", subject
    message.set_content("<style>p {}</style><p>You owe <b>$12.50</b></p><a href='https://example.com/pay?id=7'>Pay</a>", subtype="html")
    message.add_attachment("Item,Price\\nTea,12.50\\n", subtype="csv", filename="bill.csv")
    with smtplib.SMTP(os.environ["SMTP_HOST"], int(os.environ["SMTP_PORT"])) as smtp:
        smtp.login("any", "thing")
        smtp.send_message(message)

class Handler(http.server.BaseHTTPRequestHandler):
    def do_POST(self):
        sql("insert into notes values (1)"); redis("INCR notes"); mail("Café bill"); self.do_GET()
    def do_GET(self):
        self.send_response(200); self.send_header("Content-Type", "text/html"); self.end_headers()
        self.wfile.write(f"<p>{sql('select count(*) from notes')} rows and {redis('GET notes')} counted</p><p>At {self.path}</p><form method=post><button>Add</button></form>".encode())

if __name__ == "__main__":
    http.server.HTTPServer(("127.0.0.1", int(os.environ["PORT"])), Handler).serve_forever()
"""
SPEC = """
servers = ["postgres", "redis", "mail"]
reset = "python3 -c \\"from server import *; sql('create table notes as select 1 n'); redis('SET notes 1'); mail('Welcome')\\""
start = "python3 server.py"
env = { PGDATABASE = "my-desk", OWN_URL = "${DATABASE_URL}" }
"""
CHECKS = """
def saved(app, facts, draw):
    app.open("/").says("1 rows and 1 counted").click("Add")
    for _ in app.revisits():
        app.says("2 rows and 2 counted")

def mailed(app, facts, draw):
    from decimal import Decimal
    app.open("/").says("1 rows and 1 counted").click("Add")
    inbox = app.mailbox("ana@example.com").gets("Café bill", Decimal("12.50")).has_count(1)
    inbox.attachment(".csv").has_row({"item": "Tea"})
    app.open(app.mailbox("boss@example.com").link("pay")).says("At /pay?id=7")

def not_mailed(app, facts, draw):
    app.open("/").click("Add")
    app.mailbox("ana@example.com").lacks("bill")

def other_amount(app, facts, draw):
    app.open("/").click("Add")
    app.mailbox("ana@example.com").gets(13)
"""


def test_each_check_starts_from_the_snapshot_and_reads_its_own_mail_as_the_agent_can(tmp_path, out):
    names = ("saved", "mailed", "not_mailed", "other_amount")
    task = 'request = "Anything."\n' + "".join(
        f'[[requirements]]\nid = "{each}"\ntext = "It does."\n' for each in names
    )
    files = {"app.toml": SPEC, "seed/server.py": SERVER, "tasks/it/task.toml": task, "tasks/it/checks.py": CHECKS}
    write(tmp_path / "suite/apps/desk", files)
    script = "cat; app start; curl -sd . localhost:8000; app restart; psql -Atc 'select count(*) || $$ kept$$ from notes'; app mail; touch new"
    [trial] = codesign_json(
        "eval", "--suite", tmp_path / "suite", "--harness", shell_harness(tmp_path, script), "--out", out
    )["trials"]
    assert [verdicts(trial)[each][1] for each in names] == ["pass", "pass", "fail", "fail"], trial["requirements"]
    log = next(out.glob("trials/*/agent.log")).read_text()
    assert (
        "`$DATABASE_URL`" in log and "2 kept" in log and "Subject: Café bill" in log and "Subject: Welcome" not in log
    )


def serve(folder, **keys):
    spec = AppSpec(start='python3 "$STATIC_SERVER"', start_timeout_sec=600, **keys)
    recipe = Recipe(spec, server_programs(AppSpec(start=".", servers=["postgres"])), Sandbox())
    with closing(BuildCache()) as builds, builds.build(folder, recipe) as build, build.serve():
        pass


def test_postgresql_started_by_the_app_itself_keeps_its_folders_mode(tmp_path):
    web = 'until psql -h /tmp postgres -c "select 1"; do sleep 0.1; done; python3 "$STATIC_SERVER"'
    serve(
        tmp_path,
        reset="initdb --no-sync data",
        services=[{"start": "postgres -D data -k /tmp"}, {"start": web, "port": 4000}],
    )


def test_a_service_that_fails_is_reported_at_once_with_its_last_lines(tmp_path):
    services = [{"start": "true"}, {"start": "echo No such table >&2; exit 3", "port": 4000}]
    with pytest.raises(AppFailure, match=r"(?s)status 3.*No such table\n`echo No such table >&2; exit 3` exited"):
        serve(tmp_path, services=services)


def test_a_server_that_is_not_installed_is_named_with_the_fix(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(servers, "_DEBIAN_POSTGRES", tmp_path)
    for name, package in {"postgres": "postgresql", "redis": "redis-server"}.items():
        with pytest.raises(Exception, match=f"apt-get install {package}"):
            server_programs(AppSpec(start=".", servers=[name]))


def test_what_an_app_does_to_the_mail_file_harms_nothing(tmp_path):
    good = json.dumps([["a@example.com"], "Subject: Hello\r\n\r\nText"])
    file = write(tmp_path, {"mail": "\n".join(["{", "[1, 2]", '[[1], ""]', "[" * 5000, good])}) / "mail"
    assert [each.subject for each in read_mail(file)] == ["Hello"]
    (tmp_path / "link").symlink_to(file)
    assert read_mail(tmp_path / "link") == read_mail(tmp_path / "missing") == []


def test_a_malformed_message_still_counts_and_only_whole_links_do(tmp_path):
    messages = [
        "Content-Type: text/plain; charset=no-such\r\n\r\nThe secret",
        "Subject: Links\r\n\r\nGo [here](https://example.com/a?b=1)! Or link:http://example.com/c.",
        "Content-Type: text/html\r\n\r\n<a href='/reset'>Reset</a>",
    ]
    file = write(tmp_path, {"mail": "\n".join(json.dumps([["a@example.com"], each]) for each in messages)}) / "mail"
    odd, plain, relative = read_mail(file)
    assert "The secret" in odd.text and relative.links == ()
    assert plain.links == ("https://example.com/a?b=1", "http://example.com/c")


def test_a_server_in_the_users_own_folders_does_not_show_the_rest_of_them(tmp_path, monkeypatch):
    for program in write(tmp_path / ".local/bin", {"initdb": "", "redis-server": ""}).iterdir():
        program.chmod(0o755)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("PATH", str(tmp_path / ".local/bin"))
    mounted = server_programs(AppSpec(start=".", servers=["postgres", "redis"])).folders
    assert mounted and not any((tmp_path / ".local/share/keyrings").is_relative_to(each) for each in mounted)
