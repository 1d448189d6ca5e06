"""A whole log in figures, read without its stories: which turns it has, and what they add up to."""

from bisect import bisect_right
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from functools import lru_cache

from django.db.models import Max, Q, Sum, TextField
from django.db.models.fields.json import KT
from django.db.models.functions import Coalesce

from planner.core.turns.timeline import days_lived
from planner.models import Entry, Party

TURNS_A_PAGE = 6


@dataclass(frozen=True)
class LogPage:
    """A page holds the turns above `after`, up to `to`; the latest has no `to`. Others are named by their `to`."""

    after: int
    to: int | None
    start: int | None
    earlier: int | None
    later: int | None

    def holds(self, turn: int) -> bool:
        return self.after < turn and (self.to is None or turn <= self.to)

    def rows(self, beyond: int = 0) -> Q:
        return Q(turn__gt=self.after) & (Q() if self.to is None else Q(turn__lte=self.to + beyond))


@dataclass(frozen=True)
class Outline:
    turns: tuple[int, ...]
    turns_played: int
    days: int
    hexes: int
    metres: Decimal
    newest: datetime | None

    def window(self, to: int | None) -> LogPage:
        turns = self.turns
        end = len(turns) if to is None else bisect_right(turns, to)
        begin, is_latest = max(end - TURNS_A_PAGE, 0), end == len(turns)
        return LogPage(
            after=turns[begin - 1] if begin else -1,
            to=None if is_latest else to,
            start=turns[TURNS_A_PAGE - 1] if begin else None,
            earlier=turns[begin - 1] if begin else None,
            later=None if is_latest else turns[min(end + TURNS_A_PAGE, len(turns)) - 1],
        )


def outline_of(party: Party) -> Outline:
    return _outline(party.id, party.revision)


@lru_cache(maxsize=256)
def _outline(party_id: str, revision: int) -> Outline:
    stands = Q(is_rewound=False)
    # A party that has been merged away has left only its name.
    who = Coalesce("party", KT("story__party"), output_field=TextField())
    with_days = Entry.objects.filter(stands, parties=party_id, day_count__gt=0).order_by()
    spans = with_days.values_list(who, "day", "day_count")
    rows = list(
        Entry.objects.filter(parties=party_id)
        .values("turn")
        .annotate(
            days=Sum("day_count", filter=stands, default=0),
            hexes=Sum("hex_count", filter=stands, default=0),
            distance=Sum("metres", filter=stands, default=0),
            newest=Max("created"),
        )
        .order_by("turn")
    )
    return Outline(
        turns=tuple(row["turn"] for row in rows),
        turns_played=sum(row["days"] > 0 for row in rows),
        days=days_lived((party, day - earlier) for party, day, count in spans for earlier in range(count)),
        hexes=sum(row["hexes"] for row in rows),
        metres=sum((row["distance"] for row in rows), Decimal(0)),
        newest=max((row["newest"] for row in rows), default=None),
    )
