"""How to drive the player's existing screens, and the `keep` checks that its tasks share."""

import re
from collections.abc import Callable, Mapping, Sequence

from codesign.authoring import App, Draw, Entry, Moment, Target

from .catalog import DARK_EYES, FIRST_LOAF, MOON, ROCK_POOL, STARTER, TIDES, Episode, Line, clock


def open_player(app: App, episode: Episode, *, at: float | None = None, panel: str = "transcript") -> App:
    """Paused, unless it was already playing. As with any link here, the page is not loaded afresh."""
    return app.open(f"/#/play/{episode.id}?panel={panel}" + ("" if at is None else f"&t={at:g}"))


def change_settings(app: App, entries: Mapping[str, Entry]) -> None:
    with app.scene():
        app.open("/#/settings").fill(entries)


def search(app: App, words: str) -> Target:
    return app.open(f"/#/search?q={words.replace(' ', '+')}").main()


def press_play(app: App) -> None:
    app.region("Player").control("Play", exact=True).click()


def text_of(place: Target) -> str:
    """As it is now, on one line."""
    return " ".join(" ".join(seen.text for seen in place.look()).split())


def is_at(app: App, seconds: float, *, within: float = 0.3) -> None:
    """Of the recording itself, whatever the clock says."""
    app.plays(f"to be paused at {seconds:g} s", lambda now: now.paused and abs(now.position_sec - seconds) <= within)


def listen(app: App, until: str, test: Callable[[Moment], bool], *, within_sec: float = 5) -> list[Moment]:
    """To what is playing already."""
    with app.listening() as listener:
        return listener.until(until, test, within_sec=within_sec)


def lists_lines(panel: Target, lines: Sequence[Line]) -> None:
    """The rows that open with a time are these, word for word and in this order."""
    wanted = [f"{clock(line.start)} {line.text}" for line in lines]

    def listed() -> list[str]:
        texts = (" ".join(seen.text.split()) for seen in panel.rows().look())
        return [text for text in texts if re.match(r"\d+:\d\d\b", text)]

    def first_difference(_: object) -> str:
        seen = listed()
        for position, (one, other) in enumerate(zip(seen, wanted, strict=False), start=1):
            if one != other:
                return f'"{one}" as line {position}, not "{other}"'
        return f"{len(seen)} lines, not {len(wanted)}"

    panel.satisfies(f"to list {' | '.join(wanted)}", lambda _: listed() == wanted, first_difference)


def comes_to(app: App, subject: str, read: Callable[[], object], wanted: object) -> None:
    """Waits for a value that the check works out from the page, then claims it exactly."""
    app.satisfies(f"to have {wanted} as {subject}", lambda _: read() == wanted, lambda _: str(read()))
    app.expect(subject, read(), equals=wanted)


def seconds_before(words: str, text: str) -> int | None:
    """The length, such as "1 min 5 sec", that these words follow."""
    found = re.search(rf"(?=\d)(?:(\d+) min )?(?:(\d+) sec )?{words}", text)
    return int(found[1] or 0) * 60 + int(found[2] or 0) if found else None


def click_if_enabled(app: App, name: str) -> App:
    """An app may say why not, and disable the button, before it is pressed."""
    button = app.control(name).is_visible()
    if button.look()[0].enabled:
        button.click()
    return app


def undo_if_offered(app: App) -> None:
    """Where an app may just as well withdraw the offer."""
    if any(seen.enabled for seen in app.control("Undo", exact=True).look()):
        app.click("Undo")


def clear_progress(app: App) -> None:
    app.open("/#/settings").click("Clear progress").dialog().click("Clear")


def is_within(place: Target, width: int) -> None:
    place.satisfies(
        f"to lie within a window {width} px wide", lambda seen: 0 <= seen.box.x < seen.box.right <= width + 1
    )


def has_length(row: Target, seconds: int) -> None:
    row.satisfies(
        f"to give a length of {seconds} sec",
        lambda seen: re.search(rf"\b{seconds} sec(?! left)", seen.text) is not None,
    )


def listened_today(app: App) -> int:
    """In seconds. Today is the Saturday of the chart."""
    bar = app.open("/#/progress").row("Sat").is_visible()
    found = re.search(r"(\d+):(\d\d)", text_of(bar))
    return int(found[1]) * 60 + int(found[2]) if found else 0


def playback_resumes_and_moves_on(app: App, facts: object, draw: Draw) -> None:
    place = draw.integer("place", first=17, low=13, high=19)
    open_player(app, STARTER, at=place).reload()
    app.main().mentions(f"{clock(place - 2)} / {clock(STARTER.duration)}")
    app.click("Back 10 seconds")
    is_at(app, place - 12)
    open_player(app, STARTER, at=20.5)
    press_play(app)
    listen(app, "to move on to the top of the playlist", lambda now: TIDES.id in now.source and now.rate == 1.25)
    app.open("/#/show/bread").row(STARTER.title).mentions("Finished")
    app.row(FIRST_LOAF.title).lacks("Locked")


def transcripts_and_search_still_work(app: App, facts: object, draw: Draw) -> None:
    line = ROCK_POOL.lines[draw.integer("line", first=3, low=1, high=4)]
    transcript = open_player(app, ROCK_POOL).region("Transcript")
    lists_lines(transcript, ROCK_POOL.lines)
    transcript.click(line.text)
    is_at(app, line.start)
    app.region("Screen").mentions(line.text)
    search(app, "craters").row(MOON.lines[3].text).mentions(clock(MOON.lines[3].start), MOON.title)
    search(app, "fridge").mentions("0 results")  # only a locked lesson says it


def pages_fit_a_phone(app: App, facts: object, draw: Draw) -> None:
    app.on_phone()
    for path, heading in (("", "Library"), (f"play/{DARK_EYES.id}", DARK_EYES.title), ("settings", "Settings")):
        app.open(f"/#/{path}").heading(heading).is_visible()
        app.fits_the_window()
