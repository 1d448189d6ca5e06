"""The one settings module. What a host may change comes from the environment; docs/server.md lists it."""

import gc
import sys
from contextlib import suppress
from datetime import timedelta
from importlib.resources import files
from pathlib import Path

import environ
from django.utils.functional import lazy
from platformdirs import user_data_path

from arcadia.addresses import host_name, https_origin, listed
from arcadia.assets import edition
from arcadia.postgres import postgres_settings
from arcadia.secret_key import secret_key

env = environ.Env()
# Python's default, a hunt for cycles every 700 new objects, slows start-up and the reading of large maps.
gc.set_threshold(20_000)

# A wheel carries templates/ and static/ inside this package; a checkout has them beside it.
_PACKAGE = Path(__file__).resolve().parent
_ASSETS = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

DATA_DIR = Path(env.str("ARCADIA_DATA", "") or user_data_path("arcadia", appauthor=False)).expanduser().resolve()
# `plan` and `convert` store nothing, and must work where this folder cannot be made.
# `backup` must leave no trace of a mistyped one, and settings are read before any command is.
if sys.argv[1:2] != ["backup"]:
    with suppress(OSError):
        DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
SECRET_KEY = lazy(secret_key, str)(DATA_DIR)

DEBUG = False
_hosts = [host_name(address) for address in listed(env.str("ARCADIA_HOSTS", ""))]
SITE_URL = env.str("ARCADIA_URL", "") and https_origin(env.str("ARCADIA_URL"))
# waitress takes the scheme and the client's address from the headers of this peer alone, and only with a SITE_URL.
PROXY_ADDRESS = env.str("ARCADIA_PROXY", "") or "127.0.0.1"
if SITE_URL:
    _hosts.append(host_name(SITE_URL))
    CSRF_TRUSTED_ORIGINS = [SITE_URL]
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    # The names under ours are not ours to bind to HTTPS (W005, W021), and arcadia.https does the redirecting (W008).
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W008", "security.W021"]
HOSTS_ARE_NAMED = bool(_hosts)
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *_hosts]
WEBHOOK_HOSTS = listed(env.str("ARCADIA_WEBHOOK_HOSTS", ""))

INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "axes",
    "django_htmx",
    "planner",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "arcadia.https.https_from_afar",
    "arcadia.idle_polls.IdlePolls",
    "django.middleware.gzip.GZipMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.http.ConditionalGetMiddleware",
    "csp.middleware.CSPMiddleware",
    "arcadia.sessions.Sessions",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "planner.api.callers.bearer_only",
    "arcadia.limits.Limits",
    "planner.hanging_up.stop_reads",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "arcadia.middleware.LoginRequired",
    "arcadia.middleware.never_store_by_default",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "axes.middleware.AxesMiddleware",
]
ROOT_URLCONF = "arcadia.urls"
CSRF_FAILURE_VIEW = "planner.views.errors.stale_form"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_ASSETS / "templates"],
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
            "builtins": ["planner.templatetags.modules"],
        },
    }
]

DATABASES = {
    "default": {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": DATA_DIR / "arcadia.sqlite3",
        "OPTIONS": {
            # In the default mode, writers that overlap fail at once instead of waiting their turn.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            # Some builds of SQLite, and macOS, would otherwise let a power cut take back a commit.
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON",
        },
    }
}
if env.str("DATABASE_URL", ""):
    DATABASES["default"] = postgres_settings(env.str("DATABASE_URL"))
DATABASES["default"]["CONN_MAX_AGE"] = 60
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

AUTH_USER_MODEL = "planner.User"
PASSWORD_BACKEND = "django.contrib.auth.backends.ModelBackend"
AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", PASSWORD_BACKEND]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
LOGIN_URL = LOGOUT_REDIRECT_URL = "login"
LOGIN_REDIRECT_URL = "home"
OPEN_SIGN_UP = env.bool("ARCADIA_OPEN_SIGN_UP", default=False)

# Name and address together, so that nobody can lock out a user who is elsewhere, or a whole household.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_USERNAME_CALLABLE = "arcadia.throttling.folded_username"
AXES_CLIENT_IP_CALLABLE = "arcadia.throttling.client_address"
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=10)
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_RESET_ON_SUCCESS = True
AXES_LOCKOUT_TEMPLATE = "accounts/locked_out.html"
AXES_DISABLE_ACCESS_LOG = True
AXES_VERBOSE = False

SESSION_ENGINE = "arcadia.sessions"
SESSION_COOKIE_AGE = 30 * 24 * 60 * 60
MESSAGE_STORAGE = "django.contrib.messages.storage.session.SessionStorage"

_ART = Path(str(files("planner") / "data" / "art"))
# Browsers keep these files for good, and an upgrade moves them all, modules that import one another included.
STATIC_URL = f"/static/{edition(_ASSETS / 'static', _ART)}/"
WHITENOISE_IMMUTABLE_FILE_TEST = "."
# django-leaflet is only the source of Leaflet's files: as an installed app it would need GDAL.
STATICFILES_DIRS = [_ASSETS / "static", ("art", _ART), str(files("leaflet") / "static")]
WHITENOISE_USE_FINDERS = True

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "img-src": ["'self'", "data:"],
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
        "object-src": ["'none'"],
    }
}

USE_I18N = False
TIME_ZONE = "UTC"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"console": {"class": "logging.StreamHandler", "level": "ERROR"}},
    # Any visitor can set these off, each with a traceback, and the error page already names the cause.
    "loggers": {"django.security": {"level": "CRITICAL"}},
    "root": {"handlers": ["console"]},
}
