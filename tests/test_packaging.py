"""A wheel, built from the source distribution and used away from the checkout."""

import site
import subprocess
import sys
import zipfile

import pytest

from codesign import bundled
from support import environment, shell_harness


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    subprocess.run([sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, bundled.ROOT], check=True)
    return next(folder.glob("*.whl"))


def test_the_wheel_adds_one_small_package_that_holds_its_suite_from_the_agent(wheel, tmp_path):
    names = zipfile.ZipFile(wheel).namelist()
    assert {name.split("/")[0] for name in names if ".dist-info" not in name} == {"codesign"}
    assert "codesign/bundled/apps/ledger/seed/.gitignore" in names
    assert wheel.stat().st_size < 25 * 10**6

    venv = tmp_path / "venv"
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", venv], check=True)
    subprocess.run(
        [sys.executable, "-m", "pip", "--python", venv / "bin/python", "install", "--no-deps", "--no-index", wheel],
        check=True,
    )
    # The libraries are borrowed from our own environment, whose link to the checkout a plain path does not follow.
    (next(venv.glob("lib/*/site-packages")) / "libraries.pth").write_text(site.getsitepackages()[0])
    harness = shell_harness(tmp_path, f"find {venv} -name '*.py' -o -name '*.patch'; app start")
    command = [
        venv / "bin/codesign-bench",
        "eval",
        "--harness",
        harness,
        "--task",
        "ledger/receipt_fix",
        "--out",
        "run",
    ]
    result = subprocess.run(command, cwd=tmp_path, env=environment(PYTHONPATH=""), capture_output=True, text=True)

    assert result.returncode == 0, result.stderr
    seen = next(tmp_path.glob("run/trials/*/agent.log")).read_text()
    assert "codesign/toolbox/app.py" in seen and "The app is at" in seen
    assert "/bundled/apps/" not in seen and "/bundled/judges/" not in seen
