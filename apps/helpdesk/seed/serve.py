"""Serves the site on the given port. It starts faster than `runserver`, which first inspects every migration."""

import os
import sys

from django.contrib.staticfiles.handlers import StaticFilesHandler
from django.core.servers.basehttp import run
from django.core.wsgi import get_wsgi_application
from django.http import HttpRequest, HttpResponseBase


class CachedStaticFiles(StaticFilesHandler):
    def serve(self, request: HttpRequest) -> HttpResponseBase:
        response = super().serve(request)
        response["Cache-Control"] = "max-age=3600" if "/vendor/" in request.path else "no-cache"
        return response


if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "copperline.settings")
    run("127.0.0.1", int(sys.argv[1]), CachedStaticFiles(get_wsgi_application()), threading=True)
