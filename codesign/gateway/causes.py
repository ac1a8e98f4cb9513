"""Why a provider refused a call. Statuses alone mislead: a 400 may be the pair's fault or the set-up's."""

import json
import re
from dataclasses import dataclass
from typing import Literal

from codesign.gateway.wires.wire import error_message

Cause = Literal["provider_outage", "bad_key", "unknown_model", "context_overflow", "rejected_request", "bad_request"]

_OVERFLOW = re.compile(
    r"context[_ ](length|window|size|limit)|maximum context|prompt is too long|too many (input )?tokens|max_model_len"
    r"|maximum model length|exceeds the maximum number of tokens|input is too long|request[_ ]too[_ ]large",
    re.I,
)
_NO_CREDIT = re.compile(r"insufficient[_ ](quota|credits|balance)|credit balance|billing_hard_limit", re.I)
_BAD_KEY = re.compile(r"(invalid|incorrect)[_ ](x-)?api[_ -]key|api[_ ]key not valid", re.I)
_NO_MODEL = re.compile(
    r"model_not_found|(unknown|invalid|no such) model|not a valid model|model\b.{0,120}(does not exist|not found)", re.I
)
_PARAMETER = re.compile(
    r"(unsupported|unknown|unrecognized|unexpected|unused)[_ ](request )?(parameter|value|argument|field|name)"
    r"|extra inputs are not permitted|does not support tools|enable-auto-tool-choice",
    re.I,
)
# Local servers answer some of these with a 500, and routers with a 404.
_THE_PAIRS = re.compile(
    r"content[_ ](policy|filter)|flagged|(fail\w* to|error) pars\w+ (the )?(tool|function)[_ ]call|tool_use_failed"
    r"|support image input|image input is not supported",
    re.I,
)


@dataclass(eq=False)
class Refusal(Exception):
    cause: Cause
    status: int
    body: str
    retry_after_sec: float | None = None

    def __str__(self) -> str:
        return f"HTTP {self.status}: {error_message(self.body)[:300]}"


def classify(status: int, response: str) -> Cause:
    body = _own_words(response)
    if status in (401, 402) or _NO_CREDIT.search(body) or _BAD_KEY.search(body):
        return "bad_key"
    if status == 413 or (status != 429 and _OVERFLOW.search(body)):
        return "context_overflow"
    if _THE_PAIRS.search(body):
        return "bad_request"
    if status in (408, 409, 429) or status >= 500:
        return "provider_outage"
    if status == 404 or _NO_MODEL.search(body):
        return "unknown_model"
    if status == 403:
        return "bad_key"
    return "rejected_request" if status < 400 or status == 405 or _PARAMETER.search(body) else "bad_request"


def _own_words(response: str) -> str:
    """Less any echo of the request or of the model's output, which may say anything."""
    try:
        error = json.loads(response)["error"]
        metadata = error.get("metadata") or {}  # where a router puts what its provider said
        return " ".join(str(each) for each in (*map(error.get, ("message", "code", "type")), metadata.get("raw")))
    except (ValueError, LookupError, TypeError, AttributeError):
        return response
