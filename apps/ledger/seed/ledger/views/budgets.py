from flask import Blueprint, flash, redirect, render_template, request, url_for

from .. import budgeting, db, forms
from ..dates import clean_month
from ..money import format_plain

bp = Blueprint("budgets", __name__, url_prefix="/budgets")


def chosen_month():
    return clean_month(request.args.get("month")) or db.current_month()


@bp.get("")
def index():
    month = chosen_month()
    lines = budgeting.lines(month)
    return render_template(
        "budgets/list.html",
        month=month,
        months=db.months(month),
        lines=lines,
        budget=sum(line["budget"] or 0 for line in lines),
        spent=sum(line["spent"] for line in lines if line["budget"]),
    )


@bp.route("/edit", methods=["GET", "POST"])
def edit():
    month = chosen_month()
    lines = budgeting.lines(month)
    form = {line["slug"]: format_plain(line["budget"]) for line in lines if line["budget"]}
    errors = {}

    if request.method == "POST":
        form = request.form
        amounts, errors = forms.check_budgets(form)
        if not errors:
            with db.get() as conn:
                conn.execute("DELETE FROM budgets")
                conn.executemany("INSERT INTO budgets (category_id, monthly_cents) VALUES (?, ?)", amounts.items())
            flash("Budgets saved.")
            return redirect(url_for(".index", month=month))

    page = render_template("budgets/form.html", month=month, lines=lines, form=form, errors=errors)
    return page, 422 if errors else 200
