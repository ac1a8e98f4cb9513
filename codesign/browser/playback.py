"""The state of the audio or video in use."""

from pydantic import BaseModel

from codesign.browser.session import Session


class Playback(BaseModel):
    position_sec: float
    duration_sec: float
    paused: bool
    ended: bool
    rate: float
    volume: float
    muted: bool
    source: str  # its address

    def __str__(self) -> str:
        state = "ended" if self.ended else "paused" if self.paused else "playing"
        return f"{self.source.rpartition('/')[2]} {state} at {self.position_sec:.1f} s, speed {self.rate:g}"


def read_playback(session: Session) -> Playback | None:
    found = session.probe("playback")
    return Playback.model_validate(found) if found else None
