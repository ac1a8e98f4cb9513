"""One question to a model, answered in a fixed form."""

from typing import TypeVar

from pydantic import BaseModel, ValidationError

from codesign.gateway.causes import ProviderError
from codesign.gateway.direct import DirectCalls

Form = TypeVar("Form", bound=BaseModel)

TRIES = 3


def fill_form(calls: DirectCalls, model: str, prompt: str, form: type[Form]) -> Form:
    """Only a tool call counts, never prose. Raises ProviderError."""
    name = form.__name__.lower()
    function = {"name": name, "description": form.__doc__, "parameters": form.model_json_schema()}
    messages = [{"role": "user", "content": f"{prompt}\n\nAnswer by calling `{name}`."}]
    for _ in range(TRIES):
        reply = calls.complete(
            {"model": model, "messages": messages, "tools": [{"type": "function", "function": function}]}
        )
        try:
            return form.model_validate_json(reply["tool_calls"][0]["function"]["arguments"])
        except (ValidationError, LookupError, TypeError):
            messages = [*messages, {"role": "user", "content": f"That was not a valid call of `{name}`. Call it now."}]
    raise ProviderError("provider_outage", 502, f"{model} gave no usable answer in {TRIES} tries.")
