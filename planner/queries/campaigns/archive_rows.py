"""Whole tables, as they go into a campaign file or a backup."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import reduce
from operator import or_
from typing import IO, Any

from django.apps import apps
from django.db import connection, transaction
from django.db.models import Field, Model, Q, QuerySet

from planner.formats import archive
from planner.formats.archive_upgrades import Row
from planner.models import Campaign, User
from planner.queries.campaigns.campaign_copies import gms_of

# Each table of a campaign, with the way from its rows to the campaign. Members, invitations and links stay behind:
# they are keys to one server.
CAMPAIGN_TABLES = {
    "campaign": "id",
    "campaignmap": "campaign",
    "mapchunk": "map__campaign",
    "mapplace": "map__campaign",
    "maplabel": "map__campaign",
    "mapregion": "map__campaign",
    "mapsecret": "map__campaign",
    "mapedit": "map__campaign",
    "picture": "map__campaign",
    "picturetile": "picture__map__campaign",
    "party": "campaign",
    "formerplayer": "party__campaign",
    "savedplan": "party__campaign",
    "sheet": "party__campaign",
    "item": "sheet__party__campaign",
    "sheetchange": "sheet__party__campaign",
    "orders": "party__campaign",
    "draft": "party__campaign",
    "entry": "campaign",
    "entry_parties": "entry__campaign",
    "note": "campaign",
    "note_parties": "note__campaign",
    "visit": "entry__campaign",
    "share": "campaign",
    "share_parties": "share__campaign",
    "share_entries": "share__campaign",
    "share_notes": "share__campaign",
    "knownground": "map__campaign",
    "knowledgechange": "map__campaign",
    "rolltable": "campaign",
    "rollchoice": "campaign",
    "ruleedit": "campaign",
    "formerkind": "edit__campaign",
    "formerterrains": "edit__campaign",
}
PEOPLE = "people"


def all_tables() -> dict[str, type[Model]]:
    models = apps.get_app_config("planner").get_models(include_auto_created=True)
    return {model.__name__.lower(): model for model in models}


def columns_of(model: type[Model]) -> "dict[str, Field[Any, Any]]":
    return {field.attname: field for field in model._meta.fields}


def user_columns(model: type[Model]) -> list[str]:
    return [name for name, field in columns_of(model).items() if field.related_model is User]


def rows_of(found: QuerySet[Any]) -> Iterator[Row]:
    # Few at a time, since one row may hold a picture.
    return found.order_by("pk").values(*columns_of(found.model)).iterator(chunk_size=20)


@contextmanager
def snapshot() -> Iterator[None]:
    """Read one moment's state, and keep no writer waiting."""
    if connection.in_atomic_block:
        yield
    elif connection.vendor == "sqlite":
        # `atomic` would take the lock for writing.
        connection.cursor().execute("BEGIN DEFERRED")
        try:
            yield
        finally:
            connection.cursor().execute("ROLLBACK")
    else:
        with transaction.atomic():
            connection.cursor().execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
            yield


def write_campaign(target: IO[bytes], campaign: Campaign, by: User) -> None:
    """Of the people in it, only their names go along, and who is a GM."""
    models = all_tables()
    found = {name: models[name]._default_manager.filter(**{way: campaign.id}) for name, way in CAMPAIGN_TABLES.items()}
    mentions = [Q(id__in=rows.values(name)) for rows in found.values() for name in user_columns(rows.model)]
    with snapshot():
        gms = set(gms_of(campaign).values_list("id", flat=True))
        people = [
            {"id": person.id, "name": person.own_name, "is_gm": person.id in gms}
            for person in User.objects.filter(reduce(or_, mentions, Q(id__in=gms))).order_by("id")
        ]
        tables = {name: rows_of(rows) for name, rows in found.items()}
        archive.write(target, archive.CAMPAIGN, {"name": campaign.name, "by": by.id}, {PEOPLE: people, **tables})
