import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path

import pytest

from codesign.media.whisper import LocalWhisper, is_installed


@pytest.fixture(scope="session")
def whisper() -> LocalWhisper:
    if not is_installed():
        pytest.skip("the whisper extra is not installed")
    return LocalWhisper()


@pytest.fixture(scope="session")
def ocr() -> Callable[[Path], str]:
    if shutil.which("tesseract") is None:
        pytest.skip("tesseract is not installed")

    def read(image: Path) -> str:
        command = ["tesseract", str(image), "-", "--psm", "6"]
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout

    return read
