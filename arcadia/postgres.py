import sys
from contextlib import suppress
from typing import Any

import environ


def postgres_settings(url: str) -> dict[str, Any]:
    """No message repeats the URL, which may hold a password."""
    found: dict[str, Any] = {}
    if url.startswith(("postgres://", "postgresql://")):
        with suppress(ValueError):
            found = environ.Env.db_url_config(url)
    if not found.get("NAME"):
        sys.exit("DATABASE_URL must look like postgres://user:password@host:5432/database. Without it, SQLite is used.")
    try:
        import psycopg  # noqa: F401
    except ImportError:
        sys.exit('DATABASE_URL needs the driver for PostgreSQL. In Arcadia\'s folder, run: pip install ".[postgres]"')
    # Connections are kept between requests, and the database may have been restarted since.
    return found | {"CONN_HEALTH_CHECKS": True, "OPTIONS": {"connect_timeout": 10, **found.get("OPTIONS", {})}}
