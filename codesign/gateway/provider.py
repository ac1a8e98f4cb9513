"""The real endpoint, and its key."""

import os
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from codesign.errors import UsageError

OPENAI_URL = "https://api.openai.com/v1"


@dataclass(frozen=True)
class Provider:
    base_url: str = field(repr=False)
    key: str | None = field(default=None, repr=False)

    @property
    def host(self) -> str:
        """Safe to print: an address may hold a password."""
        return urlsplit(self.base_url).netloc.rpartition("@")[2]

    @property
    def headers(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.key}"} if self.key else {}

    def redact(self, text: str) -> str:
        """Providers quote a bad key back. Anything shorter than a real key is a placeholder, like "none"."""
        return text.replace(self.key, "[key]") if self.key and len(self.key) >= 8 else text


def find_provider(base_url: str | None, key_setting: str = "OPENAI_API_KEY") -> Provider:
    url = (base_url or os.environ.get("OPENAI_BASE_URL") or OPENAI_URL).strip().rstrip("/")
    key = os.environ.get(key_setting, "").strip() or None
    if not url.startswith(("http://", "https://")):
        raise UsageError("The base URL must start with http:// or https://, as in http://localhost:8000/v1.")
    if key and not (key.isascii() and key.isprintable()):
        raise UsageError(f"{key_setting} holds characters that no key has. Copy it again.")
    if url == OPENAI_URL and not key:
        raise UsageError(f"Set {key_setting}, or give the address of another OpenAI-compatible server with --base-url.")
    return Provider(url, key)
