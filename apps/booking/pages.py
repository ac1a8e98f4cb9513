"""How to drive the school's existing screens, and the `keep` checks that its tasks share."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime
from urllib.parse import quote

from codesign.authoring import App, Draw, Target

from .timetable import PEOPLE, SEED, SERVICES, Lesson, utc
from .wording import moment_for, moments_in

OFFICE = "ruth"


def log_in(app: App, person: str, path: str = "/lessons") -> App:
    """As part of a scene, whoever was logged in before. Leaves `path` open."""
    with app.scene():
        app.open(f"/login?next={quote(path, safe='')}")
        app.fill({"E-mail": PEOPLE[person].email, "Password": "larkline"}).click("Log in")
    return app


def revisits(app: App, person: str) -> Iterator[None]:
    """`app.revisits()`, logging in again where the browser is a new one."""
    path = app.path
    for _ in app.revisits():
        if app.path.startswith("/login"):
            log_in(app, person, path)
        yield


def _stamp(moment: datetime) -> str:
    return f"{moment:%Y-%m-%dT%H:%MZ}"


def confirm_path(lesson: Lesson) -> str:
    """Where a click on an open time leads."""
    who = f"member={lesson.member}&tutor={lesson.tutor}"
    return f"/book/confirm?{who}&service={lesson.service}&start={_stamp(lesson.start)}"


def move_path(lesson_id: int, start: datetime) -> str:
    return f"/lessons/{lesson_id}/reschedule?start={_stamp(start)}"


def book(app: App, lesson: Lesson) -> Lesson:
    """As part of a scene, by whoever is logged in. Gives it back with its id, and leaves its page open."""
    with app.scene():
        app.open(confirm_path(lesson))
        if lesson.note:
            app.fill({"Note for the tutor": lesson.note})
        reference = app.click("Confirm booking").detail("Reference")
        reference.satisfies("to be like LL-1094", lambda seen: bool(re.search(r"LL-\d+", seen.text)))
    return replace(lesson, id=int(re.findall(r"LL-(\d+)", reference.look()[0].text)[0]))


def move(app: App, lesson_id: int, start: datetime) -> None:
    with app.scene():
        app.open(move_path(lesson_id, start)).click("Confirm new time")


def cancel(app: App, lesson_id: int) -> None:
    with app.scene():
        app.open(f"/lessons/{lesson_id}/cancel").click("Yes, cancel it")


def add_credits(app: App, member: str, amount: int) -> None:
    """By the office. A negative amount takes them away."""
    with app.scene():
        if app.path != "/admin":
            app.open("/admin")
        entries = {"Member": PEOPLE[member].name, "Credits to add": str(amount), "Reason": "Agreed by phone"}
        app.region("Adjust credits").fill(entries).click("Adjust credits")


def set_rule(app: App, label: str, value: int) -> None:
    with app.scene():
        if app.path != "/admin/rules":
            app.open("/admin/rules")
        app.fill({label: value}).click("Save rules")


def close_school(app: App, day: date) -> None:
    with app.scene():
        app.open("/admin/rules").region("Closures").fill({"Day": day, "Reason": "Training"}).click("Close the school")


def own_balance(app: App) -> Target:
    return app.open("/profile").main().figure("Balance")


def balance_of(app: App, member: str) -> Target:
    """As the office sees it."""
    if app.path != "/admin":
        app.open("/admin")
    return app.row(PEOPLE[member].email).cell("Credits")


def credits_earned(app: App, tutor: str, week: date) -> Target:
    return app.open(f"/admin/report?date={week}").row(PEOPLE[tutor].name).cell("Credits earned")


def starts_with(figure: Target, number: int) -> None:
    """By its first number, since "1 of 2 credits" is a fair way to put it."""
    figure.satisfies(f"to be {number}", lambda seen: re.findall(r"\d+", seen.text)[:1] == [str(number)])


def credits_back(app: App, credits: int) -> None:
    starts_with(app.figure("Credits back").nth(0), credits)


def newest_mail(app: App) -> Target:
    """Its subject and body, without the list beside them."""
    if app.path != "/outbox":
        app.open("/outbox")
    return app.css("article", "the newest e-mail")


def a_lesson_can_be_booked_moved_and_cancelled(app: App, facts: object, draw: Draw) -> None:
    service = draw.choice("lesson type", ("lesson", "chat", "exam"), first="lesson")
    lesson, later = Lesson("maya", "ines", utc("04-14 14:00"), service), utc("04-15 15:00")
    log_in(app, "maya", confirm_path(lesson)).click("Confirm booking")
    app.heading(SERVICES[service].name).is_visible()
    page = app.path
    own_balance(app).shows(SEED.balance("maya") - lesson.price)
    app.open(page).click("Reschedule").region("Wed 15 Apr").click("11:00 am")
    when = moment_for("maya", later)
    app.click("Confirm new time").main().satisfies(f"to give {when}", lambda seen: when in moments_in(seen.text))
    app.click("Cancel lesson").click("Yes, cancel it")
    own_balance(app).shows(SEED.balance("maya"))
