"""The behaviour is worked out from the arrows that the app itself lists, so a misread arrow costs one requirement."""

import re
from collections.abc import Sequence

from codesign.authoring import App, Draw

from ...catalog import CHAPTERS, DARK_EYES, FIRST_LOAF, MOON, ROCK_POOL, STARTER, TIDES, chapters_of, clock, whole
from ...pages import (
    change_settings,
    clear_progress,
    click_if_enabled,
    comes_to,
    is_at,
    is_within,
    open_player,
    seconds_before,
    text_of,
    undo_if_offered,
)
from .facts import Facts
from .plan import Arrows, Plan, ancestors, spare_pairs

TITLE = re.compile(rf"\b(?:{'|'.join(CHAPTERS)})\b")
CIRCLE = "That would go round in a circle"
SKY = [title for title, chapter in CHAPTERS.items() if chapter.episode.show == "sky"]


def map_follows_the_mock_up(app: App, facts: Facts, draw: Draw) -> None:
    chapter = CHAPTERS[draw.choice("chapter", ("Red light", "Who lives here", "Full moon"), first="Red light")]
    link = app.open("/#/").control("Map", exact=True)
    app.control("Playlist", exact=True).is_above(link)
    link.is_above(app.control("Notes", exact=True))
    _open_map(app).field("Goal").is_above(app.heading("Chapters"))
    app.heading("Route").is_left_of(app.heading("Change an arrow"))
    comes_to(app, "the chapters", lambda: list(_rows(app)), list(CHAPTERS))
    for title, text in _rows(app).items():
        source = CHAPTERS[title]
        has_both = source.episode.title in text and clock(source.start) in text
        app.holds(f'the row of "{title}"', "to give its recording and its start", has_both, text)
    for width in (draw.integer("width", first=740, low=725, high=900), 390):
        app.resize(width, 844).fits_the_window()
        comes_to(app, "the statuses in sight", lambda: sum(map(bool, _statuses(app, facts).values())), len(CHAPTERS))
        for place in (app.field("Goal"), app.field("To"), app.control("Remove arrow"), app.control("Settings")):
            is_within(place, width)
    app.resize(1280, 800).region("Chapters").rows().nth(list(CHAPTERS).index(chapter.title)).click(chapter.title)
    app.heading(chapter.episode.title).is_visible()
    app.plays("to be at the chapter", lambda now: chapter.episode.id in now.source)
    is_at(app, chapter.start)


def sky_arrows_are_as_drawn(app: App, facts: Facts, draw: Draw) -> None:
    _is_as_drawn(app, facts, SKY)


def other_arrows_are_as_drawn(app: App, facts: Facts, draw: Draw) -> None:
    _is_as_drawn(app, facts, [title for title in CHAPTERS if title not in SKY])


def status_follows_my_progress(app: App, facts: Facts, draw: Draw) -> None:
    place = draw.choice("place", (9, 15, 16, 20), first=16)
    plan = Plan(_start(app))
    _has_statuses(app, facts, plan)
    with app.scene():
        open_player(app, DARK_EYES, at=place)
        open_player(app, TIDES).click("Mark as finished")
        open_player(app, MOON, at=8)
    plan.places |= {DARK_EYES.id: place, MOON.id: 8}
    plan.finished.add(TIDES.id)
    _has_statuses(_open_map(app), facts, plan)
    with app.scene():
        clear_progress(app)
    _has_statuses(_open_map(app), facts, Plan(plan.arrows, set(), {}))


def route_is_what_the_goal_needs(app: App, facts: Facts, draw: Draw) -> None:
    plan = Plan(_start(app))
    goals = plan.longest_routes()
    for goal in (goals[0], goals[draw.integer("goal", first=4, low=2, high=8)], "Facing north"):
        _has_route(app.fill({"Goal": goal}), plan.route(goal))
    app.fill({"Goal": goals[1]})
    for _ in app.revisits(second_session=False):
        _has_route(app, plan.route(goals[1]))


def route_is_timed_and_queued(app: App, facts: Facts, draw: Draw) -> None:
    speed = draw.choice("default speed", (0.75, 2), first=2)
    change_settings(app, {"Default speed": f"{speed}×"})
    with app.scene():
        app.open("/#/playlist").click(f"Remove {TIDES.title} from playlist")
    goal = Plan(_start(app)).longest_routes()[0]
    app.fill({"Goal": goal}).region("Route").mentions("to go")
    route = [CHAPTERS[title] for title in _route(app)]
    seconds = sum((each.end - each.start) / (1.25 if each.episode.show == "shore" else speed) for each in route)
    seen = seconds_before("to go", text_of(app.region("Route")))
    is_right = seen in (whole(seconds - 0.001), whole(seconds + 0.001))
    app.holds("the route's time", f"to be {whole(seconds)} s", is_right, f"{seen} s")
    app.region("Route").says(f"{len(route)} chapters").click("Add route to playlist", twice=True)
    queued = dict.fromkeys([FIRST_LOAF.title, DARK_EYES.title, *(each.episode.title for each in route)])
    app.open("/#/playlist").main().rows().lists(list(queued))


def locks_count_like_arrows(app: App, facts: Facts, draw: Draw) -> None:
    goal = draw.choice("goal", chapters_of(FIRST_LOAF), first="Rest")
    plan = Plan(_start(app))
    with app.scene():
        for start in sorted(plan.arrows[goal]):
            _change(app, "Remove", start, goal)
    plan.arrows[goal] = set()
    _has_statuses(app, facts, plan)
    _has_route(app.fill({"Goal": goal}), plan.route(goal))
    _has_arrows(app, plan.arrows)
    with app.scene():
        open_player(app, STARTER).click("Mark as finished")
    plan.finished.add(STARTER.id)
    _has_statuses(_open_map(app), facts, plan)
    _has_route(app.fill({"Goal": goal}), [goal])


def arrows_can_be_changed(app: App, facts: Facts, draw: Draw) -> None:
    arrows = _start(app)
    start, end = spare_pairs(arrows)[-draw.integer("new arrow", first=1, low=2, high=30)]
    old_start, old_end = _an_arrow(arrows)
    _change(app, "Add", start, end)
    arrows[end].add(start)
    _has_arrows(_change(app, "Add", start, end), arrows)
    _change(app, "Remove", old_start, old_end).click("Undo")
    _has_arrows(app, arrows)
    _change(app, "Remove", old_start, old_end)
    arrows[old_end].discard(old_start)
    with app.scene():
        clear_progress(app)
    _open_map(app)
    for _ in app.revisits(second_session=False):
        _has_arrows(app, arrows)


def map_never_goes_in_a_circle(app: App, facts: Facts, draw: Draw) -> None:
    with app.scene():
        open_player(app, STARTER).click("Mark as finished")
    arrows = _start(app)
    last = max(CHAPTERS, key=lambda title: len(ancestors(arrows, title)))
    far = sorted(ancestors(arrows, last) - arrows[last]) or [last]
    locked = [(late, early) for late in chapters_of(FIRST_LOAF) for early in chapters_of(STARTER)]
    by_the_lock = min(locked, key=lambda pair: pair[1] in ancestors(arrows, pair[0]))
    for start, end in ((last, far[draw.integer("chapter", first=0, low=1, high=9) % len(far)]), by_the_lock):
        _change(app, "Add", start, end).says(CIRCLE)
        _has_arrows(app, arrows)

    # The way back is closed in another tab while Undo is still on offer.
    start, end = _an_arrow(arrows)
    app.open_tab(app.path).fill({"From": end, "To": start}).switch_tab(0)
    _change(app, "Remove", start, end).switch_tab(1)
    _change(app, "Add", end, start)
    arrows[end].discard(start)
    arrows[start].add(end)
    _has_arrows(app, arrows)
    undo_if_offered(app.switch_tab(0))
    _has_arrows(app, arrows)


def two_tabs_lose_nothing(app: App, facts: Facts, draw: Draw) -> None:
    plan = Plan(_start(app))
    start, end = spare_pairs(plan.arrows)[-draw.integer("new arrow", first=3, low=4, high=30)]
    old_start, old_end = _an_arrow(plan.arrows)
    app.open_tab(app.path).fill({"From": start, "To": end}).switch_tab(0)
    _change(app, "Remove", old_start, old_end)
    app.switch_tab(1).click("Add arrow").switch_tab(0).click("Undo")
    plan.arrows[end].add(start)
    _has_arrows(app, plan.arrows)
    _has_arrows(app.switch_tab(1), plan.arrows)
    with app.scene():
        open_player(app, ROCK_POOL).click("Mark as finished")
    plan.finished.add(ROCK_POOL.id)
    _has_statuses(app.switch_tab(0), facts, plan)


def _open_map(app: App) -> App:
    app.control("Map", exact=True).click()
    return app


def _start(app: App) -> Arrows:
    """Opens the map, and gives its arrows as the app has them."""
    with app.scene():
        _open_map(app.open("/#/"))
        comes_to(app, "the chapters", lambda: sorted(_rows(app)), sorted(CHAPTERS))
    return {title: set(before) for title, before in _listed(app).items()}


def _rows(app: App) -> dict[str, str]:
    """The text of each chapter's row. A row names its own chapter first."""
    texts = (" ".join(seen.text.split()) for seen in app.region("Chapters").rows().look())
    return {found[0]: text for text in texts if (found := TITLE.search(text))}


def _listed(app: App) -> dict[str, list[str]]:
    return {title: sorted(TITLE.findall(text)[1:]) for title, text in _rows(app).items()}


def _has_arrows(app: App, arrows: Arrows) -> None:
    def wrong() -> dict[str, list[str] | None]:
        listed = _listed(app)
        return {title: listed.get(title) for title in arrows if listed.get(title) != sorted(arrows[title])}

    app.satisfies(
        "to list what each chapter comes after",
        lambda _: not wrong(),
        lambda _: "; ".join(f"{title} after {seen}, not {sorted(arrows[title])}" for title, seen in wrong().items()),
    )


def _is_as_drawn(app: App, facts: Facts, titles: Sequence[str]) -> None:
    _has_arrows(_open_map(app.open("/#/")), {title: facts.comes_after[title] for title in titles})


def _statuses(app: App, facts: Facts) -> dict[str, str]:
    """Titles are left out first, since one of them is "When it is ready"."""
    words = re.compile(rf"\b(?:Done|Ready|{facts.waiting})\b", re.IGNORECASE)
    return {title: " ".join(words.findall(TITLE.sub("", text))).title() for title, text in _rows(app).items()}


def _has_statuses(app: App, facts: Facts, plan: Plan) -> None:
    wanted = {
        title: "Done" if plan.is_done(title) else facts.waiting if plan.waits_for(title) else "Ready"
        for title in CHAPTERS
    }

    def wrong() -> list[str]:
        seen = _statuses(app, facts)
        return [f"{title} {seen.get(title)}, not {word}" for title, word in wanted.items() if seen.get(title) != word]

    app.satisfies("to give each chapter its status", lambda _: not wrong(), lambda _: "; ".join(wrong()))


def _route(app: App) -> list[str]:
    rows = (seen.text for seen in app.region("Route").rows().look() if not seen.text.startswith("Goal"))
    return [found[0] for text in rows if (found := TITLE.search(text))]


def _has_route(app: App, route: list[str]) -> None:
    comes_to(app, "the route", lambda: _route(app), route)


def _change(app: App, verb: str, start: str, end: str) -> App:
    return click_if_enabled(app.fill({"From": start, "To": end}), f"{verb} arrow")


def _an_arrow(arrows: Arrows) -> tuple[str, str]:
    """One that is the only way from its start to its end, so that it could be turned round."""
    pairs = [(start, end) for end in CHAPTERS for start in sorted(arrows[end])]

    def has_another_way(pair: tuple[str, str]) -> bool:
        start, end = pair
        return start in Plan({**arrows, end: arrows[end] - {start}}, set(), {}).route(end)

    return min(pairs, key=has_another_way, default=("New moon", "Full moon"))
