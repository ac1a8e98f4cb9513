"""The house rules. Each check returns the reason for a refusal, in words for the person refused, or None."""

from datetime import timedelta

from . import clock, db


def hours_until(start):
    return (start - clock.now()) / timedelta(hours=1)


def last_bookable_day():
    return clock.today(db.setting("school_zone")) + clock.DAY * db.setting("horizon_days")


def count_between(column, person, first_day, days, ignore):
    start, end = (clock.stamp(clock.at(day, person["zone"])) for day in (first_day, first_day + clock.DAY * days))
    sql = f"SELECT count(*) FROM held WHERE {column} = ? AND starts_at >= ? AND starts_at < ? AND id != ?"
    return db.row(sql, person["id"], start, end, ignore)[0]


def overlaps(column, person, start, end, ignore):
    sql = f"SELECT 1 FROM held WHERE {column} = ? AND starts_at < ? AND ends_at > ? AND id != ?"
    return db.row(sql, person["id"], clock.stamp(end), clock.stamp(start), ignore) is not None


def within_hours(tutor, start, end):
    there = clock.local(start, tutor["zone"])
    day = there.date()
    return there.minute % 30 == 0 and any(
        clock.at(day, tutor["zone"], span["opens"]) <= start and end <= clock.at(day, tutor["zone"], span["closes"])
        for span in db.rows("SELECT * FROM hours WHERE tutor = ? AND weekday = ?", tutor["id"], day.weekday())
    )


def school_problem(actor, start, end):
    if start <= clock.now():
        return "That time has passed."
    if actor["role"] == "member" and hours_until(start) < db.setting("notice_hours"):
        return f"Lessons need {db.setting('notice_hours')} hours’ notice."
    first, last = (clock.local(t, db.setting("school_zone")).date() for t in (start, end - timedelta(minutes=1)))
    if first > last_bookable_day():
        return f"Lessons can be booked up to {db.setting('horizon_days')} days ahead."
    closure = db.row("SELECT reason FROM closures WHERE day IN (?, ?)", str(first), str(last))
    return f"The school is closed: {closure['reason']}." if closure else None


def tutor_problem(tutor, start, end, ignore):
    day = clock.local(start, tutor["zone"]).date()
    gap = timedelta(minutes=tutor["break_minutes"])
    if not tutor["active"] or not within_hours(tutor, start, end):
        return f"{tutor['name']} does not teach at that time."
    if db.row("SELECT 1 FROM time_off WHERE tutor = ? AND ? BETWEEN first_day AND last_day", tutor["id"], str(day)):
        return f"{tutor['name']} is away that day."
    if overlaps("tutor", tutor, start - gap, end + gap, ignore):
        return "That time is no longer free."
    if count_between("tutor", tutor, day, 1, ignore) >= tutor["daily_limit"]:
        return f"{tutor['name']} is fully booked that day."
    return None


def member_problem(actor, member, start, end, ignore):
    if overlaps("member", member, start, end, ignore):
        return f"{member['name']} already has a lesson at that time."
    monday = clock.week_of(clock.local(start, member["zone"]).date())[0]
    limit = db.setting("weekly_limit")
    if actor["role"] == "member" and count_between("member", member, monday, 7, ignore) >= limit:
        return f"You have reached the limit of {limit} lessons for that week."
    return None


def time_problem(actor, member, tutor, start, length, ignore=0):
    return (
        school_problem(actor, start, start + length)
        or tutor_problem(tutor, start, start + length, ignore)
        or member_problem(actor, member, start, start + length, ignore)
    )


def purchase_problem(member, tutor, service):
    if service["id"] not in tutor["services"].split():
        return f"{tutor['name']} does not offer that lesson."
    taken = "SELECT 1 FROM bookings WHERE member = ? AND tutor = ? AND service = ? AND status != 'cancelled'"
    if service["once_per_tutor"] and db.row(taken, member["id"], tutor["id"], service["id"]):
        return f"{member['name']} has already used the {service['name'].lower()} with {tutor['name']}."
    if member["balance"] < service["credits"]:
        return f"Not enough credits: this lesson costs {service['credits']} and the balance is {member['balance']}."
    return None


def is_upcoming(lesson):
    return lesson["status"] == "booked" and clock.parse(lesson["starts_at"]) > clock.now()


def move_problem(actor, lesson):
    if not is_upcoming(lesson):
        return "Only an upcoming lesson can be rescheduled."
    if actor["role"] != "member":
        return None
    if hours_until(clock.parse(lesson["starts_at"])) < db.setting("reschedule_hours"):
        return f"Lessons can be rescheduled until {db.setting('reschedule_hours')} hours before they start."
    if lesson["moves"] >= db.setting("max_moves"):
        return "This lesson has been rescheduled as many times as we allow."
    return None


def refundable(actor, lesson):
    in_time = hours_until(clock.parse(lesson["starts_at"])) >= db.setting("free_cancel_hours")
    return in_time or actor["role"] != "member"


def can_mark(actor, lesson):
    begun = clock.parse(lesson["starts_at"]) <= clock.now()
    return actor["role"] != "member" and begun and not lesson["cancelled_at"]
