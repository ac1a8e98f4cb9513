"""A Chat Completions server that answers from a script, and keeps a ledger of what it billed."""

import json
import threading
from collections import Counter
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Fault:
    status: int
    message: str = "Something went wrong."
    headers: dict = field(default_factory=dict)


@dataclass
class BrokenStream:
    after_chunks: int


def say(text):
    return {"role": "assistant", "content": text}


def call(tool, /, **arguments):
    return raw_call(tool, json.dumps(arguments))


def raw_call(tool, arguments):
    function = {"name": tool, "arguments": arguments}
    return {
        "role": "assistant",
        "content": None,
        "tool_calls": [{"id": "call_1", "type": "function", "function": function}],
    }


class ScriptedModel(ThreadingHTTPServer):
    """`script` is a list of answers, whose last repeats, or a function of the request."""

    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.script = [say("Done.")]
        self.reports_usage = True
        self.requests, self.keys, self.recordings = [], set(), []
        self.ledger = Counter(input=0, cache_read=0, cache_write=0, output=0)
        self._lock = threading.Lock()
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def next_answer(self, request):
        with self._lock:
            self.requests.append(request)
            if not callable(self.script):
                return self.script.pop(0) if len(self.script) > 1 else self.script[0]
        return self.script(request)

    def bill(self, request, message):
        size, output = len(json.dumps(request["messages"])) // 4 + 20, len(json.dumps(message)) // 4
        read, written = size // 3, size // 10
        with self._lock:
            self.ledger.update(input=size - read - written, cache_read=read, cache_write=written, output=output)
        details = {"cached_tokens": read, "cache_write_tokens": written}
        return {
            "prompt_tokens": size,
            "completion_tokens": output,
            "total_tokens": size + output,
            "prompt_tokens_details": details,
        }


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.keys.add(self.headers["Authorization"])
        if self.path == "/v1/audio/transcriptions":
            self.server.recordings.append(body)
            return self._send(200, {"text": "the scripted transcript"})
        request = json.loads(body)
        answer = self.server.next_answer(request)
        if isinstance(answer, Fault):
            return self._send(answer.status, {"error": {"message": answer.message}}, answer.headers)
        if request.get("stream"):
            return self._stream(request, answer)
        choice = {"index": 0, "message": answer, "finish_reason": "tool_calls" if answer.get("tool_calls") else "stop"}
        usage = {"usage": self.server.bill(request, answer)} if self.server.reports_usage else {}
        return self._send(
            200,
            {
                "id": "c",
                "object": "chat.completion",
                "created": 0,
                "model": request["model"],
                "choices": [choice],
                **usage,
            },
        )

    def _send(self, status, body, headers=None):
        content = json.dumps(body).encode()
        self.send_response(status)
        for name, value in {
            "Content-Type": "application/json",
            "Content-Length": len(content),
            **(headers or {}),
        }.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content)

    def _stream(self, request, answer):
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        if isinstance(answer, BrokenStream):
            for _ in range(answer.after_chunks):
                self._chunk({"choices": [{"index": 0, "delta": {"content": "and "}}]})
            return
        deltas = [{"content": letter} for letter in answer["content"] or ""]
        for each in answer.get("tool_calls", []):
            deltas.append({"tool_calls": [{**each, "index": 0, "function": {"name": each["function"]["name"]}}]})
            deltas += [
                {"tool_calls": [{"index": 0, "function": {"arguments": letter}}]}
                for letter in each["function"]["arguments"]
            ]
        for delta in deltas:
            self._chunk({"choices": [{"index": 0, "delta": delta}]})
        self._chunk({"choices": [{"index": 0, "delta": {}, "finish_reason": "stop"}]})
        usage = self.server.bill(request, answer)
        if request.get("stream_options", {}).get("include_usage"):
            self._chunk({"choices": [], "usage": usage})
        self.wfile.write(b"data: [DONE]\n\n")

    def _chunk(self, body):
        self.wfile.write(f"data: {json.dumps(body, ensure_ascii=False)}\n\n".encode())
