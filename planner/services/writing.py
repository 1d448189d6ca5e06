import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from django.core.exceptions import ObjectDoesNotExist
from django.db import connection, transaction
from django.db.models import Model

from planner.core.errors import Refused
from planner.models import (
    Campaign,
    CampaignMap,
    LogVisit,
    MapChunk,
    MapEdit,
    MapLabel,
    MapPlace,
    MapRegion,
    MapSecret,
    OutboxMessage,
)
from planner.models.base import new_id

_WRITE = re.compile(r'(?:INSERT|UPDATE|DELETE)[^"]*"(\w+)"')
_OF_MAPS = {
    model._meta.db_table for model in (CampaignMap, MapChunk, MapEdit, MapLabel, MapPlace, MapRegion, MapSecret)
}
_UNSEEN = {model._meta.db_table for model in (LogVisit, OutboxMessage)}


@contextmanager
def writing(campaign: Campaign, *rows: Model) -> Iterator[None]:
    """One transaction, and one writer at a time in a campaign. `rows` are read afresh once it is this one's turn.

    Open pages learn of no change that is made outside it.
    """
    with transaction.atomic():
        try:
            Campaign.objects.select_for_update().only("id").get(id=campaign.id)
            for row in rows:
                row.refresh_from_db()
        except ObjectDoesNotExist:
            raise Refused("Someone has just deleted that. Reload the page.") from None
        with _tables_written() as tables:
            yield
        _tell_open_pages(campaign, tables - _UNSEEN)


def _tell_open_pages(campaign: Campaign, tables: set[str]) -> None:
    marks = ["last_write"] if tables <= _OF_MAPS else ["last_write", "last_write_but_maps"]
    if tables:
        Campaign.objects.filter(id=campaign.id).update(**dict.fromkeys(marks, new_id()))


@contextmanager
def _tables_written() -> Iterator[set[str]]:
    tables: set[str] = set()

    def note(execute: Callable[..., object], sql: str, *args: object) -> object:
        if found := _WRITE.match(sql):
            tables.add(found[1])
        return execute(sql, *args)

    with connection.execute_wrapper(note):
        yield tables
