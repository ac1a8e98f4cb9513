"""Books on a shelf."""

import os
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

books, binned, notes = [], [], []


def change(name):
    if name == "add":
        books.append("ABCDEFGHIJKLMNOP"[len(books) + len(binned)])
    elif name == "turn":
        books.reverse()
    elif name == "bin" and books:
        binned.append(books.pop())
    elif name == "note":
        notes.append("dusty")


def page(path):
    if path == "/about":
        return "<p>Open since 1921.</p><a href=/>Back</a>"
    buttons = "".join(f"<button formaction=/{each}>{each}</button>" for each in ("add", "turn", "bin", "undo", "note"))
    return f"<p>Shelf: {' '.join(books) or 'empty'}</p><p>Binned: {len(binned)}</p><form method=post>{buttons}</form><a href=/about>About</a>"


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(page(self.path).encode())

    def do_POST(self):
        change(self.path[1:])
        self.do_GET()


ThreadingHTTPServer(("127.0.0.1", int(os.environ["PORT"])), Handler).serve_forever()
