from flask import Blueprint, render_template

from .. import budgeting, charts, db
from ..dates import previous_month
from ..money import divide

bp = Blueprint("dashboard", __name__)


@bp.get("/")
def index():
    month = db.current_month()
    year = month[:4]

    by_category = db.query(
        """
        SELECT category AS name, category_slug AS slug, SUM(amount_cents) AS total, COUNT(*) AS count
        FROM expense_rows WHERE substr(date, 1, 4) = ?
        GROUP BY category_id ORDER BY total DESC
        """,
        (year,),
    )
    year_total = sum(row["total"] for row in by_category)

    totals = {row["month"]: row["total_cents"] for row in db.query("SELECT * FROM monthly_totals")}
    last = max([month, *(key for key in totals if key.startswith(year))])
    shown = [f"{year}-{number:02d}" for number in range(1, int(last[5:]) + 1)]

    budgeted = [line for line in budgeting.lines(month) if line["budget"]]
    budget = sum(line["budget"] for line in budgeted)

    return render_template(
        "dashboard.html",
        year=year,
        month=month,
        year_total=year_total,
        year_count=sum(row["count"] for row in by_category),
        month_total=totals.get(month, 0),
        previous=previous_month(month),
        previous_total=totals.get(previous_month(month), 0),
        average=divide(year_total, len(shown)),
        budget=budget,
        budget_left=budget - sum(line["spent"] for line in budgeted),
        chart=charts.monthly_bars([(key, totals.get(key, 0)) for key in shown], month),
        segments=charts.category_strip(by_category),
        recent=db.query("SELECT * FROM expense_rows ORDER BY date DESC, id DESC LIMIT 6"),
        alerts=budgeting.alerts(month),
    )
