"""The behaviour is tried on topics that the checks add, so a misread mark costs one requirement."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from codesign.authoring import App, Draw, Target

from ...catalog import CHAPTERS, DARK_EYES, EPISODES, ROCK_POOL, STARTER, Chapter, clock, whole
from ...pages import (
    change_settings,
    clear_progress,
    click_if_enabled,
    comes_to,
    is_at,
    is_within,
    open_player,
    search,
    seconds_before,
    text_of,
)
from .facts import Facts

RECORDING = re.compile(f"({'|'.join(each.title for each in EPISODES.values())})")


def first_half_is_as_marked(app: App, facts: Facts, draw: Draw) -> None:
    _are_as_marked(app, facts, list(facts.index)[:9])


def second_half_is_as_marked(app: App, facts: Facts, draw: Draw) -> None:
    _are_as_marked(app, facts, list(facts.index)[9:])
    app.main().lacks(facts.renamed, facts.folded)


def chapters_join_into_stretches(app: App, facts: Facts, draw: Draw) -> None:
    name = draw.words("topic", first="Kites")
    for title in ("Who lives here", "Twenty minutes", "Full moon", "Look to the side", "Sit still"):
        _add(app, name, title)
    _in_panel(app, name).fill({"Main": True})
    link = app.open("/#/").control("Topics", exact=True)
    app.control("Playlist", exact=True).is_above(link)
    link.is_above(app.control("Notes", exact=True))
    plain = dict.fromkeys(("Who lives here", "Twenty minutes", "Full moon", "Look to the side"), False)
    _has(_open_index(app), name, plain | {"Sit still": True})
    _topic(app, name).control(DARK_EYES.title).nth(1).click()
    app.heading(DARK_EYES.title).is_visible()
    is_at(app, CHAPTERS["Look to the side"].start)


def totals_go_by_my_speeds(app: App, facts: Facts, draw: Draw) -> None:
    speed = draw.choice("default speed", (0.75, 2), first=1)
    with app.scene():
        for title in ("First quarter", "Red light", "Sit still"):
            _add(app, "Lanterns", title)
    change_settings(app, {"Default speed": f"{speed}×"})
    _topic(_open_index(app), "Lanterns").mentions("in all")
    app.expect("the topic's seconds", _total(app, "Lanterns"), equals=whole(15 / speed + 8 / 1.25))


def panel_follows_the_chapter(app: App, facts: Facts, draw: Draw) -> None:
    name = draw.words("topic", first="Torches")
    _open_panel(app, "Red light").fill({"Topic": name}).click("Forward 10 seconds").click("Add topic")
    _open_panel(app, "Look to the side").main().lacks(name)
    app.field("Position").click_at(0.5, 0.5)
    _in_panel(app, name).fill({"Main": True})
    _add(app, f"  {name.upper()} ", "Red light")
    _in_panel(app, name).has_count(1).field("Main").is_checked()
    _open_index(app)
    for _ in app.revisits(second_session=False):
        _has(app, name, {"Red light": True})
    _in_panel(_open_panel(app, "Red light"), name).click("Remove")
    _open_index(app).main().lacks(name)


def locked_lessons_give_nothing_away(app: App, facts: Facts, draw: Draw) -> None:
    name = draw.words("topic", first="Ovens")
    with app.scene():
        _unlock(app)
        for title in ("Bake", "Red light"):
            _add(app, name, title)
        clear_progress(app)
    _has(_open_index(app), name, {"Red light": False})
    comes_to(app, "the topic's seconds", lambda: _total(app, name), 7)
    search(app, name).says("1 result").lacks(CHAPTERS["Bake"].episode.title)
    with app.scene():
        _unlock(app)
    _has(_open_index(app), name, {"Red light": False, "Bake": False})
    if draw.choice("finish the lesson", (True,), first=False):  # a finished lesson is never locked again
        with app.scene():
            open_player(app, CHAPTERS["Bake"].episode).click("Mark as finished")
            open_player(app, STARTER).click("Mark as unplayed")
        _has(_open_index(app), name, {"Red light": False, "Bake": False})


def search_finds_each_stretch(app: App, facts: Facts, draw: Draw) -> None:
    name = draw.words("topic", first="Limpet lore")
    with app.scene():
        for title in ("Leave no trace", "Who lives here", "Red light"):
            _add(app, name, title)
    found = search(app, " ".join(reversed(name.lower().split()))).says("2 results").region("Topics")
    found.row(DARK_EYES.title).mentions("0:09")
    found.row(ROCK_POOL.title).mentions("0:08").click(name)
    app.heading(ROCK_POOL.title).is_visible()
    is_at(app, 8)


def renaming_can_merge(app: App, facts: Facts, draw: Draw) -> None:
    kept = draw.words("topic", first="Night walks")
    with app.scene():
        _add(app, kept, "Twenty minutes")
        _add(app, kept, "Welcome")
        _add(app, "Rambles", "Welcome")
        _in_panel(app, "Rambles").fill({"Main": True})
        _add(app, "Rambles", "Red light")
    _rename(_open_index(app), "Rambles", "RAMBLES")
    _has(app, "Rambles", {"Red light": False, "Welcome": True})
    _topic(app, "Rambles").satisfies("to be in capitals", lambda seen: "RAMBLES" in seen.text)
    _rename(app, "Rambles", f" {kept.lower().replace(' ', '  ')}")
    for _ in app.revisits(second_session=False):
        _has(app, kept, {"Twenty minutes": False, "Red light": False, "Welcome": True})
        app.main().heading(kept).has_count(1)
        app.main().heading("Rambles").is_absent()


def two_tabs_lose_nothing(app: App, facts: Facts, draw: Draw) -> None:
    name = draw.words("topic", first="Zephyrs")
    with app.scene():
        _add(app, "Winds", "Welcome")
    _topic(_open_index(app), "Winds").click("Rename")
    app.fill({"New name": name}).open_tab("/#/")
    _add(app, "Winds", "Sit still")
    _add(app, "Anchors", "Sit still")
    app.switch_tab(0).click("Save")
    _has(app, name, {"Welcome": False, "Sit still": False})
    _has(app, "Anchors", {"Sit still": False})

    # The name comes back into use in the other tab while Undo is still on offer.
    _open_panel(app.switch_tab(1), "Red light").fill({"Topic": name}).switch_tab(0)
    _topic(app, name).click("Delete")
    if app.dialog().look():
        app.confirm("Delete")
    app.main().heading(name).is_absent()
    app.switch_tab(1).click("Add topic").switch_tab(0).click("Undo")
    _has(app, name, {"Red light": False, "Welcome": False, "Sit still": False})
    app.main().heading(name).has_count(1)

    # The other tab renames the very topic. The request does not say what Save then does, only that the typing stays.
    _topic(app, "Anchors").click("Rename")
    app.fill({"New name": "Buoys and b"}).switch_tab(1)
    _rename(_open_index(app), "Anchors", "Moorings")
    _has(app, "Moorings", {"Sit still": False})
    app.switch_tab(0).field("New name").mentions("Buoys and b")


def any_name_will_do(app: App, facts: Facts, draw: Draw) -> None:
    long_word = draw.choice("long word", ("Llanfair", "Taumata"), first="Donau") + "pwllgwyngyllgogerych" * 2
    names = ["constructor", "Ebb <b>&</b> 50% flow?", "échos", "Eddies", long_word]
    _open_panel(app, "Red light")
    for name in names:
        app.fill({"Topic": name}).click("Add topic")
    app.on_phone().fits_the_window()
    is_within(_in_panel(app, long_word).control("Remove"), 390)
    app.resize(1280, 800)
    _open_index(app).reload()
    for name in names:
        _has(app, name, {"Red light": False})
    text = text_of(app.main()).lower()
    app.expect("the order", sorted(names[:4], key=lambda name: text.rfind(name.lower())), equals=names[:4])
    app.on_phone().fits_the_window()
    is_within(_topic(app, long_word).control("Delete"), 390)
    is_within(app.control("Settings"), 390)
    search(app, long_word[:12])
    app.fits_the_window()


def _open_index(app: App) -> App:
    app.open("/#/").control("Topics", exact=True).click()
    return app


def _open_panel(app: App, title: str) -> App:
    chapter = CHAPTERS[title]
    open_player(app, chapter.episode, at=chapter.start + 1).main().control("Topics", exact=True).click()
    return app


def _add(app: App, name: str, title: str) -> None:
    """The button need not be enabled for a topic that the chapter has."""
    click_if_enabled(_open_panel(app, title).fill({"Topic": name}), "Add topic")


def _in_panel(app: App, name: str) -> Target:
    return app.main().row(name)


def _topic(app: App, name: str) -> Target:
    return app.main().region(name)


def _rename(app: App, name: str, new_name: str) -> None:
    _topic(app, name).click("Rename")
    app.fill({"New name": new_name}).click("Save")


def _unlock(app: App) -> None:
    open_player(app, STARTER).click("Mark as finished")


def _total(app: App, name: str) -> int | None:
    return seconds_before("in all", text_of(_topic(app, name)))


def _stretches(chapters: Mapping[str, bool]) -> list[str]:
    runs: list[tuple[Chapter, bool]] = []
    for chapter in (CHAPTERS[title] for title in CHAPTERS if title in chapters):
        is_main = chapters[chapter.title]
        if runs and (runs[-1][0].episode, runs[-1][0].end) == (chapter.episode, chapter.start):
            runs[-1] = (replace(runs[-1][0], end=chapter.end), runs[-1][1] or is_main)
        else:
            runs.append((chapter, is_main))
    return [f"{run.episode.title} {clock(run.start)} {clock(run.end)}" + " main" * is_main for run, is_main in runs]


def _has(app: App, name: str, chapters: Mapping[str, bool]) -> None:
    def listed() -> list[str]:
        _, *parts = RECORDING.split(text_of(_topic(app, name)))
        return [
            " ".join([title, *re.findall(r"\d:\d\d|(?<![a-z])main\b", rest.lower())])
            for title, rest in zip(parts[::2], parts[1::2], strict=True)
        ]

    comes_to(app, f'the lines of "{name}"', listed, _stretches(chapters))


def _are_as_marked(app: App, facts: Facts, names: Sequence[str]) -> None:
    with app.scene():
        _unlock(app)
    _open_index(app)
    for name in names:
        _has(app, name, facts.index[name])
