import re
from dataclasses import replace
from datetime import date
from itertools import pairwise
from zoneinfo import ZoneInfo

from codesign.authoring import App, Draw, Seen, Target

from ...pages import OFFICE, add_credits, book, cancel, credits_earned, log_in, revisits, starts_with
from ...timetable import DAY, NOW, PEOPLE, SEED, TUTORS, Lesson, time_off, utc
from ...wording import times_in
from .sheet import Facts, Sheet, teaching_minutes

TODAY = NOW.date()
MONDAY, WEDNESDAY, THURSDAY, FRIDAY = (TODAY + days * DAY for days in (-1, 1, 2, 3))
NAMES = sorted((each.name for each in PEOPLE.values()), key=len, reverse=True)  # "Maya B." before "Maya"


def the_sheet_is_laid_out_as_marked(app: App, facts: Facts, draw: Draw) -> None:
    note = draw.words("note", first="Bring the subjunctive")
    book(log_in(app, OFFICE), Lesson("bea", "luc", utc("03-24 15:00"), "exam", note=note))
    menu = app.region("Main")
    menu.control("Lessons").is_above(menu.control("Day sheet"))
    menu.control("Day sheet").is_above(menu.control("Hours"))
    menu.click("Day sheet")
    app.main().mentions("Tuesday 24 March 2026")
    row = _card(app, "luc").mentions("French").row("Bea")
    for left, right in pairwise(facts.columns):
        row.cell(left).is_left_of(row.cell(right))
    row.cell("Lesson").mentions("Exam practice")
    row.cell("Status").mentions("Booked")
    row.cell("Member").text(note).satisfies("to be in italics", lambda seen: seen.italic)
    app.click("Next day").click("Next day").main().mentions("Thursday 26 March 2026")
    app.click("Previous day").reload().main().mentions("Wednesday 25 March 2026")
    app.click("Today").main().mentions("Tuesday 24 March 2026")


def tutors_come_in_the_marked_order(app: App, facts: Facts, draw: Draw) -> None:
    tutor, start = draw.choice("added", (("mateo", "14:00"), ("ines", "09:00")), first=("mateo", "14:00"))
    timetable = SEED.plus(book(log_in(app, OFFICE), Lesson("caio", tutor, utc(f"03-26 {start}"))))
    for day in (THURSDAY, TODAY, date(2026, 4, 2), date(2026, 4, 16)):
        tutors = Sheet(facts, day, timetable).tutors()
        _open(app, day)
        for upper, lower in pairwise(tutors):
            _card(app, upper).is_above(_card(app, lower))
        idle = sorted(set(TUTORS) - set(tutors))
        foot = "".join(re.split(r"(?i)nothing on", app.main().look()[0].text)[1:])
        app.expect(
            "the tutors with nothing on", sorted(each for each in TUTORS if PEOPLE[each].name in foot), equals=idle
        )
        for reason in filter(None, (time_off(each, day) for each in idle)):
            app.holds("the line at the foot", f"to say {reason}", reason in foot, foot)


def cancelled_lessons_count_for_nothing(app: App, facts: Facts, draw: Draw) -> None:
    cancel(log_in(app, "theo"), 1062)
    service = draw.choice("lesson type", ("lesson", "chat"), first="lesson")
    gone = book(log_in(app, OFFICE), Lesson("bea", "mateo", utc("03-24 22:00")))
    cancel(app, gone.id)
    added = book(app, Lesson("caio", "ines", utc("03-24 16:00"), service))
    sheet = Sheet(facts, TODAY, SEED.plus(added, replace(SEED[1062], status="late_cancelled")))
    _open(app, TODAY)
    card = _card(app, "mateo").lacks("Bea").mentions("1 lesson")
    card.row("Theo").mentions("Cancelled late").text("Theo").satisfies("to be struck through", lambda seen: seen.struck)
    card.row("Maya B.").text("Maya B.").satisfies("not to be struck through", lambda seen: not seen.struck)
    _has_figures(app, sheet.held())
    for day in (MONDAY, date(2026, 3, 5)):  # with old cancellations of both kinds, and with a no-show
        _has_figures(_open(app, day), Sheet(facts, day).held())


def free_rows_are_what_could_be_booked(app: App, facts: Facts, draw: Draw) -> None:
    start = draw.choice("added at", ("09:30", "10:00", "10:30", "11:00"), first="10:30")
    log_in(app, OFFICE)
    added = [book(app, Lesson("caio", "ines", utc(f"03-26 {start}"), "chat"))]
    _has_rows(_open(app, THURSDAY), Sheet(facts, THURSDAY, SEED.plus(*added)))
    _card(app, "hana").lacks("Full")
    _has_rows(_open(app, TODAY), Sheet(facts, TODAY))
    book(app, Lesson("bea", "hana", utc("03-25 09:00"), "chat"))  # her third, with open hours after it
    _card(_open(app, WEDNESDAY), "hana").mentions("Full").lacks("Free")
    for day in (date(2026, 4, 3), date(2026, 4, 23)):  # closed, and too far ahead
        _open(app, day).main().mentions("Nothing on").lacks("Free")
    _card(_open(app, date(2026, 4, 14)), "luc").control("Book").nth(0).click()
    app.main().mentions("Ten years of getting nervous speakers", "19 April 2026")


def new_members_and_low_balances_stand_out(app: App, facts: Facts, draw: Draw) -> None:
    log_in(app, OFFICE, "/admin")
    low, enough = draw.sample("low and not low", ("wanjiru", "tess"), first=("wanjiru", "tess"), size=2)
    add_credits(app, low, facts.low_under - 1)
    add_credits(app, enough, facts.low_under)
    _card(_open(app, FRIDAY), "luc").row("Caio").mentions("New")
    book(app, Lesson("caio", "luc", utc("03-26 09:00"), "chat"))  # booked later, for an earlier day
    _card(_open(app, FRIDAY), "luc").row("Caio").lacks("New")
    _card(_open(app, date(2026, 4, 9)), "mateo").row("Maya").mentions("New")  # her earlier two were cancelled
    card = _card(_open(app, THURSDAY), "luc")
    card.row("Caio").mentions("New")
    card.row("Wanjiru").lacks("New")
    cell = app.main().row(PEOPLE[low].name).cell("Credits left").shows(facts.low_under - 1)
    cell.satisfies("to be bold", lambda seen: seen.font_weight >= 600)
    cell = app.main().row(PEOPLE[enough].name).cell("Credits left").shows(facts.low_under)
    cell.satisfies("not to be bold", lambda seen: seen.font_weight < 600)


def the_day_is_the_readers_own(app: App, facts: Facts, draw: Draw) -> None:
    timetable = SEED.plus(book(log_in(app, OFFICE), Lesson("arjun", "mateo", utc("03-26 21:00"), "chat")))
    _open(app, THURSDAY)
    _their_time(app, "mateo", "Arjun", "Fri 02:30")
    _their_time(app, "luc", "Arjun", "23:00")
    _their_time(_open(app, date(2026, 4, 5)), "hana", "Tess", "19:00")  # hours after Sydney's clocks go back
    zone = draw.choice("zone", ("Australia/Sydney", "Asia/Tokyo"), first="Australia/Sydney")
    with app.scene():
        app.open("/profile").fill({"Time zone": zone.partition("/")[2]}).click("Save profile")
    app.click("Day sheet").main().mentions(f"{NOW.astimezone(ZoneInfo(zone)):%A %d %B %Y}")
    _has_rows(_open(app, FRIDAY), Sheet(facts, FRIDAY, timetable, ZoneInfo(zone)))
    _their_time(app, "mateo", "Theo", "Thu 09:30")
    _card(log_in(app, "mateo", "/day-sheet"), "mateo").row("Maya B.").cell("Time").mentions("10:00 am")


def each_role_sees_its_share(app: App, facts: Facts, draw: Draw) -> None:
    tutor = draw.choice("tutor", ("luc", "ines", "hana"), first="luc")
    _open(log_in(app, tutor).click("Day sheet"), THURSDAY)
    sheet = Sheet(facts, THURSDAY, zone=PEOPLE[tutor].zone)
    own = sheet.held(tutor)
    app.main().mentions(*(PEOPLE[each.member].name for each in own))
    app.main().lacks("Credits left", "Theo", *(PEOPLE[each].name for each in TUTORS if each != tutor))
    app.main().control("Book", exact=True).is_absent()
    _has_figures(app, own)
    log_in(app, "arjun").region("Main").lacks("Day sheet")
    _open(app, THURSDAY).main().lacks("Teaching time", "Wanjiru", "Theo")


def attendance_is_marked_in_place(app: App, facts: Facts, draw: Draw) -> None:
    marks = (("Mark no-show", "No-show"), ("Mark attended", "Attended"))
    button, status = draw.choice("mark", marks, first=marks[0])
    _open(log_in(app, OFFICE), MONDAY)
    starts_with(app.main().figure("To mark"), 1)
    app.row("Jonas").lacks("Mark attended")
    app.row("Arjun").mentions("Attended").lacks("Mark no-show")
    app.row("Bea").click(button)
    for _ in revisits(app, OFFICE):
        app.main().mentions("Day sheet", "Monday 23 March 2026")
        app.row("Bea").mentions(status).lacks("Mark attended", "Mark no-show")
        starts_with(app.main().figure("To mark"), 0)
    _card(_open(app, TODAY), "mateo").lacks("Mark attended")
    log_in(app, "ines", "/day-sheet").row("Noor").click("Mark attended")
    starts_with(app.main().figure("To mark"), 0)
    app.open("/lessons?show=past").row("LL-1075").mentions("Attended")
    app.row("LL-1069").mentions(status)


def the_phone_shows_less(app: App, facts: Facts, draw: Draw) -> None:
    name = draw.choice("name", ("Venkatanarasimharajuvaripetaww", "Wolfeschlegelsteinhausenberger"), first="W" * 30)
    with app.scene():
        log_in(app, "arjun", "/profile").fill({"Name": name}).click("Save profile")
    _open(log_in(app, OFFICE).on_phone(), THURSDAY)
    lessons, hours, members, to_mark = map(app.main().figure, ("Lessons", "Teaching time", "Members", "To mark"))
    lessons.is_left_of(hours).is_above(members)
    members.is_left_of(to_mark)
    app.main().lacks("Free")
    row = _card(app, "luc").row(name)
    details = {"Lesson": "Exam practice", "Their time": "23:00"}
    row.lacks(details.pop(facts.not_on_phone)).mentions(*details.values())
    row.text("17:30").is_above(row.text(name)).is_left_of(row.text("Booked"))
    app.fits_the_window()
    _open(app, TODAY).row("Noor").control("Mark no-show").is_visible()
    app.fits_the_window()


def other_pages_fit_a_phone(app: App, facts: Facts, draw: Draw) -> None:
    log_in(app, OFFICE).on_phone()
    for path, words in (("/", "Exam practice"), ("/lessons", "LL-1074"), ("/admin", "tess@example.com")):
        app.open(path).main().mentions(words)
        app.fits_the_window()
    tutor = draw.choice("tutor", tuple(TUTORS), first="luc")
    credits_earned(app, tutor, MONDAY).mentions(SEED.earned(tutor, MONDAY))
    app.fits_the_window()


def _open(app: App, day: date) -> App:
    return app.open(f"/day-sheet?date={day}")


def _card(app: App, tutor: str) -> Target:
    return app.main().region(PEOPLE[tutor].name)


def _has_figures(app: App, lessons: list[Lesson]) -> None:
    def minutes(seen: Seen) -> int:
        return sum(int(digits) * unit for digits, unit in zip(re.findall(r"\d+", seen.text), (60, 1), strict=False))

    app.main().figure("Lessons").shows(len(lessons))
    app.main().figure("Members").shows(len({each.member for each in lessons}))
    wanted = teaching_minutes(lessons)
    app.main().figure("Teaching time").satisfies(f"to come to {wanted} minutes", lambda seen: minutes(seen) == wanted)


def _has_rows(app: App, sheet: Sheet) -> None:
    def read(text: str) -> str:
        return " ".join([*times_in(text)[:2], next((name for name in NAMES if name in text), "Free")])

    for tutor in sheet.tutors():
        card = _card(app, tutor).is_visible()
        seen = card.css("tr, li, [role=row]", "the rows").look() or card.rows().look()
        wanted = [f"{sheet.clock(row.start)} {sheet.clock(row.end)} {row.title}" for row in sheet.rows(tutor)]
        rows = [read(each.text) for each in seen if times_in(each.text)]
        app.expect(f"{PEOPLE[tutor].name}'s rows", rows, equals=wanted)


def _their_time(app: App, tutor: str, member: str, wanted: str) -> None:
    """On either clock, since the mock-up does not say whose."""

    def read(seen: Seen) -> str:
        return " ".join([*re.findall(r"\b(Mon|Tue|Wed|Thu|Fri|Sat|Sun)", seen.text), *times_in(seen.text)])

    _card(app, tutor).row(member).cell("Their time").satisfies(f"to be {wanted}", lambda seen: read(seen) == wanted)
