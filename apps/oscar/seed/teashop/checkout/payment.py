from typing import Any

from oscar.apps.payment.models import Source, SourceType
from oscar.core.prices import Price


def invoice(order_number: object, total: Price) -> Any:
    """Not yet saved, because the order is not."""
    kind, _ = SourceType.objects.get_or_create(name="Invoice")
    return Source(
        source_type=kind, currency=total.currency, amount_allocated=total.incl_tax, reference=f"INV-{order_number}"
    )
