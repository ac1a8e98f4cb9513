"""The running app, as a check is given it."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from datetime import timedelta
from typing import Self

from codesign.browser.claims import Claim, Look, Trace
from codesign.browser.download import Download
from codesign.browser.failures import PageFailure
from codesign.browser.film import Film, filming
from codesign.browser.listener import Listener, listening
from codesign.browser.mailbox import Mailbox
from codesign.browser.network import Fault, faulty_network, set_connection
from codesign.browser.playback import Playback, read_playback
from codesign.browser.profile import PHONE
from codesign.browser.session import Session
from codesign.browser.target import Target

AGREE = "agree, if the app is now asking whether to go on"


@dataclass(frozen=True)
class App(Target):
    """The whole page, and what lies around it: its address, its window and its server."""

    _is_recheck: bool = False

    @property
    def path(self) -> str:
        return self._trace.session.path

    def open(self, path: str) -> Self:
        self._trace.session.go(path)
        return self._done(f"Open {path}")

    def reload(self) -> Self:
        self._trace.session.reload()
        return self._done("Reload the page")

    def back(self) -> Self:
        self._trace.session.go_back()
        return self._done("Go back")

    def forward(self) -> Self:
        self._trace.session.go_forward()
        return self._done("Go forward")

    def open_tab(self, path: str) -> Self:
        """Another tab of the same browser, which becomes the current one."""
        self._trace.session.open_tab()
        self._trace.session.go(path)
        return self._done(f"Open {path} in a new tab")

    def switch_tab(self, index: int) -> Self:
        """Tabs count from 0, in the order that they were opened."""
        self._trace.session.switch_tab(index)
        return self._done(f"Switch to tab {index + 1}")

    def close_tab(self) -> Self:
        """At once. A new, empty tab becomes the current one."""
        self._trace.session.close_tab()
        return self._done("Close the tab")

    def fetch(self, *paths: str) -> list[Download]:
        """What the server gives this person at each address. Nothing is drawn, and the open page stays."""
        answers = self._trace.session.probe("fetch", paths)
        if failed := [path for path, each in zip(paths, answers, strict=True) if each is None]:
            self._trace.cannot(f"fetch {failed[0]}", "no whole answer came", kind="wrong_value")
        self._done(f"Fetch {', '.join(paths)}")
        return [Download(self._trace, each["path"], each["text"].encode(), each["status"]) for each in answers]

    def in_new_browser(self) -> Self:
        """As another person: no cookies, no storage, and no page open yet."""
        self._trace.session.start_afresh()
        return self

    def as_user(self, name: str) -> Self:
        """Turns to that person's own browser, which has no page open the first time. The others stay as they are."""
        self._trace.session.switch_user(name)
        return self._done(f"Turn to {name}'s browser" if name else "Turn to the first browser")

    @contextmanager
    def network(self, fault: Fault) -> Iterator[None]:
        """Within this, the tab is offline, or the reply to each change that it sends is slow, lost or repeated."""
        self._done("Go offline" if fault == "offline" else f"From here, replies are {fault}")
        with faulty_network(self._trace.session, fault):
            yield
        self._done("The network is well again")

    def go_offline(self) -> Self:
        """The whole browser of the person named with `as_user`, until `go_online`. Its open streams break."""
        set_connection(self._trace.session, is_on=False)
        return self._done("Go offline")

    def go_online(self) -> Self:
        set_connection(self._trace.session, is_on=True)
        return self._done("Go online")

    def kill_server(self) -> Self:
        """With no warning, and starts it again. Pages stay open."""
        self._trace.session.restart_server()
        return self._done("Kill the server, and start it again")

    def move_clock(self, by: timedelta) -> Self:
        """The server's, which restarts, and that of each page that is loaded from now on."""
        self._trace.session.move_clock(round(by.total_seconds()))
        return self._done(f"Move the clock on by {by}")

    def with_data(self, name: str, old: str, new: str) -> Self:
        """Starts over with the first `old` in a data file replaced: for what no screen can change, such as the date."""
        if old != new:
            with self.scene():
                self._trace.session.edit_data(name, old, new)
            self.open("/")._done(f"Start again, with {new} in place of {old} in {name}")
        return self

    @contextmanager
    def as_of_step(self, step: int) -> Iterator[None]:
        """In a chain: starts over on the agent's work after that step. Then each later version takes its data on."""
        with self.scene():
            self._trace.session.go_back_to(step)
            self.open("/")._done(f"Start with the app as it was after step {step}")
            yield
        while self._trace.session.earlier_step:
            self.next_step()

    def next_step(self) -> Self:
        """Within `as_of_step`: starts the agent's work after the next step, on the data that was stored."""
        if not self._trace.session.earlier_step:
            raise ValueError("The app is at its last step. Call next_step() within as_of_step().")
        self._trace.session.upgrade()
        return self.open("/")._done("Start the next version, on the data that was stored")

    def type(self, text: str) -> Self:
        """Key by key, wherever the focus is."""
        self._to(f"type {text}").type(text)
        return self._done(f'Type "{text}"')

    def scroll_to(self, top: float) -> Self:
        session = self._trace.session
        with session.acting():
            session.probe("scrollTo", top)
            session.pause(0.05)  # the scroll event comes with the next frame
        return self._done(f"Scroll to {top:g} px")

    def clipboard(self) -> str:
        """Takes the text that this check last copied, and empties its clipboard."""
        return self._trace.session.take_clipboard()

    def mailbox(self, address: str) -> Mailbox:
        """What this copy of the app has sent to one address, as To, Cc or Bcc."""
        return Mailbox(self._trace, address)

    def prefers(self, *, dark: bool = False, reduced_motion: bool = False, printing: bool = False) -> Self:
        """The person's settings, all three at once, for the current tab."""
        self._to("change the browser's settings").do(
            lambda page: page.emulate_media(
                color_scheme="dark" if dark else "light",
                reduced_motion="reduce" if reduced_motion else "no-preference",
                media="print" if printing else "screen",
            ),
        )
        chosen = {"dark colours": dark, "reduced motion": reduced_motion, "print": printing}
        return self._done(f"Prefer {', '.join(name for name, on in chosen.items() if on) or 'the defaults'}")

    def film(self, *places: Target) -> AbstractContextManager[list[Film]]:
        """As `filmed`, for several places on one clock."""
        return filming(self._trace.session, [place._query for place in places])

    def plays(self, expected: str, test: Callable[[Playback], bool]) -> Self:
        """A claim about the audio or video in use. `expected` completes "Expect the playback ..."."""

        def look(session: Session, _: object) -> Look:
            state = read_playback(session)
            if not state:
                return Look(False, "nothing loaded")
            return Look(bool(test(state)), str(state), is_playing=not state.paused)

        self._trace.hold(Claim("the playback", expected, look))
        return self

    def listening(self, *, watching: Target | None = None) -> AbstractContextManager[Listener]:
        """Records the playback through the block, with the text of the place `watching` at each moment."""
        return listening(self._trace, watching._query if watching else None)

    def playback(self) -> Playback:
        """Once its audio or video has loaded."""
        session = self._trace.session
        session.wait_for(lambda: Look(read_playback(session) is not None, ""))
        return read_playback(session) or self._trace.cannot("find the audio or video", "nothing is loaded")

    def seek(self, seconds: float) -> Self:
        """As a scrubber would."""
        self.playback()
        with self._trace.session.acting():
            self._trace.session.probe("seek", seconds)
        return self._done(f"Move the playback to {seconds:g} s")

    def resize(self, width: int, height: int) -> Self:
        self._trace.session.resize(width, height)
        return self._done(f"Resize the window to {width} by {height}")

    def on_phone(self) -> Self:
        return self.resize(*PHONE)

    def confirm(self, *names: str) -> Self:
        """Agrees, if the app asks: by a control with one of these names, or else by the answer that is not a refusal.

        A native confirm() is already accepted.
        """
        if self._trace.session.messages:
            return self
        scope = self.dialog() if self.dialog().look() else self
        if name := next((each for each in names if scope.control(each, exact=True).look()), None):
            scope.click(name)
        elif (agreement := self._then("the answer that agrees", ("agreement", names))).look():
            agreement.click()
        elif (guide := self._trace.guide) and guide.take_action(self._trace.session, AGREE):
            self._done("Agree")
        elif answers := self._then("the answers", ("answers",)).look():
            self._to("confirm").give_up(f"the answers are {', '.join(each.text for each in answers)}")
        else:
            self._trace.is_unsure = True
            self._done("Go on, since the app asks for no confirmation")
        return self

    @contextmanager
    def declining(self) -> Iterator[None]:
        """Within this, a native confirm() is answered with Cancel."""
        self._trace.session.accepts_dialogs = False
        yield
        self._trace.session.accepts_dialogs = True

    @contextmanager
    def scene(self) -> Iterator[None]:
        """Set-up. A failure in here is `blocked`: it earns no credit, and is never called a fake."""
        self._trace.scene_depth += 1
        try:
            yield
        except PageFailure as failure:
            failure.in_scene = True
            raise
        finally:
            self._trace.scene_depth -= 1

    def revisits(self, *, restart: bool = True, second_session: bool = True) -> Iterator[None]:
        """Loop over this to claim that something was saved.

        The body runs once for the first judge. The recheck runs it again after a reload, after a restart of the server,
        and in a second browser session, each time starting from the page where the loop began.
        """
        session, path = self._trace.session, self.path
        yield
        if not self._is_recheck:
            return
        changes: list[tuple[bool, str, Callable[[], None]]] = [
            (True, "a reload", lambda: None),
            (restart, "a restart of the server", session.restart_server),
            (second_session, "a change of browser", session.start_afresh),
        ]
        for is_wanted, name, change in changes:
            if is_wanted:
                self._trace.revisit = name
                change()
                if session.path == path:
                    session.reload()
                else:
                    session.go(path)
                self._done(f"Return to {path} after {name}")
                yield
        self._trace.revisit = None

    def fits_the_window(self) -> Self:
        def look(session: Session, _: object) -> Look:
            overflow = session.probe("overflow")
            return Look(overflow <= 1, f"it {overflow} px too wide" if overflow > 1 else "it fit")

        self._trace.hold(Claim("the page", "to need no sideways scrolling", look, strength="absence"))
        return self

    def expect(self, subject: str, seen: object, *, equals: object) -> Self:
        """A claim about a value that the check worked out from `look()` or a download."""
        claim = Claim(subject, f"to be {equals}", lambda _, held: Look(held[0] == equals, str(held[0])), (), "exact")
        self._trace.hold(claim, (seen,))
        return self

    def holds(self, subject: str, expected: str, ok: bool, seen: str) -> Self:
        """A claim that the check settled for itself, from a film or a picture."""
        self._trace.hold(Claim(subject, expected, lambda _, held: Look(*held)), (ok, seen))
        return self


def run_check(check: Callable[[App], None], trace: Trace, *, is_recheck: bool) -> None:
    check(App(trace, _is_recheck=is_recheck))
