import gc
import os
from collections import Counter

import pytest
from django.db import connection
from hypothesis import HealthCheck, settings

from tests.cast import Cast

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck)
settings.load_profile("seeded")
# By default, a twentieth of the suite's time goes on looking for garbage.
gc.set_threshold(20_000)

ALWAYS_ON_POSTGRES = {"postgres", "kept", "webhooks"}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A test runs again on PostgreSQL if it uses the database and no browser; a seeded one, with its first seed.

    With POSTGRES_EVERY=8, only every eighth of a file's does, but for those that are about the database itself.
    """
    first_seeds, earlier, every = {}, Counter(), int(os.environ.get("POSTGRES_EVERY", 1))
    for item in items:
        if any(map(item.get_closest_marker, ("one_database_is_enough", "other_browsers"))):
            continue
        fixtures = set(item.fixturenames)
        uses_database = item.get_closest_marker("django_db") or fixtures & {"db", "transactional_db"}
        seed = item.callspec.params.get("seed") if hasattr(item, "callspec") else None
        if uses_database and "browser" not in fixtures and seed == first_seeds.setdefault(item.function, seed):
            if earlier[item.path] % every == 0 or ALWAYS_ON_POSTGRES.intersection(item.nodeid.split("/")):
                item.add_marker("again_on_postgres")
            earlier[item.path] += 1


@pytest.fixture
def cast(db):
    return Cast()


@pytest.fixture
def empty_database(django_db_setup, django_db_blocker, tmp_path):
    """An SQLite file with no tables takes the place of the tests' database."""
    if connection.vendor != "sqlite":
        pytest.skip("This is about SQLite's own file.")
    usual = connection.settings_dict["NAME"]
    with django_db_blocker.unblock():
        connection.close()
        connection.settings_dict["NAME"] = str(tmp_path / "arcadia.sqlite3")
        yield
        connection.close()
        connection.settings_dict["NAME"] = usual
