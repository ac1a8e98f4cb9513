"""A check's inputs: what a person would try first, or, in the recheck, values that no submission could know."""

from collections.abc import Callable, Sequence
from datetime import date, timedelta
from decimal import Decimal
from random import Random
from typing import TypeVar

Drawn = TypeVar("Drawn")

_STARTS = ("Ar", "Bel", "Cor", "Dun", "El", "Fen", "Gar", "Hol", "Kel", "Lor", "Mar", "Nor", "Os", "Pem", "Tal", "Wes")
_ENDS = ("brook", "combe", "den", "field", "gate", "haven", "low", "mere", "ridge", "stead", "wick", "worth")
_TRADES = ("Goods", "Mercantile", "Partners", "Provisions", "Trading", "Traders", "Wares", "Works")


class Draw:
    """Each value depends only on the seed and its name, and a redrawn value always differs from `first`."""

    def __init__(self, seed: str | None = None) -> None:
        self._seed = seed
        self.inputs: dict[str, str] = {}
        self.replaced_words: list[str] = []  # first inputs that were never entered in this run

    @property
    def is_redrawn(self) -> bool:
        return self._seed is not None

    def money(self, name: str, *, first: str | Decimal, low: int = 11, high: int = 400) -> Decimal:
        return self._draw(name, Decimal(first), lambda rng: Decimal(rng.randint(low * 100, high * 100)).scaleb(-2))

    def integer(self, name: str, *, first: int, low: int, high: int) -> int:
        return self._draw(name, first, lambda rng: rng.randint(low, high))

    def day(self, name: str, *, first: date, start: date, end: date) -> date:
        return self._draw(name, first, lambda rng: start + timedelta(rng.randint(0, (end - start).days)))

    def choice(self, name: str, options: Sequence[Drawn], *, first: Drawn) -> Drawn:
        return self._draw(name, first, lambda rng: rng.choice(options))

    def sample(self, name: str, options: Sequence[Drawn], *, first: Sequence[Drawn], size: int) -> list[Drawn]:
        return self._draw(name, list(first), lambda rng: rng.sample(options, size))

    def words(self, name: str, *, first: str) -> str:
        """An invented name, for a vendor or a title. `first` must be words that the app does not already show."""

        def invent(rng: Random) -> str:
            while True:
                words = f"{rng.choice(_STARTS)}{rng.choice(_ENDS)} {rng.choice(_TRADES)}"
                if words not in [taken for other, taken in self.inputs.items() if other != name]:
                    return words

        if self.is_redrawn:
            self.replaced_words.append(first)
        return self._draw(name, first, invent)

    def _draw(self, name: str, first: Drawn, pick: Callable[[Random], Drawn]) -> Drawn:
        value = first
        if self.is_redrawn:
            rng = Random(f"{self._seed}/{name}")
            others = [each for each in (pick(rng) for _ in range(64)) if each != first]
            if not others:
                raise ValueError(f"The draw '{name}' has no value but its first.")
            value = others[0]
        self.inputs[name] = ", ".join(map(str, value)) if isinstance(value, list) else str(value)
        return value
