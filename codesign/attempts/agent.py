"""A pair, with its way to its model."""

from dataclasses import dataclass

from codesign.gateway.access import ModelAccess
from codesign.gateway.transcribers import Transcriber
from codesign.gateway.wires import Api
from codesign.harness.protocol import Harness
from codesign.users.setup import UserSetup


@dataclass(frozen=True)
class Agent:
    harness: Harness
    model: str | None  # as the user named it
    access: ModelAccess | None
    transcriber: Transcriber | None
    user_setup: UserSetup | None
    api: Api  # as the harness declares it, until the preflight has seen it call

    @property
    def is_translated(self) -> bool:
        return bool(self.access and self.api not in self.access.provider.apis)

    @property
    def needs_litellm(self) -> bool:
        return self.is_translated and self.api != "chat"
