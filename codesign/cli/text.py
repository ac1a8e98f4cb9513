"""Names, page text and logs come from agents and users, and must not drive the terminal."""

import re
import sys

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    return _CONTROLS.sub(lambda match: ascii(match[0])[1:-1], text)


def announce(message: str) -> None:
    print(printable(message), file=sys.stderr, flush=True)


def pair_name(harness: str, model: str | None) -> str:
    return f"{harness} + {model}" if model else harness
