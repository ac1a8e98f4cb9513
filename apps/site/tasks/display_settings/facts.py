"""How the owner wants a twelve-hour clock written, and what the settings are called."""

from dataclasses import dataclass
from random import Random

from ...almanac import Span


@dataclass(frozen=True)
class Facts:
    button: str
    separator: str  # between hours and minutes
    midday: str

    def time(self, minutes: int) -> str:
        hour, past = divmod(minutes % 1440, 60)
        if not past and hour % 12 == 0:
            return self.midday if hour else "midnight"
        return f"{hour % 12 or 12}{f'{self.separator}{past:02}' if past else ''}{'am' if hour < 12 else 'pm'}"

    def span(self, span: Span) -> str:
        start, end = self.time(span.start), self.time(span.end)
        return f"{start.removesuffix(end[-2:]) if end[-2:] in ('am', 'pm') else start}-{end}"


def make_facts(rng: Random) -> Facts:
    button = rng.choice(("Display", "Your units", "Units and clock", "Preferences", "Show me in"))
    return Facts(button, rng.choice(".:"), rng.choice(("noon", "midday")))
