from flask import Blueprint, abort, g, render_template

from .. import db

bp = Blueprint("outbox", __name__, url_prefix="/outbox")


@bp.get("")
@bp.get("/<int:message_id>")
def show(message_id=None):
    messages = db.rows(
        """SELECT o.*, u.name, u.email FROM outbox o JOIN users u ON u.id = o.recipient
        WHERE ? OR o.recipient = ? ORDER BY o.id DESC""",
        g.user["role"] == "admin",
        g.user["id"],
    )
    message = next((each for each in messages if message_id in (None, each["id"])), None)
    if message_id is not None and not message:
        abort(404)
    return render_template("outbox.html", messages=messages, message=message, opened=message_id is not None)
