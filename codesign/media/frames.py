"""Sampling still frames from a video."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import av
from av.container import InputContainer
from av.stream import Disposition
from PIL import Image

from codesign.errors import UsageError
from codesign.media._containers import open_container
from codesign.media._reading import reading

_PRECISION_SEC = 0.001  # of file names, and of some containers' clocks


@dataclass(frozen=True)
class Frame:
    path: Path
    time_sec: float


def sample_frames(
    path: Path,
    out_dir: Path,
    *,
    every_sec: float = 0.5,
    start_sec: float = 0.0,
    end_sec: float | None = None,
    max_frames: int = 60,
) -> list[Frame]:
    """Write what is on screen at even intervals, as upright JPEG files.

    The interval widens when `max_frames` would not otherwise reach `end_sec` (the end of the video by default).
    """
    if not _PRECISION_SEC <= every_sec < math.inf:
        raise UsageError(f"{path}: the interval must be at least {_PRECISION_SEC} s, not {every_sec}.")
    if max_frames < 1:
        raise UsageError(f"{path}: the number of frames must be at least 1, not {max_frames}.")
    if end_sec is not None and not end_sec >= start_sec:
        raise UsageError(f"{path}: the end ({end_sec} s) is before the start ({start_sec} s).")
    duration_sec = _duration_sec(path)
    if not 0 <= start_sec <= duration_sec:
        raise UsageError(f"{path}: the start ({start_sec} s) is outside the video, which lasts {duration_sec:.2f} s.")

    span_sec = (duration_sec if end_sec is None else min(end_sec, duration_sec)) - start_sec
    interval_sec = max(every_sec, span_sec / max(max_frames - 1, 1))
    count = min(max_frames, math.floor(span_sec / interval_sec + 1e-9) + 1)
    times = [round(start_sec + index * interval_sec, 3) for index in range(count)]

    out_dir.mkdir(parents=True, exist_ok=True)
    frames = [Frame(out_dir / f"{path.stem}-{time_sec:08.3f}s.jpg", time_sec) for time_sec in times]
    for frame, picture in zip(frames, _pictures_at(path, times), strict=True):
        picture.save(frame.path, quality=90)
    return frames


def _video_stream(path: Path, container: InputContainer) -> av.VideoStream:
    for stream in container.streams.video:
        if not stream.disposition & Disposition.attached_pic:  # cover art
            return stream
    raise UsageError(f"{path}: has no video track.")


def _origin_sec(container: InputContainer) -> float:
    return (container.start_time or 0) / av.time_base


def _duration_sec(path: Path) -> float:
    """Measured from the packets, since browsers' recordings state no duration."""
    with reading(path, "a video"), open_container(path) as container:
        ends = [
            float((packet.pts + (packet.duration or 0)) * packet.time_base)
            for packet in container.demux(_video_stream(path, container))
            if packet.pts is not None
        ]
        if not ends:
            raise UsageError(f"{path}: is damaged, or has no frames.")
        return max(ends) - _origin_sec(container)


def _pictures_at(path: Path, times: Sequence[float]) -> Iterator[Image.Image]:
    """For each time, the last frame that had begun: a screen recorder writes none while nothing moves."""
    with reading(path, "a video"), open_container(path) as container:
        decoded = container.decode(_video_stream(path, container))
        shown, upcoming = next(decoded, None), next(decoded, None)
        if shown is None:
            raise UsageError(f"{path}: is damaged, or has no frames.")
        for time_sec in times:
            while upcoming is not None and upcoming.time - _origin_sec(container) < time_sec + _PRECISION_SEC / 2:
                shown, upcoming = upcoming, next(decoded, None)
            yield Image.fromarray(shown.to_ndarray(format="rgb24")).rotate(shown.rotation, expand=True)
