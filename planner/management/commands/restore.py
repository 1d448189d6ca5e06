from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from planner.core.errors import Refused
from planner.formats.archive import BACKUP, Archive
from planner.management.backups import back_up, safety_copy
from planner.management.database import open_database
from planner.management.files import blaming
from planner.queries.campaigns.backup import contents
from planner.services.campaigns.restoring import has_data, restore


class Command(BaseCommand):
    help = "Put a backup into the database, which must be empty unless you say --overwrite."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("source", type=Path, metavar="FILE")
        parser.add_argument("--overwrite", "--force", action="store_true", help="replace all that is stored now")

    def handle(self, *args: Any, source: Path, overwrite: bool, **options: Any) -> None:
        open_database()
        try:
            with blaming(source), source.open("rb") as file:
                Archive(file, BACKUP)
                if has_data():
                    self._make_way(overwrite)
                restore(file)
        except Refused as refusal:
            raise CommandError(refusal) from None
        self.stdout.write(f"Restored {contents()}. If the server is running, restart it.")

    def _make_way(self, overwrite: bool) -> None:
        if not overwrite:
            raise CommandError("The database is not empty, so nothing was restored. --overwrite replaces all of it.")
        with blaming(copy := safety_copy("restore", ".zip")):
            back_up(copy)
        self.stdout.write(f"What was stored until now is kept in {copy}")
