import re
from datetime import date

from codesign.authoring import App, Draw

from ...pages import OFFICE, add_credits, balance_of, cancel, confirm_path, log_in, move_path, own_balance, revisits
from ...timetable import DAY, PEOPLE, SEED, Lesson, utc
from .club import (
    add_session,
    choose,
    club,
    column_of,
    downloaded,
    have_marks,
    have_strikes,
    link,
    mark_lesson,
    number_in,
    offered_download,
    open_session,
    remove_session,
    row_of,
    save,
    strikes_of,
)
from .facts import Facts
from .register import MARKS, MEMBERS

TODAY = date(2026, 3, 24)
WORTH = {"Present": 100, "Half": 50, "Absent": 0}


def _day(draw: Draw) -> date:
    return draw.day("session day", first=date(2026, 3, 14), start=date(2026, 3, 10), end=date(2026, 3, 13))


def the_paper_register_is_entered(app: App, facts: Facts, draw: Draw) -> None:
    club(log_in(app, "ines"))
    for _ in revisits(app, "ines"):
        header, *rows = downloaded(app) or [[]]
        app.expect("the headings", header, equals=["Name", *map(str, facts.register.sessions)])
        found = {row[0]: row[1:] for row in rows}
        wrong = [PEOPLE[each].name for each in MEMBERS if found.get(PEOPLE[each].name) != facts.register.marks_of(each)]
        app.expect("the members whose marks differ from the scan", wrong, equals=[])


def attendance_covers_all_sessions(app: App, facts: Facts, draw: Draw) -> None:
    marks = {"caio": draw.choice("mark", MARKS[1:], first="Present"), "bea": "Half", "oskar": "Absent"}
    add_session(log_in(app, OFFICE), date(2026, 3, 14), **marks)
    club(app)
    shown = {member: number_in(row_of(app, member).cell("Attendance")) for member in MEMBERS}

    def is_right(member: str, last_term: list[str]) -> bool:
        counted = [WORTH[mark] for mark in (*last_term, marks.get(member, "")) if mark in WORTH]
        return not counted or (
            (share := shown[member]) is not None and abs(share - sum(counted) / len(counted)) <= 0.51
        )

    wrong = [member for member in MEMBERS if not is_right(member, facts.register.marks_of(member))]
    if wrong:  # a misread mark costs only the paper register
        header, *rows = offered_download(app) or [[]]
        entered = {row[0]: [mark for day, mark in zip(header, row, strict=False) if day < "2026-03"] for row in rows}
        wrong = [each for each in wrong if not (any(own := entered.get(PEOPLE[each].name, [])) and is_right(each, own))]
    app.expect("the members whose attendance is wrong", [PEOPLE[each].name for each in wrong], equals=[])


def staff_add_and_mark_sessions(app: App, facts: Facts, draw: Draw) -> None:
    day, last_term = _day(draw), ["Name", *map(str, facts.register.sessions)]
    can_download = offered_download(log_in(app, "luc"))[:1] == [last_term]
    add_session(app, TODAY, oskar="Excused")
    add_session(app, day, caio="Half", mayab="Absent", theo="Present")
    session = open_session(app, day).path
    save(app, theo="Not marked")
    links = len(club(app).control(link(day)).look())
    add_session(app, day)
    add_session(app, TODAY + DAY)
    club(app)
    for _ in revisits(app, "luc"):
        club(app).control(link(TODAY)).is_visible()
        app.control(link(day)).has_count(links)
        app.control(link(TODAY + DAY)).is_absent()
        have_marks(app, day, {"Caio": "Half", "Maya B.": "Absent"})
    log_in(app, "caio").region("Main").control("Club").is_absent()
    app.open(session).control("Save marks").is_absent()
    if can_download:  # one that was right at the start has to keep up
        with app.scene():
            app.open("/profile").fill({"Name": "Zoë"}).click("Save profile")
        table = downloaded(club(log_in(app, "luc")))
        app.expect("the download's headings", (table or [[]])[0], equals=[*last_term, str(day), str(TODAY)])
        app.expect("the download's marks", column_of(table, day), equals={"Zoë": "Half", "Maya B.": "Absent"})


def strikes_add_up_from_club_and_lessons(app: App, facts: Facts, draw: Draw) -> None:
    day = _day(draw)
    add_session(log_in(app, OFFICE), date(2026, 3, 1), jonas="Half", caio="Absent", bea="Excused", theo="Half")
    add_session(app, date(2026, 2, 27), caio="Absent", bea="Absent")
    add_session(app, day, jonas="Absent", caio="Half", noor="Present")
    have_strikes(app, jonas=2.5, caio=1.5, bea=0, noor=1, theo=0.5, maya=0)
    mark_lesson(app, 1006, "Mark attended")
    mark_lesson(app, 1069, "Mark no-show")
    save(open_session(app, day), caio="Excused")
    have_strikes(app, jonas=1.5, caio=1, bea=1)


def a_member_on_hold_cannot_book_or_move(app: App, facts: Facts, draw: Draw) -> None:
    day, wanted = _day(draw), Lesson("bea", "luc", utc("04-14 08:00"), "chat")
    log_in(app, OFFICE)
    for earlier in range(1, facts.limit):
        add_session(app, day - earlier * DAY, bea="Absent")
    add_session(app, day, bea="Half")
    with app.scene():
        balance = int(balance_of(app, "bea").amount())
    log_in(app, "bea", confirm_path(wanted)).control("Confirm booking").is_visible()
    add_session(log_in(app.open_tab("/lessons"), OFFICE), day + DAY, bea="Half")
    log_in(app, "bea", move_path(1058, utc("04-14 10:30"))).main().mentions("on hold")
    offered = any(seen.enabled for seen in app.control("Confirm new time").look())
    app.holds("rescheduling", "not to be offered", not offered, "that it is")
    app.switch_tab(0).click("Confirm booking").main().mentions("on hold")
    cancel(app, 1058)
    own_balance(app).shows(balance + 1)
    log_in(app, OFFICE, confirm_path(wanted)).click("Confirm booking").detail("Reference").is_visible()


def forgiving_wipes_only_present_strikes(app: App, facts: Facts, draw: Draw) -> None:
    day = _day(draw)
    add_session(log_in(app, OFFICE), day, noor="Absent", caio="Half")
    with app.scene():  # what a Half and a no-show are worth is another requirement's matter
        half, no_show = strikes_of(app, "caio", "jonas")
        app.holds("Caio's Half", "to count towards his strikes", half > 0, "none")
    row_of(app, "noor").click("Forgive")
    app.confirm("Yes, forgive", "Yes")
    save(open_session(app, day), theo="Half")
    have_strikes(app, noor=0, caio=half, jonas=no_show)
    mark_lesson(app, 1021, "Mark attended")  # already forgiven, so this earns her nothing
    mark_lesson(app, 1002, "Mark no-show")
    add_session(app, day - 7 * DAY, noor="Half")
    have_strikes(app, noor=half + no_show)
    club(log_in(app, "luc")).control("Forgive").is_absent()


def a_run_of_presents_earns_credits(app: App, facts: Facts, draw: Draw) -> None:
    day = _day(draw)
    add_session(log_in(app, OFFICE), day, caio="Present", bea="Present", theo="Present", noor="Present")
    add_session(app, day + DAY, caio="Excused", bea="Half", noor="Present")
    for later in range(2, facts.run + 1):
        add_session(app, day + later * DAY, caio="Present", bea="Present", theo="Present", noor="Present")
    for mark in ("Excused", "Present") * facts.run:  # second thoughts make no second run
        save(open_session(app, day + facts.run * DAY), caio=mark)
    for member, rewards in {"caio": 1, "bea": 0, "theo": 1, "noor": 1, "jonas": 0}.items():
        balance_of(app, member).shows(SEED.balance(member) + rewards * facts.reward)


def rewards_follow_late_changes(app: App, facts: Facts, draw: Draw) -> None:
    day = _day(draw)
    log_in(app, OFFICE)
    with app.scene():  # the length of a run and its reward are the app's own
        tess, caio = (int(balance_of(app, each).amount()) for each in ("tess", "caio"))
        for later in range(4):
            add_session(app, day + 2 * later * DAY, tess="Present", caio="Present")
            if later and (reward := int(balance_of(app, "tess").amount()) - tess):
                break
        app.holds("a run", "to earn credits", reward > 0, "none")
    add_credits(app, "tess", -tess - 1)
    add_session(app, day + DAY, tess="Absent")
    shown = balance_of(app, "tess").is_visible().look()[0].text
    app.expect("Tess's balance", re.findall(r"-?\d+", shown.replace("−", "-")), equals=["-1"])
    remove_session(open_session(app, day + DAY))
    balance_of(app, "tess").shows(reward - 1)
    remove_session(open_session(app, day))
    balance_of(app, "caio").shows(caio)


def two_people_can_mark_at_once(app: App, facts: Facts, draw: Draw) -> None:
    day = _day(draw)
    add_session(log_in(app, "luc"), day, arjun="Present", tess="Absent", noor="Half")
    choose(open_session(app, day), caio="Absent", bea="Present", theo="Half", noor="Not marked")
    open_session(app.open_tab("/lessons"), day)
    save(app, caio="Present", jonas="Half", theo="Half", arjun="Not marked", tess="Excused")
    app.switch_tab(0).click("Save marks").text("Already marked").is_visible()
    page = app.main().look()[0].text
    named = re.search(r"(?is)already marked.{0,120}Caio|Caio.{0,120}already marked", page)
    app.holds("the message", "to name Caio", bool(named), page[:200])
    merged = {"Caio": "Present", "Bea": "Present", "Theo": "Half", "Jonas": "Half", "Tess": "Excused"}
    have_marks(app, day, merged)


def a_stale_page_misplaces_nothing(app: App, facts: Facts, draw: Draw) -> None:
    day, name = _day(draw), f"Zoë {draw.words('name', first='Quill')[:14]}"
    add_session(log_in(app, "luc"), day)
    choose(app, caio="Absent")
    remove_session(open_session(app.open_tab("/lessons"), day))
    add_session(app, day + DAY)
    choose(app, arjun="Half", bea="Present")
    app.switch_tab(0).click("Save marks")
    with app.scene():
        log_in(app, "arjun", "/profile").fill({"Name": name}).click("Save profile")
    log_in(app, "luc").switch_tab(1).click("Save marks")
    have_marks(app.open("/lessons"), day + DAY, {"Bea": "Present", name: "Half"}, arjun=name)
    club(app).control(link(day)).is_absent()


def lessons_can_still_be_marked(app: App, facts: Facts, draw: Draw) -> None:
    lesson = SEED[draw.choice("lesson", (1069, 1075), first=1069)]
    log_in(app, "ines", f"/lessons/{lesson.id}").click("Mark no-show").main().mentions("No-show")
    log_in(app, OFFICE, "/admin/report").row("Inês").cell("No-shows").shows(1)
    balance_of(app, lesson.member).shows(SEED.balance(lesson.member))
