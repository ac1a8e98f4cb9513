from flask import Blueprint, render_template, request

from .. import db
from ..dates import clean_month, previous_month

bp = Blueprint("reports", __name__, url_prefix="/reports")

TOP_VENDORS = 5


@bp.get("")
def monthly():
    month = clean_month(request.args.get("month")) or db.current_month()
    previous = previous_month(month)

    categories = db.query(
        """
        SELECT category AS name, category_slug AS slug,
               SUM(month = :month) AS count,
               SUM(CASE WHEN month = :month THEN amount_cents ELSE 0 END) AS total,
               SUM(CASE WHEN month = :previous THEN amount_cents ELSE 0 END) AS previous_total
        FROM expense_rows WHERE month IN (:month, :previous)
        GROUP BY category_id ORDER BY total DESC, name
        """,
        {"month": month, "previous": previous},
    )
    vendors = db.query(
        """
        SELECT vendor_id AS id, vendor AS name, COUNT(*) AS count, SUM(amount_cents) AS total
        FROM expense_rows WHERE month = ?
        GROUP BY vendor_id ORDER BY total DESC, name LIMIT ?
        """,
        (month, TOP_VENDORS),
    )
    return render_template(
        "report.html",
        month=month,
        previous=previous,
        months=db.months(month),
        categories=categories,
        vendors=vendors,
        count=sum(row["count"] for row in categories),
        total=sum(row["total"] for row in categories),
        previous_total=sum(row["previous_total"] for row in categories),
    )
