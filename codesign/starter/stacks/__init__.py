"""Proposing an `app.toml` from what is in an app's folder."""

from pathlib import Path

from codesign.starter.stacks.node import node_app
from codesign.starter.stacks.proposal import STATIC, Proposal, merged
from codesign.starter.stacks.python import python_server
from codesign.starter.stacks.settings import settings

SITE_FOLDERS = (".", "public", "src", "docs", "site", "www", "app", "dist")


def propose(seed: Path) -> Proposal | None:
    python = python_server(seed)
    if found := node_app(seed, python) or python:
        return Proposal(found.kind, merged(found.keys, settings(seed)))
    site = next((each for each in SITE_FOLDERS if (seed / each / "index.html").is_file()), None)
    return Proposal("static", {"start": f"{STATIC} {site}"}) if site else None
