from decimal import Decimal
from typing import Any

from oscar.apps.shipping import methods, repository
from oscar.core.prices import Price

FREE_FROM = Decimal("75.00")


class Standard(methods.Base):
    code = "standard"
    name = "Standard"
    description = f"Three to five working days. Free from ${FREE_FROM}."

    def calculate(self, basket: Any) -> Price:
        charge = Decimal("0.00" if basket.total_excl_tax >= FREE_FROM else "5.95")
        return Price(basket.currency, charge, incl_tax=charge)


class Express(methods.FixedPrice):
    code = "express"
    name = "Express"
    description = "The next working day."
    charge_excl_tax = charge_incl_tax = Decimal("14.50")


class Repository(repository.Repository):
    methods = (Standard(), Express())
