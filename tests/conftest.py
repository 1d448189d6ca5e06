import pytest
from hypothesis import HealthCheck, settings

from tests.cast import Cast

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A test runs again on PostgreSQL if it uses the database and no browser; a seeded one, with its first seed."""
    first_seeds = {}
    for item in items:
        fixtures = set(item.fixturenames)
        uses_database = item.get_closest_marker("django_db") or fixtures & {"db", "transactional_db", "postgres_url"}
        seed = item.callspec.params.get("seed") if hasattr(item, "callspec") else None
        if uses_database and "browser" not in fixtures and seed == first_seeds.setdefault(item.function, seed):
            item.add_marker("again_on_postgres")


@pytest.fixture
def cast(db):
    return Cast()
