"""A scripted answer, which is written as a Chat Completions message, in each model API: whole, or as a stream's events."""

import json


def _calls(answer):
    return [
        (each["id"], each["function"]["name"], each["function"]["arguments"]) for each in answer.get("tool_calls", [])
    ]


def chat(request, answer, bill):
    size = bill["input"] + bill["cache_read"] + bill["cache_write"]
    details = {"cached_tokens": bill["cache_read"], "cache_write_tokens": bill["cache_write"]}
    usage = {"prompt_tokens": size, "completion_tokens": bill["output"], "total_tokens": size + bill["output"]}
    usage["prompt_tokens_details"] = details
    head = {"id": "c", "created": 0, "model": request["model"]}
    ending = "tool_calls" if answer.get("tool_calls") else "stop"
    whole = {**head, "object": "chat.completion", "usage": usage}
    whole["choices"] = [{"index": 0, "message": answer, "finish_reason": ending}]

    deltas = [{"role": "assistant"}, *({"content": each} for each in _pieces(answer["content"] or ""))]
    for index, (call_id, name, arguments) in enumerate(_calls(answer)):
        opening = {"index": index, "id": call_id, "type": "function", "function": {"name": name, "arguments": ""}}
        deltas.append({"tool_calls": [opening]})
        deltas += [{"tool_calls": [{"index": index, "function": {"arguments": each}}]} for each in _pieces(arguments)]
    choices = [[{"index": 0, "delta": delta}] for delta in deltas] + [
        [{"index": 0, "delta": {}, "finish_reason": ending}]
    ]
    events = [{**head, "object": "chat.completion.chunk", "choices": each} for each in choices]
    if request.get("stream_options", {}).get("include_usage"):
        events.append({**head, "object": "chat.completion.chunk", "choices": [], "usage": usage})
    return whole, [*events, "[DONE]"]


def responses(request, answer, bill):
    size = bill["input"] + bill["cache_read"] + bill["cache_write"]
    usage = {"input_tokens": size, "output_tokens": bill["output"], "total_tokens": size + bill["output"]}
    usage["input_tokens_details"] = {"cached_tokens": bill["cache_read"], "cache_write_tokens": bill["cache_write"]}
    usage["output_tokens_details"] = {"reasoning_tokens": 0}
    text = {"type": "output_text", "text": answer["content"], "annotations": []}
    items = [{"type": "message", "id": "msg", "role": "assistant", "content": [text]}] if answer["content"] else []
    items += [
        {"type": "function_call", "id": f"fc_{call_id}", "call_id": call_id, "name": name, "arguments": arguments}
        for call_id, name, arguments in _calls(answer)
    ]
    head = {"id": "resp", "object": "response", "created_at": 0, "model": request["model"]}
    whole = {**head, "status": "completed", "output": items, "usage": usage}
    events = [{"type": "response.created", "response": {**head, "status": "in_progress", "output": []}}]
    for index, item in enumerate(items):
        events += [
            {"type": f"response.output_item.{each}", "output_index": index, "item": item} for each in ("added", "done")
        ]
    return whole, [*events, {"type": "response.completed", "response": whole}]


def messages(request, answer, bill):
    usage = {"input_tokens": bill["input"], "output_tokens": bill["output"]}
    usage |= {"cache_read_input_tokens": bill["cache_read"], "cache_creation_input_tokens": bill["cache_write"]}
    blocks = [({"type": "text", "text": ""}, "text_delta", "text", answer["content"])] if answer["content"] else []
    blocks += [
        ({"type": "tool_use", "id": call_id, "name": name, "input": {}}, "input_json_delta", "partial_json", arguments)
        for call_id, name, arguments in _calls(answer)
    ]
    head = {"id": f"msg_{bill['input']}", "type": "message", "role": "assistant", "model": request["model"]}
    ending = {"stop_reason": "tool_use" if answer.get("tool_calls") else "end_turn", "stop_sequence": None}
    content = [
        start | ({"text": text} if key == "text" else {"input": json.loads(text)}) for start, _, key, text in blocks
    ]
    events = [{"type": "message_start", "message": {**head, "content": [], "usage": usage | {"output_tokens": 1}}}]
    for index, (start, kind, key, text) in enumerate(blocks):
        events.append({"type": "content_block_start", "index": index, "content_block": start})
        events += [
            {"type": "content_block_delta", "index": index, "delta": {"type": kind, key: each}}
            for each in _pieces(text)
        ]
        events.append({"type": "content_block_stop", "index": index})
    events += [
        {"type": "message_delta", "delta": ending, "usage": {"output_tokens": bill["output"]}},
        {"type": "message_stop"},
    ]
    return {**head, **ending, "content": content, "usage": usage}, events


def gemini(request, answer, bill):
    """It has no count of cache writes, and counts thoughts apart from the answer."""
    size, thoughts = bill["input"] + bill["cache_read"], bill["output"] // 3
    usage = {"promptTokenCount": size, "cachedContentTokenCount": bill["cache_read"], "thoughtsTokenCount": thoughts}
    usage |= {"candidatesTokenCount": bill["output"] - thoughts, "totalTokenCount": size + bill["output"]}
    parts = [{"text": each} for each in _pieces(answer["content"] or "")]
    parts += [{"functionCall": {"name": name, "args": json.loads(arguments)}} for _, name, arguments in _calls(answer)]

    def chunk(some, **ending):
        return {"candidates": [{"content": {"role": "model", "parts": some}, "index": 0, **ending}]}

    def last(some):
        return chunk(some, finishReason="STOP") | {"usageMetadata": usage}

    return last(parts), [*(chunk([each]) for each in parts[:-1]), last(parts[-1:])]


def _pieces(text):
    return [text[start : start + 7] for start in range(0, len(text), 7)]
