"""Whether an answer of the change feed still holds, for a small part of the cost of making it again."""

import json
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import lru_cache
from threading import Condition
from typing import NamedTuple, Self

from cachetools import LRUCache, cached
from django.contrib.sessions.models import Session
from django.db import connection
from django.utils import timezone

from planner.models import Campaign, CampaignMap, LogVisit, User
from planner.queries.campaigns.feed_readings import Marks, Readings, are_the_same
from planner.queries.fog.knowledge import Surroundings

# A log-in is renewed only by a request that is answered in full.
_LIFETIME = timedelta(hours=1)

# The ORM would take twenty times as long to write this as the database takes to answer it.
_STAMP = f"""
    SELECT last_write, last_writes,
        (SELECT password FROM {User._meta.db_table} WHERE id = %s AND is_active),
        (SELECT COUNT(*) FROM {Session._meta.db_table} WHERE session_key = %s),
        (SELECT MAX(read_to) FROM {LogVisit._meta.db_table} WHERE user_id = %s)
    FROM {Campaign._meta.db_table} WHERE id = %s
"""
_parsed = lru_cache(256)(json.loads)


class Stamp(NamedTuple):
    """`of_asker` is what changes outside `writing`, in whichever process."""

    last_write: str
    last_writes: Marks
    of_asker: list[object]


class Asker(NamedTuple):
    """Someone who has only a link has no user and no session."""

    campaign_id: str
    user_id: int | None = None
    session_key: str | None = None

    def stamp(self) -> Stamp:
        with connection.cursor() as cursor:
            cursor.execute(_STAMP, [self.user_id, self.session_key, self.user_id, self.campaign_id])
            last_write, last_writes, *of_asker = cursor.fetchone() or ("", "{}")
        return Stamp(last_write, _parsed(last_writes), of_asker)


class WatchedMap(NamedTuple):
    """A party's map. Without `around`, an edit anywhere on it may change what the party sees."""

    map_id: str
    revision: int
    around: Surroundings | None

    def is_the_same_after(self, last_write: object) -> bool:
        if not (stored := _map_after(self.map_id, last_write)):
            return False
        return stored.revision == self.revision or bool(self.around and self.around.are_the_same_on(stored))


@dataclass(frozen=True)
class Watch:
    """`maps` is how much of the campaign's maps the answer hangs on: all, nothing, or one party's."""

    asker: Asker
    stamp: Stamp
    until: datetime
    maps: bool | WatchedMap

    def renewed(self, readings: Readings) -> Self | None:
        """None once the answer may have changed."""
        stamp = self.asker.stamp()
        if timezone.now() >= self.until or stamp.of_asker != self.stamp.of_asker:
            return None
        if stamp.last_write == self.stamp.last_write:
            return self
        holds = self.maps.is_the_same_after(stamp.last_write) if isinstance(self.maps, WatchedMap) else not self.maps
        if holds and are_the_same(readings, self.stamp.last_writes, stamp.last_writes):
            return replace(self, stamp=stamp)
        return None


def good_until(campaign: Campaign) -> datetime:
    now, deadline = timezone.now(), campaign.deadline
    return min(now + _LIFETIME, deadline) if deadline and deadline >= now else now + _LIFETIME


@cached(LRUCache(256), condition=Condition())
def _map_after(map_id: str, last_write: object) -> CampaignMap | None:
    """Kept, since every page on the map asks after each stroke of a brush."""
    return CampaignMap.objects.filter(id=map_id).first()
