import os
from pathlib import Path

BASE_DIR = Path(__file__).resolve().parent.parent

SECRET_KEY = "copperline-sample-site"
ALLOWED_HOSTS = ["localhost", "127.0.0.1"]
ROOT_URLCONF = "copperline.urls"
SITE_ID = 1
TIME_ZONE = "UTC"
LANGUAGES = [("en", "English")]
LANGUAGE_CODE = "en"
DEFAULT_AUTO_FIELD = "django.db.models.AutoField"

INSTALLED_APPS = [
    "copperline",  # first, so that its templates wrap the helpdesk's
    "helpdesk",
    "rest_framework",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.sites",
    "django.contrib.staticfiles",
    "django_cleanup.apps.CleanupConfig",
]

MIDDLEWARE = [
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "copperline.middleware.links_follow_the_host",
]

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]

# The host, port and user come from the PG* variables.
DATABASES = {"default": {"ENGINE": "django.db.backends.postgresql", "NAME": os.environ.get("PGDATABASE", "app")}}

EMAIL_HOST = os.environ.get("SMTP_HOST", "127.0.0.1")
EMAIL_PORT = int(os.environ.get("SMTP_PORT", "1025"))
DEFAULT_FROM_EMAIL = "help@copperline.example.com"

LOGIN_URL = "helpdesk:login"
LOGIN_REDIRECT_URL = "helpdesk:home"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]  # fast, and these are sample accounts

STATIC_URL = "/static/"
MEDIA_URL = "/uploads/"
MEDIA_ROOT = BASE_DIR / "uploads"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"console": {"class": "logging.StreamHandler"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
}

HELPDESK_TEAMS_MODE_ENABLED = False
HELPDESK_ENABLE_PER_QUEUE_STAFF_PERMISSION = True
HELPDESK_STAFF_ONLY_TICKET_OWNERS = True
HELPDESK_PUBLIC_TICKET_DUE_DATE = None  # customers don't set our deadlines
HELPDESK_TICKETS_TIMELINE_ENABLED = False  # it downloads its fonts
# So that the board does not change with today's date.
HELPDESK_KANBAN_DEFAULT_DUE_WEEKS = 520
HELPDESK_KANBAN_DEFAULT_RENDER_CLOSED_TICKETS_WEEKS = 0
# No custom field is edited under Respond. Any that is gets blanked by the "Assigned to" box.
HELPDESK_SHOW_CUSTOM_FIELDS_FOLLOW_UP_LIST = ["none"]
