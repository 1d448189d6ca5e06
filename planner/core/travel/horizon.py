"""A party's reach on the calendar, where rests and nights at the start take up days, and turns end."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice, takewhile
from typing import NamedTuple

from planner.core.fog.known_map import KnownMap
from planner.core.map.hexes import Hex
from planner.core.travel.cost_table import cost_table_of
from planner.core.travel.itinerary import DayKind, TurnClock
from planner.core.travel.routing.reach import reach
from planner.core.travel.step_grid import StepGrid
from planner.core.travel.trip import Trip
from planner.core.travel.walking import days_ahead


class Span(NamedTuple):
    """So many days, or so many turns, of which the first is what is left of the present one."""

    length: int
    in_turns: bool = False


@dataclass(frozen=True)
class Horizon:
    """`days` has the day on which a plan to each hex arrives, and `turns[day - 1]` is that day's turn.

    A hex is `guessed` if known ground alone does not lead there as soon.
    """

    start: Hex
    days: Mapping[Hex, int]
    turns: Sequence[int]
    idle_days: int
    guessed: Collection[Hex]


def start_of(trip: Trip, ground: StepGrid) -> Hex:
    """Whatever may be wrong with the other stops."""
    return replace(trip, stops=trip.stops[:1]).checked_stops(ground.hexmap)[0].hex


def horizon(ground: StepGrid, trip: Trip, span: Span, turn_clock: TurnClock | None = None) -> Horizon:
    costs, start = cost_table_of(ground, trip.party, trip.mode, trip.leftover), start_of(trip, ground)
    turn_clock = turn_clock or TurnClock(ground.rules.turn_days)
    ahead = days_ahead(costs, trip.rest_every, turn_clock, trip.stops[0].nights)
    turns = range(turn_clock.turn, turn_clock.turn + span.length)
    calendar = list(takewhile(lambda day: day[1] in turns, ahead) if span.in_turns else islice(ahead, span.length))
    dates = [0, *(number for number, (kind, _) in enumerate(calendar, 1) if kind is DayKind.TRAVEL)]
    travel_days = len(dates) - 1

    found = sure = reach(costs, start, travel_days, trip.avoid, turn_clock.momentum)
    if isinstance(ground.hexmap, KnownMap) and (unknown := {at for at in found if not ground.hexmap.is_known(at)}):
        sure = reach(costs, start, travel_days, trip.avoid | unknown, turn_clock.momentum)
    return Horizon(
        start=start,
        days={at: dates[day] for at, day in found.items()},
        turns=[turn for _, turn in calendar],
        idle_days=len(calendar) - travel_days,
        guessed={at for at, day in found.items() if sure.get(at) != day},
    )
