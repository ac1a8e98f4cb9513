"""OpenAI's Chat Completions."""

from codesign.gateway.usage import Tokens
from codesign.gateway.wires.wire import PING, Json, Reply, Wire, image_part, text_part, tool_call


class Chat(Wire):
    api = "chat"
    conversation_key = "messages"

    def url(self, base_url: str, model: str, *, is_streamed: bool) -> str:
        return f"{base_url}/chat/completions"

    def pinned(self, body: Json, model: str, effort: str | None) -> Json:
        body = {key: value for key, value in body.items() if key not in ("models", "route")} | {"model": model}
        body |= {"stream_options": {"include_usage": True}} if body.get("stream") else {}
        return body | ({"reasoning_effort": effort} if effort else {})

    def offline(self, body: Json) -> Json:
        return {key: value for key, value in body.items() if key not in ("plugins", "web_search_options")}

    def conversation(self, body: Json) -> list[Json]:
        return [each if isinstance(each, dict) else {"role": "user", "content": str(each)} for each in body["messages"]]

    def tools(self, body: Json) -> list[Json]:
        return [{"name": each.get("type"), **(each.get(each.get("type")) or {})} for each in body.get("tools") or []]

    def reply(self) -> Reply:
        return _Reply()

    def ping(self, png_base64: str | None) -> Json:
        content = [text_part(PING), image_part(f"data:image/png;base64,{png_base64}")] if png_base64 else PING
        return {"messages": [{"role": "user", "content": content}]}


class _Reply(Reply):
    def __init__(self) -> None:
        super().__init__()
        self._message: Json = {}
        self._tool_calls: dict[int, Json] = {}

    @property
    def message(self) -> Json:
        return self._message

    def add(self, event: Json) -> None:
        if usage := event.get("usage"):
            details = usage.get("prompt_tokens_details") or {}
            read, written = details.get("cached_tokens") or 0, details.get("cache_write_tokens") or 0
            uncached = (usage.get("prompt_tokens") or 0) - read - written
            output = usage.get("completion_tokens") or 0
            self.tokens = Tokens(input=uncached, cache_read=read, cache_write=written, output=output)
        for choice in (event.get("choices") or [])[:1]:
            self.is_finished |= bool(choice.get("finish_reason")) or "message" in choice
            if "message" in choice:
                self._message = choice["message"]
            else:
                self._add_delta(choice.get("delta") or {})

    def _add_delta(self, delta: Json) -> None:
        self._message["role"] = "assistant"
        for name, text in delta.items():
            if isinstance(text, str) and name != "role":
                self._message[name] = self._message.get(name, "") + text
        for part in delta.get("tool_calls") or []:
            index = part.get("index", len(self._tool_calls))
            call = self._tool_calls.setdefault(index, tool_call(part.get("id"), "", ""))
            for name in ("name", "arguments"):
                call["function"][name] += (part.get("function") or {}).get(name) or ""
            self._message["tool_calls"] = list(self._tool_calls.values())
