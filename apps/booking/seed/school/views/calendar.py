from flask import Blueprint, Response, g, render_template, request

from .. import clock, db, grid, lessons, rules
from ..notices import IcsWriter

bp = Blueprint("calendar", __name__)


@bp.get("/")
def show():
    zone = g.user["zone"]
    view = "day" if request.args.get("view") == "day" else "week"
    day = clock.read_day(request.args.get("date"), clock.today(zone))
    days = [day] if view == "day" else clock.week_of(day)
    since, until = clock.stamp(clock.at(days[0], zone)), clock.stamp(clock.at(days[-1] + clock.DAY, zone))
    found = lessons.visible_to(g.user, "b.cancelled_at = '' AND b.ends_at > ? AND b.starts_at < ?", since, until)
    tutor = request.args.get("tutor") or None
    found = [lesson for lesson in found if tutor in (None, lesson["tutor"])]
    columns = {each: grid.blocks_on(each, zone, found) for each in days}
    return render_template(
        "calendar.html",
        view=view,
        day=day,
        days=days,
        step=clock.DAY * len(days),
        tutor=tutor,
        tutors=db.tutors(),
        total=len(found),
        columns=columns,
        hours=grid.hour_range([block for blocks in columns.values() for block in blocks]),
        now_minute=grid.minute_of(clock.now(), zone),
        closures=dict(db.rows("SELECT day, reason FROM closures")),
    )


@bp.get("/lessons")
def listing():
    everything = lessons.visible_to(g.user)
    tabs = {
        "upcoming": [each for each in everything if rules.is_upcoming(each)],
        "past": [each for each in everything[::-1] if not each["cancelled_at"] and not rules.is_upcoming(each)],
        "cancelled": [each for each in everything[::-1] if each["cancelled_at"]],
    }
    tab = request.args.get("show")
    return render_template("lessons.html", tabs=tabs, tab=tab if tab in tabs else "upcoming")


@bp.get("/lessons.ics")
def download():
    return ics_file(filter(rules.is_upcoming, lessons.visible_to(g.user)), "larkline-lessons")


def ics_file(found, name):
    writer = IcsWriter(g.user)
    for lesson in found:
        writer.add(lesson)
    headers = {"Content-Disposition": f'attachment; filename="{name}.ics"'}
    return Response(writer.getvalue(), mimetype="text/calendar", headers=headers)
