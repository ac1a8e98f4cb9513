"""Each category's spending against its monthly budget."""

from . import db

NEAR_PERCENT = 85


def status(spent, budget):
    if budget is None:
        return "none"
    if spent > budget:
        return "over"
    if spent * 100 >= budget * NEAR_PERCENT:
        return "near"
    return "ok"


def lines(month):
    rows = db.query(
        """
        SELECT c.id, c.name, c.slug, b.monthly_cents AS budget, COALESCE(SUM(e.amount_cents), 0) AS spent
        FROM categories c
        LEFT JOIN budgets b ON b.category_id = c.id
        LEFT JOIN expenses e ON e.category_id = c.id AND substr(e.date, 1, 7) = ?
        GROUP BY c.id
        ORDER BY c.id
        """,
        (month,),
    )
    return [{**row, "percent": row["spent"] * 100 // row["budget"] if row["budget"] else 0} for row in rows]


def alerts(month):
    """Categories that are near or over budget, worst first."""
    rated = [{**line, "status": status(line["spent"], line["budget"])} for line in lines(month)]
    flagged = [line for line in rated if line["status"] in ("near", "over")]
    return sorted(flagged, key=lambda line: (line["status"] != "over", -line["percent"]))
