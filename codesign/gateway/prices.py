"""What tokens cost, and how much a run may spend."""

import threading
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated

from pydantic import Field, RootModel

from codesign.files import Config
from codesign.gateway.usage import Tokens, Usage

if TYPE_CHECKING:
    from genai_prices.types import PriceCalculation

PerMillion = Annotated[float, Field(ge=0, allow_inf_nan=False)]


class Rates(Config):
    """US dollars for a million tokens. Cached tokens cost as much as input, unless given."""

    input: PerMillion
    output: PerMillion
    cache_read: PerMillion | None = None
    cache_write: PerMillion | None = None


class PriceFile(RootModel[dict[str, Rates]]):
    """By the model's name as --model gives it."""


@dataclass(frozen=True)
class Price:
    model: str
    base_url: str
    rates: Rates | None = None

    def of(self, tokens: Tokens) -> float | None:
        if rates := self.rates:
            each = {name: rates.input if rate is None else rate for name, rate in rates}
            return float(sum(count * each[name] for name, count in tokens) / 1e6)
        listed = self._listed(tokens)
        return float(listed.total_price) if listed else None

    def usage(self, tokens: Tokens) -> Usage:
        cache_read_usd = tokens.cache_read and self.of(Tokens(cache_read=tokens.cache_read))
        return Usage(tokens=tokens, cost_usd=self.of(tokens), cache_read_usd=cache_read_usd or 0)

    @property
    def is_known(self) -> bool:
        return self.of(Tokens()) is not None

    @property
    def dearest_call_usd(self) -> float | None:
        """A whole context window, at the dearest of the four rates."""
        listed = self._listed(Tokens())
        if not (listed and (window := listed.model.context_window)):
            return None
        return max(self.of(Tokens(**{name: window})) or 0 for name in Tokens.model_fields)

    def _listed(self, tokens: Tokens) -> "PriceCalculation | None":
        """The provider's list price or, at an address that is no known provider's, the price of the model's maker."""
        import genai_prices  # slow to import

        usage = genai_prices.Usage(
            input_tokens=tokens.prompt,
            cache_read_tokens=tokens.cache_read,
            cache_write_tokens=tokens.cache_write,
            output_tokens=tokens.output,
        )
        for provider_url in (self.base_url, None):
            try:
                return genai_prices.calc_price(usage, self.model, provider_api_url=provider_url)
            except LookupError:
                continue
        return None


class Budget:
    """For all the trials of a run."""

    def __init__(self, limit_usd: float | None = None) -> None:
        self.limit_usd, self.spent_usd = limit_usd, 0.0
        self._lock = threading.Lock()

    @property
    def is_spent(self) -> bool:
        return self.limit_usd is not None and self.spent_usd >= self.limit_usd

    @property
    def left_usd(self) -> float | None:
        return None if self.limit_usd is None else max(0, self.limit_usd - self.spent_usd)

    def charge(self, cost_usd: float | None) -> None:
        with self._lock:
            self.spent_usd += cost_usd or 0
