"""litellm's process, which puts calls in Chat: `litellm_process PORT GATEWAY_PORT`. It needs the `translate` extra."""

import inspect
import json
import sys
from collections.abc import AsyncIterator
from typing import Any

import litellm
from aiohttp import web
from litellm.google_genai import agenerate_content, agenerate_content_stream
from litellm.llms.openai.chat import gpt_transformation

Json = dict[str, Any]

# With the prefix `openai`, litellm would send some calls to /responses.
CHAT_SERVER = "hosted_vllm"

# Any other key of an agent's request would be taken for one of litellm's own settings.
PARAMETERS = {
    "responses": "input instructions tools tool_choice parallel_tool_calls max_output_tokens temperature top_p text "
    "reasoning prompt_cache_key",
    "messages": "messages system tools tool_choice max_tokens temperature top_p stop_sequences thinking output_config",
    "gemini": "contents tools systemInstruction toolConfig",
}


async def call(order: Json) -> Any:
    api, body, is_streamed = order["api"], order["body"], order["is_streamed"]
    options = {name: body[name] for name in PARAMETERS[api].split() if body.get(name) is not None}
    options |= {
        "model": f"{CHAT_SERVER}/{order['model']}",
        "api_base": f"http://127.0.0.1:{sys.argv[2]}/{order['ticket']}/v1",
        "api_key": "none",
        "timeout": 3600,
    }
    if api == "gemini":
        generate = agenerate_content_stream if is_streamed else agenerate_content
        return await generate(config=body.get("generationConfig"), **options)
    if api == "messages":
        return await litellm.anthropic_messages(stream=is_streamed, **options)
    return await litellm.aresponses(stream=is_streamed, use_chat_completions_api=True, **options)


def as_json(item: Any) -> Json:
    return dict(item.model_dump(mode="json", exclude_none=True) if hasattr(item, "model_dump") else item)


async def events(api: str, stream: Any) -> AsyncIterator[bytes]:
    async for item in await stream if inspect.isawaitable(stream) else stream:
        if isinstance(item, bytes | str):
            yield item if isinstance(item, bytes) else item.encode()
        else:
            data = as_json(item)
            name = f"event: {data['type']}\n" if api in ("responses", "messages") else ""
            yield f"{name}data: {json.dumps(data)}\n\n".encode()


async def translate(request: web.Request) -> web.StreamResponse:
    order, response = await request.json(), web.StreamResponse()
    try:
        answer = await call(order)
        if not order["is_streamed"]:
            return web.json_response(as_json(answer))
        async for event in events(order["api"], answer):
            await response.prepare(request)
            await response.write(event)
    except Exception as error:
        if not response.prepared:
            return web.Response(status=502, text=f"{type(error).__name__}: {error}")
        if request.transport:
            request.transport.abort()  # so that a broken answer is not taken for a whole one
    return response


if __name__ == "__main__":
    litellm.drop_params = litellm.modify_params = litellm.suppress_debug_info = True
    litellm.num_retries = 0
    # It would move tools' pictures into one message with nothing to say whose each is. `tidy` labels them.
    gpt_transformation.hoist_images_from_tool_messages = lambda messages: messages
    app = web.Application(client_max_size=2**27)
    app.router.add_post("/", translate)
    web.run_app(app, host="127.0.0.1", port=int(sys.argv[1]), print=None)
