from fractions import Fraction
from pathlib import Path

import av
import pytest
from PIL import Image

from codesign.errors import UsageError
from codesign.media.audio import speech_wav
from codesign.media.frames import sample_frames
from support.media import FILM_FPS, GREY_PER_FRAME, write_film, write_tone


def write_video(path: Path, greys_by_ms: dict[int, int], *, rotation: int = 0) -> Path:
    """Each frame is one grey, with a white top left corner."""
    with av.open(str(path), "w") as container:
        stream = container.add_stream("libx264", width=64, height=32, time_base=Fraction(1, 1000), options={"bf": "0"})
        stream.set_display_rotation(rotation)
        for time_ms, grey in greys_by_ms.items():
            picture = Image.new("RGB", (64, 32), (grey, grey, grey))
            picture.paste("white", (0, 0, 8, 8))
            frame = av.VideoFrame.from_image(picture)
            frame.pts, frame.time_base = time_ms, Fraction(1, 1000)
            container.mux(stream.encode(frame))
        container.mux(stream.encode(None))
    return path


def test_real_video(real_media: Path, tmp_path: Path) -> None:
    frames = sample_frames(real_media / "friday.mp4", tmp_path)
    assert [frame.time_sec for frame in frames] == [index / 2 for index in range(13)]
    assert (frames[3].path.name, Image.open(frames[3].path).size) == ("friday-0001.500s.jpg", (640, 480))


def test_interval_widens_to_reach_the_end(real_media: Path, tmp_path: Path) -> None:
    frames = sample_frames(real_media / "friday.mp4", tmp_path, start_sec=1, end_sec=99, max_frames=3)
    assert [frame.time_sec for frame in frames] == pytest.approx([1, 3.583, 6.166], abs=0.01)


def test_film_is_sampled_every_half_second(tmp_path: Path) -> None:
    frames = sample_frames(write_film(tmp_path / "film.mp4", seconds=3.2), tmp_path)
    assert [frame.time_sec for frame in frames] == [index / 2 for index in range(7)]
    assert (frames[3].path.name, Image.open(frames[3].path).size) == ("film-0001.500s.jpg", (64, 48))
    greys = [Image.open(frame.path).convert("L").getpixel((30, 20)) for frame in frames]
    assert greys == pytest.approx([frame.time_sec * FILM_FPS * GREY_PER_FRAME for frame in frames], abs=2)


def test_few_frames_are_spread_to_the_end_of_a_film(tmp_path: Path) -> None:
    film = write_film(tmp_path / "film.mp4", seconds=3.2)
    frames = sample_frames(film, tmp_path, start_sec=1, end_sec=99, max_frames=3)
    assert [frame.time_sec for frame in frames] == pytest.approx([1, 2.1, 3.2], abs=0.01)


@pytest.mark.parametrize("name", ["a.mp4", "a.mkv"])
def test_variable_frame_rate_shows_what_was_on_screen(tmp_path: Path, name: str) -> None:
    video = write_video(tmp_path / name, {0: 0, 100: 50, 2100: 100, 3000: 150, 3040: 200})
    frames = sample_frames(video, tmp_path, every_sec=1, end_sec=3)
    greys = [Image.open(frame.path).convert("L").getpixel((40, 20)) for frame in frames]
    assert greys == pytest.approx([0, 50, 50, 150], abs=4)


def test_portrait_phone_video_is_turned_clockwise(tmp_path: Path) -> None:
    (frame,) = sample_frames(write_video(tmp_path / "a.mp4", {0: 0, 40: 0}, rotation=-90), tmp_path, max_frames=1)
    picture = Image.open(frame.path).convert("L")
    assert (picture.size, picture.getpixel((29, 2)) > 200) == ((32, 64), True)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"every_sec": 0}, "interval"),
        ({"max_frames": 0}, "number of frames"),
        ({"start_sec": 9}, "outside the video"),
        ({"start_sec": 1, "end_sec": 0.5}, "before the start"),
    ],
)
def test_bad_span(tmp_path: Path, options: dict[str, float], cause: str) -> None:
    with pytest.raises(UsageError, match=cause):
        sample_frames(write_video(tmp_path / "a.mp4", {0: 0, 2000: 0}), tmp_path, **options)


def test_sound_alone_has_no_video_track(tmp_path: Path) -> None:
    with pytest.raises(UsageError, match="no video track"):
        sample_frames(write_tone(tmp_path / "a.m4a"), tmp_path)


def test_silent_video_has_no_sound_track(tmp_path: Path) -> None:
    with pytest.raises(UsageError, match="no sound track"):
        speech_wav(write_video(tmp_path / "a.mp4", {0: 0}))


def test_missing_tracks_are_named(real_media: Path, tmp_path: Path) -> None:
    with pytest.raises(UsageError, match="no video track"):
        sample_frames(real_media / "count.m4a", tmp_path)
    with pytest.raises(UsageError, match="no sound track"):
        speech_wav(write_video(tmp_path / "a.mp4", {0: 0}))
