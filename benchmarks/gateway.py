"""What the gateway adds to a passed-through call: the same requests, sent straight and through it, by turns."""

import json
import statistics
import sys
import tempfile
import threading
import time
from pathlib import Path

import httpx2

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from codesign.gateway.access import ModelAccess
from codesign.gateway.gateway import Gateway
from codesign.gateway.provider import Provider
from support.scripted_model import ScriptedModel

CALLS = 200
TURN = {"role": "user", "content": "x" * 1000}  # so the conversation grows to 200 KB


def seconds(client: httpx2.Client, url: str, body: str) -> float:
    start = time.perf_counter()
    client.post(url, content=body).raise_for_status()
    return time.perf_counter() - start


def main() -> None:
    print("| API | streamed | straight | through the gateway | added |\n|---|---|---|---|---|")
    for api, path, key in (
        ("chat", "chat/completions", "messages"),
        ("responses", "responses", "input"),
        ("messages", "messages", "messages"),
    ):
        for stream in (False, True):
            with ScriptedModel() as model, tempfile.TemporaryDirectory() as folder:
                model.apis = {api}
                access = ModelAccess("gpt-4o", Provider(model.url, apis=("chat", "responses", "messages")), CALLS)
                with Gateway(access, Path(folder, "log"), threading.Event()) as gateway:
                    straight, through = (
                        httpx2.Client(),
                        httpx2.Client(transport=httpx2.HTTPTransport(uds=str(gateway.socket))),
                    )
                    times = []
                    for size in range(1, CALLS + 1):
                        turns = [TURN | {"content": f"{index} {TURN['content']}"} for index in range(size)]
                        body = json.dumps({"model": "gpt-4o", key: turns, "stream": stream})
                        times.append(
                            (
                                seconds(straight, f"{model.url}/{path}", body),
                                seconds(through, f"http://gateway/v1/{path}", body),
                            )
                        )
                model.shutdown()
            medians = [
                statistics.median(each) * 1000 for each in (*zip(*times, strict=True), [b - a for a, b in times])
            ]
            print(f"| {api} | {'yes' if stream else 'no'} | {' | '.join(f'{each:.1f} ms' for each in medians)} |")


if __name__ == "__main__":
    main()
