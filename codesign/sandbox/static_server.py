"""Serves a static site: `python3 "$STATIC_SERVER" [FOLDER...]`, on the standard library alone.

The site is the first folder that holds an index.html. Unlike `http.server` it answers byte ranges, without which
media cannot seek, and gives index.html for a single-page app's own addresses.
"""

import io
import os
import re
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import BinaryIO


class Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"  # a page of many modules would otherwise open a relayed connection for each
    disable_nagle_algorithm = True

    def translate_path(self, path: str) -> str:
        file = Path(super().translate_path(path))
        if file.exists() or file.suffix:
            return super().translate_path(path)
        page = file.with_name(f"{file.name}.html")
        return str(page if page.is_file() else Path(self.directory, "index.html"))

    def send_head(self) -> BinaryIO | None:
        file = Path(self.translate_path(self.path))
        asked = re.fullmatch(r"bytes=(\d+)-(\d*)", self.headers.get("Range", ""))
        if not (asked and file.is_file() and int(asked[1]) < file.stat().st_size):
            return super().send_head()
        content, start = file.read_bytes(), int(asked[1])
        part = content[start : int(asked[2]) + 1 if asked[2] else None]
        self.send_response(206)
        self.send_header("Content-Type", self.guess_type(file))
        self.send_header("Content-Range", f"bytes {start}-{start + len(part) - 1}/{len(content)}")
        self.send_header("Content-Length", str(len(part)))
        self.end_headers()
        return io.BytesIO(part)


if __name__ == "__main__":
    folders = sys.argv[1:]
    site = next((each for each in folders if Path(each, "index.html").is_file()), None if folders else ".")
    if site is None:
        sys.exit(f"There is no index.html in {', '.join(folders)}.")
    ThreadingHTTPServer.request_queue_size = 128
    ThreadingHTTPServer(("127.0.0.1", int(os.environ["PORT"])), partial(Handler, directory=site)).serve_forever()
