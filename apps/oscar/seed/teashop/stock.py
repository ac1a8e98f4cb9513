"""Oscar reserves stock for an order, and leaves the rest to us."""

from typing import Any

from django.dispatch import receiver
from oscar.apps.order.processing import EventHandler
from oscar.apps.order.signals import order_status_changed


@receiver(order_status_changed)
def settle_stock(order: Any, new_status: str, **_: object) -> None:
    if new_status == "Shipped":
        EventHandler().consume_stock_allocations(order)
    elif new_status == "Cancelled":
        EventHandler().cancel_stock_allocations(order)
