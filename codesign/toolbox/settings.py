"""What the toolbox is told about its trial."""

from pathlib import Path

from pydantic import BaseModel

from codesign.builds.spec import AppSpec
from codesign.installs.dependencies import Dependencies
from codesign.services.servers import Server

COMMANDS = ("app", "screenshot", "browse", "read-document", "pdf-pages", "video-frames", "transcribe")


class ToolboxSettings(BaseModel):
    spec: AppSpec
    dependencies: Dependencies
    workspace: Path
    seed_leftovers: list[str]  # these are the app's own, and are kept
    app_port: int
    server_ports: dict[Server, int]
    chromium: Path
    gateway_url: str
    recorded: Path

    @property
    def app_url(self) -> str:
        return f"http://localhost:{self.app_port}"
