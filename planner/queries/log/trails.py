"""The ways that parties went, day by day, for the campaign log and for a replay."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from django.db.models import QuerySet

from planner.core.map.hexes import Hex, Layout
from planner.core.text.figures import day_range
from planner.models import Party, Visit
from planner.queries.fog.knowledge import party_view
from planner.queries.hexes.visits import visits_for
from planner.queries.sharing.shares import Readership
from planner.queries.turns.judging import calendar_of

MOST_STEPS = 30_000


@dataclass(frozen=True)
class TrailDay:
    """One party's day, or its stay of several, from the hex where that began."""

    walker: str
    first_day: int
    last_day: int
    hexes: list[Hex]


def marches_of(visits: QuerySet[Visit]) -> list[TrailDay]:
    """Of the latest of some `visits_for` a reader, in the order in which they were played."""
    latest = visits.order_by("-entry__created", "-id")[:MOST_STEPS]
    rows = list(latest.values_list("walker", "first_day", "last_day", "at_column", "at_row"))  # type: ignore[misc]
    marches, stands = [], dict[str, Hex]()
    for (walker, first, last), steps in groupby(reversed(rows), key=lambda row: row[:3]):
        hexes = [Hex(*step[3:]) for step in steps]
        before = [stands[walker]] if walker in stands else []
        marches.append(TrailDay(walker, first, last, [at for at, _ in groupby([*before, *hexes])]))
        stands[walker] = hexes[-1]
    return marches


def stretches(hexes: Iterable[Hex], layout: Layout, is_shown: Callable[[Hex], bool]) -> Iterator[list[Hex]]:
    """A trail breaks where it may not be shown, and where a party was put somewhere else."""
    stretch: list[Hex] = []
    for at in hexes:
        if stretch and not (is_shown(at) and layout.distance(stretch[-1], at) <= 1):
            yield stretch
            stretch = []
        if is_shown(at) and at not in stretch[-1:]:
            stretch.append(at)
    if stretch:
        yield stretch


def replay_of(party: Party) -> list[dict[str, Any]]:
    """Its days on its present map, as all who may read its log know them."""
    known, calendar = party_view(party).map, calendar_of(party.campaign)
    frames = []
    for march in marches_of(visits_for(Readership(party.campaign, [party], gets_shares=False), party.map.visits.all())):
        if ways := list(stretches(march.hexes, known.grid.layout, known.grid.__contains__)):
            when = ", ".join(
                filter(None, [day_range([march.first_day, march.last_day]), calendar.date(march.last_day)])
            )
            where = f"{'to' if len(ways[-1]) > 1 else 'at'} {known.describe(ways[-1][-1])}"
            who = "" if march.walker == party.name else f"{march.walker}, "
            frames.append({"text": f"{when}: {who}{where}", "name": march.walker, "ways": ways})
    return frames
