"""The Chat Completions wire format."""

import json
from dataclasses import dataclass, field
from typing import Any

from codesign.gateway.usage import Tokens

Json = dict[str, Any]

# Ways to have the provider use another model, or the web, on the agent's behalf.
_SIDE_DOORS = ("models", "route", "plugins", "web_search_options")


def pinned(request: Json, model: str) -> Json:
    request = {key: value for key, value in request.items() if key not in _SIDE_DOORS} | {"model": model}
    if request.get("stream"):
        request["stream_options"] = {"include_usage": True}
    return request


def asks_for_usage(request: Json) -> bool:
    options = request.get("stream_options")
    return isinstance(options, dict) and bool(options.get("include_usage"))


def error_body(message: str, code: str) -> bytes:
    return json.dumps({"error": {"message": message, "type": "invalid_request_error", "code": code}}).encode()


def error_message(body: str) -> str:
    try:
        return str(json.loads(body)["error"]["message"])
    except (ValueError, LookupError, TypeError):
        return " ".join(body.split())


@dataclass
class Reply:
    """Gathers an answer, whole or chunk by chunk."""

    message: Json = field(default_factory=dict)
    tokens: Tokens | None = None
    is_finished: bool = False
    _tool_calls: dict[int, Json] = field(default_factory=dict)

    def add(self, body: Json) -> None:
        if usage := body.get("usage"):
            details = usage.get("prompt_tokens_details") or {}
            read, written = details.get("cached_tokens") or 0, details.get("cache_write_tokens") or 0
            uncached = (usage.get("prompt_tokens") or 0) - read - written
            output = usage.get("completion_tokens") or 0
            self.tokens = Tokens(input=uncached, cache_read=read, cache_write=written, output=output)
        for choice in (body.get("choices") or [])[:1]:
            self.is_finished |= bool(choice.get("finish_reason")) or "message" in choice
            if "message" in choice:
                self.message = choice["message"]
            else:
                self._add_delta(choice.get("delta") or {})

    def _add_delta(self, delta: Json) -> None:
        self.message["role"] = "assistant"
        for name, text in delta.items():
            if isinstance(text, str) and name != "role":
                self.message[name] = self.message.get(name, "") + text
        for part in delta.get("tool_calls") or []:
            blank = {"id": part.get("id"), "type": "function", "function": {"name": "", "arguments": ""}}
            call = self._tool_calls.setdefault(part.get("index", len(self._tool_calls)), blank)
            for name in ("name", "arguments"):
                call["function"][name] += (part.get("function") or {}).get(name) or ""
            self.message["tool_calls"] = list(self._tool_calls.values())
