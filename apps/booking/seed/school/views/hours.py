import re

from flask import Blueprint, abort, flash, g, redirect, render_template, request, url_for

from .. import clock, db, lessons, rules
from . import require, whole_number

bp = Blueprint("hours", __name__, url_prefix="/hours")
HALF_HOUR = re.compile(r"([01][0-9]|2[0-3]):[03]0")


@bp.before_request
def pick_tutor():
    require("staff", "admin")
    wanted = g.user["id"] if g.user["role"] == "staff" else request.args.get("tutor", db.tutors()[0]["id"])
    g.tutor = db.tutor(wanted) or abort(404)


def done(message, kind="message"):
    flash(message, kind)
    return redirect(url_for(".show", tutor=g.tutor["id"]))


@bp.get("")
def show():
    booked = filter(rules.is_upcoming, lessons.find("b.tutor = ?", g.tutor["id"]))
    return render_template(
        "hours.html",
        tutor=g.tutor,
        tutors=db.tutors(),
        spans=db.rows("SELECT * FROM hours WHERE tutor = ? ORDER BY opens", g.tutor["id"]),
        away=db.rows("SELECT * FROM time_off WHERE tutor = ? ORDER BY first_day", g.tutor["id"]),
        outside=[
            each
            for each in booked
            if not rules.within_hours(g.tutor, clock.parse(each["starts_at"]), clock.parse(each["ends_at"]))
        ],
    )


@bp.post("/add")
def add():
    weekday, opens, closes = whole_number(request.form["weekday"], 0, 6), request.form["opens"], request.form["closes"]
    if weekday is None or not (HALF_HOUR.fullmatch(opens) and HALF_HOUR.fullmatch(closes)):
        return done("Hours begin and end on the hour or half hour.", "error")
    if closes <= opens:
        return done("The end must be after the start.", "error")
    clash = "SELECT 1 FROM hours WHERE tutor = ? AND weekday = ? AND opens < ? AND closes > ?"
    if db.row(clash, g.tutor["id"], weekday, closes, opens):
        return done(f"That overlaps other hours on {clock.WEEKDAYS[weekday]}.", "error")
    db.insert("hours", tutor=g.tutor["id"], weekday=weekday, opens=opens, closes=closes)
    return done("Hours added.")


@bp.post("/remove")
def remove():
    db.run("DELETE FROM hours WHERE id = ? AND tutor = ?", request.form["id"], g.tutor["id"])
    return done("Hours removed. Lessons already booked are kept.")


@bp.post("/away")
def add_time_off():
    first, last = clock.read_day(request.form["first_day"]), clock.read_day(request.form["last_day"])
    zone = g.tutor["zone"]
    if not first or not last or not clock.today(zone) <= first <= last:
        return done("Choose a first day from today on, and a last day no earlier than it.", "error")
    period = lessons.still_to_come(clock.at(first, zone), clock.at(last + clock.DAY, zone))
    if clashes := [f"LL-{each['id']}" for each in period if each["tutor"] == g.tutor["id"]]:
        return done(f"Reschedule or cancel these lessons first: {', '.join(clashes)}.", "error")
    reason = request.form["reason"].strip()[:60]
    db.insert("time_off", tutor=g.tutor["id"], first_day=str(first), last_day=str(last), reason=reason)
    return done("Time off added.")


@bp.post("/away/remove")
def remove_time_off():
    db.run("DELETE FROM time_off WHERE id = ? AND tutor = ?", request.form["id"], g.tutor["id"])
    return done("Time off removed.")
