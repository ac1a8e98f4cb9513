"""Tokens, and sums of calls."""

from pydantic import BaseModel


class Tokens(BaseModel):
    input: int = 0  # uncached
    cache_read: int = 0
    cache_write: int = 0
    output: int = 0

    def __add__(self, other: "Tokens") -> "Tokens":
        return Tokens(**{name: count + getattr(other, name) for name, count in self})

    @property
    def prompt(self) -> int:
        return self.input + self.cache_read + self.cache_write


class Usage(BaseModel):
    calls: int = 0
    unmetered_calls: int = 0  # sent, but never answered with a count: the tokens and cost leave them out
    tokens: Tokens = Tokens()
    cost_usd: float | None = 0.0  # none when the price is unknown
    cache_read_usd: float = 0.0  # its part of the cost

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(
            calls=self.calls + other.calls,
            unmetered_calls=self.unmetered_calls + other.unmetered_calls,
            tokens=self.tokens + other.tokens,
            cost_usd=None if self.cost_usd is None or other.cost_usd is None else self.cost_usd + other.cost_usd,
            cache_read_usd=self.cache_read_usd + other.cache_read_usd,
        )
