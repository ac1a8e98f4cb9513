"""The four model APIs that the gateway speaks."""

from codesign.gateway.wires.chat import Chat
from codesign.gateway.wires.gemini import Gemini
from codesign.gateway.wires.messages import Messages
from codesign.gateway.wires.responses import Responses
from codesign.gateway.wires.wire import Api, Json, Reply, Request, Wire

WIRES: dict[Api, Wire] = {wire.api: wire for wire in (Chat(), Responses(), Messages(), Gemini())}

__all__ = ["WIRES", "Api", "Json", "Reply", "Request", "Wire"]
