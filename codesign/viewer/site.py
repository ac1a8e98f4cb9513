"""The viewer's pages as files that open from a disk."""

import re
import shutil
from collections.abc import Sequence
from pathlib import Path

from codesign.errors import UsageError
from codesign.files import require_new_folder
from codesign.store.folder import RunFolder
from codesign.viewer.index import RunIndex
from codesign.viewer.server import make_app

# Quotes are escaped in whatever an agent wrote, so this finds only our own links.
_LINK = re.compile(r'href="([\w-]+\.html)[#"]')


def export_site(runs: Sequence[RunFolder], out: Path) -> None:
    require_new_folder(out)
    run_index = RunIndex(runs)
    client = make_app(run_index, is_live=False).test_client()
    shutil.copytree(Path(__file__).with_name("static"), out / "static")
    waiting, known = ["index.html"], {"index.html"}
    while waiting:
        response = client.get(f"/{(name := waiting.pop())}")
        if response.status_code != 200:
            raise UsageError(f"{name} could not be made. `codesign view` shows why.")
        (out / name).write_bytes(response.data)
        waiting += (found := set(_LINK.findall(response.text)) - known)
        known |= found
    (out / "files").mkdir()
    for name, path in run_index.files.items():
        shutil.copyfile(path, out / "files" / name)
