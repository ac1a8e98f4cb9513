from datetime import timedelta

from flask import Blueprint, abort, flash, g, redirect, render_template, request, url_for

from .. import availability, clock, db, lessons, rules
from . import require
from .calendar import ics_file

bp = Blueprint("booking", __name__)


def own_lesson(lesson_id):
    found = lessons.visible_to(g.user, "b.id = ?", str(lesson_id))
    return found[0] if found else abort(404)


def back_to(lesson, message, kind="message"):
    flash(message, kind)
    return redirect(url_for(".detail", lesson_id=lesson["id"]))


def choose(options, key):
    return next((each for each in options if each["id"] == request.args.get(key)), options[0] if options else None)


def chosen_start():
    try:
        start = clock.parse(request.args["start"])
    except ValueError:
        abort(400)
    return start if clock.read_day(str(start.date())) else abort(400)


def chosen_week(default):
    return clock.week_of(clock.read_day(request.args.get("date"), default))


@bp.get("/book")
def find():
    require("member", "admin")
    tutors = [tutor for tutor in db.tutors() if tutor["active"]]
    tutor = choose(tutors, "tutor") or abort(404)
    services = db.services_of(tutor)
    service = choose(services, "service")
    members = db.members() if g.user["role"] == "admin" else [g.user]
    member = choose(members, "member") or abort(404)
    days = chosen_week(clock.today(g.user["zone"]))
    times = availability.open_times(g.user, member, tutor, timedelta(minutes=service["minutes"]), days)
    return render_template(
        "book.html",
        tutors=tutors,
        tutor=tutor,
        services=services,
        service=service,
        members=members,
        member=member,
        days=days,
        times=times,
        problem=rules.purchase_problem(member, tutor, service),
        taken=rules.count_between("member", member, days[0], 7, 0),
    )


@bp.route("/book/confirm", methods=["GET", "POST"])
def confirm():
    require("member", "admin")
    member = db.user(request.args["member"]) if g.user["role"] == "admin" else g.user
    tutor, service, start = db.tutor(request.args["tutor"]), db.service(request.args["service"]), chosen_start()
    if not (tutor and service and member and member["role"] == "member" and member["active"]):
        abort(404)
    length = timedelta(minutes=service["minutes"])
    problem = rules.time_problem(g.user, member, tutor, start, length) or rules.purchase_problem(member, tutor, service)
    if request.method == "POST" and not problem:
        lesson = lessons.book(member, tutor, service, start, request.form.get("note", "").strip()[:300])
        return back_to(lesson, "Lesson booked. A confirmation is in the Outbox.")
    return render_template(
        "confirm.html", member=member, tutor=tutor, service=service, start=start, end=start + length, problem=problem
    )


@bp.get("/lessons/<int:lesson_id>")
def detail(lesson_id):
    lesson = own_lesson(lesson_id)
    return render_template(
        "lesson.html",
        lesson=lesson,
        people=[db.user(lesson["member"]), db.user(lesson["tutor"])],
        upcoming=rules.is_upcoming(lesson),
        move_problem=rules.move_problem(g.user, lesson),
        can_mark=rules.can_mark(g.user, lesson),
    )


@bp.get("/lessons/<int:lesson_id>.ics")
def download(lesson_id):
    return ics_file([own_lesson(lesson_id)], f"LL-{lesson_id}")


@bp.route("/lessons/<int:lesson_id>/reschedule", methods=["GET", "POST"])
def reschedule(lesson_id):
    lesson = own_lesson(lesson_id)
    if problem := rules.move_problem(g.user, lesson):
        return back_to(lesson, problem, "error")
    member, tutor, length = db.user(lesson["member"]), db.tutor(lesson["tutor"]), lessons.length(lesson)
    current = clock.parse(lesson["starts_at"])
    if "start" not in request.args:
        days = chosen_week(clock.local(current, g.user["zone"]).date())
        times = availability.open_times(g.user, member, tutor, length, days, lesson_id)
        times = {day: [start for start in starts if start != current] for day, starts in times.items()}
        return render_template("reschedule.html", lesson=lesson, days=days, times=times)
    start = chosen_start()
    problem = rules.time_problem(g.user, member, tutor, start, length, lesson_id)
    if start == current:
        problem = "The lesson is already at that time."
    if request.method == "POST" and not problem:
        lessons.move(lesson, start, g.user)
        return back_to(lesson, "Lesson rescheduled.")
    return render_template("reschedule.html", lesson=lesson, start=start, end=start + length, problem=problem)


@bp.route("/lessons/<int:lesson_id>/cancel", methods=["GET", "POST"])
def cancel(lesson_id):
    lesson = own_lesson(lesson_id)
    if not rules.is_upcoming(lesson):
        return back_to(lesson, "Only an upcoming lesson can be cancelled.", "error")
    refund = rules.refundable(g.user, lesson)
    if request.method == "GET":
        return render_template("cancel.html", lesson=lesson, refund=refund)
    lessons.cancel(lesson, refund, request.form.get("reason", "").strip()[:120])
    return back_to(lesson, "Lesson cancelled.")


@bp.post("/lessons/<int:lesson_id>/attendance")
def mark(lesson_id):
    lesson, status = own_lesson(lesson_id), request.form["status"]
    if not rules.can_mark(g.user, lesson) or status not in ("attended", "no_show"):
        abort(403)
    db.run("UPDATE bookings SET status = ? WHERE id = ?", status, lesson_id)
    return back_to(lesson, "Attendance saved.")
