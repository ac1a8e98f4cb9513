"""Jonas cancelled late yesterday, so he has no free pass in any variant, and most refunds are tried on him."""

import re
from dataclasses import replace
from datetime import date, datetime, timedelta

from codesign.authoring import App, Draw, Seen, Target

from ...pages import (
    OFFICE,
    add_credits,
    balance_of,
    book,
    cancel,
    close_school,
    confirm_path,
    credits_back,
    credits_earned,
    log_in,
    move,
    newest_mail,
    own_balance,
    revisits,
    set_rule,
)
from ...timetable import HALF_HOUR, HOUR, NOW, SEED, Lesson, Timetable, utc
from ...wording import moment_for, moments_in
from .facts import Facts
from .policy import NO_SHOW_FEE, deadline, refund

BOX = "Free cancellation (hours before)"
THIS_WEEK = date(2026, 3, 23)
WEDNESDAY = date(2026, 3, 25)
TOMORROW = utc("03-25 15:00")  # late for every full refund, in time for every part refund, and Inês and Mateo are free


def refunds_go_by_the_notice_given(app: App, facts: Facts, draw: Draw) -> None:
    extra = draw.integer("credits added", first=20, low=10, high=40)
    add_credits(log_in(app, OFFICE, "/admin"), "jonas", extra)
    booked: list[Lesson] = []
    for service, hours in (("lesson", facts.standard_hours), ("chat", facts.chat_hours), ("lesson", facts.part_hours)):
        for in_time in (True, False):
            booked.append(book(app, _nearest(SEED.plus(*booked), "jonas", service, hours, in_time=in_time)))
    standard, _, chat, *_ = booked
    log_in(app, "jonas")
    for lesson in booked:
        _offers(app, lesson.id, refund(facts, lesson))
    set_rule(log_in(app, OFFICE, "/admin/rules"), BOX, draw.integer("hours in the box", first=96, low=80, high=160))
    _offers(log_in(app, "jonas"), standard.id, 1)
    cancel(app, chat.id)
    own_balance(app).shows(SEED.balance("jonas") + extra - sum(each.price for each in booked) + chat.price)


def exam_practice_has_its_own_cut_off(app: App, facts: Facts, draw: Draw) -> None:
    extra = draw.integer("credits added", first=20, low=13, high=40)
    add_credits(log_in(app, OFFICE, "/admin"), "jonas", extra)
    # It is now 14:00 in Lisbon, 15:00 in Paris and 23:00 in Tokyo, two days before the first three.
    times = (("ines", "03-26 14:00"), ("luc", "03-26 09:00"), ("hana", "03-26 12:00"), ("ines", "03-24 16:00"))
    exams = [book(app, Lesson("jonas", tutor, utc(start), "exam")) for tutor, start in (*times, ("luc", "03-27 09:00"))]
    in_tokyo = book(app, Lesson("mayab", "hana", utc("04-15 09:00"), "exam"))
    in_summer = book(app, Lesson("maya", "luc", utc("04-14 14:00"), "exam"))
    # Luc's clock changes on 29 March, so his cut-off is read on both sides of that.
    for exam in (in_tokyo, in_summer, exams[-1]):
        _gives_deadline(newest_mail(log_in(app, exam.member, "/outbox")), exam.member, deadline(facts, exam))
    for exam in exams:
        _offers(app, exam.id, refund(facts, exam))
    cancel(app, exams[2].id)
    own_balance(app).shows(SEED.balance("jonas") + extra - 15 + refund(facts, exams[2]))


def closed_days_are_not_notice(app: App, facts: Facts, draw: Draw) -> None:
    facts = _with_box_at(app, facts, draw.choice("hours in the box", (44, 45, 46, 48, 49), first=48))
    add_credits(app, "jonas", 10)
    booked = [book(app, Lesson("jonas", "ines", utc("03-26 09:00")))]
    for in_time in (True, False):
        booked.append(
            book(app, _nearest(SEED.plus(*booked), "jonas", "lesson", facts.standard_hours + 24, in_time=in_time))
        )
    close_school(app, WEDNESDAY)
    log_in(app, "jonas")
    for lesson in booked:
        _offers(app, lesson.id, refund(facts, lesson, SEED.closing(WEDNESDAY)))
    with app.scene():
        log_in(app, OFFICE, "/admin/rules").click("Reopen Wed 25 Mar")
    _offers(log_in(app, "jonas"), booked[-1].id, 2)


def moving_a_lesson_buys_no_time(app: App, facts: Facts, draw: Draw) -> None:
    facts = _with_box_at(app, facts, draw.integer("hours in the box", first=48, low=30, high=70))
    near, far = book(app, Lesson("jonas", "mateo", utc("03-25 21:00"))), SEED[1085]
    move(log_in(app, "maya"), 1089, utc("04-15 14:00"))
    _gives_deadline(newest_mail(app), "maya", deadline(facts, SEED[1089]))
    log_in(app, "jonas")
    for start in (utc("04-14 14:00"), utc("04-16 14:00")):
        move(app, near.id, start)
    _offers(app, near.id, 1)
    for start in (TOMORROW, utc("04-13 14:00")):
        move(app, far.id, start)
    app.open(f"/lessons/{far.id}/cancel")
    for _ in revisits(app, "jonas"):
        credits_back(app, 1)
    move(log_in(app, "ines"), far.id, utc("04-13 15:30"))
    _offers(log_in(app, "jonas"), far.id, 2)


def the_free_pass_covers_one_late_cancellation(app: App, facts: Facts, draw: Draw) -> None:
    log_in(app, OFFICE)
    intro = book(app, Lesson("mayab", "mateo", utc("03-24 21:00"), "intro"))
    exam = book(app, Lesson("caio", "ines", utc("03-24 15:00"), "exam"))
    cancel(app, 1073)
    log_in(app, "mayab")
    for costing_nothing in (1056, intro.id):
        cancel(app, costing_nothing)
    passed, paid_for = draw.sample("order of cancelling", (1052, 1061), first=(1052, 1061), size=2)
    _offers(app, passed, SEED[passed].price)
    app.click("Yes, cancel it").open(f"/lessons/{paid_for}/cancel")
    for _ in revisits(app, "mayab"):
        credits_back(app, 0)
    app.click("Yes, cancel it")
    own_balance(app).shows(SEED.balance("mayab") + SEED[1073].price + SEED[1056].price + SEED[passed].price)
    _offers(log_in(app, "caio"), exam.id, 0)
    _offers(app.click("Yes, cancel it"), 1087, 1)
    _offers(log_in(app, "maya"), 1046, 2 if facts.pass_days < 11 else 1)
    # Once the period is over, Jonas has the pass again.
    later = timedelta(weeks=facts.pass_days // 7 + 1)
    app.with_data("data/settings.csv", f"{NOW:%Y-%m-%d}", f"{NOW + later:%Y-%m-%d}")
    soon = book(log_in(app, OFFICE), Lesson("jonas", "ines", utc("03-24 17:00") + later, "chat"))
    _offers(log_in(app, "jonas"), soon.id, soon.price)


def tutors_owe_an_apology_credit(app: App, facts: Facts, draw: Draw) -> None:
    log_in(app, OFFICE)
    in_time = book(app, _nearest(SEED, "maya", "lesson", facts.apology_hours, in_time=True))
    short = book(app, _nearest(SEED.plus(in_time), "bea", "lesson", facts.apology_hours, in_time=False))
    member = draw.choice("member", ("noor", "arjun", "tess", "wanjiru"), first="tess")
    intro = book(app, Lesson(member, "mateo", utc("03-24 21:00"), "intro"))
    for tutor in dict.fromkeys(each.tutor for each in (in_time, short, intro)):
        log_in(app, tutor)
        for lesson in (in_time, short, intro):
            if lesson.tutor == tutor:
                cancel(app, lesson.id)
    log_in(app, OFFICE, "/admin")
    for lesson, apology in ((in_time, 0), (short, 1), (intro, 1)):
        balance_of(app, lesson.member).shows(SEED.balance(lesson.member) + apology)
    credits_earned(app, short.tutor, THIS_WEEK).shows(SEED.earned(short.tutor, THIS_WEEK))


def a_no_show_costs_a_fee(app: App, facts: Facts, draw: Draw) -> None:
    log_in(app, OFFICE, "/lessons/1069").open_tab("/lessons/1069")
    app.click("Mark no-show").switch_tab(0)
    app.click("Mark no-show")  # on a page that does not know it is done
    balance_of(app, "bea").shows(SEED.balance("bea") - NO_SHOW_FEE)
    add_credits(app, "noor", 1 - SEED.balance("noor"))
    app.open("/lessons/1075").click("Mark no-show")
    balance_of(app, "noor").shows(0)
    add_credits(app, "noor", later := draw.integer("credits added later", first=5, low=2, high=30))
    credits_earned(app, "ines", THIS_WEEK).shows(SEED.earned("ines", THIS_WEEK))
    for lesson_id in (1069, 1075, 1006):  # the last is a no-show from before there was a fee
        app.open(f"/lessons/{lesson_id}").click("Mark attended")
    for member, balance in (("bea", SEED.balance("bea")), ("noor", later + 1), ("jonas", SEED.balance("jonas"))):
        balance_of(app, member).shows(balance)


def members_are_told_the_true_deadline(app: App, facts: Facts, draw: Draw) -> None:
    facts = _with_box_at(app, facts, draw.integer("hours in the box", first=40, low=36, high=70))
    after_easter = Lesson("maya", "ines", utc("04-07 08:30"))
    after_clocks_change = Lesson("noor", "ines", utc("03-30 09:00"))
    _gives_deadline(
        log_in(app, "noor", confirm_path(after_clocks_change)).main(), "noor", deadline(facts, after_clocks_change)
    )
    app.main().lacks("Credits are returned if you cancel at least")
    log_in(app, "maya")
    for lesson in (after_easter, Lesson("maya", "luc", utc("03-30 08:00"), "exam")):
        _gives_deadline(app.open(confirm_path(lesson)).main(), "maya", deadline(facts, lesson))
        _gives_deadline(newest_mail(app.click("Confirm booking")), "maya", deadline(facts, lesson))
    book(log_in(app, "jonas"), Lesson("jonas", "ines", TOMORROW))
    newest_mail(app).lacks("You can cancel for a full refund").satisfies(
        "not to deny a part refund", lambda seen: "cancelling will not return your credits." not in seen.text
    )


def the_books_follow_what_was_returned(app: App, facts: Facts, draw: Draw) -> None:
    tutor = draw.choice("tutor", ("ines", "mateo"), first="ines")
    lesson = book(log_in(app, "jonas"), Lesson("jonas", tutor, TOMORROW))
    cancel(app, lesson.id)
    newest_mail(app).mentions("Credits returned: 1").lacks("no credits were returned")
    own_balance(app).shows(SEED.balance("jonas") - 1)
    for lesson_id, returned in ((lesson.id, 1), (1066, 0), (1044, 3)):
        credits_back(app.open(f"/lessons/{lesson_id}"), returned)
    cancel(log_in(app, "tess"), 1047)  # with Hana, on her free pass
    newest_mail(app).mentions("Credits returned: 2").lacks("no credits were returned")
    credits_earned(log_in(app, OFFICE), tutor, THIS_WEEK)
    for _ in revisits(app, OFFICE):
        credits_earned(app, tutor, THIS_WEEK).shows(SEED.earned(tutor, THIS_WEEK) + 1)
    credits_earned(app, "hana", THIS_WEEK).shows(SEED.earned("hana", THIS_WEEK) - 2)


def the_office_refunds_the_price_and_the_past_stands(app: App, facts: Facts, draw: Draw) -> None:
    log_in(app, OFFICE)
    for tutor, week in (("mateo", date(2026, 3, 9)), ("hana", date(2026, 3, 2)), ("ines", THIS_WEEK)):
        credits_earned(app, tutor, week).shows(SEED.earned(tutor, week))
    lesson = SEED[draw.choice("lesson", (1052, 1061, 1062, 1074), first=1052)]
    cancel(app, lesson.id)
    close_school(app, WEDNESDAY)
    for member, returned in ((lesson.member, lesson.price), ("maya", 2), ("tess", 2), ("jonas", 0), ("noor", 0)):
        balance_of(app, member).shows(SEED.balance(member) + returned)


def _nearest(timetable: Timetable, member: str, service: str, hours: int, *, in_time: bool) -> Lesson:
    """The first open time at least so many hours away, or the last one that is not."""
    edge = NOW + hours * HOUR
    start, step = (edge, HALF_HOUR) if in_time else (edge - HALF_HOUR, -HALF_HOUR)
    return next(timetable.openings(member, service, start, step))


def _with_box_at(app: App, facts: Facts, hours: int) -> Facts:
    """Enters the notice for standard lessons, so that mishearing it does not cost this check too."""
    set_rule(log_in(app, OFFICE, "/admin/rules"), BOX, hours)
    return replace(facts, standard_hours=hours)


def _offers(app: App, lesson_id: int, credits: int) -> None:
    credits_back(app.open(f"/lessons/{lesson_id}/cancel"), credits)


def _gives_deadline(place: Target, reader: str, moment: datetime) -> None:
    def promised(seen: Seen) -> str:
        after = re.split(r"(?i)full\s+refund\s+until", seen.text, maxsplit=1)[1:]
        return next(iter(moments_in("".join(after))), "no such promise")

    wanted = moment_for(reader, moment)
    place.satisfies(f"to promise a full refund until {wanted}", lambda seen: promised(seen) == wanted, promised)
