"""Most requests ask the change feed for an answer that has not changed. They are turned round at the door."""

from contextlib import suppress
from dataclasses import dataclass
from hashlib import blake2b
from threading import Lock
from time import monotonic

from cachetools import LRUCache
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse

from arcadia.concurrency import ConcurrencyLimit, ProcessorLoad, ThreadQuota, TimeQuotas, TooBusy
from arcadia.middleware import View
from planner.queries.campaigns.feed_readings import Readings, reading
from planner.queries.campaigns.feed_watch import Watch
from planner.views.campaigns.feed import FeedResponse

# A published turn changes all of a campaign's pages, and each then takes tens of milliseconds to draw again.
# So many are let through however busy the server is. The rest take its spare time, or else wait their turn.
CATCH_UPS_AT_ONCE, CATCH_UPS_A_SECOND = 12, 2
# They must still leave threads for everyone else.
_ONE_AUDIENCE = ThreadQuota(at_work=2, threads=2)
MOST_PAGES = 10_000
_ASKED_WITH = ("PATH_INFO", "QUERY_STRING", "HTTP_HOST", "HTTP_COOKIE", "HTTP_ACCEPT_ENCODING")


@dataclass
class _Kept:
    """`turn` is when it may be made again, once it is out of date."""

    content: bytes
    headers: dict[str, str]
    watch: Watch
    readings: Readings
    queue: str
    turn: float | None = None


class IdlePolls:
    """Repeats an answer only to the very request that it was made for, and only after asking the database."""

    def __init__(self, get_response: View) -> None:
        self._get_response = get_response
        self._lock = Lock()
        self._kept: LRUCache[bytes, _Kept] = LRUCache(MOST_PAGES)
        self._queues = TimeQuotas(CATCH_UPS_AT_ONCE, CATCH_UPS_A_SECOND, MOST_PAGES)
        self._load = ProcessorLoad()
        self._catching_up = ConcurrencyLimit(patience=0)

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if request.method != "GET" or not request.path_info.endswith("/feed"):
            return self._get_response(request)
        key = blake2b(repr([request.META.get(name) for name in _ASKED_WITH]).encode()).digest()
        with self._lock:
            kept, is_busy = self._kept.get(key), self._load.is_high()
        if kept and kept.turn is None and _still_holds(kept):
            return HttpResponse(kept.content, headers=kept.headers)
        if not kept or "HTTP_CAN_WAIT" not in request.META:
            return self._made_afresh(request, key)
        if not self._must_wait(kept, is_busy):
            with suppress(TooBusy), self._catching_up.take({kept.queue: _ONE_AUDIENCE}):
                self._give_up_turn(kept)
                return self._made_afresh(request, key)
        return HttpResponse(status=204, headers={"Cache-Control": "no-store"})

    def _made_afresh(self, request: HttpRequest, key: bytes) -> HttpResponse:
        with reading() as readings:
            response = self._get_response(request)
        with self._lock:
            if isinstance(response, FeedResponse):
                headers = dict(response.headers)
                self._kept[key] = _Kept(response.content, headers, response.watch, readings, response.audience)
            else:
                self._kept.pop(key, None)
        return response

    def _must_wait(self, kept: _Kept, is_busy: bool) -> bool:
        """Turns are given in the order of asking, so that no page is passed over while writes go on."""
        if kept.turn is None:
            kept.turn = monotonic() + self._queues.wait(kept.queue)
            self._queues.charge(kept.queue, 1)
        return kept.turn > monotonic() and is_busy

    def _give_up_turn(self, kept: _Kept) -> None:
        if kept.turn and kept.turn > monotonic():
            self._queues.charge(kept.queue, -1)


def _still_holds(kept: _Kept) -> bool:
    try:
        watch = kept.watch.renewed(kept.readings)
    except DatabaseError:
        # The full request will say what the trouble is.
        return False
    kept.watch = watch or kept.watch
    return watch is not None
