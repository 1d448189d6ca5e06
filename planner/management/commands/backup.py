from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from planner.core.errors import Refused
from planner.formats.archive import BACKUP, Archive
from planner.management.backups import back_up
from planner.management.database import open_existing_database
from planner.management.files import blaming
from planner.queries.campaigns.backup import contents
from planner.services.campaigns.restoring import has_data


class Command(BaseCommand):
    help = "Write everything that is stored to one file. It is safe while the server runs."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("target", type=Path, metavar="FILE")

    def handle(self, *args: Any, target: Path, **options: Any) -> None:
        open_existing_database()
        try:
            with blaming(target):
                _check_may_replace(target)
                back_up(target)
        except Refused as refusal:
            raise CommandError(refusal) from None
        self.stdout.write(f"Backed up {contents()} to {target}")


def _check_may_replace(target: Path) -> None:
    if target.exists() and not (target.is_file() and target.stat().st_size == 0):
        with target.open("rb") as file:
            try:
                Archive(file, BACKUP)
            except Refused:
                raise Refused("A file of that name is there already, and it is not a backup. Choose another.") from None
        if not has_data():
            raise Refused(
                "The database is empty, so the backup that is there is kept. Is ARCADIA_DATA set as for serve?"
            )
