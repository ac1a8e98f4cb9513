from django.conf import settings
from django.contrib import admin
from django.urls import include, path
from django.views.generic import RedirectView
from django.views.static import serve

urlpatterns = [
    path("admin/", admin.site.urls),
    path("favicon.ico", RedirectView.as_view(url="/static/helpdesk/img/icon64.png")),
    path("i18n/", include("django.conf.urls.i18n")),
    # An attachment's path holds its ticket's secret key.
    path("uploads/<path:path>", serve, {"document_root": settings.MEDIA_ROOT}),
    path("", include("helpdesk.urls")),
]
