"""Opening audio and video files with PyAV."""

from pathlib import Path

import av
from av.container import InputContainer

# Unrestricted, FFmpeg plays a text file as a video, and follows a playlist to other files.
_FORMATS = "aac,aiff,amr,asf,avi,caf,flac,flv,gif,matroska,mov,mp3,mpeg,mpegts,ogg,wav"


def open_container(path: Path) -> InputContainer:
    # Absolute, so that a colon in the name is not taken for a protocol.
    return av.open(str(path.absolute()), container_options={"format_whitelist": _FORMATS})
