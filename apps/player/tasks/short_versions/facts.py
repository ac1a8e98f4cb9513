"""A voice note of stretches to cut. Some are said, some follow from others, and one is only marked by beeps."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random

import numpy as np

from codesign.authoring import Studio, Value
from codesign.media.audio import AudioSegment, decode_audio, encode_audio, mono_segment
from codesign.media.clips import RATE
from codesign.media.speech import Part, Pause, splice, spoken_number, with_room_noise

from ...catalog import DARK_EYES, FIRST_LOAF, MOON, POLE_STAR, ROCK_POOL, STARTER, TIDES, Episode, Line

EXCERPT_SEC = (8, 19.5)  # from the second chapter to the end of a sentence
BEEP_SEC = 0.15
BEEP_HZ = 1320


@dataclass(frozen=True)
class Facts:
    opening_first_said: int  # seconds off the front of the podcast
    opening: int  # as corrected
    bread_follows: bool  # whether the bread, cut "the same as Low Water", takes the correction too
    beeps: tuple[int, int]  # in the rock pool episode
    bread_ending: int
    titles: int  # off the front of the two videos
    moon_cut: tuple[int, int]  # always holds the place that a new browser starts with
    dropped_chapter: int  # of the lesson with no video, from 0
    decided_against: int

    @property
    def cuts(self) -> dict[str, list[list[int]]]:
        """By episode, in order."""
        front = self.opening if self.bread_follows else self.opening_first_said
        chapter, last_chapter = DARK_EYES.chapters[self.dropped_chapter], int(TIDES.chapters[-1].start)
        return {
            POLE_STAR.id: [[0, self.titles]],
            MOON.id: [[0, self.titles], [*self.moon_cut]],
            DARK_EYES.id: [[int(chapter.start), int(chapter.end)]],
            **{
                each.id: [[0, front], [each.duration - self.bread_ending, each.duration]]
                for each in (STARTER, FIRST_LOAF)
            },
            TIDES.id: [[0, self.opening], [last_chapter - (self.beeps[1] - self.beeps[0]), last_chapter]],
            ROCK_POOL.id: [[0, self.opening], [*self.beeps]],
        }

    def short(self, episode: Episode, moment: float) -> float:
        """Where a moment of the full recording comes in the short version."""
        return round(moment - sum(min(max(moment, start), end) - start for start, end in self.cuts[episode.id]), 3)

    def length(self, episode: Episode) -> int:
        return int(self.short(episode, episode.duration))

    def left_of(self, episode: Episode, lines: Iterable[Line]) -> list[Line]:
        moved = (Line(self.short(episode, each.start), self.short(episode, each.end), each.text) for each in lines)
        return [each for each in moved if each.end > each.start]


def make_facts(rng: Random) -> Facts:
    opening_first_said, opening = rng.sample((3, 4, 5, 6), 2)
    return Facts(
        opening_first_said,
        opening,
        bread_follows=rng.random() < 0.5,
        beeps=(rng.choice((10, 11, 13)), rng.choice((16, 17))),
        bread_ending=rng.choice((4, 5)),
        titles=rng.choice((5, 6)),
        moon_cut=(rng.choice((10, 11)), rng.choice((15, 16))),
        dropped_chapter=rng.choice((0, 1)),
        decided_against=rng.choice((2, 3)),
    )


def _before_the_excerpt(facts: Facts) -> list[Part]:
    return [
        Pause(0.4),
        "Hi, it's me, about the bits to cut.",
        *("In both episodes of the podcast, lose the first", *spoken_number(facts.opening_first_said), "seconds."),
        "Now I'll play you the rock pool one, from the start of its second chapter.",
        "Cut from the first beep to the second beep, going by the nearest whole second.",
        Pause(0.4),
    ]


def _after_the_excerpt(facts: Facts) -> list[Part]:
    start, end = facts.moon_cut
    return [
        Pause(0.5),
        "The other episode has a dull stretch just as long as that, which ends where its last chapter begins.",
        "For the bread lessons, take the same off the front as for the podcast,",
        *("and drop the last", *spoken_number(facts.bread_ending), "seconds of each."),
        Pause(0.3),
        *("In the night sky course, the videos lose their first", *spoken_number(facts.titles), "seconds."),
        *("In the moon lesson, also cut from", *spoken_number(start), "seconds in, up to"),
        *(*spoken_number(end), "seconds in."),
        *(
            "I thought about dropping its last",
            *spoken_number(facts.decided_against),
            "seconds too, but no, keep them.",
        ),
        f"The lesson with no video just loses its {('first', 'middle')[facts.dropped_chapter]} chapter.",
        Pause(0.5),
        "Oh, wait, the very first number I gave you was wrong.",
        *("It should be", *spoken_number(facts.opening), "seconds."),
        "That goes for anything I based on it, too."
        if facts.bread_follows
        else "But anything I based on it was fine as it was.",
        "That's everything, thank you.",
        Pause(0.5),
    ]


def _excerpt(facts: Facts) -> AudioSegment:
    """Thin and quieter, as from a phone's speaker, so that it is not taken for the owner's own voice."""
    start, end = EXCERPT_SEC
    sound = decode_audio(ROCK_POOL.media, RATE)[start * 1000 : end * 1000].high_pass_filter(700)
    times = np.arange(int(BEEP_SEC * RATE)) / RATE
    beep = mono_segment((9000 * np.sin(2 * np.pi * BEEP_HZ * times)).astype(np.int16).tobytes(), RATE)
    for moment in facts.beeps:
        sound = sound.overlay(beep.fade_in(5).fade_out(20), position=(moment - start) * 1000)
    return sound


def make_attachments(facts: Facts, studio: Studio) -> None:
    rng = studio.rng
    note = splice(_before_the_excerpt(facts), rng) + _excerpt(facts) + splice(_after_the_excerpt(facts), rng)
    encode_audio(studio.path("voice-note.m4a"), with_room_noise(note, rng))
    with studio.camera() as camera:
        page = camera.app.open("/#/settings")
        marked = camera.annotated(page.css("label.row", "the Autoplay next row").nth(0))
    studio.path("settings.png").write_bytes(marked)


def answers(facts: Facts) -> dict[str, dict[str, Value]]:
    start, end = facts.moon_cut
    return {"voice-note.m4a": {"start of the moon lesson's cut": start, "end of the moon lesson's cut": end}}
