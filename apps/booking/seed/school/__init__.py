import os

from flask import Flask, abort, g, render_template, request, send_from_directory

from . import clock, db, lessons
from .views import account, admin, booking, calendar, hours, outbox


def create_app():
    app = Flask(__name__)
    app.config.update(
        SECRET_KEY=os.environ.get("LARKLINE_SECRET", "for-this-computer-only"),
        SESSION_COOKIE_NAME="larkline",
        SESSION_COOKIE_SAMESITE="Lax",
    )
    app.teardown_appcontext(db.close)
    app.add_template_filter(lambda moment: clock.time_text(moment, g.user), "time")
    app.add_template_filter(lambda moment: clock.day_text(clock.local(moment, g.user["zone"])), "day")
    app.add_template_filter(clock.day_text, "date")
    app.add_template_filter(clock.stamp, "stamp")
    app.add_template_filter(clock.city, "city")
    app.add_template_filter(lambda n, word: f"{n} {word}{'' if n == 1 else 's'}", "count")
    app.jinja_env.globals.update(clock=clock, setting=db.setting, STATUSES=lessons.STATUSES)

    @app.get("/vendor/htmx.min.js")
    def htmx():
        return send_from_directory(db.ROOT / "node_modules/htmx.org/dist", "htmx.min.js")

    @app.before_request
    def begin_write():
        if request.method == "POST":
            if request.headers.get("Sec-Fetch-Site") == "cross-site":
                abort(403)
            db.run("BEGIN IMMEDIATE")

    @app.after_request
    def finish(response):
        if "db" in g and response.status_code < 400:
            g.db.commit()
        if response.mimetype == "text/html":
            response.headers["Cache-Control"] = "no-store"
        return response

    for code in (400, 403, 404):
        app.register_error_handler(code, lambda error: (render_template("error.html", error=error), error.code))
    for view in (account, calendar, booking, hours, admin, outbox):
        app.register_blueprint(view.bp)
    return app
