"""Lines count from 1. A loop is told by the span of times in its row, so that other wording costs one requirement."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import mode

import numpy as np
from numpy.typing import NDArray

from codesign.authoring import App, Draw, Playback

from ...catalog import DARK_EYES, FIRST_LOAF, MOON, ROCK_POOL, STARTER, Episode, Line, clock
from ...pages import is_at, listened_today, open_player, press_play, search, text_of
from .facts import Facts

SPAN = re.compile(r"(\d+:\d\d) ?[-–—] ?(\d+:\d\d)")
LATE_SEC = 1.2  # a browser reports the time only four times a second, and later still when it is busy


def loop_starts_on_the_current_line(app: App, facts: Facts, draw: Draw) -> None:
    number = draw.integer("line", first=4, low=2, high=5)
    line = MOON.lines[number - 1]
    open_player(app, MOON, at=line.start + 1.5).click("Loop")
    _loop_is(app, MOON, number, number)
    app.main().says(f"{clock(line.end)} 1 line {facts.round_word} 1 of 3")
    app.control("Bookmark").is_above(app.control("Loop")).is_above(app.heading(MOON.title))
    _no_loop(app.click("Loop"))
    open_player(app, DARK_EYES).click("Loop")
    _loop_is(app, DARK_EYES, 1, 1)
    open_player(app, ROCK_POOL, at=15.6).click("Loop")  # in a pause, where the line before is still the current one
    _loop_is(app, ROCK_POOL, 4, 4)


def loop_is_marked(app: App, facts: Facts, draw: Draw) -> None:
    first = draw.integer("line", first=2, low=1, high=4)
    episode = _recaptioned(app, draw, ROCK_POOL)
    _start(app, episode, first, first + 1)
    _marks(app, episode, [first, first + 1])
    app.on_phone().control("Loop").is_visible()
    app.fits_the_window()
    app.resize(1280, 800).click("Loop")
    _marks(app, episode, [])


def shift_click_stretches_the_loop(app: App, facts: Facts, draw: Draw) -> None:
    began = draw.choice("line", (3, 4), first=3)
    _start(app, ROCK_POOL, began)
    _click_line(app, ROCK_POOL, began + 2, holding="Shift")
    _loop_is(app, ROCK_POOL, began, began + 2)
    app.main().mentions("3 lines")
    _click_line(app, ROCK_POOL, began - 2, holding="Shift")
    _loop_is(app, ROCK_POOL, began - 2, began + 2 if facts.shift_only_adds else began)
    _start(app, MOON, began)
    _click_line(app, MOON, 1, holding="Shift")
    _loop_is(app, MOON, 1, began)


def click_moves_the_loop(app: App, facts: Facts, draw: Draw) -> None:
    episode = {each.id: each for each in (ROCK_POOL, MOON)}[
        draw.choice("recording", (ROCK_POOL.id, MOON.id), first=ROCK_POOL.id)
    ]
    episode = _recaptioned(app, draw, episode)
    last = len(episode.lines)
    _start(app, episode, 1, 3)
    for clicked, first in ((last - 1, last - 2), (2, 2)):
        _click_line(app, episode, clicked)
        _loop_is(app, episode, first, first + 2)
    _click_line(app, episode, 4)
    _loop_is(app, episode, 2, 4, at=episode.lines[3].start)
    _start(app, DARK_EYES, 1, 2)
    _click_line(app, DARK_EYES, 4)
    _loop_is(app, DARK_EYES, 4, 5)


def skip_buttons_step_the_loop(app: App, facts: Facts, draw: Draw) -> None:
    size = draw.choice("lines", (2, 3), first=2)
    episode = _recaptioned(app, draw, ROCK_POOL)
    last = len(episode.lines)
    _start(app, episode, last - size, last - 1)
    app.region("Player").lacks("+10")
    _loop_is(app.click("Later"), episode, last - size + 1, last)
    app.control("Later").is_enabled(False)
    _loop_is(app.press("j").press("l").press("l"), episode, last - size + 1, last)
    _loop_is(app.press("j"), episode, last - size, last - 1)
    app.click("Loop").click("Back 10 seconds")
    is_at(app, max(episode.lines[last - size - 1].start - 10, 0))

    _start(app, STARTER, 2)
    with app.scene(), app.listening(watching=app.main()) as listener:
        press_play(app)
        listener.until("to come round again", lambda now: "2 of 3" in now.text, within_sec=8)
        app.press("k")
    _loop_is(app.click("Earlier"), STARTER, 1, 1)
    app.main().mentions("1 of 3").control("Earlier").is_enabled(False)


def row_gives_the_speeds_and_the_total(app: App, facts: Facts, draw: Draw) -> None:
    _start(app, ROCK_POOL, 2, 5)
    span = ROCK_POOL.lines[4].end - ROCK_POOL.lines[1].start
    for chosen in (draw.choice("speed", (1.5, 0.75), first=2.0), 1.0, 1.25):
        speeds = facts.speeds(chosen)
        row = text_of(app.fill({"Speed": f"{chosen:g}×"}).main())
        listed = re.findall(r"[\d.]+(?=×)", row[row.find(" of 3") :])
        app.expect("the speeds", " ".join(listed[:3]), equals=" ".join(f"{each:g}" for each in speeds))
        total = sum(span / each for each in speeds)
        # Rounded either way, and over a minute in either form.
        found = re.search(rf"(?:(\d+) min ?)?(?:(\d+) sec )?{facts.total_words}", row)
        seconds = int(found[1] or 0) * 60 + int(found[2] or 0) if found else None
        is_right = seconds in (math.floor(total), math.ceil(total))
        app.holds("the total", f"to be {total:.0f} sec {facts.total_words}", is_right, found[0] if found else "none")


def loop_plays_three_times(app: App, facts: Facts, draw: Draw) -> None:
    chosen, line = draw.choice("speed", (1.25, 1.5), first=1.25), ROCK_POOL.lines[2]
    _start(app, ROCK_POOL, 3)
    app.fill({"Speed": f"{chosen:g}×"})
    with app.listening(watching=app.main()) as listener:
        press_play(app)
        heard = listener.until(
            "to stop after the last round", lambda now: now.paused and not SPAN.search(now.text), within_sec=20
        )
    rounds, counted = _rounds(heard), {each for now in heard for each in re.findall(r"(\d) of 3", now.text)}
    app.says(f"{facts.praise} {clock(line.start)}")
    rates = [mode(now.rate for now in each) for each in rounds]
    app.expect("the speed of each round", rates, equals=facts.speeds(chosen))
    app.holds("the row", "to count the rounds", {"2", "3"} <= counted, ", ".join(sorted(counted)))
    strays = [now for each in rounds for now in each if not line.start - 0.3 < now.position_sec < line.end + LATE_SEC]
    app.holds("the playback", "to stay in the loop", not strays, str(strays[0]) if strays else "it stay")
    is_at(app, line.start if facts.rests_at_start else line.end, within=LATE_SEC)
    spent, wanted = listened_today(app), sum((line.end - line.start) / each for each in rates)
    app.holds("today's listening time", f"to be about {wanted:.0f} s", abs(spent - wanted) <= 2.5, f"{spent} s")


def leaving_ends_the_loop(app: App, facts: Facts, draw: Draw) -> None:
    outside = draw.choice("share of the slider", (0.1, 0.9), first=0.9)
    _start(app, MOON, 3, 4)
    app.field("Position").click_at(0.5, 0.5)
    _loop_is(app, MOON, 3, 4, at=12)
    open_player(app, MOON, panel="notes").click("Go to 0:09")  # the loop's very first moment
    _loop_is(app, MOON, 3, 4)
    app.field("Position").click_at(outside, 0.5)
    _no_loop(app)
    is_at(app, outside * MOON.duration, within=0.5)
    _start(app, MOON, 3)
    open_player(app, MOON, panel="chapters").region("Chapters").click("Full moon")
    _no_loop(app)
    _start(app, MOON, 3)
    search(app, "craters").click(MOON.lines[3].text)
    _no_loop(app)
    is_at(app, MOON.lines[3].start)
    _no_loop(app.click("Loop").press("Escape"))
    app.plays("to be at the chosen speed", lambda now: now.rate == 1)
    open_player(app.click("Loop"), ROCK_POOL)
    _no_loop(app)
    app.plays("to be at that show's speed", lambda now: ROCK_POOL.id in now.source and now.rate == 1.25)
    _no_loop(open_player(app, MOON))


def practising_finishes_nothing(app: App, facts: Facts, draw: Draw) -> None:
    chosen = draw.choice("default speed", (1.25, 1.5), first=1.5)
    with app.scene():
        app.open("/#/settings").fill({"Default speed": f"{chosen:g}×"})
        open_player(app, STARTER).click("Add to playlist")
    _start(app, STARTER, 6)
    app.open("/#/playlist")
    heard: list[Playback] = []

    def has_stopped(now: Playback) -> bool:
        heard.append(now)
        return STARTER.id not in now.source or (now.paused and len(_rounds(heard)) > 1)

    with app.listening() as listener:
        app.region("Now playing").click(f"Play {STARTER.title}")
        listener.until("to go round, then stop", has_stopped, within_sec=15)
    app.plays("to have stopped in the same lesson", lambda now: STARTER.id in now.source and now.paused)
    app.plays("to be back at the chosen speed", lambda now: now.rate == chosen)
    app.main().row(STARTER.title).lacks("Finished")
    app.main().row(FIRST_LOAF.title).mentions("Locked")
    app.open("/#/settings").main().lacks("Bread by Hand")
    app.field("Default speed").shows(f"{chosen:g}×")


def _recaptioned(app: App, draw: Draw, episode: Episode) -> Episode:
    """Every recording has six lines, at much the same times. So the recheck splits the first line in two."""
    if not (count := draw.integer("words before the split", first=0, low=3, high=5)):
        return episode
    line, *rest = episode.lines
    words = line.text.split()
    split = round(line.start + (line.end - line.start) * count / len(words), 1)
    halves = Line(line.start, split, " ".join(words[:count])), Line(split + 0.25, line.end, " ".join(words[count:]))
    app.with_data(f"public/captions/{episode.id}.vtt", _cue(line), "\n\n".join(map(_cue, halves)))
    return replace(episode, lines=(*halves, *rest))


def _cue(line: Line) -> str:
    return f"00:00:{line.start:06.3f} --> 00:00:{line.end:06.3f}\n{line.text}"


def _click_line(app: App, episode: Episode, number: int, *, holding: str | None = None) -> None:
    app.region("Transcript").click(episode.lines[number - 1].text, holding=holding)


def _start(app: App, episode: Episode, first: int, last: int | None = None) -> None:
    with app.scene():
        open_player(app, episode, at=episode.lines[first - 1].start + 0.2).click("Loop")
        if last:
            _click_line(app, episode, last, holding="Shift")
        app.main().satisfies("to show a loop", lambda seen: SPAN.search(" ".join(seen.text.split())) is not None)


def _spans(app: App) -> list[tuple[str, str]]:
    return SPAN.findall(text_of(app.main()))


def _loop_is(app: App, episode: Episode, first: int, last: int, *, at: float | None = None) -> None:
    """And the recording is paused at its start, or else `at`."""
    start, end = episode.lines[first - 1].start, episode.lines[last - 1].end
    app.main().satisfies(
        f"to show a loop of {clock(start)} to {clock(end)}",
        lambda _: set(_spans(app)) == {(clock(start), clock(end))},
        lambda _: ", ".join(map(" to ".join, _spans(app))) or "no loop",
    )
    is_at(app, start if at is None else at)


def _no_loop(app: App) -> None:
    app.region("Player").is_visible()
    app.main().satisfies("to show no loop", lambda _: not _spans(app), lambda _: "a loop")


def _rounds(heard: Sequence[Playback]) -> list[list[Playback]]:
    """What was played, split wherever it went back."""
    playing = [now for now in heard if not now.paused]
    rounds = [playing[:1]] if playing else []
    for before, now in pairwise(playing):
        if now.position_sec < before.position_sec - 0.5:
            rounds.append([])
        rounds[-1].append(now)
    # Going back to the start a moment before pausing is not a round.
    return [each for each in rounds if each[-1].position_sec > each[0].position_sec + 0.2]


def _marks(app: App, episode: Episode, numbers: Sequence[int]) -> None:
    page = app.main().is_visible().look()[0].box
    red, green, blue = np.asarray(app.main().picture().convert("RGB"), dtype=int).transpose(2, 0, 1)
    yellow: NDArray[np.bool_] = (red > 170) & (green > 0.72 * red) & (green - blue > 50)

    def within(left: float, top: float, right: float, bottom: float) -> NDArray[np.bool_]:
        return yellow[int(top - page.y) : int(bottom - page.y), int(left - page.x) : int(right - page.x)]

    rows = [app.region("Transcript").row(line.text).is_visible().look()[0].box for line in episode.lines]
    edged = [n for n, row in enumerate(rows, 1) if within(row.x - 12, row.y + 10, row.x + 12, row.bottom - 10).any()]
    app.expect("the lines with a yellow edge", edged, equals=list(numbers))

    slider = app.field("Position").is_visible().look()[0].box
    columns = np.flatnonzero(within(slider.x, slider.y - 8, slider.right, slider.bottom + 14).any(axis=0))
    band = [each / slider.width * episode.duration for each in (columns[0], columns[-1])] if columns.size else []
    wanted = [episode.lines[numbers[0] - 1].start, episode.lines[numbers[-1] - 1].end] if numbers else []
    is_right = len(band) == len(wanted) and all(abs(a - b) < 0.9 for a, b in zip(band, wanted, strict=True))
    app.holds("the slider's yellow band", f"to span {_spell(wanted)}", is_right, _spell(band))


def _spell(span: Sequence[float]) -> str:
    return " to ".join(f"{each:.1f} s" for each in span) or "nothing"
