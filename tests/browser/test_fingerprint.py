"""A page tries to tell the judge from the agent's own browser."""

import json
import shutil
from datetime import date
from pathlib import Path

from support import codesign, shell_harness

PAGE = Path(__file__).with_name("fingerprint.html")
SERVER = """
import os
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

class Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        with open("headers", "a") as file:
            file.write(str(self.headers) if self.path in ("/", "/headers") and "User-Agent" in self.headers else "")
        super().do_GET()

ThreadingHTTPServer(("127.0.0.1", int(os.environ["PORT"])), Handler).serve_forever()
"""
BROWSE = """
page.get_by_text("Ready", exact=True).wait_for()
page.get_by_label("Name").fill("Ann")
page.get_by_label("Day").fill("2025-09-04")
page.get_by_label("Size").select_option("L")
page.click("#ask")
page.wait_for_timeout(300)
page.click("#report")
print(page.inner_text("#findings"))
"""


def test_a_page_finds_the_same_in_both_browsers(show, suite, tmp_path, out):
    app = show(PAGE.read_text(), files={"page_server.py": SERVER})
    app.region("Findings").mentions("Ready")
    app.fill({"Name": "Ann", "Day": date(2025, 9, 4), "Size": "L"})
    with app.control("Ask").filmed():
        app.click("Ask").detail("Price").shows("$12.00").picture()
    app.lacks("Nothing").fits_the_window().clipboard()
    session = app._trace.session
    session.probe("playback")
    session.probe("playbackHeard", [])
    session.probe("playbackStop")
    session.page.aria_snapshot(mode="ai")
    assert session.pin([["text", "Cost"]], [session.page.get_by_text("Price")])
    app.text("Cost").mentions("$12.00")
    session.probe("read")
    judged = json.loads(app.click("Report").css("#findings", "the findings").look()[0].text)

    seed = suite / "apps/jar/seed"
    shutil.copy(tmp_path / "site/index.html", seed)
    (seed / "server.py").write_text(SERVER)
    harness = shell_harness(tmp_path, f"app start >/dev/null; browse - <<'END'{BROWSE}END")
    codesign("eval", "--suite", suite, "--harness", harness, "--out", out)
    browsed = json.loads(next(out.glob("trials/*/agent.log")).read_text().splitlines()[-1])

    assert judged["seen"]["calls"] == "" and "User-Agent" in judged["headers"]
    for part in judged:
        assert judged[part] == browsed[part], part


def test_a_page_cannot_change_what_the_judge_reads(show):
    app = show(
        """<p>Shown</p><p style="opacity: 0">Unseen</p>
        <script>const real = getComputedStyle; getComputedStyle = () => real(document.body)</script>"""
    )
    app.mentions("Shown").lacks("Unseen")
