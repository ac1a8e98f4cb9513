"""OpenAI's Responses."""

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

_ONLINE = ("web_search", "mcp", "code_interpreter", "file_search", "image_generation")


class Responses(Wire):
    api = "responses"
    conversation_key = "input"
    prompt_keys = ("tools", "instructions")

    def url(self, base_url: str, model: str, *, is_streamed: bool) -> str:
        return f"{base_url}/responses"

    def pinned(self, body: Json, model: str, effort: str | None) -> Json:
        body = {key: value for key, value in body.items() if key not in ("models", "route")} | {"model": model}
        return body | ({"reasoning": {**(body.get("reasoning") or {}), "effort": effort}} if effort else {})

    def offline(self, body: Json) -> Json:
        items = [
            {**item, "tools": _offline(item["tools"])} if item.get("type") == "additional_tools" else item
            for item in _items(body)
        ]
        body = {**body, "input": items} if isinstance(body["input"], list) else body
        return keeping_tools({key: each for key, each in body.items() if key != "plugins"}, _offline(body.get("tools")))

    def conversation(self, body: Json) -> list[Json]:
        messages = [{"role": "system", "content": body["instructions"]}] if body.get("instructions") else []
        for item in _items(body):
            kind = item.get("type") or "message"
            if kind == "message":
                messages.append({"role": item.get("role"), "content": _parts(item.get("content"))})
            elif kind.endswith("_call_output"):
                content = _parts(item.get("output"))
                messages.append({"role": "tool", "tool_call_id": item.get("call_id"), "content": content})
            elif kind.endswith("_call"):
                messages.append(_message([item]))
        return messages

    def tools(self, body: Json) -> list[Json]:
        offered = [*(body.get("tools") or []), *(tool for item in _items(body) for tool in item.get("tools") or [])]
        return [{"name": each.get("type"), **each} for group in offered for each in group.get("tools") or [group]]

    def reply(self) -> Reply:
        return _Reply()

    def ping(self, png_base64: str | None) -> Json:
        picture = [{"type": "input_image", "image_url": f"data:image/png;base64,{png_base64}"}] if png_base64 else []
        return {"input": [{"role": "user", "content": [{"type": "input_text", "text": PING}, *picture]}]}


def _items(body: Json) -> list[Json]:
    return [{"role": "user", "content": body["input"]}] if isinstance(body["input"], str) else body["input"]


def _offline(tools: list[Json] | None) -> list[Json]:
    def is_hosted_shell(tool: Json) -> bool:
        return tool.get("type") == "shell" and (tool.get("environment") or {}).get("type") != "local"

    return [each for each in tools or [] if not (str(each.get("type")).startswith(_ONLINE) or is_hosted_shell(each))]


def _parts(content: object) -> list[Json]:
    if not isinstance(content, list):
        return [text_part(content)]
    return [
        image_part(each["image_url"]) if "image_url" in each else text_part(each.get("text", "")) for each in content
    ]


def _message(items: list[Json]) -> Json:
    def texts(key: str, kind: str) -> list[str]:
        return [part.get("text") or "" for item in items if item.get("type") == kind for part in item.get(key) or []]

    calls = [
        tool_call(
            item.get("call_id") or item.get("id"),
            item.get("name") or item["type"].removesuffix("_call"),
            item.get("arguments") or {key: item[key] for key in ("input", "action", "operation") if key in item},
        )
        for item in items
        if str(item.get("type")).endswith("_call")
    ]
    return assistant(texts("content", "message"), calls, texts("summary", "reasoning"))


class _Reply(Reply):
    def __init__(self) -> None:
        super().__init__()
        self._items: list[Json] = []

    @property
    def message(self) -> Json:
        return _message(self._items)

    def add(self, event: Json) -> None:
        if event.get("type") == "response.output_item.done":
            self._items.append(event["item"])
        response = event.get("response") or event
        if event.get("type") in ("response.completed", "response.incomplete") or "output" in event:
            self._items = response.get("output") or self._items
            self.is_finished = self.is_at_its_end = True
        if usage := response.get("usage"):
            details = usage.get("input_tokens_details") or {}
            read, written = details.get("cached_tokens") or 0, details.get("cache_write_tokens") or 0
            uncached, output = (usage.get("input_tokens") or 0) - read - written, usage.get("output_tokens") or 0
            self.tokens = Tokens(input=uncached, cache_read=read, cache_write=written, output=output)
