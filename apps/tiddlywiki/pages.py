"""How to drive the handbook's existing screens, and the `keep` checks that its tasks share.

The wiki is one large document, so logging in and reloading are slow, and all else is quick.
"""

import json
from collections.abc import Iterator
from urllib.parse import quote

from codesign.authoring import App, Draw, Target

from .handbook import NEWEST_FIRST, PAGES, PEOPLE, READERS, WRITERS, found_by, tagged

OWNER = "Nora Quill"
NEW = "Create a new tiddler"
EDIT = "Edit this tiddler"
SAVE = "Confirm changes to this tiddler"


def log_in(app: App, name: str, title: str = "Welcome") -> Target:
    """As part of a scene, whoever was logged in before. Gives that page, the only one open."""
    with app.scene():
        app.open(f"/login#{quote(title)}")
    _send_log_in_form(app, name)
    return page(app, title)


def _send_log_in_form(app: App, name: str) -> None:
    with app.scene():
        app.fill({"E-mail": PEOPLE[name].email, "Password": PEOPLE[name].password}).click("Log in")
        sidebar(app).mentions(f"Logged in as {name}")


def revisits(app: App, name: str) -> Iterator[None]:
    """`app.revisits()`, logging in again where the browser is a new one."""
    for _ in app.revisits():
        if app.path.startswith("/login"):
            _send_log_in_form(app, name)
        yield


def page(app: App, title: str) -> Target:
    """Its card, among those that are open."""
    return app.css(f".tc-tiddler-view-frame[data-tiddler-title={json.dumps(title)}]", f'the page "{title}"')


def open_page(app: App, title: str) -> Target:
    """By its permalink, which loads nothing once the wiki is open. A reload then shows this page alone."""
    return page(app.open(f"/#{quote(title)}"), title)


def byline(card: Target) -> Target:
    return card.css(".tc-subtitle", "the author and date")


def sidebar(app: App) -> Target:
    return app.css(".tc-sidebar-scrollable", "the sidebar")


def sidebar_tab(app: App, caption: str) -> Target:
    """Chooses it. The place includes the row of captions, so that an empty tab is still there."""
    return app.css(".tc-sidebar-tabs", "the sidebar's tabs").click(caption)


def recent(app: App) -> Target:
    """One match for each page, newest first."""
    return sidebar_tab(app, "Recent").css(".tc-menu-list-subitem", "the recent pages")


def search(app: App, words: str) -> Target:
    """One match for each page found, by title. The list of matches in titles alone, above it, is left out."""
    sidebar(app).css("input[type=search]", "the search box").click().enter(words)
    return app.css(".tc-search-drop-down p:last-of-type .tc-menu-list-item", "the search results")


def save_draft(app: App, *, title: str | None = None, text: str | None = None, tag: str | None = None) -> None:
    """Fills in the open editor, adding `tag` to those that it has, and waits until the server has the page."""
    editor = app.css(".tc-tiddler-edit-frame", "the editor")
    if title is not None:
        editor.css("input.tc-titlebar", "the title box").enter(title)
    if text is not None:
        editor.fill({"Type the text for this tiddler": text})
    if tag is not None:
        editor.fill({"tag name": tag})
    editor.click(SAVE)
    editor.is_absent()
    app.css("body.tc-dirty", "the mark of unsaved changes").is_absent()


def edit(
    app: App, title: str, *, new_title: str | None = None, text: str | None = None, tag: str | None = None
) -> None:
    """As part of a scene, by the writer who is logged in and has the page open."""
    with app.scene():
        page(app, title).click(EDIT)
        save_draft(app, title=new_title, text=text, tag=tag)


def pages_are_listed_and_found(app: App, facts: object, draw: Draw) -> None:
    section = draw.choice("section", ("Safety", "Daily work", "Recipes", "Suppliers"), first="Safety")
    shown = PAGES[tagged(section)[0]]
    log_in(app, "Leo Marsh", section).mentions(*tagged(section)).click(shown.title)
    byline(page(app, shown.title)).mentions(shown.modifier, shown.modified.date())
    recent(app).lists(NEWEST_FIRST[:8], then_more=True)
    words = draw.choice("search", ("sesame", "clipboard", "butter", "inspector"), first="sesame")
    search(app, words).lists(found_by(words))


def writers_can_add_and_edit_pages(app: App, facts: object, draw: Draw) -> None:
    writer = draw.choice("writer", WRITERS, first=OWNER)
    title, words = draw.words("title", first="Quince Orchard"), draw.words("text", first="Damson Growers")
    log_in(app, writer)
    sidebar(app).click(NEW)
    save_draft(app, title=title, text="To be written.", tag="Suppliers")
    page(app, title).click(EDIT)
    save_draft(app, text=f"Ask for {words}.")
    card = open_page(app.open("/login"), title)  # by way of another document, so that this is the server's copy
    card.mentions(words, "Suppliers").lacks("To be written")
    byline(card).mentions(writer)


def readers_cannot_change_pages(app: App, facts: object, draw: Draw) -> None:
    title = draw.choice("page", tagged("Safety"), first="Fire drill")
    app.open(f"/#{quote(title)}").lacks(title).field("Password").is_visible()
    _send_log_in_form(app, draw.choice("reader", READERS, first="Ben Okafor"))
    page(app, title).mentions(title).control(EDIT).is_absent()
    sidebar(app).control(NEW).is_absent()
