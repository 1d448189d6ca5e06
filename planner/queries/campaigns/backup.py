from typing import IO

from django.utils import timezone

from planner.core.text.figures import counted
from planner.formats import archive
from planner.models import Campaign, User
from planner.queries.campaigns.archive_rows import all_tables, rows_of, snapshot


def write_backup(target: IO[bytes]) -> None:
    with snapshot():
        tables = {name: rows_of(model._default_manager.all()) for name, model in all_tables().items()}
        archive.write(target, archive.BACKUP, {"made": timezone.now().isoformat()}, tables)


def contents() -> str:
    accounts = User.objects.filter(stands_in=None).count()
    return f"{counted(Campaign.objects.count(), 'campaign')} and {counted(accounts, 'account')}"
