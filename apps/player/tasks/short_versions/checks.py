"""The behaviour is tried on plainly spoken cuts, so that missing a beep or a correction costs one requirement."""

import re
from collections.abc import Sequence

from codesign.authoring import App, Draw, Percent, Playback

from ...catalog import (
    DARK_EYES,
    FIRST_LOAF,
    MOON,
    POLE_STAR,
    ROCK_POOL,
    STARTER,
    TIDES,
    clock,
    episodes_of,
    whole,
)
from ...pages import (
    change_settings,
    has_length,
    is_at,
    listen,
    listened_today,
    lists_lines,
    open_player,
    press_play,
    search,
    text_of,
)
from .facts import Facts

BOX = "Short versions"
LATE_SEC = 1.2  # a browser reports the time only four times a second, and later still when it is busy


def setting_switches_at_once(app: App, facts: Facts, draw: Draw) -> None:
    place = draw.integer("place", first=18, low=17, high=20)
    with app.scene():
        open_player(app, MOON, at=place)
    box = app.open("/#/settings").field(BOX).is_checked(False)
    app.field("Autoplay next").is_above(box)
    box.is_above(app.field("Show captions"))
    app.fill({BOX: True})
    app.region("Now playing").mentions(_clocks(facts, place))
    is_at(app, place)
    app.open_tab("/#/settings").field(BOX).is_checked()
    app.fill({BOX: False}).switch_tab(0)
    app.region("Now playing").mentions(f"{clock(place)} / {clock(MOON.duration)}")
    is_at(app, place)
    app.fill({BOX: True})
    for _ in app.revisits(second_session=False):
        box.is_checked()


def courses_are_cut_as_said(app: App, facts: Facts, draw: Draw) -> None:
    _switch(app, True)
    for show, publisher in (("sky", "Harrow Fell Observatory"), ("bread", "Crumb & Kettle Bakehouse")):
        app.open(f"/#/show/{show}")
        for episode in episodes_of(show):
            has_length(app.main().row(episode.title), facts.length(episode))
        has_length(app.text(publisher), sum(map(facts.length, episodes_of(show))))
    lists_lines(open_player(app, STARTER).region("Transcript"), facts.left_of(STARTER, STARTER.lines))


def podcast_is_cut_as_marked(app: App, facts: Facts, draw: Draw) -> None:
    _switch(app, True)
    for episode in (ROCK_POOL, TIDES):
        open_player(app, episode).main().mentions(f"0:00 / {clock(facts.length(episode))}")
        lists_lines(app.region("Transcript"), facts.left_of(episode, episode.lines))
        # Half a second on either side of the join, since the times in a transcript hardly tell where it is.
        start, end = facts.cuts[episode.id][1]
        for moment in (start - 0.5, end + 0.5):
            share = facts.short(episode, moment) / facts.length(episode)
            app.field("Position").click_at(share, 0.5)
            is_at(app, moment, within=0.45)


def cuts_are_never_played(app: App, facts: Facts, draw: Draw) -> None:
    start, end = facts.moon_cut
    place = start - draw.choice("seconds before the cut", (2, 3), first=2)
    with app.scene():
        open_player(app, MOON, at=place)
    change_settings(app, {BOX: True, "Autoplay next": False})
    press_play(open_player(app, MOON))
    heard = listen(app, "to play to the end", lambda now: now.paused and now.position_sec > 23, within_sec=20)
    _never_in(app, heard, start, end)
    spent, wanted = listened_today(app), facts.length(MOON) - facts.short(MOON, place)
    app.holds("today's listening time", f"to be about {wanted:g} s", abs(spent - wanted) <= 2, f"{spent} s")

    press_play(open_player(app, MOON))
    heard = listen(app, "to play again", lambda now: not now.paused and facts.titles <= now.position_sec < 22)
    _never_in(app, heard, 0, facts.titles)
    with app.scene():
        app.region("Player").click("Pause")
        _switch(app, False)
        open_player(app, MOON, at=start + 1.5)
    _switch(app, True)
    app.region("Now playing").mentions(_clocks(facts, start)).click(f"Play {MOON.title}")
    _never_in(app, listen(app, "to play on from the join", lambda now: now.position_sec > end), start, end)


def short_version_ends_like_any_other(app: App, facts: Facts, draw: Draw) -> None:
    end = STARTER.duration - facts.bread_ending
    with app.scene():
        open_player(app, STARTER, at=end - draw.choice("seconds before the end", (2.5, 3.0, 3.5), first=3.0))
    change_settings(app, {BOX: True, "Autoplay next": False})
    press_play(open_player(app, STARTER))
    heard = listen(app, "to stop at the end", lambda now: now.paused and now.position_sec > end - 0.5, within_sec=8)
    _never_in(app, heard, end, STARTER.duration)
    app.control("Mark as unplayed").is_visible()
    press_play(app)
    app.plays("to start again", lambda now: not now.paused and 2.9 < now.position_sec < end - 2)

    # At the slowest speed, so that it can be paused before the very end.
    with app.scene():
        app.region("Player").click("Pause").click("Mark as unplayed").fill({"Speed": "0.75×"})
        _switch(app, False)
        open_player(app, STARTER, at=end - 1.9)
    _switch(app, True)
    open_player(app, STARTER).press("k")
    app.plays("to play on", lambda now: now.position_sec > end - 1.6)
    app.press("k").control("Mark as unplayed").is_visible()

    with app.scene():
        _switch(app.reload(), False)
        open_player(app, STARTER, at=end - 1)
    change_settings(app, {BOX: True, "Autoplay next": True})
    press_play(open_player(app, STARTER))
    listen(app, "to move on to the top of the playlist", lambda now: TIDES.id in now.source and not now.paused)
    app.heading(TIDES.title).is_visible()


def jumps_count_what_is_left(app: App, facts: Facts, draw: Draw) -> None:
    start, end = facts.moon_cut
    rewind = draw.choice("rewind", (2, 5), first=2)
    with app.scene():
        open_player(app, MOON, at=end + 1)
    change_settings(app, {BOX: True, "Skip by": "5 seconds", "Rewind on resume": f"{rewind} seconds"})
    resumed = start + 1 - rewind
    open_player(app, MOON).reload().main().mentions(_clocks(facts, resumed))
    app.region("Transcript").click(MOON.lines[2].text)
    place = MOON.lines[2].start
    app.click("Forward 5 seconds")
    is_at(app, place + 5 + end - start)
    app.main().mentions(_clocks(facts, place + 5 + end - start))
    app.press("j")
    is_at(app, place)
    app.click("Back 5 seconds").main().mentions(_clocks(facts, 0))
    app.field("Position").click_at(0.75, 0.5)
    is_at(app, facts.length(MOON) * 0.75 + facts.titles + end - start, within=0.5)


def progress_counts_what_is_left(app: App, facts: Facts, draw: Draw) -> None:
    speed = draw.choice("default speed", (1, 2), first=1)
    with app.scene():
        app.open("/#/playlist")
        for episode in (TIDES, FIRST_LOAF):
            app.click(f"Remove {episode.title} from playlist")
        open_player(app, MOON, at=18).click("Add to playlist")
    change_settings(app, {BOX: True, "Default speed": f"{speed}×"})
    left = facts.length(MOON) - facts.short(MOON, 18)
    app.open("/#/playlist").main().row(MOON.title).mentions(f"{left:g} sec left")
    to_go = re.findall(r"(\d+) sec to go", text_of(app.main()))
    app.expect("the seconds to go", " ".join(to_go), equals=str(whole((left + facts.length(DARK_EYES)) / speed)))
    _sky_is_at(app, facts, facts.short(MOON, 18))

    for heard in (2, 3):  # either side of what counts as started
        with app.scene():
            _switch(app, False)
            open_player(app, MOON, at=facts.titles + heard)
        _switch(app, True)
        _sky_is_at(app, facts, heard if heard == 3 else 0)
        if heard == 3:
            app.region("Continue listening").row(MOON.title).mentions(f"{facts.length(MOON) - heard} sec left")
        else:
            app.main().lacks(MOON.title)


def words_follow_the_cuts(app: App, facts: Facts, draw: Draw) -> None:
    line = MOON.lines[draw.choice("line", (4, 5), first=4)]
    _switch(app, True)
    transcript = open_player(app, MOON).region("Transcript")
    lists_lines(transcript, facts.left_of(MOON, MOON.lines))
    transcript.click(MOON.lines[1].text)  # it began in the cut
    app.region("Screen").mentions(MOON.lines[1].text)
    app.main().mentions(_clocks(facts, 0))
    chapters = open_player(app, DARK_EYES, panel="chapters").region("Chapters")
    lists_lines(chapters, facts.left_of(DARK_EYES, DARK_EYES.chapters))
    chapters.click(DARK_EYES.chapters[2].text)
    is_at(app, DARK_EYES.chapters[2].start)
    search(app, DARK_EYES.chapters[facts.dropped_chapter].text).mentions("0 results")
    found = search(app, "stars").mentions("3 results").lacks(POLE_STAR.lines[0].text)
    found.row(MOON.lines[1].text).mentions("0:00")
    search(app, line.text.split()[3]).row(line.text).mentions(clock(facts.short(MOON, line.start))).click(line.text)
    is_at(app, line.start)
    for group, words, episode, moment in (
        ("Chapters", MOON.chapters[2].text, MOON, MOON.chapters[2].start),
        ("Your notes", "Five gaps", POLE_STAR, 11),
    ):
        search(app, words).region(group).row(words).mentions(clock(facts.short(episode, moment))).click(words)
        is_at(app, moment)


def notes_keep_their_moments(app: App, facts: Facts, draw: Draw) -> None:
    start, end = facts.moon_cut
    early, late = draw.words("note in the cut", first="Sketch these"), draw.words("later note", first="Try in June")
    inside, after = end - 2, MOON.lines[4].start
    with app.scene():
        open_player(app, MOON, at=inside, panel="notes").fill({"Note at": early}).click("Save note")
    _switch(app, True)
    open_player(app, MOON).region("Transcript").click(MOON.lines[4].text)
    open_player(app, MOON, panel="notes").main().mentions(f"Note at {clock(facts.short(MOON, after))}")
    app.fill({"Note at": late}).click("Save note")
    wanted = {early: facts.short(MOON, start), late: facts.short(MOON, after), "Bookmark": facts.short(MOON, 9)}
    search(app, early).row(early).mentions(clock(wanted[early]))
    exported = app.open("/#/notes").download("Export").text
    for text, moment in wanted.items():
        app.region(MOON.title).row(text).mentions(clock(moment))
        line = f"[0{clock(moment)}] {text}"
        app.holds("the export", f"to have {line}", line in exported, exported)
    app.row("Five gaps").click(clock(facts.short(POLE_STAR, 11)))
    is_at(app, 11)
    _switch(app, False)
    app.open("/#/notes")
    for _ in app.revisits(second_session=False):
        app.row(early).mentions(clock(inside))
        app.row(late).mentions(clock(after))


def _switch(app: App, on: bool) -> None:
    change_settings(app, {BOX: on})


def _clocks(facts: Facts, moment: float) -> str:
    """What the player says at a moment of the full moon lesson."""
    return f"{clock(facts.short(MOON, moment))} / {clock(facts.length(MOON))}"


def _never_in(app: App, heard: Sequence[Playback], start: float, end: float) -> None:
    played = [now for now in heard if not now.paused and start + LATE_SEC < now.position_sec < end - 0.3]
    app.holds(
        "the playback", f"to leave out {start:g} to {end:g} s", not played, str(played[0]) if played else "none of it"
    )


def _sky_is_at(app: App, facts: Facts, moon_sec: float) -> None:
    """Leaves the library open."""
    percent = int(100 * (facts.length(POLE_STAR) + moon_sec) // sum(map(facts.length, episodes_of("sky"))))
    app.open("/#/").region("Your shows").row("Reading the Night Sky").shows(Percent(percent))
