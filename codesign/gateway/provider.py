"""The real endpoint, its key, and the APIs that it speaks."""

import os
import time
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from codesign.errors import UsageError
from codesign.gateway.wires import Api

OPENAI_URL = "https://api.openai.com/v1"


class Cooldown:
    """When a provider said to call again. Every trial that calls it waits for that."""

    def __init__(self) -> None:
        self._until = 0.0

    @property
    def left_sec(self) -> float:
        return max(0.0, self._until - time.monotonic())

    def extend(self, seconds: float) -> None:
        self._until = max(self._until, time.monotonic() + seconds)


@dataclass(frozen=True)
class Provider:
    base_url: str = field(repr=False)
    key: str | None = field(default=None, repr=False)
    apis: tuple[Api, ...] = ("chat",)  # any other is translated into the first
    key_setting: str = "OPENAI_API_KEY"
    is_known: bool = False  # or else it is asked whether it speaks a harness's API
    cooldown: Cooldown = field(default_factory=Cooldown, compare=False)

    @property
    def host(self) -> str:
        """Safe to print: an address may hold a password."""
        return urlsplit(self.base_url).netloc.rpartition("@")[2]

    def redact(self, text: str) -> str:
        """Providers quote a bad key back. Anything shorter than a real key is a placeholder, like "none"."""
        return text.replace(self.key, "[key]") if self.key and len(self.key) >= 8 else text


@dataclass(frozen=True)
class _Hosted:
    url: str
    url_setting: str
    key_settings: tuple[str, ...]
    apis: tuple[Api, ...]


_HOSTED = {
    "anthropic": _Hosted("https://api.anthropic.com", "ANTHROPIC_BASE_URL", ("ANTHROPIC_API_KEY",), ("messages",)),
    "gemini": _Hosted(
        "https://generativelanguage.googleapis.com",
        "GOOGLE_GEMINI_BASE_URL",
        ("GEMINI_API_KEY", "GOOGLE_API_KEY"),
        ("gemini",),
    ),
    "openrouter": _Hosted(
        "https://openrouter.ai/api", "OPENROUTER_BASE_URL", ("OPENROUTER_API_KEY",), ("chat", "responses", "messages")
    ),
}


def find_provider(base_url: str | None, key_setting: str = "OPENAI_API_KEY") -> Provider:
    """OpenAI, or a server that is like it."""
    url, key = _checked_url(base_url or os.environ.get("OPENAI_BASE_URL") or OPENAI_URL), _key(key_setting)
    if url != OPENAI_URL:
        return Provider(url, key, key_setting=key_setting)
    if not key:
        raise UsageError(f"Set {key_setting}, or give the address of another OpenAI-compatible server with --base-url.")
    return Provider(url, key, ("chat", "responses"), key_setting, is_known=True)


def find_model(model: str, base_url: str | None) -> tuple[Provider, str]:
    """The provider, and its own name for the model. With an address, the name is taken as it is."""
    prefix, _, name = model.partition("/")
    if base_url or not name or prefix not in (*_HOSTED, "openai"):
        return find_provider(base_url), model
    if prefix == "openai":
        return find_provider(None), name
    hosted = _HOSTED[prefix]
    setting = next((each for each in hosted.key_settings if _key(each)), None)
    if not setting:
        raise UsageError(f"Set {hosted.key_settings[0]} to use '{model}', or name its server with --base-url.")
    url = _checked_url(os.environ.get(hosted.url_setting) or hosted.url).removesuffix("/v1")
    return Provider(f"{url}/v1", _key(setting), hosted.apis, setting, is_known=True), name


def _checked_url(given: str) -> str:
    url = given.strip().rstrip("/")
    if not url.startswith(("http://", "https://")):
        raise UsageError("The base URL must start with http:// or https://, as in http://localhost:8000/v1.")
    return url


def _key(setting: str) -> str | None:
    key = os.environ.get(setting, "").strip()
    if not (key.isascii() and key.isprintable()):
        raise UsageError(f"{setting} holds characters that no key has. Copy it again.")
    return key or None
