import re
from collections.abc import Callable
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from codesign.authoring import App, Draw, Upload

from ... import hours_page
from ...hours_page import hours_path, is_refused, offers, open_times, set_zone
from ...pages import OFFICE, book, cancel, confirm_path, log_in, move, move_path, revisits, set_rule
from ...timetable import DAY, HALF_HOUR, HOUR, SEED, Lesson, at, usual_hours, utc
from ...wording import moment_for
from .facts import Facts
from .files import TITLE, apple, event, google, outlook, timed

Period = tuple[datetime, datetime]

MONDAY = date(2026, 4, 13)
PARIS = ZoneInfo("Europe/Paris")

weekly_hours_can_be_changed = hours_page.weekly_hours_can_be_changed


def events_block_their_times(app: App, facts: Facts, draw: Draw) -> None:
    hour = draw.integer("hour", first=16, low=17, high=19)
    reminder = "BEGIN:VALARM\nACTION:DISPLAY\nDESCRIPTION:Reminder\nTRIGGER:-PT4H\nREPEAT:1\nDURATION:PT3H\nEND:VALARM"
    file = google(
        event("DTSTART:20260413T091500Z", "DTEND:20260413T094500Z", f"DESCRIPTION:{'Rendez-vous à Orléans. ' * 8}"),
        timed(f"20260413T{hour}00", f"{hour}50"),
        # Long enough to cover open times of its own, whatever the margins.
        event("DTSTART;TZID=America/New_York:20260414T112000", "DURATION:PT1H20M", reminder),
        timed("20260414T1000", "1200", "TRANSP:TRANSPARENT"),
        timed("20260416T1000", "1200", "STATUS:CANCELLED"),
        event("DTSTART:20260416T170000Z", "DTEND:20260417T090000Z", "TRANSP:OPAQUE"),
        timed("20260419T1135", "1205"),
        "BEGIN:VTODO\nUID:shopping\nDTSTAMP:20260324T090000Z\nDTSTART:20260417T150000Z\nDURATION:PT2H\nEND:VTODO",
        *(timed(f"{year}{month:02}14T1000", "1800") for year in range(2012, 2026) for month in range(1, 13)),
    )
    _import(log_in(app, OFFICE, hours_path("luc")), "Home", file)
    busy = ("04-13 11:15", 30), (f"04-13 {hour}:00", 50), ("04-14 17:20", 80), ("04-16 19:00", 960), ("04-19 11:35", 30)
    for _ in revisits(app, OFFICE):
        offers(app, "luc", MONDAY, unless=_during(facts, *busy))
    offers(app, "ines", MONDAY)


def whole_days_follow_the_tutors_clock(app: App, facts: Facts, draw: Draw) -> None:
    facts = _margins_kept(app, facts)
    hour = draw.integer("hour", first=16, low=17, high=19)
    file = apple(
        event("DTSTART;VALUE=DATE:20260414", "DTEND;VALUE=DATE:20260416"),
        event("DTSTART;VALUE=DATE:20190419", "DTEND;VALUE=DATE:20190420", "RRULE:FREQ=YEARLY"),
        event("DTSTART;VALUE=DATE:20260417", "DTEND;VALUE=DATE:20260418", "TRANSP:TRANSPARENT"),
        event(f"DTSTART:20260416T{hour}0000", f"DTEND:20260416T{hour}3000"),
    )
    with app.scene():  # next to the last of the days, where a margin would show
        hours_page.add_hours(log_in(app, "luc", "/hours").region("Every week"), (3, "00:00", "01:00"))
    _import(app, "Home", file)
    week = sorted(usual_hours("luc") | {(3, "00:00", "01:00")})
    for city, zone in (("Paris", PARIS), ("Los Angeles", ZoneInfo("America/Los_Angeles"))):
        if zone is not PARIS:
            set_zone(log_in(app, "luc"), city)
        start = at(MONDAY + 3 * DAY, time(hour), zone)
        clear = _widened(facts, (start, start + HALF_HOUR))
        wanted: list[str] = []
        for weekday, opens, closes in (span for span in week if span[0] not in (1, 6)):
            first, end = (at(MONDAY + weekday * DAY, time.fromisoformat(each), zone) for each in (opens, closes))
            starts = (first + step * HALF_HOUR for step in range((end - first) // HALF_HOUR))
            wanted += [moment_for(OFFICE, each) for each in starts if not clear[0] - HALF_HOUR < each < clear[1]]
        log_in(app, OFFICE, f"/book?tutor=luc&service=chat&member=caio&date={MONDAY}")
        app.expect(f"the open times, with Luc in {city}", ", ".join(open_times(app)), equals=", ".join(wanted))


def repeats_run_as_the_calendar_says(app: App, facts: Facts, draw: Draw) -> None:
    count = draw.integer("lunches", first=4, low=5, high=8)
    file = google(
        timed("20190107T1100", "1130", "RRULE:FREQ=WEEKLY;BYDAY=MO", zone="America/New_York"),
        # With weeks that begin on Sunday, each Sunday goes with the Tuesday after it.
        timed("20260331T1000", "1030", "RRULE:FREQ=WEEKLY;WKST=SU;INTERVAL=2;BYDAY=SU,TU"),
        timed("20250116T1900", "1930", "RRULE:FREQ=MONTHLY;BYDAY=3TH"),
        timed("20251031T1700", "1730", "RRULE:FREQ=MONTHLY;BYDAY=-1FR"),
        timed("20260113T1900", "1930", "RRULE:FREQ=WEEKLY;UNTIL=20260414T170000Z;BYDAY=TU"),
        timed("20260116T1000", "1030", "RRULE:FREQ=WEEKLY;UNTIL=20260417T075959Z;BYDAY=FR"),
        timed("20260410T1230", "1300", f"RRULE:FREQ=DAILY;COUNT={count}"),
        timed("20260131T1200", "1230", "RRULE:FREQ=MONTHLY;BYMONTHDAY=31"),
    )
    facts = _margins_kept(app, facts)
    _import(app.open(hours_path("luc")), "Home", file)
    lunches = [f"04-{10 + each} 12:30" for each in range(count)]
    starts = ("04-13 17:00", "04-14 10:00", "04-16 19:00", "04-14 19:00", *lunches)
    offers(app, "luc", MONDAY, unless=_during(facts, *((each, 30) for each in starts)))
    set_rule(app, "Book ahead (days)", 180)
    starts = ("08-24 17:00", "08-28 17:00", "08-30 10:00")
    offers(app, "luc", date(2026, 8, 24), unless=_during(facts, *((each, 30) for each in starts)))
    offers(app, "luc", date(2026, 4, 27), unless=_during(facts, ("04-27 17:00", 30), ("04-28 10:00", 30)))


def changes_to_repeats_are_honoured(app: App, facts: Facts, draw: Draw) -> None:
    hour, instead_of = draw.integer("hour", first=16, low=17, high=18), "RECURRENCE-ID;TZID=Europe/Paris:"
    deleted = "EXDATE;TZID=Europe/Paris:20260406T110000,20260413T110000", "EXDATE;TZID=Europe/Paris:20260409T110000"
    # A reminder set on an Apple device has a UID, which is not the event's.
    alarm = "BEGIN:VALARM\nUID:7C1E52A4-90B3\nACTION:DISPLAY\nDESCRIPTION:Reminder\nTRIGGER:-PT15M\nEND:VALARM"
    file = google(
        timed(f"20260414T{hour}00", f"{hour + 1}30", f"{instead_of}20260414T110000", "SEQUENCE:1", alarm, uid="gym"),
        timed("20260105T1100", "1130", "RRULE:FREQ=WEEKLY;BYDAY=MO,TU,TH,FR", *deleted, uid="gym"),
        timed("20260416T1100", "1130", f"{instead_of}20260416T110000", "STATUS:CANCELLED", uid="gym"),
        timed("20260417T1100", "1130", f"{instead_of}20260417T110000", "TRANSP:TRANSPARENT", uid="gym"),
        timed("20260419T1000", "1030", f"{instead_of}20261203T110000", uid="gym"),  # brought forward by months
        # A deleted occurrence still uses up one of the count.
        timed("20260330T1800", "1830", "RRULE:FREQ=WEEKLY;COUNT=2", "EXDATE;TZID=Europe/Paris:20260406T180000"),
        # "This and following" ends one series and starts another.
        timed("20260108T1600", "1630", "RRULE:FREQ=WEEKLY;UNTIL=20260415T215959Z;BYDAY=TH", uid="choir"),
        timed("20260416T1900", "1930", "RRULE:FREQ=WEEKLY;BYDAY=TH", uid="choir_R20260416T140000"),
        # An invitation to one occurrence of somebody else's series.
        timed("20260417T1800", "1830", f"{instead_of}20260417T180000", uid="board"),
        event(
            "DTSTART;VALUE=DATE:20260405",
            "DTEND;VALUE=DATE:20260406",
            "RRULE:FREQ=WEEKLY;BYDAY=SU",
            "EXDATE;VALUE=DATE:20260419",
        ),
    )
    facts = _margins_kept(app, facts)
    _import(app.open(hours_path("luc")), "Home", file)
    busy = (f"04-14 {hour}:00", 90), ("04-19 10:00", 30), ("04-16 19:00", 30), ("04-17 18:00", 30)
    offers(app, "luc", MONDAY, unless=_during(facts, *busy))


def outlook_files_are_understood(app: App, facts: Facts, draw: Draw) -> None:
    hour, paris = draw.integer("hour", first=16, low=17, high=19), '"Romance Standard Time"'
    berlin = '"(UTC+01:00) Amsterdam, Berlin, Bern, Rome, Stockholm, Vienna"'
    file = outlook(
        timed(f"20260105T{hour}00", f"{hour}30", "RRULE:FREQ=WEEKLY;BYDAY=MO", zone=paris),
        timed("20260106T1200", "1230", "RRULE:FREQ=WEEKLY;BYDAY=TU", zone="Customized Time Zone"),
        timed("20260115T1100", "1130", "RRULE:FREQ=MONTHLY;BYDAY=TH;BYSETPOS=3", zone=paris),
        timed("20260130T1800", "1830", "RRULE:FREQ=MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=-1", zone=paris),
        timed("20260417T1100", "1130", "X-MICROSOFT-CDO-BUSYSTATUS:OOF", "TRANSP:OPAQUE", zone=berlin),
        timed("20260419T1100", "1300", "X-MICROSOFT-CDO-BUSYSTATUS:FREE", "TRANSP:TRANSPARENT", zone=paris),
    )
    facts = _margins_kept(app, facts)
    _import(app.open(hours_path("luc")), "Home", file)
    starts = (f"04-13 {hour}:00", "04-14 17:00", "04-16 11:00", "04-17 11:00")
    offers(app, "luc", MONDAY, unless=_during(facts, *((each, 30) for each in starts)))


def busy_times_cannot_be_booked(app: App, facts: Facts, draw: Draw) -> None:
    day = draw.choice("day", (13, 14, 17), first=16)
    exam = Lesson("caio", "luc", utc(f"04-{day} 14:30"), "exam")  # only its end is too near
    log_in(app, OFFICE, confirm_path(exam)).open_tab(hours_path("luc"))
    _import(app, "Home", google(_plain(utc(f"04-{day} 16:00"), HALF_HOUR)))
    app.main().lacks(TITLE)
    is_refused(app.switch_tab(0).click("Confirm booking"), "Confirm booking")
    app.main().lacks(TITLE)
    log_in(app, "mayab", move_path(1056, utc(f"04-{day} 16:30")))
    is_refused(app, "Confirm new time")
    app.main().lacks(TITLE)
    offers(app, "luc", MONDAY, reader="mayab", service="exam", unless=_during(facts, (f"04-{day} 18:00", 30)))


def our_own_lessons_are_not_busy_times(app: App, facts: Facts, draw: Draw) -> None:
    lesson = SEED[draw.choice("lesson", (1049, 1093), first=1056)]
    facts = _margins_kept(app, facts)
    book(app, Lesson("caio", "luc", utc("04-14 08:00"), "chat"))  # so that not all came with the site
    with app.scene():
        ours = log_in(app, "luc").download("Download upcoming").text
    entries = re.findall(r"(?s)BEGIN:VEVENT.*?END:VEVENT", re.sub(r"\r?\n ", "", ours))
    _import(app.open("/hours"), "Home", google(*entries, _plain(utc("03-31 09:00"), HALF_HOUR)))
    _names(app)
    cancel(app, lesson.id)
    freed = SEED.plus(Lesson(lesson.member, "luc", lesson.start, status="cancelled", id=lesson.id))
    offers(log_in(app, OFFICE), "luc", date(2026, 3, 30), freed, unless=_during(facts, ("03-31 11:00", 30)))


def clashing_lessons_are_named(app: App, facts: Facts, draw: Draw) -> None:
    within = timedelta(minutes=draw.integer("minutes into the margin", first=5, low=1, high=4))
    before, after = timedelta(minutes=facts.before), timedelta(minutes=facts.after)
    file = google(
        _plain(SEED[1049].end + before - within),
        _plain(SEED[1093].start - HOUR - after + within),
        _plain(SEED[1060].end + before),  # these two only touch
        _plain(SEED[1061].start - HOUR - after),
        timed("20260319T1700", "1730", "RRULE:FREQ=WEEKLY;BYDAY=TH"),  # the first is over a lesson that is past
    )
    _import(log_in(app, "luc", "/hours"), "Home", file)
    _names(app, 1049, 1055, 1056, 1093)
    cancel(app, 1055)
    move(app, 1049, utc("04-14 08:00"))
    _names(app.open("/hours"), 1056, 1093)
    app.open("/lessons").row("LL-1056").mentions("Booked")


def calendars_are_replaced_and_removed_singly(app: App, facts: Facts, draw: Draw) -> None:
    def on(day: int) -> Upload:
        return google(_plain(utc(f"04-{day} 09:00"), uid="shared"))

    name = f"Léa's <{draw.words('name', first='Choir')[:12]}>"
    luc, ines = _offered(log_in(app, OFFICE), "luc"), _offered(app, "ines")
    _import(app.open(hours_path("ines")), "Home", on(15))
    _import(app.open(hours_path("luc")), "Home", on(13))
    _import(app, "Home", on(14))
    _import(app, "Rowing", on(16))
    app.open_tab(hours_path("luc")).region("Busy times").row("Rowing").click("Remove")
    app.confirm("Yes, remove it", "Yes")
    _import(app, name, on(17))
    app.switch_tab(0).region("Busy times").row("Rowing").click("Remove")
    app.confirm("Yes, remove it", "Yes").open(hours_path("luc")).region("Busy times").mentions(name).lacks("Rowing")
    app.expect("Luc's busy days", _days_changed(luc, _offered(app, "luc")), equals=["14 Apr", "17 Apr"])
    app.expect("Inês's busy days", _days_changed(ines, _offered(app, "ines")), equals=["15 Apr"])


def a_bad_file_changes_nothing(app: App, facts: Facts, draw: Draw) -> None:
    day, path = draw.choice("day", (13, 14, 17), first=16), hours_path("luc")
    at_first = _offered(log_in(app, OFFICE), "luc")
    _import(app.open(path), "Home", google(_plain(utc(f"04-{day} 09:00"))))
    with app.scene():
        before = _offered(app, "luc")
        app.expect("the busy days", _days_changed(at_first, before), equals=[f"{day} Apr"])
    whole = google(timed("20260419T1000", "1100"), timed("20260419T1300", "1400")).content
    assert isinstance(whole, bytes)
    cut_off = Upload("calendar.ics", whole[: whole.rindex(b"BEGIN:VEVENT")])
    contact = Upload("contact.ics", b"BEGIN:VCARD\r\nVERSION:3.0\r\nN:Roux;Anne;;;\r\nFN:Anne Roux\r\nEND:VCARD\r\n")
    for file in (cut_off, contact, Upload("export.ics", b"PK\x03\x04\x14\x00\x08\x08\xff\xfe\x9c")):
        _import(app.open(path), "Home", file)
        app.mentions("could not be read")
    app.expect("the days whose open times changed", _days_changed(before, _offered(app, "luc")), equals=[])
    _import(app.open(path), "Home", google())
    app.expect("the busy days", _days_changed(at_first, _offered(app, "luc")), equals=[])


def _import(app: App, name: str, file: Upload) -> None:
    app.region("Busy times").fill({"Calendar name": name, "Calendar file": file}).click("Import calendar")


def _plain(start: datetime, length: timedelta = HOUR, uid: str = "") -> str:
    """In UTC, which takes the least reading."""
    return event(f"DTSTART:{start:%Y%m%dT%H%M%SZ}", f"DTEND:{start + length:%Y%m%dT%H%M%SZ}", uid=uid)


def _offered(app: App, tutor: str, monday: date = MONDAY) -> list[str]:
    return open_times(app.open(f"/book?tutor={tutor}&service=chat&member=caio&date={monday}"))


def _days_changed(before: list[str], after: list[str]) -> list[str]:
    return sorted({each[:6] for each in set(before) ^ set(after)})


def _margins_kept(app: App, facts: Facts) -> Facts:
    """In half hours, around an event in a spare week, so that wrong margins cost only once. Logs in the office."""
    with app.scene():
        _import(log_in(app, OFFICE, hours_path("luc")), "Home", google(_plain(utc("04-07 15:30"), HALF_HOUR)))
        offered = _offered(app, "luc", date(2026, 4, 6))
    if "7 Apr 16:30" in offered:
        return facts
    sides = ("15:30", "16:00"), ("17:00", "17:30")
    return Facts(*(sum(30 for each in side if f"7 Apr {each}" not in offered) for side in sides))


def _widened(facts: Facts, period: Period) -> Period:
    return period[0] - timedelta(minutes=facts.before), period[1] + timedelta(minutes=facts.after)


def _during(facts: Facts, *events: tuple[str, int]) -> Callable[[Lesson], bool]:
    """Each event is its start in Paris and its length in minutes."""
    starts = [(utc(start).replace(tzinfo=PARIS), timedelta(minutes=minutes)) for start, minutes in events]
    periods = [_widened(facts, (start, start + length)) for start, length in starts]
    return lambda lesson: any(lesson.start < end and start < lesson.end for start, end in periods)


def _names(app: App, *lesson_ids: int) -> None:
    card = app.region("Busy times").mentions("Home").look()[0].text
    app.expect("the lessons named", sorted(set(map(int, re.findall(r"LL-(\d+)", card)))), equals=list(lesson_ids))
