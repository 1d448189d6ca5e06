from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from planner.core.errors import Refused
from planner.management.database import open_database, user_named
from planner.management.files import blaming
from planner.services.campaigns.campaign_import import import_campaign


class Command(BaseCommand):
    help = "Make a new campaign from a campaign file of any size, and print its address."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("source", type=Path, metavar="FILE")
        parser.add_argument("--gm", required=True, metavar="USERNAME", help="who is to run it")

    def handle(self, *args: Any, source: Path, gm: str, **options: Any) -> None:
        open_database()
        try:
            with blaming(source), source.open("rb") as file:
                self.stdout.write(import_campaign(file, user_named(gm)).get_absolute_url())
        except Refused as refusal:
            raise CommandError(refusal) from None
