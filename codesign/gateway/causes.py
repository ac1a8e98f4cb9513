"""Why a provider says that it refused a call. Statuses mislead, and so may words: see `blame`."""

import contextlib
import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import Literal

from codesign.gateway.wires.wire import Json, error_message

Cause = Literal[
    "provider_outage", "bad_key", "unknown_model", "context_overflow", "rejected_request", "bad_request", "unexplained"
]
THE_PAIRS: tuple[Cause, ...] = ("context_overflow", "bad_request")

_OVERFLOW = re.compile(
    r"context[_ ](length|window|size|limit)|maximum context|prompt is too long|too many (input )?tokens|max_model_len"
    r"|maximum (model|prompt) length|exceeds the maximum number of tokens|input is too long|request[_ ]too[_ ]large"
    r"|exceeded model token limit",
    re.I,
)
_NO_CREDIT = re.compile(
    r"insufficient[_ ](quota|credits|balance)|credit balance|billing_(hard_limit|not_active)|api usage limits"
    r"|spend(ing)?[_ ](limit|cap)|budget[_ ](limit |has been )?exceeded|exceeded_current_quota",
    re.I,
)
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
    r"content[_ ](policy|filter)|(input|prompt|content) (was|is) flagged|bio_policy|policy_violation"
    r"|(fail\w* to|error) pars\w+ (the )?(tool|function)[_ ]call|tool_use_failed"
    r"|support image input|image input is not supported|invalid_(base64_)?image"
    r"|image_(file_)?(too_|parse_error|not_found)|unsupported_image|empty_image_file|failed_to_download_image",
    re.I,
)
_MOST_WORDS = 10_000  # characters of an error that are searched
_STATUS_OF_TYPE = {"overloaded": 529, "unavailable": 503, "rate_limit": 429, "timeout": 504, "invalid_request": 400}


@dataclass(eq=False)
class ProviderError(Exception):
    cause: Cause
    status: int
    body: str
    retry_after_sec: float | None = None
    may_be_provoked: bool = False  # the cause is not known to be the pair's, and yet the request alone could give it
    is_worth_repeating: bool = True
    event: bytes = b""  # by which a stream reported it

    def __str__(self) -> str:
        return f"HTTP {self.status}: {error_message(self.body)[:300]}".encode(errors="replace").decode()


def refusal_of(status: int, body: str, headers: Mapping[str, str]) -> ProviderError:
    retry_after_sec = _retry_after(headers.get("retry-after", ""), body)
    # OpenRouter's 402 names a delay when the credit is only held by calls in flight.
    cause = "provider_outage" if status == 402 and retry_after_sec is not None else classify(status, body)
    # A provider that is busy, or an account that is nearly empty, may take a small request and refuse a fair one.
    is_about_load = status == 402 or (cause == "provider_outage" and (status in (408, 429) or status >= 503))
    return ProviderError(
        cause, status, body, retry_after_sec, may_be_provoked=not is_about_load and cause not in THE_PAIRS
    )


def classify(status: int, response: str) -> Cause:
    body = _own_words(response)[:_MOST_WORDS]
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
    return "rejected_request" if status < 400 or status == 405 or _PARAMETER.search(body) else "unexplained"


def error_within(answer: Json) -> tuple[int, str] | None:
    """The status and body that an error inside a 200 would have had outside it."""
    choice = (answer.get("choices") or [{}])[0]
    inner = answer["response"] if isinstance(answer.get("response"), dict) else {}
    error = (
        answer.get("error") or inner.get("error") or choice.get("error") or (answer.get("type") == "error" and answer)
    )
    if not error and "error" in (choice.get("finish_reason"), answer.get("status")):
        error = {"message": "The provider ended its answer with an error."}
    if not error:
        return None
    code, kind = (error.get("code"), error.get("type")) if isinstance(error, dict) else (None, None)
    named = next((status for word, status in _STATUS_OF_TYPE.items() if word in f"{code} {kind}"), 502)
    text = json.dumps({"error": error})
    status = code if isinstance(code, int) and 400 <= code < 600 else named
    return (400 if classify(status, text) in THE_PAIRS else status), text


def _error_of(response: str) -> Json:
    body = json.loads(response)
    error: Json = (body[0] if isinstance(body, list) else body)["error"]  # Gemini puts some in a list
    return error


def _own_words(response: str) -> str:
    """Less the fields that echo the request or the model's output, which may say anything."""
    try:
        error = _error_of(response)
        metadata = error.get("metadata") or {}  # where a router puts what its provider said
        return " ".join(str(each) for each in (*map(error.get, ("code", "type", "message")), metadata.get("raw")))
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return response


def _retry_after(header: str, body: str) -> float | None:
    with contextlib.suppress(ValueError):
        return max(0.0, float(header))
    with contextlib.suppress(ValueError, TypeError):
        return max(0.0, (parsedate_to_datetime(header) - datetime.now(UTC)).total_seconds())
    with contextlib.suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
        [delay] = (each["retryDelay"] for each in _error_of(body)["details"] if each["@type"].endswith(".RetryInfo"))
        return max(0.0, float(delay.removesuffix("s")))
    return None
