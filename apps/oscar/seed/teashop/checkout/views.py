from django.urls import reverse_lazy
from oscar.apps.checkout import views
from oscar.core.prices import Price

from .payment import invoice


class PaymentMethodView(views.PaymentMethodView):
    success_url = reverse_lazy("checkout:preview")  # there are no card details to ask for


class PaymentDetailsView(views.PaymentDetailsView):
    def handle_payment(self, order_number: object, total: Price, **_: object) -> None:
        self.add_payment_source(invoice(order_number, total))
