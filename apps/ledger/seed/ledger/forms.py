"""Validation for the expense and budget forms."""

from . import db
from .dates import parse_day
from .money import MAX_CENTS, format_money, parse_money

MAX_LENGTHS = {"vendor": 60, "description": 120, "notes": 500}


def check_amount(text):
    """Returns (cents, None) or (None, message)."""
    try:
        cents = parse_money(text)
    except ValueError:
        return None, "Enter a positive amount, like 42.50."
    if cents == 0:
        return None, "The amount must be more than zero."
    if cents > MAX_CENTS:
        return None, f"The amount cannot be more than {format_money(MAX_CENTS)}."
    return cents, None


def check_expense(form):
    """Returns the cleaned values, and a message for each field that is wrong."""
    values = {
        "vendor": " ".join(form.get("vendor", "").split()),
        "description": " ".join(form.get("description", "").split()),
        "payment_method": form.get("payment_method", ""),
        "notes": form.get("notes", "").replace("\r\n", "\n").strip(),
    }
    errors = {}

    try:
        values["date"] = parse_day(form.get("date", ""))
    except ValueError:
        errors["date"] = "Enter a valid date between 2000 and 2099."

    if not values["vendor"]:
        errors["vendor"] = "Enter a vendor."
    if not values["description"]:
        errors["description"] = "Enter a description."
    for field, limit in MAX_LENGTHS.items():
        if len(values[field]) > limit:
            errors[field] = f"Use {limit} characters or fewer."

    category_ids = {row["slug"]: row["id"] for row in db.categories()}
    values["category_id"] = category_ids.get(form.get("category"))
    if values["category_id"] is None:
        errors["category"] = "Choose a category."

    values["amount_cents"], problem = check_amount(form.get("amount", ""))
    if problem:
        errors["amount"] = problem

    if values["payment_method"] not in db.payment_methods():
        errors["payment_method"] = "Choose a payment method."

    return values, errors


def check_budgets(form):
    """Returns cents by category id, and messages by slug. A blank field means no budget."""
    amounts, errors = {}, {}
    for category in db.categories():
        text = form.get(category["slug"], "").strip()
        if text:
            amounts[category["id"]], problem = check_amount(text)
            if problem:
                errors[category["slug"]] = problem
    return amounts, errors
