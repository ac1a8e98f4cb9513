from flask import Blueprint, abort, flash, g, redirect, render_template, request, url_for

from .. import clock, db, lessons
from . import require, whole_number

bp = Blueprint("admin", __name__, url_prefix="/admin")
bp.before_request(lambda: require("admin"))

RULES = {
    "notice_hours": ("Notice to book (hours)", 0, 168),
    "horizon_days": ("Book ahead (days)", 1, 180),
    "free_cancel_hours": ("Free cancellation (hours before)", 0, 168),
    "reschedule_hours": ("Reschedule until (hours before)", 0, 168),
    "max_moves": ("Reschedules per lesson", 0, 10),
    "weekly_limit": ("Lessons per member per week", 1, 14),
}


def done(page, message, kind="message"):
    flash(message, kind)
    return redirect(url_for(page, q=request.args.get("q") or None))


@bp.get("")
def people():
    query = request.args.get("q", "").strip()
    everyone = db.rows(
        """SELECT *, (SELECT count(*) FROM held WHERE users.id IN (member, tutor) AND starts_at > ?) AS upcoming
        FROM users ORDER BY role = 'member' DESC, name""",
        db.setting("now"),
    )
    found = [each for each in everyone if query.casefold() in f"{each['name']} {each['email']}".casefold()]
    return render_template("admin_people.html", people=found, query=query, members=db.members())


@bp.post("/people/<user_id>/active")
def set_active(user_id):
    user, active = db.user(user_id) or abort(404), request.form["active"] == "1"
    if user["id"] == g.user["id"]:
        return done(".people", "You cannot pause your own account.", "error")
    db.run("UPDATE users SET active = ? WHERE id = ?", active, user_id)
    return done(".people", f"{user['name']} is {'active again' if active else 'paused. Their lessons are kept'}.")


@bp.post("/credits")
def adjust_credits():
    member, amount = db.user(request.form["member"]), whole_number(request.form["amount"], -100, 100)
    reason = request.form["reason"].strip()[:60]
    if not (member and member["role"] == "member" and amount and reason):
        return done(".people", "Choose a member, an amount from -100 to 100 other than 0, and a reason.", "error")
    if member["balance"] + amount < 0:
        return done(".people", f"{member['name']} has only {member['balance']} to take away.", "error")
    lessons.post(member["id"], amount, reason)
    return done(".people", f"{member['name']}’s balance is now {member['balance'] + amount}.")


@bp.route("/rules", methods=["GET", "POST"])
def house_rules():
    if request.method == "GET":
        return render_template("admin_rules.html", rules=RULES, closures=db.rows("SELECT * FROM closures ORDER BY day"))
    values = {key: whole_number(request.form.get(key), low, high) for key, (_, low, high) in RULES.items()}
    for key, (label, low, high) in RULES.items():
        if values[key] is None:
            return done(".house_rules", f"{label} must be a whole number from {low} to {high}.", "error")
    for key, value in values.items():
        db.run("UPDATE settings SET value = ? WHERE key = ?", value, key)
    return done(".house_rules", "Rules saved.")


@bp.post("/closures")
def close():
    zone = db.setting("school_zone")
    day, reason = clock.read_day(request.form["day"]), request.form["reason"].strip()[:60]
    if not day or day < clock.today(zone) or not reason:
        return done(".house_rules", "Choose a day from today on, and give a reason.", "error")
    db.run("INSERT OR REPLACE INTO closures VALUES (?, ?)", str(day), reason)
    affected = lessons.still_to_come(clock.at(day, zone), clock.at(day + clock.DAY, zone))
    for lesson in affected:
        lessons.cancel(lesson, refund=True, reason=f"The school is closed ({reason}).")
    return done(".house_rules", f"Closed on {clock.day_text(day)}. Lessons cancelled and refunded: {len(affected)}.")


@bp.post("/closures/remove")
def reopen():
    db.run("DELETE FROM closures WHERE day = ?", request.form["day"])
    return done(".house_rules", "The day is open again. Cancelled lessons stay cancelled.")


@bp.get("/report")
def report():
    zone = db.setting("school_zone")
    days = clock.week_of(clock.read_day(request.args.get("date"), clock.today(zone)))
    figures = db.rows(
        """SELECT u.name, t.colour,
            count(b.id) FILTER (WHERE b.cancelled_at = '') AS lessons,
            total(round((julianday(ends_at) - julianday(starts_at)) * 1440))
                FILTER (WHERE b.cancelled_at = '') / 60 AS hours,
            count(b.id) FILTER (WHERE b.status = 'no_show') AS no_shows,
            count(b.id) FILTER (WHERE b.cancelled_at != '') AS cancelled,
            coalesce(sum(b.credits) FILTER (WHERE b.status != 'cancelled'), 0) AS credits
        FROM tutors t JOIN users u USING (id)
        LEFT JOIN bookings b ON b.tutor = t.id AND b.starts_at >= ? AND b.starts_at < ?
        GROUP BY t.id ORDER BY t.rowid""",
        clock.stamp(clock.at(days[0], zone)),
        clock.stamp(clock.at(days[0] + clock.WEEK, zone)),
    )
    return render_template("admin_report.html", days=days, figures=figures)
