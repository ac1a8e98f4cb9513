"""Several users, a faulty network, a killed server and a moved clock."""

from datetime import timedelta

import pytest

SERVER = """
import datetime, os
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
received = []
class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200); self.send_header("Content-Type", "text/html"); self.end_headers()
        self.wfile.write(f"<p>Received: {len(received)}<p>Server year: {datetime.date.today().year}{open('index.html').read()}".encode())
    def do_POST(self):
        received.append(self.rfile.read(int(self.headers["Content-Length"])))
        self.send_response(204); self.end_headers()
ThreadingHTTPServer(("127.0.0.1", int(os.environ["PORT"])), Handler).serve_forever()
"""
PAGE = """<button onclick='send()'>Send</button><p id=o></p><p>Sent here: <b id=n></b></p><p>Page year: <b id=y></b></p><script>
n.append(localStorage.count ?? 0); y.append(new Date().getFullYear());
onoffline = ononline = () => o.append(navigator.onLine ? " Back " : " Cut off ");
async function send() {
  const start = performance.now();
  n.textContent = localStorage.count = Number(localStorage.count ?? 0) + 1;
  o.append(await fetch("/", { method: "POST", body: "it" }).then(() => (performance.now() - start > 1400 ? "Answered late" : "Answered"), () => "Failed"));
}</script>"""


@pytest.fixture
def app(show):
    return show(PAGE, files={"page_server.py": SERVER})


@pytest.mark.parametrize(
    ("fault", "told", "received"),
    [
        ("offline", "Cut off Failed Back", 0),
        ("lost", "Failed", 1),
        ("repeated", "Answered", 2),
        ("slow", "Answered late", 1),
    ],
)
def test_a_fault_lasts_for_its_block(app, fault, told, received):
    with app.network(fault):
        app.click("Send")
    app.says(told).reload().figure("Received").shows(received)
    app.click("Send").says("Answered").reload().figure("Received").shows(received + 1)


def test_each_user_keeps_their_own_browser_and_a_killed_server_forgets(app):
    app.click("Send").as_user("Bo").open("/").figure("Sent here").shows(0)
    app.figure("Received").shows(1)
    app.as_user("").figure("Sent here").shows(1)
    app.figure("Received").shows(0)  # its page has stayed open
    app.click("Send").kill_server().reload().figure("Received").shows(0)


def test_the_clock_moves_for_the_server_and_for_every_browser(app):
    year = int(app.figure("Server year").amount())
    app.move_clock(timedelta(days=1461)).reload().as_user("Bo").open("/")
    for user in ("Bo", ""):
        app.as_user(user).figure("Server year").shows(year + 4)
        app.figure("Page year").shows(year + 4)
