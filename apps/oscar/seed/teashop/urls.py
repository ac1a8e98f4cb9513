from django.apps import apps
from django.conf import settings
from django.conf.urls.static import static
from django.urls import include, path

shop_urls, *_ = apps.get_app_config("oscar").urls

urlpatterns = [*static(settings.MEDIA_URL, document_root=settings.MEDIA_ROOT), path("", include(shop_urls))]
