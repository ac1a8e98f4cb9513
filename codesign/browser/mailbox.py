"""The mail that the app has sent to one address."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from codesign.browser import values
from codesign.browser.claims import Claim, Look, Strength, Trace
from codesign.browser.download import Download
from codesign.browser.session import Session
from codesign.browser.values import Value
from codesign.sandbox.load import slowdown
from codesign.services.mail import Mail

QUIET_SEC = 1.5  # an app may send from a queue, just after its page has settled


@dataclass(frozen=True)
class Mailbox:
    _trace: Trace
    address: str

    def look(self) -> list[Mail]:
        """Oldest first, as it is now."""
        return self._received(self._trace.session)

    def gets(self, *words: Value) -> "Mailbox":
        """One message mentions all of these, in its subject or its text."""
        return self._hold(f"to have a message{_mentioning(words)}", lambda mail: bool(_with(mail, words)), "presence")

    def lacks(self, *words: Value) -> "Mailbox":
        """No message mentions all of these. With none given, there is no message."""
        self._trace.session.pause(QUIET_SEC * slowdown())
        return self._hold(f"to have no message{_mentioning(words)}", lambda mail: not _with(mail, words), "absence")

    def has_count(self, count: int, *words: Value) -> "Mailbox":
        session = self._trace.session
        session.wait_for(lambda: Look(len(_with(self.look(), words)) >= count, ""), in_full=True)
        session.pause(QUIET_SEC * slowdown())  # one too many may follow
        expected = f"to have {count} messages{_mentioning(words)}"
        return self._hold(expected, lambda mail: len(_with(mail, words)) == count, "exact")

    def link(self, part: str = "") -> str:
        """For `app.open`: the path of the first link with `part` in it, in the newest message that has one."""

        def links(mail: list[Mail]) -> list[str]:
            return [link for each in reversed(mail) for link in each.links if part in link]

        self._hold(
            f"to have a link with {part}" if part else "to have a link", lambda mail: bool(links(mail)), "presence"
        )
        return "/" + re.sub(r"^https?://[^/?#]*/*", "", links(self.look())[0])

    def attachment(self, ending: str = "") -> Download:
        """The newest file whose name ends so."""

        def files(mail: list[Mail]) -> list[tuple[str, bytes]]:
            return [file for each in mail for file in each.attachments if file[0].lower().endswith(ending.lower())]

        self._hold(f"to have an attached {ending or 'file'}", lambda mail: bool(files(mail)), "presence")
        return Download(self._trace, *files(self.look())[-1])

    def _received(self, session: Session) -> list[Mail]:
        return [each for each in session.mail() if self.address.lower() in each.recipients]

    def _hold(self, expected: str, test: Callable[[list[Mail]], bool], strength: Strength) -> "Mailbox":
        def look(session: Session, _: object) -> Look:
            mail = self._received(session)
            seen = "; ".join(f"{each.subject}: {' '.join(each.text.split())}" for each in reversed(mail))
            return Look(test(mail), seen or "no mail")

        session = self._trace.session
        if strength == "presence":  # an idle page says nothing of the server's queue
            session.wait_for(lambda: look(session, None), in_full=True)
        self._trace.hold(Claim(f"the mail to {self.address}", expected, look, strength=strength))
        return self


def _with(mail: list[Mail], words: tuple[Value, ...]) -> list[Mail]:
    return [each for each in mail if all(values.mentions(f"{each.subject}\n{each.text}", word) for word in words)]


def _mentioning(words: tuple[Value, ...]) -> str:
    return f" that mentions {', '.join(map(values.spell, words))}" if words else ""
