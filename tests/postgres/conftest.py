import os

import pytest
from django.db import connection


@pytest.fixture
def postgres_url(transactional_db):
    """Gives the DATABASE_URL of a database on the tests' PostgreSQL: by default, the one that this test is using."""
    if connection.vendor != "postgresql":
        pytest.skip("It needs PostgreSQL: make test-postgres")
    server = os.environ["ARCADIA_TEST_POSTGRES"].rpartition("/")[0]
    return lambda name=None: f"{server}/{name or connection.settings_dict['NAME']}"
