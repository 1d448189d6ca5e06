"""The real settings, with their data in a folder that lasts as long as the test run."""

import atexit
import os
import shutil
from tempfile import mkdtemp

os.environ["ARCADIA_DATA"] = _folder = mkdtemp(prefix="arcadia-tests-")
os.environ.pop("DATABASE_URL", None)
atexit.register(shutil.rmtree, _folder, ignore_errors=True)

from arcadia.postgres import postgres_settings  # noqa: E402
from arcadia.settings import *  # noqa: E402, F403
from arcadia.settings import DATA_DIR, DATABASES  # noqa: E402

# `.ci/with-postgres` sets this. A developer's DATABASE_URL reaches neither the tests nor the processes that they start.
if _postgres := os.environ.get("ARCADIA_TEST_POSTGRES"):
    DATABASES["default"] = postgres_settings(_postgres)
else:
    # The live server's threads need a database on disk.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
DATABASES["default"]["CONN_MAX_AGE"] = 0
# Otherwise each new test client lists every static file.
WHITENOISE_AUTOREFRESH = True
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
