"""Makes and serves the desk. See README.md."""

import argparse
import gc
import os
import shutil
from functools import partial
from pathlib import Path

from jinja2 import FileSystemBytecodeCache
from trac.config import Configuration
from trac.env import Environment, open_environment
from trac.web import chrome
from trac.web.main import dispatch_request
from trac.web.standalone import TracEnvironMiddleware, TracHTTPServer

INSTANCE = Path(__file__).resolve().parent / "instance"


class CompiledTemplates(FileSystemBytecodeCache):
    """Saves compiling the templates at every start. One that has been edited is compiled again."""

    def get_bucket(self, environment, name, filename, source):
        # Not by path, so that the folder can move. Trac renders both with and without escaping.
        return super().get_bucket(environment, name, str(environment.autoescape), source)


def reset() -> None:
    from sample_data import load

    shutil.rmtree(INSTANCE, ignore_errors=True)
    env = Environment(str(INSTANCE), create=True, options=[("inherit", "file", "../../conf/desk.ini")])
    load(env)
    (INSTANCE / "compiled").mkdir()
    pages = chrome.Chrome(env)
    for folder in pages.get_all_templates_dirs():
        for template in Path(folder).glob("*.html"):
            pages.load_template(template.name)
    env.shutdown()


def serve(port: int) -> None:
    config = Configuration(str(INSTANCE / "conf/trac.ini"))
    config.set("notification", "smtp_enabled", str("SMTP_HOST" in os.environ))
    config.set("notification", "smtp_server", os.environ.get("SMTP_HOST", ""))
    config.set("notification", "smtp_port", os.environ.get("SMTP_PORT", "25"))
    config.save()
    open_environment(str(INSTANCE), use_cache=True)
    gc.freeze()  # Trac collects garbage after every request, which is slow if it looks through all that is loaded
    TracHTTPServer.request_queue_size = 64
    site = TracEnvironMiddleware(dispatch_request, None, [str(INSTANCE)], True)
    TracHTTPServer(("127.0.0.1", port), site, None, [str(INSTANCE)]).serve_forever()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", choices=["reset", "serve"])
    parser.add_argument("--port", type=int, default=8000)
    arguments = parser.parse_args()
    chrome.jinja2env = partial(chrome.jinja2env, bytecode_cache=CompiledTemplates(str(INSTANCE / "compiled")))
    if arguments.command == "reset":
        reset()
    else:
        serve(arguments.port)
