"""The CSV download that goes to the accountant."""

import csv
import io

from flask import Blueprint, Response

from .. import db
from ..money import format_plain
from .expenses import read_filters, read_sort

bp = Blueprint("export", __name__)

COLUMNS = [
    ("Reference", "reference"),
    ("Date", "date"),
    ("Vendor", "vendor"),
    ("Description", "description"),
    ("Category", "category"),
    ("Amount", "amount"),
    ("Payment method", "payment_method"),
    ("Notes", "notes"),
]
ORDER = {
    "reference": "e.id",
    "vendor": "v.name",
    "description": "e.description COLLATE NOCASE",
    "category": "c.name",
    "amount": "e.amount_cents",
}


def cell(row, key):
    if key == "amount":
        return format_plain(row["amount_cents"])
    # Spreadsheets take text that starts with one of these for a formula.
    return "'" + row[key] if row[key].startswith(("=", "+", "-", "@")) else row[key]


@bp.get("/expenses/export.csv")
def expenses_csv():
    filters = {"q": "", "category": "", "month": "", **read_filters()}
    sort, direction = read_sort()
    rows = db.query(
        f"""
        SELECT e.reference, e.date, v.name AS vendor, e.description, c.name AS category,
               e.amount_cents, e.payment_method, e.notes
        FROM expenses e
        JOIN vendors v ON v.id = e.vendor_id
        JOIN categories c ON c.id = e.category_id
        WHERE (:category = '' OR c.slug = :category)
          AND (:month = '' OR substr(e.date, 1, 7) = :month)
          AND (:q = '' OR instr(lower(e.reference), lower(:q)) OR instr(lower(v.name), lower(:q))
               OR instr(lower(e.description), lower(:q)) OR instr(lower(e.notes), lower(:q)))
        ORDER BY {ORDER.get(sort, "e.date")} {direction}, e.id {direction}
        """,
        filters,
    )

    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow(heading for heading, _ in COLUMNS)
    writer.writerows([cell(row, key) for _, key in COLUMNS] for row in rows)

    name = f"expenses-{filters['month']}.csv" if filters["month"] else "expenses.csv"
    return Response(
        out.getvalue(), mimetype="text/csv", headers={"Content-Disposition": f"attachment; filename={name}"}
    )
