from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand

from planner.management.database import open_database, user_named
from planner.queries.account_links import reset_path


class Command(BaseCommand):
    help = "Print a one-time link with which a user chooses a new password."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("username")
        site = settings.SITE_URL or "http://127.0.0.1:8000"
        parser.add_argument("--site", default=site, help="the address that they open Arcadia at")

    def handle(self, *args: Any, username: str, site: str, **options: Any) -> None:
        open_database()
        self.stdout.write(site.rstrip("/") + reset_path(user_named(username)))
