from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from codesign.media.audio import decode_audio
from codesign.media.frames import sample_frames
from codesign.media.recordings import Recording

GREEN, BLUE = (40, 180, 90), (60, 100, 220)


def still(colour: tuple[int, int, int]) -> Image.Image:
    return Image.new("RGB", (401, 301), colour)


def test_each_action_shows_at_its_time(tmp_path: Path) -> None:
    png = BytesIO()
    still(BLUE).save(png, "PNG")
    recording = Recording(still(GREEN), pointer=(20, 20)).hold(1).move_to((300, 100), 1).click(1)
    recording.fade_to(png.getvalue(), 1).press("Esc", 1).show(still(GREEN)).hold(1).save(tmp_path / "a.mp4")
    assert recording.time_sec == 6
    frames = sample_frames(tmp_path / "a.mp4", tmp_path, every_sec=1, start_sec=0.45)
    held, moving, clicking, fading, pressing, last = (Image.open(frame.path) for frame in frames)
    assert held.size == (400, 300)
    assert held.getpixel((200, 150)) == pytest.approx(GREEN, abs=5)
    assert max(held.getpixel((24, 32))) < 50 and max(moving.getpixel((164, 72))) < 50
    assert clicking.getpixel((290, 95))[0] > 110
    assert fading.getpixel((100, 150)) == pytest.approx((50, 140, 155), abs=6)
    assert pressing.getpixel((100, 150)) == pytest.approx(BLUE, abs=5)
    assert max(pressing.getpixel((160, 230))) < 70
    assert last.getpixel((160, 230)) == pytest.approx(GREEN, abs=8)


def test_speech_starts_on_cue_and_is_not_cut_off(tmp_path: Path) -> None:
    Recording(still(GREEN)).hold(2).say(["The amount should be"]).save(tmp_path / "a.mp4")
    sound = decode_audio(tmp_path / "a.mp4", 16_000)
    assert sound[:1900].dBFS < -50 < -26 < sound[2000:2800].dBFS
    assert sample_frames(tmp_path / "a.mp4", tmp_path, every_sec=0.1)[-1].time_sec == pytest.approx(
        sound.duration_seconds, abs=0.15
    )


def test_stills_must_be_of_one_size() -> None:
    with pytest.raises(ValueError, match=r"\(401, 301\)"):
        Recording(still(GREEN)).show(Image.new("RGB", (10, 10)))
