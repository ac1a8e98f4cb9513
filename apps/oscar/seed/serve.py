"""Serves the shop on the given port. It starts sooner than `manage.py runserver`, which runs Django's checks first."""

import gc
import os
import sys


def serve(port: int) -> None:
    gc.disable()  # nothing that is imported is garbage
    from django.contrib.staticfiles.handlers import StaticFilesHandler
    from django.core.servers.basehttp import run
    from django.core.wsgi import get_wsgi_application
    from django.urls import reverse

    application = StaticFilesHandler(get_wsgi_application())
    reverse("home")  # loads the URLs before the first visitor
    gc.freeze()
    gc.enable()
    run("127.0.0.1", port, application, threading=True)


if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "teashop.settings")
    serve(int(sys.argv[1]))
