"""`python -m tests.kept.v0_2.make` writes `files/` afresh. Never run it once version 0.2.0 is released."""

import os
from tempfile import TemporaryDirectory

import django
from django.test.utils import setup_test_environment

if __name__ == "__main__":
    with TemporaryDirectory() as data:
        os.environ.update(ARCADIA_DATA=data, DATABASE_URL="", DJANGO_SETTINGS_MODULE="arcadia.settings")
        django.setup()
        setup_test_environment()
        from tests.kept.v0_2.contents import write_files

        write_files()
