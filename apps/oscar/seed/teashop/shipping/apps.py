from oscar.apps.shipping import apps


class Config(apps.ShippingConfig):
    name = "teashop.shipping"
