"""Whether an answer of the change feed still holds, for a small part of the cost of making it again."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from threading import Condition
from typing import NamedTuple, Self

from cachetools import LRUCache, cached
from django.contrib.sessions.models import Session
from django.db import connection
from django.utils import timezone

from planner.models import Campaign, CampaignMap, LogVisit, User
from planner.queries.campaigns.feed_readings import Readings, are_the_same_after
from planner.queries.fog.knowledge import Surroundings

# A log-in is renewed only by a request that is answered in full.
_LIFETIME = timedelta(hours=1)

# The ORM would take twenty times as long to write this as the database takes to answer it.
_STAMP = f"""
    SELECT last_write, last_write_but_maps,
        (SELECT password FROM {User._meta.db_table} WHERE id = %s AND is_active),
        (SELECT COUNT(*) FROM {Session._meta.db_table} WHERE session_key = %s),
        (SELECT MAX(read_to) FROM {LogVisit._meta.db_table} WHERE user_id = %s)
    FROM {Campaign._meta.db_table} WHERE id = %s
"""


class Asker(NamedTuple):
    """Someone who has only a link has no user and no session."""

    campaign_id: str
    user_id: int | None = None
    session_key: str | None = None

    def stamp(self) -> tuple[object, ...]:
        """The campaign's marks of its last write, then what changes outside `writing`, in whichever process."""
        with connection.cursor() as cursor:
            cursor.execute(_STAMP, [self.user_id, self.session_key, self.user_id, self.campaign_id])
            return tuple(cursor.fetchone() or [None])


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
    stamp: tuple[object, ...]
    until: datetime
    maps: bool | WatchedMap

    def renewed(self, readings: Readings) -> Self | None:
        """None once the answer may have changed."""
        stamp = self.asker.stamp()
        if timezone.now() >= self.until or stamp[2:] != self.stamp[2:]:
            return None
        if stamp == self.stamp:
            return self
        holds = self.maps.is_the_same_after(stamp[0]) if isinstance(self.maps, WatchedMap) else not self.maps
        if holds and (stamp[1] == self.stamp[1] or are_the_same_after(stamp[1], readings)):
            return replace(self, stamp=stamp)
        return None


def good_until(campaign: Campaign) -> datetime:
    now, deadline = timezone.now(), campaign.deadline
    return min(now + _LIFETIME, deadline) if deadline and deadline >= now else now + _LIFETIME


@cached(LRUCache(256), condition=Condition())
def _map_after(map_id: str, last_write: object) -> CampaignMap | None:
    """Kept, since every page on the map asks after each stroke of a brush."""
    return CampaignMap.objects.filter(id=map_id).first()
