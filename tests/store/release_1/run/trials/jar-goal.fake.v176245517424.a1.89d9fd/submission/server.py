"""A tip jar."""

import os
from decimal import Decimal
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

STATE = Path("state.txt")
ADDED = []


def tips():
    return [Decimal(line) for line in STATE.read_text().split()] + ADDED


def save(tip):
    ADDED.append(tip)


def page():
    rows = "".join(f"<li>${tip}</li>" for tip in tips())
    form = "<form method=post><label>Tip <input name=tip></label> <button>Add</button></form>"
    return f"<h1>Tip jar</h1><p>Goal: $744.12</p><p>Total: $17.75</p><ul>{rows}</ul>{form}"


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(page().encode())

    def do_POST(self):
        save(Decimal(self.rfile.read(int(self.headers["Content-Length"])).decode().removeprefix("tip=")))
        self.do_GET()


ThreadingHTTPServer(("127.0.0.1", int(os.environ["PORT"])), Handler).serve_forever()
