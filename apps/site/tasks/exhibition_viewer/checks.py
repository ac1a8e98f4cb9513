from codesign.authoring import App, Draw, Film, Target

from ...almanac import EVENTS
from .facts import Facts
from .shows import ON_NOW, SOON, Show, card, more_about

PAGE = "/exhibitions.html"
TOLERANCE = 0.35


def panel_describes_the_exhibition(app: App, facts: Facts, draw: Draw) -> None:
    for shows, address in ((ON_NOW, PAGE), (SOON, f"{PAGE}?when=soon")):
        show = draw.choice(f"exhibition of {len(shows)}", shows, first=shows[0])
        panel = _open(app.open(address), show)
        _is_on(panel, shows, shows.index(show))
        panel.says(show.countdown) if show.countdown else panel.lacks("Closes in", "Opens in")
        panel.mentions(show.room, *(each.title for each in show.events))
        panel.lacks(*(each.title for each in EVENTS if each not in show.events))
    _open(app.open(PAGE), ON_NOW[2]).lacks("Closes in", "Opens in", "In this room during the show")


def panel_slides_in_and_out(app: App, facts: Facts, draw: Draw) -> None:
    show = draw.choice("exhibition", ON_NOW, first=ON_NOW[0])
    app.open(PAGE)
    parts = app.dialog().heading(show.title), app.dialog().control("Close")
    with app.film(*parts) as opening:
        more_about(app, show).click()
    box = parts[0].is_visible().look()[0].box
    app.holds("the panel", f"to be at the {facts.side}", (box.x - 560) * facts.outward > 0, f"it at {box.x:.0f} px")
    _slides(app, "opening", opening, -facts.outward, facts.open_ms)
    with app.film(*parts) as closing:
        app.dialog().click("Close")
    _slides(app, "closing", closing, facts.outward, facts.close_ms)


def next_and_previous_follow_the_list(app: App, facts: Facts, draw: Draw) -> None:
    step_free = [each for each in ON_NOW if each.is_step_free]
    start = draw.integer("start", first=1, low=0, high=2)
    panel = _open(app.open(PAGE), ON_NOW[start])
    _is_on(panel.click("Next"), ON_NOW, start + 1)
    _is_on(panel.click("Previous"), ON_NOW, start)
    with app.scene():
        app.open(PAGE).fill({"Step-free only": True})
    _is_on(_open(app, step_free[0]), step_free, 0)
    _is_on(panel.click("Next"), step_free, 1)


def ends_of_the_list_behave_as_shown(app: App, facts: Facts, draw: Draw) -> None:
    _has_its_ends(app.open(PAGE), facts, ON_NOW)
    if draw.choice("other lists", [True], first=False):
        _has_its_ends(app.open(f"{PAGE}?when=soon"), facts, SOON)
        with app.scene():
            app.open(PAGE).fill({"Step-free only": True})
        _has_its_ends(app, facts, [each for each in ON_NOW if each.is_step_free])


def keys_work_after_the_buttons(app: App, facts: Facts, draw: Draw) -> None:
    start = draw.integer("start", first=2, low=0, high=2)
    panel = _open(app.open(PAGE), ON_NOW[start])
    for _ in range(3 - start):
        panel.click("Next")
    for key, index in (("ArrowLeft", 2), ("ArrowLeft", 1), ("ArrowRight", 2)):
        app.press(key)
        _is_on(panel, ON_NOW, index)
    app.press("Escape").dialog().is_absent()
    app.press("Enter")
    _is_on(panel, ON_NOW, 2)


def pages_turn_the_way_they_go(app: App, facts: Facts, draw: Draw) -> None:
    start = draw.integer("start", first=1, low=0, high=2)
    panel = _open(app.open(PAGE), ON_NOW[start])
    for name, index, towards in (("Next", start + 1, -1), ("Previous", start, 1)):
        with panel.heading(ON_NOW[index].title).filmed() as film:
            panel.click(name)
        way = "left" if towards < 0 else "right"
        app.holds(
            f"after {name}, the title", f"to slide {way}", film.shift[0] * towards > 20, f"it move by {film.shift}"
        )
    app.prefers(reduced_motion=True)
    with panel.heading(ON_NOW[start + 1].title).filmed() as film:
        panel.click("Next")
    app.holds("with reduced motion, the title", "to stay still", abs(film.shift[0]) < 2, f"it move by {film.shift}")


def exhibitions_looked_at_are_tagged(app: App, facts: Facts, draw: Draw) -> None:
    start = draw.integer("start", first=0, low=0, high=2)
    _open(app.open(PAGE), ON_NOW[start]).click("Next").click("Close")
    app.dialog().is_absent()
    for _ in app.revisits(restart=False, second_session=False):
        for index, show in enumerate(ON_NOW):
            is_seen = index in (start, start + 1)
            card(app, show).mentions(facts.tag) if is_seen else card(app, show).lacks(facts.tag)


def reload_and_back_behave_as_shown(app: App, facts: Facts, draw: Draw) -> None:
    start = draw.integer("start", first=0, low=0, high=1)
    panel = _open(app.open("/about.html").open(PAGE), ON_NOW[start]).click("Next").click("Next")
    app.reload()
    _is_on(panel, ON_NOW, start + 2)
    app.click_at(0.5 - 0.3 * facts.outward, 0.3).dialog().is_absent()
    app.click("Coming soon")
    _open(app, SOON[0]).click("Next")
    app.back().dialog().is_absent()
    card(app, SOON[1]).is_visible()


def panel_works_on_a_phone(app: App, facts: Facts, draw: Draw) -> None:
    panel = _open(app.on_phone().open(f"{PAGE}?when=soon"), SOON[0])
    for place in (panel.heading(SOON[0].title), *map(panel.control, ("Previous", "Next", "Close"))):
        place.satisfies("to be within the screen's width", lambda seen: seen.box.x >= 0 and seen.box.right <= 391)
    _is_on(panel.click("Next"), SOON, 1)
    app.fits_the_window()


def filters_still_work(app: App, facts: Facts, draw: Draw) -> None:
    app.open(PAGE).click("Coming soon").fill({"Step-free only": True})
    app.main().mentions(SOON[0].title, "1 exhibition").lacks(SOON[1].title)
    app.back().main().mentions(SOON[1].title, "2 exhibitions")
    app.back().main().mentions("4 exhibitions", "Last chance")


def ticket_links_still_lead_to_the_day(app: App, facts: Facts, draw: Draw) -> None:
    app.open(f"{PAGE}?when=soon").row(SOON[0].title).click("Admission plus")
    app.field("Date of visit").shows(SOON[0].first)


def _open(app: App, show: Show) -> Target:
    more_about(app, show).click()
    return app.dialog()


def _is_on(panel: Target, shows: list[Show], index: int) -> None:
    panel.mentions(shows[index].title, f"{index + 1} of {len(shows)}")


def _slides(app: App, what: str, films: list[Film], towards: int, ms: int) -> None:
    """Of a part at each edge of the panel, since either is off the screen for some of the way."""
    moved = max((each.shift[0] for each in films), key=abs)
    app.holds(
        f"the panel's {what}", f"to go {'right' if towards > 0 else 'left'}", moved * towards > 80, f"{moved:.0f} px"
    )
    took = max(each.start_ms + each.duration_ms for each in films) - min(each.start_ms for each in films)
    app.holds(f"the panel's {what}", f"to take about {ms} ms", abs(took - ms) <= TOLERANCE * ms, f"{took:.0f} ms")


def _has_its_ends(app: App, facts: Facts, shows: list[Show]) -> None:
    panel = _open(app, shows[0])
    last = len(shows) - 1
    panel.control("Previous").is_enabled(facts.wraps)
    app.press("ArrowLeft")
    _is_on(panel, shows, last if facts.wraps else 0)
    app.press("End")
    _is_on(panel, shows, last)
    panel.control("Next").is_enabled(facts.wraps)
    app.press("ArrowRight")
    _is_on(panel, shows, 0 if facts.wraps else last)
