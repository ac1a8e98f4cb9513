"""Decoding and encoding sound. PyAV has the codecs; pydub would need ffmpeg for them, so it sees only raw samples."""

import warnings
from io import BytesIO
from pathlib import Path

import av
import numpy as np
from av.container import OutputContainer

from codesign.errors import UsageError
from codesign.media._containers import open_container
from codesign.media._reading import reading

with warnings.catch_warnings():
    warnings.filterwarnings("ignore", "Couldn't find ffmpeg")
    warnings.filterwarnings("ignore", ".*invalid escape sequence")  # a SyntaxWarning from Python 3.12
    warnings.filterwarnings("ignore", "'audioop' is deprecated")
    from pydub import AudioSegment

__all__ = ["AudioSegment", "add_sound_track", "decode_audio", "encode_audio", "mono_segment", "speech_wav"]

_SPEECH_RATE = 16_000
_CODECS = {".m4a": "aac", ".opus": "libopus", ".wav": "pcm_s16le"}


def speech_wav(path: Path) -> bytes:
    """The sound of an audio or video file as 16 kHz mono 16-bit WAV, which speech recognisers take."""
    wav = BytesIO()
    decode_audio(path, _SPEECH_RATE).export(wav, format="wav")
    return wav.getvalue()


def mono_segment(samples: bytes, rate: int) -> AudioSegment:
    """Signed 16-bit mono samples as a pydub segment."""
    return AudioSegment(samples, sample_width=2, frame_rate=rate, channels=1)


def decode_audio(path: Path, rate: int) -> AudioSegment:
    """The first sound track of a file, mixed down to mono at `rate` samples a second."""
    resampler = av.AudioResampler(format="s16", layout="mono", rate=rate)
    with reading(path, "audio or video"), open_container(path) as container:
        if not container.streams.audio:
            raise UsageError(f"{path}: has no sound track.")
        chunks = [chunk for frame in container.decode(audio=0) for chunk in resampler.resample(frame)]
        chunks += resampler.resample(None)
    if not chunks:
        raise UsageError(f"{path}: its sound track is empty.")
    return mono_segment(b"".join(chunk.to_ndarray().tobytes() for chunk in chunks), rate)


def encode_audio(path: Path, sound: AudioSegment, *, bit_rate: int = 48_000) -> None:
    """Write `sound` in mono, as .m4a, .opus or .wav according to the suffix."""
    if path.suffix not in _CODECS:
        raise UsageError(f"{path}: sound can be written only as {', '.join(_CODECS)}.")
    # Without bitexact, Ogg draws a random serial number and the same sound gives different bytes.
    with av.open(str(path.absolute()), "w", container_options={"fflags": "+bitexact"}) as container:
        add_sound_track(container, sound, codec=_CODECS[path.suffix], bit_rate=bit_rate)


def add_sound_track(container: OutputContainer, sound: AudioSegment, *, codec: str, bit_rate: int) -> None:
    """Add a mono stream and write all of `sound` to it. Any other stream must have been added already."""
    stream = container.add_stream(codec, rate=sound.frame_rate, layout="mono", bit_rate=bit_rate)
    assert isinstance(stream, av.AudioStream)
    samples = np.frombuffer(sound.set_channels(1).set_sample_width(2).raw_data, np.int16)
    frame = av.AudioFrame.from_ndarray(samples.reshape(1, -1), format="s16", layout="mono")
    frame.sample_rate = sound.frame_rate
    frame.pts = 0
    container.mux(stream.encode(frame) + stream.encode(None))
