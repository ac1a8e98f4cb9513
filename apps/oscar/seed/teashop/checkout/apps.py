from oscar.apps.checkout import apps


class Config(apps.CheckoutConfig):
    name = "teashop.checkout"
