"""The loop. It runs in the sandbox, with the prompt on standard input; the gateway holds its limits."""

import sys
from pathlib import Path
from typing import Any, cast

import openai
from openai.types.chat.chat_completion import Choice

from codesign.gateway.endpoint import CAUSE_HEADER

from . import tools
from .history import History, Message, drop_images

MAX_NUDGES = 2


def work(client: openai.OpenAI, model: str, prompt: str) -> None:
    system = Path(__file__).with_name("system.md").read_text(encoding="utf-8")
    history = History([{"role": "system", "content": system}, {"role": "user", "content": prompt}])
    nudges = 0
    while True:
        choice = ask(client, model, history)
        # Whole, since some providers need their reasoning fields back.
        reply: Message = choice.message.model_dump(exclude_none=True, exclude={"annotations"}) | {"role": "assistant"}
        print(reply.get("content") or "", flush=True)
        if reply.get("tool_calls"):
            history.add([reply, *use_tools(reply["tool_calls"])])
            nudges = 0
        elif (choice.finish_reason == "length" or not reply.get("content")) and nudges < MAX_NUDGES:
            said = {"role": "assistant", "content": reply.get("content") or "..."}
            history.add(
                [said, {"role": "user", "content": "Your reply was empty or cut off. Go on, in smaller steps."}]
            )
            nudges += 1
        else:
            return


def ask(client: openai.OpenAI, model: str, history: History) -> Choice:
    while True:
        try:
            messages = cast(Any, history.messages)
            return client.chat.completions.create(model=model, messages=messages, tools=tools.schemas()).choices[0]
        except openai.APIStatusError as error:
            if error.response.headers.get(CAUSE_HEADER) == "context_overflow":
                can_go_on = history.shrink()
            else:
                can_go_on = drop_images(history.turns, f"[The image was refused: {error.message[:200]}]")
            if not can_go_on:
                sys.exit(error.message)


def use_tools(calls: list[Message]) -> list[Message]:
    answers: list[Message] = []
    pictures: list[Message] = []
    for call in calls:
        name, arguments = call["function"]["name"], call["function"].get("arguments") or "{}"
        result = tools.call(name, arguments)
        print(f"> {name} {arguments}\n{result.text}", flush=True)
        answers.append({"role": "tool", "tool_call_id": call.get("id", ""), "content": result.text})
        if result.image_url:
            pictures += [
                {"type": "text", "text": arguments},
                {"type": "image_url", "image_url": {"url": result.image_url}},
            ]
    # A tool's own message cannot hold an image.
    return [*answers, {"role": "user", "content": pictures}] if pictures else answers


if __name__ == "__main__":
    work(openai.OpenAI(max_retries=0, timeout=None), sys.argv[1], sys.stdin.read())
