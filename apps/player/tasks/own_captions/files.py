"""Caption files as people save them. The samples and the checks' files share their habits, and not their words."""

import codecs
from collections.abc import Iterable, Sequence

from ...catalog import Line


def stamp(seconds: float, mark: str = ",") -> str:
    whole, ms = divmod(round(seconds * 1000), 1000)
    return f"{whole // 3600:02}:{whole // 60 % 60:02}:{whole % 60:02}{mark}{ms:03}"


def srt(lines: Iterable[Line]) -> str:
    """With no bad habits."""
    return "".join(
        f"{number}\n{stamp(line.start)} --> {stamp(line.end)}\n{line.text}\n\n" for number, line in enumerate(lines, 1)
    )


def rolling(lines: Sequence[Line]) -> str:
    """As a video site's automatic captions: each line is typed out, held for 10 ms, then scrolls up above the next."""

    def cue(start: float, end: float, upper: str, lower: str) -> str:
        return f"{stamp(start, '.')} --> {stamp(end, '.')} align:start position:0%\n{upper}\n{lower}\n\n"

    text, above = "WEBVTT\nKind: captions\nLanguage: en\n\n", " "
    for line in lines:
        first, *rest = line.text.split()
        gap = (line.end - line.start) / (len(rest) + 2)
        typed = "".join(f"<{stamp(line.start + gap * n, '.')}><c> {word}</c>" for n, word in enumerate(rest, 1))
        text += cue(line.start, line.end - 0.01, above, first + typed) + cue(line.end - 0.01, line.end, line.text, " ")
        above = line.text
    return text


def as_windows(text: str) -> bytes:
    return text.replace("\n", "\r\n").encode("cp1252")


def as_utf16(text: str) -> bytes:
    return codecs.BOM_UTF16_LE + text.replace("\n", "\r\n").encode("utf-16-le")


def as_marked_utf8(text: str) -> bytes:
    return text.encode("utf-8-sig")
