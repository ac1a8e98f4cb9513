from flask import Blueprint, abort, flash, redirect, render_template, request, url_for

from .. import db, forms
from ..dates import clean_month
from ..money import format_plain

bp = Blueprint("expenses", __name__, url_prefix="/expenses")

PAGE_SIZE = 25
SORTS = {
    "date": "date",
    "reference": "id",
    "vendor": "vendor COLLATE NOCASE",
    "description": "description COLLATE NOCASE",
    "category": "category",
    "amount": "amount_cents",
}


def read_filters():
    filters = {
        "q": request.args.get("q", "").strip(),
        "category": request.args.get("category", ""),
        "month": clean_month(request.args.get("month")),
    }
    return {name: value for name, value in filters.items() if value}


def read_sort():
    sort = request.args.get("sort")
    return sort if sort in SORTS else "date", "asc" if request.args.get("dir") == "asc" else "desc"


def where_clause(filters):
    conditions = ["1"]
    if "q" in filters:
        fields = ("reference", "vendor", "description", "notes")
        conditions.append("(" + " OR ".join(f"instr(lower({field}), lower(:q))" for field in fields) + ")")
    if "category" in filters:
        conditions.append("category_slug = :category")
    if "month" in filters:
        conditions.append("month = :month")
    return " AND ".join(conditions)


def find(reference):
    return db.one("SELECT * FROM expense_rows WHERE reference = ?", (reference,)) or abort(404)


def render_form(form, errors, expense=None):
    page = render_template(
        "expenses/form.html",
        form=form,
        errors=errors,
        expense=expense,
        categories=db.categories(),
        payment_methods=db.payment_methods(),
        vendors=db.query("SELECT DISTINCT vendor FROM expense_rows ORDER BY vendor"),
    )
    return page, 422 if errors else 200


@bp.get("")
def index():
    filters = read_filters()
    sort, direction = read_sort()
    where = where_clause(filters)

    count, total = db.one(f"SELECT COUNT(*), COALESCE(SUM(amount_cents), 0) FROM expense_rows WHERE {where}", filters)
    pages = max(1, (count + PAGE_SIZE - 1) // PAGE_SIZE)
    page = min(max(request.args.get("page", 1, type=int), 1), pages)
    offset = (page - 1) * PAGE_SIZE
    rows = db.query(
        f"""
        SELECT * FROM expense_rows WHERE {where}
        ORDER BY {SORTS[sort]} {direction}, id {direction} LIMIT :limit OFFSET :offset
        """,
        {**filters, "limit": PAGE_SIZE, "offset": offset},
    )
    return render_template(
        "expenses/list.html",
        expenses=rows,
        count=count,
        total=total,
        filters=filters,
        sort=sort,
        direction=direction,
        page=page,
        pages=pages,
        offset=offset,
        categories=db.categories(),
        months=db.months(filters.get("month")),
    )


@bp.get("/<reference>")
def detail(reference):
    expense = find(reference)
    others = db.query(
        "SELECT * FROM expense_rows WHERE vendor_id = ? AND id != ? ORDER BY date DESC, id DESC LIMIT 5",
        (expense["vendor_id"], expense["id"]),
    )
    return render_template("expenses/detail.html", expense=expense, others=others)


@bp.route("/new", methods=["GET", "POST"])
def new():
    if request.method != "POST":
        return render_form({"date": db.today(), "payment_method": db.payment_methods()[0]}, {})

    values, errors = forms.check_expense(request.form)
    if errors:
        return render_form(request.form, errors)

    with db.get() as conn:
        cursor = conn.execute(
            """
            INSERT INTO expenses (date, vendor_id, description, category_id, amount_cents, payment_method, notes)
            VALUES (:date, :vendor_id, :description, :category_id, :amount_cents, :payment_method, :notes)
            """,
            {**values, "vendor_id": db.vendor_id(conn, values["vendor"])},
        )
        db.refresh_monthly_totals(conn)
    reference = db.one("SELECT reference FROM expenses WHERE id = ?", (cursor.lastrowid,))["reference"]
    flash(f"Expense {reference} added.")
    return redirect(url_for(".detail", reference=reference))


@bp.route("/<reference>/edit", methods=["GET", "POST"])
def edit(reference):
    expense = find(reference)
    if request.method != "POST":
        form = {**expense, "category": expense["category_slug"], "amount": format_plain(expense["amount_cents"])}
        return render_form(form, {}, expense)

    values, errors = forms.check_expense(request.form)
    if errors:
        return render_form(request.form, errors, expense)

    with db.get() as conn:
        conn.execute(
            """
            UPDATE expenses
            SET date = :date, vendor_id = :vendor_id, description = :description, category_id = :category_id,
                amount_cents = :amount_cents, payment_method = :payment_method, notes = :notes
            WHERE id = :id
            """,
            {**values, "vendor_id": db.vendor_id(conn, values["vendor"]), "id": expense["id"]},
        )
        db.refresh_monthly_totals(conn)
    flash(f"Expense {reference} updated.")
    return redirect(url_for(".detail", reference=reference))


@bp.route("/<reference>/delete", methods=["GET", "POST"])
def delete(reference):
    expense = find(reference)
    if request.method != "POST":
        return render_template("expenses/delete.html", expense=expense)

    with db.get() as conn:
        conn.execute("DELETE FROM expenses WHERE id = ?", (expense["id"],))
        db.refresh_monthly_totals(conn)
    flash(f"Expense {reference} deleted.")
    return redirect(url_for(".index"))
