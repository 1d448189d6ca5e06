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
            marks = Campaign.objects.select_for_update().values_list("last_writes", flat=True).get(id=campaign.id)
            for row in rows:
                row.refresh_from_db()
        except ObjectDoesNotExist:
            raise Refused("Someone has just deleted that. Reload the page.") from None
        with _tables_written() as tables:
            yield
        _tell_open_pages(campaign, tables - _UNSEEN, marks)


def _tell_open_pages(campaign: Campaign, tables: set[str], marks: dict[str, str]) -> None:
    if tables:
        mark = new_id()
        touched = {} if tables <= _OF_MAPS else dict.fromkeys(tables, mark)
        Campaign.objects.filter(id=campaign.id).update(last_write=mark, last_writes=marks | touched)


@contextmanager
def _tables_written() -> Iterator[set[str]]:
    tables: set[str] = set()

    def note(execute: Callable[..., object], sql: str, *args: object) -> object:
        if found := _WRITE.match(sql):
            tables.add(found[1])
        return execute(sql, *args)

    with connection.execute_wrapper(note):
        yield tables
