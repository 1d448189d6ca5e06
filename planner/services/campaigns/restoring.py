"""Making the database what a backup says, all at once or not at all."""

from typing import IO

from django.contrib.sessions.models import Session
from django.core.management.color import no_style
from django.db import IntegrityError, connection, transaction

from planner.core.errors import Refused
from planner.formats.archive import BACKUP, Archive, damage_in
from planner.models import Campaign, CampaignMap, Party, User, VisitorMap
from planner.queries.campaigns.archive_rows import all_tables
from planner.services.campaigns.archive_rows import check_tables, insert, unsaved
from planner.services.campaigns.day_check import check_dice
from planner.services.log.visits import fill_in_visits


def has_data() -> bool:
    return User.objects.exists() or VisitorMap.objects.exists()


def restore(source: IO[bytes]) -> None:
    """It takes the place of all that is stored, and logs everyone out."""
    file, models = Archive(source, BACKUP), all_tables()
    check_tables(file, models)
    with transaction.atomic():
        revisions = {model: dict(model.objects.values_list("id", "revision")) for model in (CampaignMap, Party)}
        names = [Session._meta.db_table, *(model._meta.db_table for model in models.values())]
        _run(connection.ops.sql_flush(no_style(), names))
        for table, model in models.items():
            with damage_in(table):
                for row in file.rows(table):
                    insert(unsaved(model, row))
        _run(connection.ops.sequence_reset_sql(no_style(), list(models.values())))
        # A server that is running keeps maps and logs by their revisions, so none may come round again.
        for revised, reached in revisions.items():
            for row_id, revision in reached.items():
                revised.objects.filter(id=row_id, revision__lt=revision).update(revision=revision + 1)
        try:
            connection.check_constraints()
        except IntegrityError:
            raise Refused("The file is damaged: it speaks of rows that it does not hold.") from None
        for campaign in Campaign.objects.all():
            check_dice(campaign)
            with damage_in("the log"):
                fill_in_visits(campaign)


def _run(statements: list[str]) -> None:
    with connection.cursor() as cursor:
        for statement in statements:
            cursor.execute(statement)
