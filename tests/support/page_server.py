"""Serves the files of its folder. Any address answers late with ?wait=SECONDS."""

import os
import time
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import parse_qs, urlsplit


class Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        time.sleep(float(parse_qs(urlsplit(self.path).query).get("wait", [0])[0]))
        super().do_GET()

    def do_PUT(self):
        content = self.rfile.read(int(self.headers["Content-Length"]))
        time.sleep(float(parse_qs(urlsplit(self.path).query).get("wait", [0])[0]))
        Path(urlsplit(self.path).path[1:]).write_bytes(content)
        self.send_response(204)
        self.end_headers()


ThreadingHTTPServer(("127.0.0.1", int(os.environ["PORT"])), Handler).serve_forever()
