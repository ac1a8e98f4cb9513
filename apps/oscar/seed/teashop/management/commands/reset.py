import gc
import shutil

from django.apps import apps
from django.conf import settings
from django.core.management import BaseCommand, call_command
from django.db import transaction

from teashop import loading


class Command(BaseCommand):
    help = "Throws var/ away, and makes it again from data/."
    requires_system_checks = []

    def handle(self, **_: object) -> None:
        gc.set_threshold(200_000)  # migrations make a great many short-lived classes
        shutil.rmtree(settings.VAR_DIR, ignore_errors=True)
        settings.MEDIA_ROOT.mkdir(parents=True)
        call_command("migrate", verbosity=0)
        apps.get_app_config("haystack").signal_processor.teardown()  # one index at the end is faster
        with transaction.atomic():
            loading.load_everything()
        call_command("update_index", verbosity=0)
