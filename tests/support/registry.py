"""A Python package index in a folder, for pip to use in place of the real one."""

import hashlib
import io
import tarfile
import zipfile


def index_variables(folder):
    return {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": str(folder)}


def publish_wheel(folder, name, files):
    """Version 1.0. Gives its SHA-256."""
    folder.mkdir(exist_ok=True)
    path, info = folder / f"{name}-1.0-py3-none-any.whl", f"{name}-1.0.dist-info"
    metadata = {
        f"{info}/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: 1.0\n",
        f"{info}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        f"{info}/RECORD": "",
    }
    with zipfile.ZipFile(path, "w") as wheel:
        for member, content in (files | metadata).items():
            wheel.writestr(member, content)
    return hashlib.sha256(path.read_bytes()).hexdigest()


def write_tarball(path, files):
    """A value that is a tuple is a link's target. Gives its SHA-256."""
    path.parent.mkdir(exist_ok=True)
    with tarfile.open(path, "w:gz") as archive:
        for name, content in files.items():
            member = tarfile.TarInfo(name)
            if isinstance(content, tuple):
                member.type, member.linkname, content = tarfile.SYMTYPE, content[0], ""
            member.size = len(content.encode())
            archive.addfile(member, io.BytesIO(content.encode()))
    return hashlib.sha256(path.read_bytes()).hexdigest()


BACKEND = """
import os, zipfile
def build_wheel(folder, *_, **__):
    with zipfile.ZipFile(f"{folder}/NAME-1.0-py3-none-any.whl", "w") as wheel:
        wheel.writestr("NAME.py", f"SAW = {(os.environ.get('OWNERS_SECRET'), os.environ['HOME'])!r}")
        wheel.writestr("NAME-1.0.dist-info/METADATA", "Metadata-Version: 2.1\\nName: NAME\\nVersion: 1.0\\n")
        wheel.writestr("NAME-1.0.dist-info/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\nTag: py3-none-any\\n")
        wheel.writestr("NAME-1.0.dist-info/RECORD", "")
    return "NAME-1.0-py3-none-any.whl"
"""


def publish_sdist(folder, name):
    """With no wheel. Its module's `SAW` says what its build could see."""
    project = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'
    files = {f"{name}-1.0/pyproject.toml": project, f"{name}-1.0/backend.py": BACKEND.replace("NAME", name)}
    return write_tarball(folder / f"{name}-1.0.tar.gz", files)
