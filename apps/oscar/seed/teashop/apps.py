from django.apps import AppConfig


class TeashopConfig(AppConfig):
    name = "teashop"

    def ready(self) -> None:
        from . import stock  # noqa: F401
