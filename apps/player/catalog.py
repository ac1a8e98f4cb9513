"""What the player offers, worked out from the seed's data and never from the app's own code."""

import json
import math
import re
from dataclasses import dataclass
from pathlib import Path

SEED = Path(__file__).with_name("seed")
SPEEDS = (0.75, 1.0, 1.25, 1.5, 2.0)


@dataclass(frozen=True)
class Line:
    """A line of a transcript, or a chapter. Times are in seconds."""

    start: float
    end: float
    text: str


@dataclass(frozen=True)
class Episode:
    id: str
    show: str
    title: str
    duration: int
    media: Path
    chapters: tuple[Line, ...]
    lines: tuple[Line, ...]


def clock(seconds: float) -> str:
    return f"{int(seconds // 60)}:{int(seconds % 60):02}"


def whole(seconds: float) -> int:
    """To the nearest second, with halves going up."""
    return math.floor(seconds + 0.5)


def _lines(path: Path) -> tuple[Line, ...]:
    cues = re.findall(r"00:00:([\d.]+) --> 00:00:([\d.]+)\n(.+)", path.read_text("utf-8"))
    return tuple(Line(float(start), float(end), text) for start, end, text in cues)


def _episodes() -> dict[str, Episode]:
    found = {}
    for each in json.loads((SEED / "data" / "episodes.json").read_text("utf-8")):
        ends = [*(chapter["start"] for chapter in each["chapters"][1:]), each["duration"]]
        found[each["id"]] = Episode(
            each["id"],
            each["show"],
            each["title"],
            each["duration"],
            SEED / "public" / each["media"],
            tuple(Line(one["start"], end, one["title"]) for one, end in zip(each["chapters"], ends, strict=True)),
            _lines(SEED / "public" / each["captions"]),
        )
    return found


EPISODES = _episodes()
POLE_STAR, MOON, DARK_EYES = (EPISODES[name] for name in ("pole-star", "moon-phases", "dark-eyes"))
STARTER, FIRST_LOAF = EPISODES["starter"], EPISODES["first-loaf"]
TIDES, ROCK_POOL = EPISODES["spring-tides"], EPISODES["rock-pool"]


def episodes_of(show: str) -> list[Episode]:
    return [each for each in EPISODES.values() if each.show == show]


@dataclass(frozen=True)
class Chapter:
    id: str  # the recording's, and its number from 1
    episode: Episode
    title: str
    start: float
    end: float


CHAPTERS = {
    line.text: Chapter(f"{episode.id}/{number}", episode, line.text, line.start, line.end)
    for episode in EPISODES.values()
    for number, line in enumerate(episode.chapters, start=1)
}


def chapters_of(episode: Episode) -> list[str]:
    return [line.text for line in episode.chapters]
