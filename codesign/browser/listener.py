"""Everything that plays while a check acts, however seldom the judge gets to look."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from codesign.browser.claims import Claim, Look, Trace
from codesign.browser.playback import Playback
from codesign.browser.session import Query
from codesign.sandbox.load import Stopwatch


class Moment(Playback):
    text: str  # of the place that was watched, at that moment


@dataclass
class Listener:
    _trace: Trace
    _watched: Query | None
    _unread: list[Moment]

    def until(self, expected: str, test: Callable[[Moment], bool], *, within_sec: float = 5) -> list[Moment]:
        """Claims that the test holds of some moment, and gives every moment up to that one.

        `within_sec` is how long that should take to play. The usual wait is added to it.
        """
        session, watch = self._trace.session, Stopwatch()
        heard: list[Moment] = []
        is_met = False
        while not is_met and (self._unread or watch.seconds() < within_sec + session.timeouts.expect_sec):
            if self._unread:
                heard.append(self._unread.pop(0))
                is_met = bool(test(heard[-1]))
            else:
                session.pause(0.04)
                self._unread = _take(self._trace, self._watched)
        look = Look(is_met, str(heard[-1]) if heard else "nothing loaded")
        self._trace.hold(Claim("the playback", expected, lambda _, held: held), look)
        return heard


def _take(trace: Trace, watched: Query | None) -> list[Moment]:
    return [Moment.model_validate(each) for each in trace.session.probe("playbackHeard", watched)]


@contextmanager
def listening(trace: Trace, watched: Query | None) -> Iterator[Listener]:
    yield Listener(trace, watched, _take(trace, watched))
    trace.session.probe("playbackStop")
