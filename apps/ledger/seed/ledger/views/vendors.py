from flask import Blueprint, abort, render_template

from .. import db
from ..money import divide

bp = Blueprint("vendors", __name__, url_prefix="/vendors")


@bp.get("")
def index():
    vendors = db.query(
        """
        SELECT v.*, COUNT(*) AS count, SUM(e.amount_cents) AS total, MAX(e.date) AS last_date
        FROM vendors v JOIN expenses e ON e.vendor_id = v.id
        GROUP BY v.id ORDER BY v.name
        """
    )
    return render_template("vendors/list.html", vendors=vendors)


@bp.get("/<int(max=999999999):vendor_id>")
def detail(vendor_id):
    vendor = db.one("SELECT * FROM vendors WHERE id = ?", (vendor_id,)) or abort(404)
    expenses = db.query("SELECT * FROM expense_rows WHERE vendor_id = ? ORDER BY date DESC, id DESC", (vendor_id,))
    total = sum(expense["amount_cents"] for expense in expenses)
    return render_template(
        "vendors/detail.html", vendor=vendor, expenses=expenses, total=total, average=divide(total, len(expenses))
    )
