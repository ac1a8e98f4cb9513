"""Screen recordings, built from screenshots."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from io import BytesIO
from itertools import groupby
from pathlib import Path
from random import Random
from typing import Self

import av
from av.video.reformatter import ColorRange, Colorspace, VideoReformatter
from PIL import Image, ImageDraw

from codesign.media.audio import AudioSegment, add_sound_track
from codesign.media.clips import RATE
from codesign.media.fonts import monospace
from codesign.media.speech import Part, splice, with_room_noise

Still = Image.Image | bytes
Point = tuple[float, float]

FRAME_RATE = 12
_ARROW = ((0, 0), (0, 23), (5.5, 18), (9.5, 27), (13.5, 25), (9.5, 16.5), (17, 16.5))
_POINTER_REACH = 36
_OVERSAMPLING = 4  # Pillow draws shapes with jagged edges
_BT709 = 1
_X264_OPTIONS = {"crf": "26", "preset": "veryfast", "bf": "0"}  # B-frames cost time, and a still screen gains little


@dataclass(frozen=True)
class _Shot:
    """One frame, not yet drawn. Stills go by index, so that shots are cheap to compare."""

    still: int
    pointer: Point
    ripple: float = 0.0
    key: str = ""
    fade: tuple[int, float] | None = None


class Recording:
    """A recording that opens on `first`. Stills are Pillow images or PNG bytes, all of one size.

    Recording(before).hold(1).move_to((320, 140)).click().show(after).hold(2).save(path)
    """

    def __init__(self, first: Still, *, pointer: Point | None = None) -> None:
        self._stills = [_as_image(first)]
        self._size = self._stills[0].size
        self._now = _Shot(0, pointer or (self._size[0] * 0.6, self._size[1] * 0.7))
        self._shots: list[_Shot] = []
        self._speech: list[tuple[float, Sequence[Part]]] = []

    @property
    def time_sec(self) -> float:
        """How long the recording is so far."""
        return len(self._shots) / FRAME_RATE

    def show(self, still: Still) -> Self:
        """Cut to `still`. This takes no time."""
        self._now = replace(self._now, still=self._add(still))
        return self

    def hold(self, seconds: float) -> Self:
        self._shots += [self._now for _ in _progress(seconds)]
        return self

    def move_to(self, point: Point, seconds: float = 0.7, *, dragging: bool = False) -> Self:
        """Glide the pointer; `dragging` shows its button held down."""
        (from_x, from_y), (to_x, to_y) = self._now.pointer, point
        for progress in _progress(seconds):
            eased = (1 - math.cos(math.pi * progress)) / 2
            position = (from_x + (to_x - from_x) * eased, from_y + (to_y - from_y) * eased)
            self._shots.append(replace(self._now, pointer=position, ripple=0.3 if dragging else 0.0))
        self._now = replace(self._now, pointer=point)
        return self

    def click(self, seconds: float = 0.5) -> Self:
        """A ripple under the pointer; by default long enough that sampling twice a second sees it."""
        self._shots += [replace(self._now, ripple=progress) for progress in _progress(seconds)]
        return self

    def press(self, key: str, seconds: float = 0.8) -> Self:
        """A badge naming the keys in words, such as "Ctrl+Z" or "Down"."""
        self._shots += [replace(self._now, key=key) for _ in _progress(seconds)]
        return self

    def fade_to(self, still: Still, seconds: float = 0.4) -> Self:
        target = self._add(still)
        self._shots += [replace(self._now, fade=(target, progress)) for progress in _progress(seconds)]
        self._now = replace(self._now, still=target)
        return self

    def say(self, parts: Sequence[Part]) -> Self:
        """Start speaking over whatever comes next, or as soon as the last speech ends. This takes no time."""
        self._speech.append((self.time_sec, parts))
        return self

    def save(self, path: Path) -> None:
        """Write an H.264 .mp4, which ends on the current still once all speech is over."""
        sound = self._sound_track() if self._speech else None
        frame_count = max(len(self._shots) + 1, math.ceil(sound.duration_seconds * FRAME_RATE) if sound else 0)
        shots = self._shots + [self._now] * (frame_count - len(self._shots))
        with av.open(str(path.absolute()), "w", format="mp4", container_options={"movflags": "+faststart"}) as mp4:
            video = mp4.add_stream("libx264", rate=FRAME_RATE, options=_X264_OPTIONS)
            codec = video.codec_context
            codec.width, codec.height = self._even_size()
            codec.thread_count = 1  # the bytes would otherwise depend on the number of cores
            codec.colorspace = codec.color_primaries = codec.color_trc = _BT709  # or players guess, and colours shift
            if sound:
                add_sound_track(mp4, sound, codec="aac", bit_rate=40_000)
            for index, frame in enumerate(self._frames(shots)):
                frame.pts, frame.time_base = index, Fraction(1, FRAME_RATE)
                mp4.mux(video.encode(frame))
            mp4.mux(video.encode(None))

    def _add(self, still: Still) -> int:
        image = _as_image(still)
        if image.size != self._size:
            raise ValueError(f"Every still must be {self._size} like the first, not {image.size}.")
        self._stills.append(image)
        return len(self._stills) - 1

    def _even_size(self) -> tuple[int, int]:
        """H.264 stores colour for blocks of two by two pixels."""
        return self._size[0] // 2 * 2, self._size[1] // 2 * 2

    def _sound_track(self) -> AudioSegment:
        rng = Random(0)  # for breaths and room noise only
        sound = AudioSegment.silent(0, RATE)
        for start_sec, parts in self._speech:
            sound = _padded_to(sound, start_sec) + splice(parts, rng)
        return with_room_noise(_padded_to(sound, self.time_sec), rng)

    def _frames(self, shots: Sequence[_Shot]) -> Iterator[av.VideoFrame]:
        reformatter = VideoReformatter()  # shared, since it is slow to set up
        for shot, repeats in groupby(shots):
            picture = self._draw(shot)
            frame = reformatter.reformat(
                av.VideoFrame.from_bytes(picture.tobytes("raw", "RGBX"), *picture.size),
                format="yuv420p",
                dst_colorspace=Colorspace.ITU709,
                dst_color_range=ColorRange.MPEG,
            )
            yield from (frame for _ in repeats)

    def _draw(self, shot: _Shot) -> Image.Image:
        picture = self._stills[shot.still]
        if shot.fade:
            picture = Image.blend(picture, self._stills[shot.fade[0]], shot.fade[1])
        picture = picture.crop((0, 0, *self._even_size()))
        pointer = _pointer(shot.ripple)
        picture.paste(
            pointer, (round(shot.pointer[0]) - _POINTER_REACH, round(shot.pointer[1]) - _POINTER_REACH), pointer
        )
        if shot.key:
            _draw_key_badge(picture, shot.key)
        return picture


def _as_image(still: Still) -> Image.Image:
    return (Image.open(BytesIO(still)) if isinstance(still, bytes) else still).convert("RGB")


def _progress(seconds: float) -> list[float]:
    """For each frame of an action, how much of it is done."""
    count = round(seconds * FRAME_RATE)
    return [(index + 1) / count for index in range(count)]


def _padded_to(sound: AudioSegment, seconds: float) -> AudioSegment:
    return sound + AudioSegment.silent(max(seconds - sound.duration_seconds, 0) * 1000, RATE)


def _pointer(ripple: float) -> Image.Image:
    """The arrow, with its tip at the centre."""
    centre = _POINTER_REACH * _OVERSAMPLING
    sprite = Image.new("RGBA", (2 * centre, 2 * centre))
    draw = ImageDraw.Draw(sprite)
    if ripple:
        fill, ring = (255, 190, 0, round(150 - 90 * ripple)), (235, 130, 0, round(255 - 90 * ripple))
        draw.circle((centre, centre), (10 + 22 * ripple) * _OVERSAMPLING, fill, ring, width=3 * _OVERSAMPLING)
    arrow = [(centre + x * _OVERSAMPLING, centre + y * _OVERSAMPLING) for x, y in _ARROW]
    draw.line(arrow + arrow[:2], "white", width=3 * _OVERSAMPLING, joint="curve")
    draw.polygon(arrow, "black")
    return sprite.reduce(_OVERSAMPLING)


def _draw_key_badge(picture: Image.Image, key: str) -> None:
    draw, font = ImageDraw.Draw(picture, "RGBA"), monospace(30)
    x, y, half_width = picture.width / 2, picture.height - 70, font.getlength(key) / 2 + 22
    draw.rounded_rectangle((x - half_width, y - 30, x + half_width, y + 30), 12, (20, 20, 24, 225), "white", width=2)
    draw.text((x, y), key, "white", font, anchor="mm")
