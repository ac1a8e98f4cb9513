"""What the ledger should hold, worked out from the seed's data and never from the app's own code."""

import csv
from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal
from pathlib import Path

from codesign.authoring import Month

TODAY = date(2025, 9, 24)
THIS_MONTH = Month(2025, 9)
MONTHS = tuple(Month(2025, number) for number in range(1, 10))


@dataclass(frozen=True)
class Expense:
    vendor: str
    amount: Decimal
    category: str = "Equipment"
    day: date = TODAY
    description: str = "Sundries"
    method: str = "Business card"
    notes: str = ""
    reference: str = ""

    @property
    def month(self) -> Month:
        return Month(self.day.year, self.day.month)


@dataclass(frozen=True)
class Books:
    expenses: tuple[Expense, ...]

    def __getitem__(self, reference: str) -> Expense:
        return next(each for each in self.expenses if each.reference == reference)

    def __len__(self) -> int:
        return len(self.expenses)

    @property
    def total(self) -> Decimal:
        return sum((each.amount for each in self.expenses), Decimal("0.00"))

    def where(self, *, month: Month | None = None, category: str | None = None, vendor: str | None = None) -> "Books":
        def is_wanted(each: Expense) -> bool:
            return month in (None, each.month) and category in (None, each.category) and vendor in (None, each.vendor)

        return Books(tuple(filter(is_wanted, self.expenses)))

    def without(self, *references: str) -> "Books":
        return Books(tuple(each for each in self.expenses if each.reference not in references))

    def plus(self, *expenses: Expense) -> "Books":
        """Each takes the place of any with its reference."""
        return Books((*self.without(*(each.reference for each in expenses if each.reference)).expenses, *expenses))

    def changing(self, reference: str, amount: Decimal) -> "Books":
        return self.plus(replace(self[reference], amount=amount))


def _rows(name: str) -> list[dict[str, str]]:
    with (Path(__file__).parent / "seed" / "data" / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def _expense(row: dict[str, str]) -> Expense:
    day, amount = date.fromisoformat(row["date"]), Decimal(row["amount"])
    words = {name: row[name] for name in ("vendor", "category", "description", "notes", "reference")}
    return Expense(amount=amount, day=day, method=row["payment_method"], **words)


SEED = Books(tuple(map(_expense, _rows("expenses.csv"))))
BUDGETS = {row["category"]: Decimal(row["monthly_amount"]) for row in _rows("budgets.csv")}
CATEGORIES = tuple(row["name"] for row in _rows("categories.csv"))
METHODS = tuple(row["name"] for row in _rows("payment_methods.csv"))
