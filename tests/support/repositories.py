"""An owner's app, in git."""

import os
import subprocess

SHOP = "<!doctype html><title>Shop</title><h1>Shop</h1><ul><li>Teapot, $24</li><li>Cup, $6</li></ul>\n"


def git(folder, *arguments):
    identity = ["-c", "user.name=owner", "-c", "user.email=owner@example.invalid"]
    env = {**os.environ, "GIT_CONFIG_GLOBAL": os.devnull}
    subprocess.run(["git", *identity, *arguments], cwd=folder, env=env, check=True, capture_output=True)


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def commit(folder, files, message="A change"):
    write(folder, files)
    git(folder, "init")
    git(folder, "add", "--all")
    git(folder, "commit", "--message", message)
    return folder


def make_shop(folder):
    commit(folder, {"index.html": SHOP})
    return commit(folder, {"index.html": f"{SHOP}<p>Free delivery over $50</p>\n"}, "Announce free delivery")


def contents(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
