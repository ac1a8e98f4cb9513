"""The trajectory: a line when each call is sent, and a line when it ends. All usage is summed from here."""

import json
import secrets
import threading
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from codesign.gateway.chat import Json
from codesign.gateway.usage import Tokens, Usage


class CallLog:
    """Appends, so that the calls of an abandoned try are still counted."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._lock = threading.Lock()
        self._messages: list[Any] = []
        self._parameters: Json = {}
        self._separator = "\n" if path.exists() else ""  # a kill may have cut the last line short

    def sent(self, request: Json) -> str:
        """Stores only what differs from the call before, so the log grows with the conversation, not its square."""
        call = secrets.token_hex(6)
        messages = request["messages"]
        parameters = {key: value for key, value in request.items() if key != "messages"}
        with self._lock:
            pairs = enumerate(zip(self._messages, messages, strict=False))
            kept = next((index for index, (old, new) in pairs if old != new), min(len(self._messages), len(messages)))
            changed = {"parameters": parameters} if parameters != self._parameters else {}
            self._messages, self._parameters = messages, parameters
            self._append("request", call=call, kept_messages=kept, new_messages=messages[kept:], **changed)
        return call

    def answered(self, call: str, message: Json, tokens: Tokens | None, cost_usd: float | None) -> None:
        self.write("response", call=call, message=message, tokens=tokens and tokens.model_dump(), cost_usd=cost_usd)

    def write(self, event: str, **fields: object) -> None:
        with self._lock:
            self._append(event, **fields)

    def _append(self, event: str, **fields: object) -> None:
        line = json.dumps({"event": event, "at": datetime.now(UTC).isoformat(timespec="milliseconds"), **fields})
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with self._path.open("a", encoding="utf-8") as file:
            file.write(f"{self._separator}{line}\n")
        self._separator = ""


def read_events(path: Path) -> list[Json]:
    events = []
    for line in path.read_bytes().splitlines() if path.exists() else []:
        try:
            events.append(json.loads(line))
        except ValueError:
            continue  # cut short by a kill
    return events


def total_usage(path: Path) -> Usage:
    events = read_events(path)
    metered = [each for each in events if each["event"] == "response" and each["tokens"]]
    calls = sum(each["event"] == "request" for each in events) - sum(each["event"] == "refusal" for each in events)
    usage = Usage(calls=calls, unmetered_calls=calls - len(metered), cost_usd=None if calls and not metered else 0.0)
    return sum((Usage(tokens=Tokens(**each["tokens"]), cost_usd=each["cost_usd"]) for each in metered), usage)
