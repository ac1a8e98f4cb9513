"""The running app, as a check is given it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Self

from codesign.browser.claims import Claim, Look, Trace
from codesign.browser.failures import PageFailure
from codesign.browser.session import Session
from codesign.browser.target import Target

PHONE = (390, 844)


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

    def resize(self, width: int, height: int) -> Self:
        session = self._trace.session
        with session.acting():
            session.call(lambda page: page.set_viewport_size({"width": width, "height": height}))
        return self._done(f"Resize the window to {width} by {height}")

    def on_phone(self) -> Self:
        return self.resize(*PHONE)

    def confirm(self, *names: str) -> Self:
        """Agrees, if the app asks: by a control with one of these names. A native confirm() is already accepted."""
        if not self._trace.session.messages:
            scope = self.dialog() if self.dialog().look() else self
            for name in names:
                if scope.control(name, exact=True).look():
                    scope.click(name)
                    break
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


def run_check(check: Callable[[App], None], trace: Trace, *, is_recheck: bool) -> None:
    check(App(trace, _is_recheck=is_recheck))
