import re
from collections.abc import Iterable

from codesign.authoring import App, Draw, Seen, Target

from ...handbook import PAGES, PEOPLE, READERS, WRITERS, members, tagged
from ...pages import OWNER, byline, edit, log_in, open_page, revisits, sidebar_tab
from .facts import TEAMS, Facts

TAB = "To read"
BUTTON = "I have read this"
LINE = "Waiting for"


def to_read_follows_the_sheet(app: App, facts: Facts, draw: Draw) -> None:
    for team in TEAMS:
        name = draw.choice(f"person in {team}", members(team), first=members(team)[-1])
        due = facts.must_read(name)
        card = log_in(app, name, facts.moved)
        sidebar_tab(app, TAB).mentions(*due).lacks(*(title for title in tagged("Safety") if title not in due))
        if facts.moved in due:
            card.control(BUTTON).is_visible()
        else:
            card.control(BUTTON).is_absent()


def a_confirmation_is_kept(app: App, facts: Facts, draw: Draw) -> None:
    title, reader = facts.for_everyone, draw.choice("reader", READERS, first="Ben Okafor")
    card = log_in(app, reader, title)
    others = [each for each in _listed(app, title) if each != title]
    card.click(BUTTON)
    for _ in revisits(app, reader):
        sidebar_tab(app, TAB).mentions(*others).lacks(title)
        card.control(BUTTON).is_absent()
        byline(card).mentions(PAGES[title].modifier, PAGES[title].modified.date())


def writers_see_who_is_left(app: App, facts: Facts, draw: Draw) -> None:
    title, reader = facts.for_everyone, draw.choice("reader", READERS, first="Leo Marsh")
    _confirm(app, log_in(app, reader, title)).lacks(LINE)
    _waits_for(log_in(app, OWNER, title), (name for name in PEOPLE if name != reader))
    _waits_for(open_page(app, facts.shared), (name for team in facts.required[facts.shared] for name in members(team)))


def new_text_must_be_confirmed_again(app: App, facts: Facts, draw: Draw) -> None:
    title, reader = facts.for_everyone, draw.choice("reader", READERS, first="Idris Vane")
    words = draw.words("new text", first="Quince Orchard")
    _confirm(app, log_in(app, reader, title))
    card = _confirm(app, log_in(app, draw.choice("writer", WRITERS, first=OWNER), title))
    edit(app, title, text=f"Follow the poster from {words}.")
    app.reload()
    card.mentions(words).control(BUTTON).is_visible()
    log_in(app, reader, title).control(BUTTON).is_visible()
    sidebar_tab(app, TAB).mentions(title)
    card.click(BUTTON)
    sidebar_tab(app, TAB).lacks(title)


def a_new_title_keeps_the_confirmations(app: App, facts: Facts, draw: Draw) -> None:
    old, new = facts.for_everyone, draw.words("new title", first="Damson Rules")
    reader, other = draw.sample("readers", READERS, first=("Hana Sato", "Wendy Cole"), size=2)
    _confirm(app, log_in(app, reader, old))
    log_in(app, OWNER, old)
    edit(app, old, new_title=new, tag="Autumn")
    log_in(app, other, new).control(BUTTON).is_visible()
    sidebar_tab(app, TAB).mentions(new).lacks(old)
    log_in(app, reader, new).mentions("Autumn").control(BUTTON).is_absent()
    sidebar_tab(app, TAB).lacks(old, new)


def _listed(app: App, title: str) -> list[str]:
    """What To read has, which must include `title`. It is read from the app, since another check judges the sheet."""
    text = sidebar_tab(app, TAB).mentions(title).look()[0].text.lower()
    return [each for each in tagged("Safety") if each.lower() in text]


def _confirm(app: App, card: Target) -> Target:
    with app.scene():
        card.click(BUTTON).control(BUTTON).is_absent()
    return card


def _waits_for(card: Target, names: Iterable[str]) -> None:
    wanted = sorted(names)
    card.satisfies(
        f'to have "{LINE}" with {", ".join(wanted)}',
        lambda seen: _awaited(seen) == wanted,
        lambda seen: ", ".join(_awaited(seen)) or "no such names",
    )


def _awaited(seen: Seen) -> list[str]:
    """The names after the label, however they are laid out, up to a byline or a list of those who have confirmed."""
    name = "|".join(PEOPLE)
    after = re.search(rf"{LINE}.*?((?:{name}).*)", " ".join(seen.text.split()), re.I)
    end = rf"(?:{name}) ?\d+\w\w \w+ \d{{4}}|\b(?:read by|confirmed|(?:has|have) read)\b"
    line = re.split(end, after[1], flags=re.I)[0].lower() if after else ""
    return sorted(each for each in PEOPLE if each.lower() in line)
