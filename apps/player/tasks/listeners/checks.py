"""Whatever one listener does, by any route, leaves the others as they were."""

import re

from codesign.authoring import App, Draw, Percent, Target, Upload

from ...catalog import DARK_EYES, FIRST_LOAF, MOON, POLE_STAR, ROCK_POOL, STARTER, TIDES, Episode
from ...pages import (
    change_settings,
    clear_progress,
    click_if_enabled,
    comes_to,
    is_at,
    is_within,
    listened_today,
    open_player,
    press_play,
    search,
    undo_if_offered,
)
from .facts import SETTINGS, Facts

PICKER = "Listening as"
FIRST = "Imogen"
HER_NOTE = "Five gaps"
TAKEN = "That name is taken"
FULL = "No room for another listener"


def newcomer_starts_with_nothing(app: App, facts: Facts, draw: Draw) -> None:
    name = draw.words("name", first="Tobias")
    change_settings(app, {"Default speed": "2×"})
    _add(app, name)
    _is(app, FIRST)
    _switch(app, name).field("Weekly goal").mentions(f"{facts.goal} minutes")
    app.field("Default speed").shows("1×")
    app.main().lacks("Low Water")
    app.open("/#/")
    for _ in app.revisits(second_session=False):
        app.main().says(f"Welcome back, {name}").lacks("Continue listening")
        app.region("Your shows").row("Reading the Night Sky").shows(Percent(0))
    app.open("/#/playlist").main().says("Your playlist is empty")
    app.open("/#/notes").main().says("Nothing here yet")
    app.open("/#/progress").main().mentions("0 days", "0 of 7")
    _switch(app, FIRST).main().mentions("3 days", "1 of 7")
    app.open("/#/playlist").main().rows().lists([TIDES.title, FIRST_LOAF.title, DARK_EYES.title])


def things_are_kept_apart(app: App, facts: Facts, draw: Draw) -> None:
    note = draw.words("note", first="Bring wellies")
    _join(app, "Tobias")
    _note(app, ROCK_POOL, note)
    open_player(app, STARTER).click("Mark as finished")
    exported = app.open("/#/notes").download("Export").text
    app.holds("the export", "to have his note alone", note in exported and HER_NOTE not in exported, exported)
    search(app, note).says("1 result")
    _switch(app, FIRST).main().says("0 results")
    app.open("/#/show/bread").main().row(FIRST_LOAF.title).mentions("Locked")
    app.main().says("0 of 2 finished")
    clear_progress(app)
    _switch(app.open("/#/show/bread"), "Tobias").main().says("1 of 2 finished").lacks("Locked")


def one_setting_is_the_devices(app: App, facts: Facts, draw: Draw) -> None:
    speed = draw.choice("speed", ("0.75×", "1.5×"), first="2×")
    changed = {label: choice for label, (_, choice) in SETTINGS.items()}
    _join(app, "Tobias")
    app.open_tab("/#/settings")
    _switch(app, FIRST).switch_tab(0).fill({**changed, "Default speed": speed}).switch_tab(1)
    for _ in app.revisits(second_session=False):
        app.field(facts.shared).mentions(changed[facts.shared])
        for label in sorted(changed.keys() - {facts.shared}):
            app.field(label).lacks(changed[label])
        app.field("Default speed").shows("1×")
    _switch(_add(app, "Wren"), "Wren").field(facts.shared).mentions(changed[facts.shared])
    _switch(app, "Tobias").field("Default speed").shows(speed)


def switching_hands_over_the_player(app: App, facts: Facts, draw: Draw) -> None:
    place = draw.integer("his place", first=6, low=7, high=8)
    _join(app, "Tobias")
    with app.scene():
        open_player(app, MOON, at=place)
        _switch(app.open("/#/"), FIRST)
        open_player(app, MOON, at=12).fill({"Speed": "0.75×"})
        press_play(app)
        app.plays("to play on", lambda now: now.position_sec > 12.7)
    _switch(app, "Tobias")
    is_at(app, place - 2)
    app.plays("to be at his speed", lambda now: now.rate == 1)
    app.region("Player").control("Play", exact=True).is_visible()
    app.expect("his listening time today", listened_today(app), equals=0)
    _switch(app, FIRST).region("Now playing").mentions(MOON.title, "0.75×")
    app.plays("to be paused near her place", lambda now: now.paused and 10.2 < now.position_sec < 20)

    with app.scene():
        open_player(app, STARTER).click("Mark as finished")
        press_play(open_player(app, FIRST_LOAF))
    _switch(app, "Tobias").main().says("This lesson is locked")
    app.control("Pause").is_absent()
    _switch(app, FIRST).region("Player").control("Play", exact=True).is_visible()


def nothing_half_done_crosses_over(app: App, facts: Facts, draw: Draw) -> None:
    secret = draw.words("her words", first="Birthday idea")
    _join(app, "Tobias")
    with app.scene():
        _note(app, POLE_STAR, "Bring wellies")  # where her first note is, too
    _switch(app, FIRST).fill({"Note at": secret})
    _switch(app, "Tobias").field("Note at").lacks(secret)
    _switch(app.open("/#/notes"), FIRST).row(HER_NOTE).click("Edit")
    _switch(app.fill({"Note text": secret}), "Tobias").main().mentions("Bring wellies").lacks(secret)
    _switch(app, FIRST).row("Try half rye").click("Delete")
    undo_if_offered(_switch(app, "Tobias"))
    _is(app, "Tobias").main().lacks("Try half rye")
    _switch(app.open("/#/playlist"), FIRST).click(f"Remove {TIDES.title} from playlist")
    undo_if_offered(_switch(app, "Tobias"))
    app.main().says("Your playlist is empty")


def each_tab_has_its_own_listener(app: App, facts: Facts, draw: Draw) -> None:
    name = draw.words("new name", first="Toby")
    _join(app, "Tobias")
    _is(app.open_tab("/#/"), "Tobias")
    _switch(app, FIRST)
    _note(app, ROCK_POOL, "Hers alone")
    _is(app.switch_tab(0), "Tobias")
    _note(app, ROCK_POOL, "His alone")
    _is(app.reload(), "Tobias").main().mentions("His alone").lacks("Hers alone")
    app.switch_tab(1).main().mentions("Hers alone").lacks("His alone")
    _rename(app, "Tobias", name)
    _is(app.switch_tab(0), name).main().mentions("His alone")
    _is(app.open_tab("/#/notes"), FIRST).main().mentions("Hers alone", HER_NOTE)
    _switch(app, name).row("His alone").click("Delete")
    app.switch_tab(0).main().lacks("His alone")


def deleting_takes_only_theirs(app: App, facts: Facts, draw: Draw) -> None:
    name = draw.words("name", first="Tobias")
    _join(app, name)
    with app.scene():
        _note(app, ROCK_POOL, "Bring wellies")
        app.open("/#/settings").click("Clear progress").open_tab("/#/settings")
    _delete(app, name)
    _listeners_are(app, [FIRST])
    # He had been about to clear his own progress.
    if app.switch_tab(0).dialog().control("Clear", exact=True).look():
        app.dialog().click("Clear")
    _is(app, FIRST).open("/#/progress").main().mentions("3 days", "1 of 7")
    _listeners_are(app.reload(), [FIRST])
    _switch(_add(app, name), name).open("/#/notes").main().says("Nothing here yet")
    _delete(app, FIRST)
    _listeners_are(app.reload(), [name])
    if any(seen.enabled for seen in _row(app, name).control("Delete").look()):
        _delete(app, name)
    _listeners_are(app, [name])
    app.open("/#/notes").main().lacks(HER_NOTE)


def names_and_numbers_always_hold(app: App, facts: Facts, draw: Draw) -> None:
    name = draw.words("name", first="Tobias")
    others = ["constructor", "Zoë <b>& Co", "Wren", "Kit"][: facts.most - 2]
    _join(app, name)
    _add(app, f" {name.upper()} ").says(TAKEN)
    for other in others:
        _add(app, other)
    _listeners_are(app, [FIRST, name, *others])
    _add(app, "Ninian").says(FULL)
    _rename(app, name, "imogen").says(TAKEN)
    _listeners_are(app.reload(), [FIRST, name, *others])
    _delete(app, others[1]).click("Undo")
    _listeners_are(app, [FIRST, name, *others])

    # The last place is taken in another tab while Undo is still on offer.
    app.open_tab("/#/settings").switch_tab(0)
    _add(_delete(app, others[0]).switch_tab(1), "Ninian")
    undo_if_offered(app.switch_tab(0))
    _listeners_are(app, [FIRST, name, *others[1:], "Ninian"])


def a_file_carries_a_listener(app: App, facts: Facts, draw: Draw) -> None:
    name = draw.words("name", first="Tobias")
    choice = SETTINGS[facts.shared][1]
    _join(app, name)
    with app.scene():
        _note(app, ROCK_POOL, "Crème brûlée sky")
        open_player(app, STARTER).click("Mark as finished")
        change_settings(app, {"Default speed": "2×", facts.shared: choice})
    file = _row(_switch(app, FIRST), name).download("Export")
    app.expect("the file's name", _plain(file.name), equals=_plain(f"{name}.earshot.json"))
    app.holds("the file", "to hold nothing of Imogen's", HER_NOTE not in file.text, file.text)
    app.in_new_browser().open("/#/settings")
    for wrong in ('{"name": "left-pad", "version": "1.3.0"}', file.content[:-20]):
        app.fill({"Import listener": Upload("other.json", wrong)}).says("That is not a listener file")
    for names in ([name], [name, f"{name} 2"]):
        _listeners_are(app.fill({"Import listener": Upload(file.name, file.content)}), [FIRST, *names])
    _is(app, FIRST)
    _switch(app, f"{name} 2").field("Default speed").shows("2×")
    app.field(facts.shared).lacks(choice)
    app.open("/#/notes").main().mentions("Crème brûlée sky").lacks(HER_NOTE)
    app.open("/#/").main().says(f"Welcome back, {name} 2")
    app.row("Bread by Hand", "Cooking").says("1 of 2 finished")


def long_names_fit_any_window(app: App, facts: Facts, draw: Draw) -> None:
    name = draw.choice("name", ("Maximiliana", "Bartholomew"), first="Wilhelmina_") + "Wolfeschlegelsteinhausenberge"
    _join(app, name)
    for width in (1280, 740, 390):
        app.resize(width, 844).fits_the_window()
        for place in (app.field(PICKER), *(_row(app, name).control(each) for each in ("Rename", "Export", "Delete"))):
            is_within(place, width)
        picker, title = app.field(PICKER).look()[0].box, app.main().heading("Settings").look()[0].box
        sticks_out = width > 390 and picker.x < title.x - 100 and picker.right > title.x and picker.bottom > title.y
        app.holds(f'"{PICKER}"', "not to stick out of the menu over the page", not sticks_out, str(picker))
    app.open("/#/").fits_the_window()
    _switch(open_player(app, DARK_EYES), FIRST).fits_the_window()


def _plain(file_name: str) -> str:
    return re.sub(r"[ _-]", "", file_name.lower())


def _is(app: App, name: str) -> App:
    app.field(PICKER).shows(name)
    return app


def _switch(app: App, name: str) -> App:
    return app.fill({PICKER: name})


def _settings(app: App) -> App:
    return app if app.path.endswith("/settings") else app.open("/#/settings")


def _add(app: App, name: str) -> App:
    if any(seen.enabled for seen in _settings(app).field("Name").look()):
        click_if_enabled(app.fill({"Name": name}), "Add listener")
    return app


def _join(app: App, name: str) -> None:
    with app.scene():
        _switch(_add(app, name), name)


def _row(app: App, name: str) -> Target:
    return _settings(app).region("Listeners").row(name)


def _rename(app: App, name: str, new_name: str) -> App:
    _row(app, name).click("Rename")
    return click_if_enabled(app.fill({"New name": new_name}), "Save")


def _delete(app: App, name: str) -> App:
    _row(app, name).click("Delete")
    return app.confirm("Delete", "Delete listener") if app.dialog().look() else app


def _note(app: App, episode: Episode, text: str) -> None:
    open_player(app, episode, panel="notes").fill({"Note at": text}).click("Save note")


def _listeners_are(app: App, names: list[str]) -> None:
    def offered() -> list[str]:
        return sorted(option for seen in app.field(PICKER).look()[:1] for option in seen.options)

    comes_to(app, "the listeners", offered, sorted(names))
