import re

from flask import Blueprint, flash, g, redirect, render_template, request, session, url_for
from werkzeug.security import check_password_hash

from .. import clock, db

bp = Blueprint("account", __name__)


@bp.before_app_request
def identify():
    if request.endpoint in ("static", "htmx"):
        return None
    user = db.user(session.get("user"))
    g.user = user if user and user["active"] else None
    if g.user or request.endpoint == "account.login":
        return None
    if request.headers.get("HX-Request"):
        return "", {"HX-Redirect": url_for("account.login")}
    wanted = request.full_path.rstrip("?") if request.method == "GET" and request.path != "/" else None
    return redirect(url_for("account.login", next=wanted))


@bp.route("/login", methods=["GET", "POST"])
def login():
    error = None
    if request.method == "POST":
        user = db.row("SELECT * FROM users WHERE email = ?", request.form["email"].strip())
        if not user or not check_password_hash(user["password_hash"], request.form["password"]):
            error = "That e-mail and password do not match."
        elif not user["active"]:
            error = "This account is paused. Please write to the office."
        else:
            session.clear()
            session["user"] = user["id"]
            wanted = request.args.get("next", "")
            return redirect(wanted if re.fullmatch(r"/\w\S*", wanted) else url_for("calendar.show"))
    g.user = None
    return render_template("login.html", error=error)


@bp.post("/logout")
def logout():
    session.clear()
    return redirect(url_for("account.login"))


@bp.route("/profile", methods=["GET", "POST"])
def profile():
    if request.method == "GET":
        entries = db.rows("SELECT * FROM credit_entries WHERE member = ? ORDER BY at DESC, id DESC", g.user["id"])
        return render_template("profile.html", entries=entries)
    name, zone, style = request.form["name"].strip(), request.form["zone"], request.form["clock"]
    if not 0 < len(name) <= 30:
        flash("Enter a name of up to 30 characters.", "error")
    elif zone not in clock.ZONES or style not in ("12", "24"):
        flash("Choose a time zone and a clock from the lists.", "error")
    else:
        db.run("UPDATE users SET name = ?, zone = ?, clock = ? WHERE id = ?", name, zone, style, g.user["id"])
        flash("Profile saved.")
    return redirect(url_for(".profile"))
