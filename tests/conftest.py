import os
import sqlite3
import threading
from collections import Counter
from contextlib import closing

import pytest
from _pytest import runner
from django.db import connection, connections
from hypothesis import HealthCheck, settings

from tests.cast import Cast
from tests.roomy import roomy

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck)
settings.load_profile("seeded")
# Django would give this thread a second connection once Playwright runs its event loop here. The first would stay open,
# and a forked process, which has no loop, would go back to it.
connections._connections = threading.local()

ALWAYS_ON_POSTGRES = {"postgres", "kept"}


@pytest.hookimpl(tryfirst=True)
@roomy
def pytest_runtest_protocol(item, nextitem):
    return runner.pytest_runtest_protocol(item, nextitem)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    _mark_for_postgres(items, int(os.environ.get("POSTGRES_EVERY", 1)))


def _seed_of(item):
    return item.callspec.params.get("seed") if hasattr(item, "callspec") else None


def _mark_for_postgres(items, every):
    """A test runs again there if it uses the database and no browser; a seeded one, with its first seed.

    Only one in `every` of a file's does, but for those that are about the database itself.
    """
    first_seeds, earlier = {}, Counter()
    for item in items:
        if any(map(item.get_closest_marker, ("one_database_is_enough", "other_browsers"))):
            continue
        fixtures, seed = set(item.fixturenames), _seed_of(item)
        uses_database = item.get_closest_marker("django_db") or fixtures & {"db", "transactional_db"}
        if uses_database and "browser" not in fixtures and seed == first_seeds.setdefault(item.function, seed):
            if earlier[item.path] % every == 0 or ALWAYS_ON_POSTGRES.intersection(item.nodeid.split("/")):
                item.add_marker("again_on_postgres")
            earlier[item.path] += 1


@pytest.fixture
def cast(db):
    return Cast()


@pytest.fixture(scope="session")
def new_data_folder(django_db_setup, tmp_path_factory):
    """Makes a data folder whose database is migrated already, which spares a server most of its start."""

    def make():
        folder = tmp_path_factory.mktemp("data")
        if connection.vendor == "sqlite":
            with closing(sqlite3.connect(connection.settings_dict["NAME"])) as migrated:
                migrated.execute("VACUUM INTO ?", [str(folder / "arcadia.sqlite3")])
        return folder

    return make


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
