"""Reading and changing bookings. Callers check the rules first."""

from datetime import timedelta

from . import clock, db
from .notices import Mailer

STATUSES = {
    "booked": "Booked",
    "attended": "Attended",
    "no_show": "No-show",
    "cancelled": "Cancelled",
    "late_cancelled": "Cancelled late",
}
SELECT = """
    SELECT b.*, m.name AS member_name, u.name AS tutor_name, t.language, t.colour, s.name AS service_name
    FROM bookings b
    JOIN users m ON m.id = b.member
    JOIN users u ON u.id = b.tutor
    JOIN tutors t ON t.id = b.tutor
    JOIN services s ON s.id = b.service
"""


def find(where, *values):
    return db.rows(f"{SELECT} WHERE {where} ORDER BY b.starts_at, b.id", *values)


def get(lesson_id):
    return db.row(f"{SELECT} WHERE b.id = ?", lesson_id)


def visible_to(user, where="1", *values):
    if user["role"] == "admin":
        return find(where, *values)
    return find(f"? IN (b.member, b.tutor) AND ({where})", user["id"], *values)


def still_to_come(start, end):
    """Booked lessons that have not begun and that touch this period."""
    where = "b.status = 'booked' AND b.starts_at > ? AND b.starts_at < ? AND b.ends_at > ?"
    return find(where, clock.stamp(clock.now()), clock.stamp(end), clock.stamp(start))


def title(lesson):
    return f"{lesson['service_name']} with {lesson['tutor_name']} (LL-{lesson['id']})"


def length(lesson):
    return clock.parse(lesson["ends_at"]) - clock.parse(lesson["starts_at"])


def post(member_id, amount, reason, at=None):
    if amount:
        db.insert("credit_entries", member=member_id, at=at or db.setting("now"), amount=amount, reason=reason)
        db.run("UPDATE users SET balance = balance + ? WHERE id = ?", amount, member_id)


def book(member, tutor, service, start, note):
    lesson_id = db.insert(
        "bookings",
        member=member["id"],
        tutor=tutor["id"],
        service=service["id"],
        starts_at=clock.stamp(start),
        ends_at=clock.stamp(start + timedelta(minutes=service["minutes"])),
        status="booked",
        credits=service["credits"],
        booked_at=db.setting("now"),
        note=note,
    )
    lesson = get(lesson_id)
    post(member["id"], -lesson["credits"], title(lesson))
    Mailer(lesson).send("booked")
    return lesson


def move(lesson, start, actor):
    db.run(
        "UPDATE bookings SET starts_at = ?, ends_at = ?, moves = moves + ?, revision = revision + 1 WHERE id = ?",
        clock.stamp(start),
        clock.stamp(start + length(lesson)),
        actor["role"] == "member",
        lesson["id"],
    )
    Mailer(get(lesson["id"])).send("moved", was=lesson["starts_at"])


def cancel(lesson, refund, reason=""):
    db.run(
        "UPDATE bookings SET status = ?, cancelled_at = ?, revision = revision + 1 WHERE id = ?",
        "cancelled" if refund else "late_cancelled",
        db.setting("now"),
        lesson["id"],
    )
    if refund:
        post(lesson["member"], lesson["credits"], f"Refund: {title(lesson)}")
    Mailer(get(lesson["id"])).send("cancelled", reason=reason)
