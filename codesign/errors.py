"""The errors that cross layers."""

from collections.abc import Callable, Iterable
from difflib import get_close_matches

Announce = Callable[[str], None]  # tells the user of progress, or of a problem that stops nothing


class UsageError(Exception):
    """Bad input or set-up. The message names the cause and the fix, and is shown without a traceback."""


class TaskError(UsageError):
    """A mistake in one task's own code or patches."""


class Cancelled(BaseException):
    """The run is stopping. Like KeyboardInterrupt, it passes through handlers of ordinary errors."""


def suggest(word: str, known: Iterable[str], *, cutoff: float = 0.5) -> str:
    """A sentence naming the nearest of `known`, or listing them when none is near."""
    choices = sorted(known)
    if nearest := get_close_matches(word, choices, n=1, cutoff=cutoff):
        return f"Did you mean '{nearest[0]}'?"
    return f"Known: {', '.join(choices[:12]) or 'none'}{', ...' if len(choices) > 12 else '.'}"
