"""Only the two checks of reading use untidy files, so that a weak parser costs no more than those."""

import html
import re
from collections.abc import Sequence
from itertools import cycle

from codesign.authoring import App, Draw, Seen, Upload

from ...catalog import DARK_EYES, FIRST_LOAF, MOON, ROCK_POOL, SEED, STARTER, Episode, Line, clock
from ...pages import is_at, lists_lines, open_player, search, text_of
from .facts import Facts
from .files import as_marked_utf8, as_utf16, as_windows, rolling, srt

CHOOSER = "Load captions"
NOTHING = "No captions found"
_TIME = r"(?:(\d{2,}):)?([0-5]\d):([0-5]\d\.\d{3})"


def file_replaces_the_captions(app: App, facts: Facts, draw: Draw) -> None:
    lines = _tidy(draw)
    _load(open_player(app, ROCK_POOL), "from-wren.srt", srt(lines))
    app.says("Loaded 4 lines")
    _reads(app, lines)
    _reads(open_player(app, DARK_EYES), DARK_EYES.lines)
    app.main().lacks("from-wren.srt")
    _reads(open_player(app.open_tab("/#/"), ROCK_POOL), lines)
    _load(app, "second-try.srt", srt(lines[1:]))
    _reads(open_player(app.switch_tab(0), ROCK_POOL), lines[1:])
    with app.scene():
        app.open("/#/settings").click("Clear progress").dialog().click("Clear")
    open_player(app, ROCK_POOL)
    for _ in app.revisits(second_session=False):
        _reads(app, lines[1:])
        app.region("Transcript").mentions("second-try.srt")


def srt_is_read_as_people_save_it(app: App, facts: Facts, draw: Draw) -> None:
    name = draw.words("name", first="Wren Tolliver")
    untidy = (
        f"1\n00:00:01,000 --> 00:00:03,000\n{{\\an2}}<I>{name}</I> isn’t naïve\nabout <u>£5</u> shrimp…\n \n"
        "2\n0:00:03.250 --> 0:00:05.000  X1:10 X2:300 Y1:20 Y2:50\n3\n"
        '3\n00:00:05,000 --> 00:00:07,000\n<font color="red">Pools</font> < 9 cm and > 4 cm, in the year\n1987\n\n'
        "4\n00:00:08,000 --> 00:00:09,000\nSit still.\n\n5\n00:00:09,000 --> 00:00:10,000\nSit still.\n"
        "6\n00:00:12,000 --> 00:00:14,000\n7"
    )
    _load(open_player(app, ROCK_POOL), "windows.srt", as_windows(untidy))
    _reads(
        app,
        _at(
            (1, f"{name} isn’t naïve about £5 shrimp…"),
            (3, "3"),
            (5, "Pools < 9 cm and > 4 cm, in the year 1987"),
            (8, "Sit still."),
            (9, "Sit still."),
            (12, "7"),
        ),
    )
    jumbled = (
        f"1\n00:00:14,000 --> 00:00:16,000\n♪ {name} hums ♪\n\n2\n00:00:09,000 --> 00:00:06,000\nBackwards\n"
        "3\n00:00:02,000 --> 00:00:04,000\nThe tide goes\nhigh --> low\n4\n00:00:05,000 --> 00:00:??,???\nUnknown\n\n"
        "5\n00:00:10,000 --> 00:00:12,000\nSalt &amp; weed\n\n6\n00:??:??,??? --> 00:00:19,000\nUnknown too\n\n\n"
    )
    _load(app, "unicode.srt", as_utf16(jumbled))
    app.says("Loaded 3 lines").says("skipped 3")
    _reads(app, _at((2, "The tide goes high --> low"), (10, "Salt & weed"), (14, f"♪ {name} hums ♪")))


def vtt_is_read_as_people_save_it(app: App, facts: Facts, draw: Draw) -> None:
    name = draw.words("name", first="Wren Tolliver")
    edited = (
        "WEBVTT - draft\n\nSTYLE\n::cue { color: white }\n\nNOTE\nNot for broadcast.\n\n"
        f"late\n00:12.000 --> 00:14.000 line:0\n<v.soft {name}>It&#39;s a <c.name>blenny</c>,\nI think.</v>\n\n"
        "NOTE check this\n\n2\n00:01.000 --> 00:03.000\n<v Zoë>Salt&nbsp;&amp; weed &lt;laughs&gt; everywhere.\n\n"
        "00:00:05.000 --> 00:00:07.000 align:end\nCount them:\n12\n\n"
        "00:00:08.000 --> 00:00:09.000\nLook.\n\n00:00:09.000 --> 00:00:10.000\nLook.\n"
    )
    wanted = _at(
        (1, facts.spoken("Zoë", "Salt & weed <laughs> everywhere.")),
        (5, "Count them: 12"),
        (8, "Look."),
        (9, "Look."),
        (12, facts.spoken(name, "It's a blenny, I think.")),
    )
    _load(open_player(app, ROCK_POOL), "edited.vtt", as_marked_utf8(edited))
    _reads(app, wanted)
    said = (f"hello from {name.lower()}", "wait", "wait", "here it comes", "here it comes", "here it comes now", "wait")
    lines = [Line(1.5 + 2 * index, 3.5 + 2 * index, words) for index, words in enumerate(said)]
    _load(app, "automatic.en.vtt", rolling(lines))
    app.says("Loaded 7 lines")
    _reads(app, lines)
    _load(open_player(app, DARK_EYES), "resaved.vtt", as_utf16(rolling(lines[2:])))
    _reads(app, lines[2:])


def wrong_files_cost_nothing(app: App, facts: Facts, draw: Draw) -> None:
    lines = _set_up(app, ROCK_POOL, _tidy(draw), delay=2)
    for name, content in (
        ("sound.srt", (SEED / "public" / "media" / "starter.ogg").read_bytes()),
        ("backwards.srt", srt([Line(9, 4, "Never said")]).encode()),
        ("empty.vtt", b""),
    ):
        _load(app, name, content)
        app.says(NOTHING)
        _reads(app, lines)
    app.region("Transcript").mentions("mine.srt")

    # More than a browser's local storage holds. It may be refused or kept, but not shown and then lost.
    words = cycle(line.text for line in MOON.lines)
    marathon = (
        Line(3 * n, 3 * n + 2, f"Marathon {n}. {' '.join(next(words) for _ in range(7))}") for n in range(19000)
    )
    _load(app, "marathon.srt", srt(marathon))
    app.region("Player").click("Bookmark")
    was_taken = "Marathon 1." in text_of(app.region("Transcript"))
    app.reload().region("Transcript").satisfies(
        "to be as it was before the reload",
        lambda seen: "Marathon 1." in seen.text or (not was_taken and lines[0].text in seen.text),
    )
    app.open("/#/notes").region(ROCK_POOL.title).mentions("Bookmark")
    app.main().mentions("Try half rye, half white.")


def delay_moves_the_captions(app: App, facts: Facts, draw: Draw) -> None:
    open_player(app, STARTER).click("Later").click("Later").click("Later")
    _delay_is(app, 3 * facts.step)
    _reads(app, _moved(STARTER, STARTER.lines, 3 * facts.step))
    _delay_is(open_player(app, ROCK_POOL), 0)

    # In floating point, 4.1 - 0.1 and its like fall just short of the whole second.
    exact = [Line(round(start + facts.step, 1), start + 1.5, f"From {start} on") for start in (1, 2, 4, 8, 16)]
    lines = [Line(0.2, 0.9, "First of all"), *exact, Line(21, 22.5, "Nearly done"), Line(24, 26, "After the end")]
    _set_delay(app, 5)
    _load(app, "mine.srt", srt(lines))
    _delay_is(app, 0)
    _reads(app.click("Earlier"), _moved(ROCK_POOL, lines, -facts.step))
    sooner = draw.choice("delay", (-2.45, -4.75, -8.75), first=-2.45)
    app.field("Delay").click()
    app.press("Control+a").type(str(sooner)).press("Tab")
    _reads(app, _moved(ROCK_POOL, lines, sooner))
    _set_delay(app, 3)
    for _ in app.revisits(second_session=False):
        _delay_is(app, 3)
        _reads(app, _moved(ROCK_POOL, lines, 3))


def screen_and_search_follow(app: App, facts: Facts, draw: Draw) -> None:
    name, delay = draw.words("name", first="Wren Tolliver"), draw.integer("delay", first=2, low=1, high=4)
    loaded = [Line(2, 12, "Gulls overhead"), Line(4, 6, f"This is {name}"), Line(5, 7, "Boots on shingle")]
    gulls, greeting, boots = _set_up(app, ROCK_POOL, loaded, delay=delay)
    app.region("Transcript").click(boots.text)
    is_at(app, boots.start)
    app.region("Screen").says(f"{gulls.text} {greeting.text} {boots.text}")
    open_player(app, ROCK_POOL, at=boots.end + 1).region("Screen").mentions(gulls.text).lacks(boots.text, name)
    search(app, "crab").mentions("0 results")
    search(app, name).row(greeting.text).mentions(clock(greeting.start), ROCK_POOL.title).click(greeting.text)
    is_at(app, greeting.start)
    with app.scene():
        open_player(app, STARTER).click("Mark as finished")
        _load(open_player(app, FIRST_LOAF), "loaf.srt", srt([Line(1, 3, f"Baked by {name}")]))
        open_player(app, STARTER).click("Mark as unplayed")
    search(app, name).mentions("1 result").lacks(FIRST_LOAF.title)


def download_is_what_is_shown(app: App, facts: Facts, draw: Draw) -> None:
    delay = draw.choice("delay", (-1.5, -1.75, -2.25), first=-1.5)
    _set_delay(open_player(app, DARK_EYES), 2.5)
    _downloads(app, facts, DARK_EYES, _moved(DARK_EYES, DARK_EYES.lines, 2.5))
    loaded = [
        Line(0.1, 0.9, "Gone altogether"),
        Line(1, 4, "Salt & weed, café crème"),
        Line(5.25, 8, "She said <softly> that 3 < 4"),
        Line(9, 12.125, "From high --> low"),
        Line(22, 29, "Past the end"),
    ]
    escaped = srt(Line(line.start, line.end, html.escape(line.text)) for line in loaded)
    with app.scene():
        _load(open_player(app, ROCK_POOL), "mine.vtt", "WEBVTT\n\n" + re.sub(r"(?<=\d),(?=\d)", ".", escaped))
        _set_delay(app, delay)
    lines = _moved(ROCK_POOL, loaded, delay)
    _load(app, "again.vtt", _downloads(app, facts, ROCK_POOL, lines))
    app.region("Transcript").mentions("again.vtt")
    _reads(app, lines)


def restoring_can_be_undone(app: App, facts: Facts, draw: Draw) -> None:
    _set_delay(open_player(app, STARTER), 2)
    _reads(app.click("Restore original"), STARTER.lines)
    lines = _set_up(app, ROCK_POOL, _tidy(draw), delay=3)
    _reads(app.click("Restore original"), ROCK_POOL.lines)
    _delay_is(app, 0)
    open_player(app, DARK_EYES).click("Undo")  # the offer follows her to another recording
    _reads(app, DARK_EYES.lines)
    _reads(open_player(app, ROCK_POOL), lines)
    _delay_is(app, 3)
    app.region("Transcript").mentions("mine.srt")
    app.click("Restore original")
    for _ in app.revisits(second_session=False):
        _reads(app, ROCK_POOL.lines)
        app.region("Transcript").lacks("mine.srt")


def long_words_fit_a_phone(app: App, facts: Facts, draw: Draw) -> None:
    name = draw.words("name", first="Wren Tolliver").replace(" ", "_")
    lines = [Line(1, 5, f"Credits https://volunteers.skerrypoint.example/captions/low_water/by_{name}/rock_pool_final")]
    open_player(app.on_phone(), ROCK_POOL)
    _load(app, f"Low_Water_episode_2_one_rock_pool_up_close_corrected_by_{name}_FINAL.srt", srt(lines))
    _reads(app, lines)
    app.control("Download captions").is_visible()
    app.fits_the_window()
    search(app, "credits").mentions(ROCK_POOL.title, "1 result")
    app.fits_the_window()


def _tidy(draw: Draw) -> list[Line]:
    name = draw.words("name", first="Wren Tolliver")
    return _at((1, "Here is the pool."), (5, f"With me is {name}."), (9, "The water is cold."), (14, "Time to go."))


def _at(*lines: tuple[int, str]) -> list[Line]:
    return [Line(start, start + 2, text) for start, text in lines]


def _moved(episode: Episode, lines: Sequence[Line], delay: float) -> list[Line]:
    moved = (
        Line(max(round(line.start + delay, 3), 0), min(round(line.end + delay, 3), episode.duration), line.text)
        for line in lines
    )
    return [line for line in moved if line.end > line.start]


def _load(app: App, name: str, content: str | bytes) -> None:
    app.fill({CHOOSER: Upload(name, content)})


def _set_delay(app: App, seconds: float) -> None:
    app.fill({"Delay": str(seconds)}).press("Tab")


def _set_up(app: App, episode: Episode, lines: Sequence[Line], *, delay: float) -> list[Line]:
    """Loads them as mine.srt, and gives them as delayed."""
    with app.scene():
        _load(open_player(app, episode), "mine.srt", srt(lines))
        app.region("Transcript").mentions(lines[0].text)
        _set_delay(app, delay)
    return _moved(episode, lines, delay)


def _reads(app: App, lines: Sequence[Line]) -> None:
    lists_lines(app.region("Transcript"), lines)


def _delay_is(app: App, seconds: float) -> None:
    """To the digit: 0.30000000000000004 is not 0.3."""

    def is_right(seen: Seen) -> bool:
        found = re.search(r"[-+]?\d*\.?\d+", seen.text.replace("−", "-"))
        return float(found[0] if found else 0) == round(seconds, 3)

    app.field("Delay").satisfies(f"to be {seconds:g}", is_right)


def _downloads(app: App, facts: Facts, episode: Episode, lines: Sequence[Line]) -> bytes:
    file = app.download("Download captions")
    app.expect("the file's name", file.name, equals=f"{episode.id}.{facts.suffix}.vtt")
    played = _as_a_player_reads(file.text)
    # A file's own length can differ from the listed one by a few hundredths.
    is_right = len(played) == len(lines) and all(
        one.text == other.text
        and abs(one.start - other.start) < 0.002
        and abs(one.end - other.end) < (0.1 if other.end == episode.duration else 0.002)
        for one, other in zip(played, lines, strict=True)
    )
    app.holds("the download", f"to play as {_spell(lines)}", is_right, _spell(played) or "no valid WebVTT")
    return file.content


def _spell(lines: Sequence[Line]) -> str:
    return " | ".join(f"{line.start:g} to {line.end:g} {line.text}" for line in lines)


def _as_a_player_reads(text: str) -> list[Line]:
    """By the WebVTT standard: an arrow ends a cue's text, and `<` opens a tag."""

    def seconds(hours: str, minutes: str, rest: str) -> float:
        return int(hours or 0) * 3600 + int(minutes) * 60 + float(rest)

    cues = re.findall(rf"^{_TIME} +--> +{_TIME}.*\n((?:(?!.*-->).+\n)*)", text.replace("\r\n", "\n") + "\n", re.M)
    return [
        Line(seconds(*cue[:3]), seconds(*cue[3:6]), " ".join(html.unescape(re.sub(r"<[^>]*>?", "", cue[6])).split()))
        for cue in (cues if text.startswith("WEBVTT") else [])
    ]
