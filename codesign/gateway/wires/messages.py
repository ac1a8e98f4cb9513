"""Anthropic's Messages."""

import json

from codesign.gateway.usage import Tokens
from codesign.gateway.wires.wire import (
    PING,
    Json,
    Reply,
    Wire,
    assistant,
    image_part,
    keeping_tools,
    text_part,
    tool_call,
)

# An advisor is a second model.
_ONLINE, _OTHER_MODELS = ("web_search", "web_fetch", "code_execution", "mcp_toolset"), ("advisor",)
_COUNTS = {
    "input": "input_tokens",
    "cache_read": "cache_read_input_tokens",
    "cache_write": "cache_creation_input_tokens",
    "output": "output_tokens",
}


class Messages(Wire):
    api = "messages"
    conversation_key = "messages"
    prompt_keys = ("tools", "system")

    def url(self, base_url: str, model: str, *, is_streamed: bool) -> str:
        return f"{base_url}/messages"

    def credentials(self, key: str) -> dict[str, str]:
        return {"x-api-key": key}

    def pinned(self, body: Json, model: str, effort: str | None) -> Json:
        body = {key: value for key, value in body.items() if key not in ("models", "fallbacks")} | {"model": model}
        body |= {"output_config": {**(body.get("output_config") or {}), "effort": effort}} if effort else {}
        return _without(body, _OTHER_MODELS)

    def offline(self, body: Json) -> Json:
        return _without({key: each for key, each in body.items() if key not in ("mcp_servers", "plugins")}, _ONLINE)

    def conversation(self, body: Json) -> list[Json]:
        messages: list[Json] = [{"role": "system", "content": _parts(body["system"])}] if body.get("system") else []
        for message in body["messages"]:
            blocks = _blocks(message.get("content"))
            if message.get("role") == "assistant":
                messages.append(_message(blocks))
                continue
            for result in (each for each in blocks if each.get("type") == "tool_result"):
                content = _parts(result.get("content"))
                messages.append({"role": "tool", "tool_call_id": result.get("tool_use_id"), "content": content})
            if said := [each for each in blocks if each.get("type") != "tool_result"]:
                messages.append({"role": message.get("role"), "content": _parts(said)})
        return messages

    def tools(self, body: Json) -> list[Json]:
        return [{"name": each.get("type"), **each} for each in body.get("tools") or []]

    def reply(self) -> Reply:
        return _Reply()

    def ping(self, png_base64: str | None) -> Json:
        source = {"type": "base64", "media_type": "image/png", "data": png_base64}
        picture = [{"type": "image", "source": source}] if png_base64 else []
        return {"max_tokens": 64, "messages": [{"role": "user", "content": [text_part(PING), *picture]}]}

    def error_body(self, message: str, code: str) -> bytes:
        message = f"prompt is too long: {message}" if code == "context_overflow" else message
        return json.dumps({"type": "error", "error": {"type": "invalid_request_error", "message": message}}).encode()


def _without(body: Json, kinds: tuple[str, ...]) -> Json:
    return keeping_tools(
        body, [each for each in body.get("tools") or [] if not str(each.get("type")).startswith(kinds)]
    )


def _blocks(content: object) -> list[Json]:
    return content if isinstance(content, list) else [text_part(content or "")]


def _parts(content: object) -> list[Json]:
    def part(block: Json) -> Json:
        if block.get("type") != "image":
            return text_part(block.get("text", f"[{block.get('type')}]"))
        source = block.get("source") or {}
        return image_part(source.get("url") or f"data:{source.get('media_type')};base64,{source.get('data')}")

    return [part(each) for each in _blocks(content)]


def _message(blocks: list[Json]) -> Json:
    calls = [
        tool_call(each.get("id"), each.get("name"), each.get("partial_json") or each.get("input"))
        for each in blocks
        if str(each.get("type")).endswith("tool_use")
    ]
    return assistant([each.get("text", "") for each in blocks], calls, [each.get("thinking", "") for each in blocks])


class _Reply(Reply):
    def __init__(self) -> None:
        super().__init__()
        self._blocks: dict[int, Json] = {}

    @property
    def message(self) -> Json:
        return _message(list(self._blocks.values()))

    def add(self, event: Json) -> None:
        kind = event.get("type")
        if usage := (event.get("message") or event).get("usage"):  # each count is the total so far
            given = {ours: usage[theirs] for ours, theirs in _COUNTS.items() if usage.get(theirs)}
            self.tokens = (self.tokens or Tokens()).model_copy(update=given)
        if kind == "message":
            self._blocks = dict(enumerate(event.get("content") or []))
        elif kind == "content_block_start":
            self._blocks[event["index"]] = dict(event["content_block"])
        elif kind == "content_block_delta":
            block = self._blocks.setdefault(event["index"], {})
            for name in ("text", "thinking", "partial_json"):
                block[name] = block.get(name, "") + event["delta"].get(name, "")
        if kind in ("message", "message_stop"):
            self.is_finished = self.is_at_its_end = True
