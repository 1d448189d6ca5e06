"""A route laid out in days and turns."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction
from itertools import pairwise

from planner.core.clock import MAX_DAYS
from planner.core.errors import Refused
from planner.core.ground import Ground
from planner.core.hexes import Hex
from planner.core.pace import Pace, pace_table
from planner.core.routing.route import TOO_LONG, best_route
from planner.core.trip import Stop, Trip


class DayKind(StrEnum):
    TRAVEL = "travel"
    REST = "rest"
    STAY = "stay"


@dataclass(frozen=True)
class Stride:
    """One step of the route: the hex that it enters, its kind, and the moments at which it began and ended."""

    hex: Hex
    kind: int
    began: int
    ended: int


@dataclass
class Day:
    """`strides` ended on this day. `unfinished` is the step that did not fit in it, if one was tried."""

    number: int
    turn: int
    kind: DayKind
    start: Hex
    strides: list[Stride] = field(default_factory=list)
    unfinished: Stride | None = None

    @property
    def entered(self) -> list[Hex]:
        return [stride.hex for stride in self.strides]

    @property
    def camp(self) -> Hex:
        return self.strides[-1].hex if self.strides else self.start


@dataclass(frozen=True)
class Itinerary:
    """`clock` is the time of arrival at the last stop, in days of travel."""

    pace: Pace
    stops: Sequence[Stop]
    legs: Sequence[Sequence[Hex]]
    days: Sequence[Day]
    clock: Fraction

    @property
    def turns(self) -> int:
        return self.days[-1].turn if self.days else 0

    @property
    def path(self) -> list[Hex]:
        return [self.stops[0].hex, *(at for leg in self.legs for at in leg[1:])]


def plan(ground: Ground, trip: Trip) -> Itinerary:
    """The earliest way to make a trip. Refuses one that cannot be made, saying why."""
    travellers = ground.rules.travellers(trip.party)
    stops = trip.checked_stops(ground.hexmap)
    if sum(stop.nights for stop in stops) - len(stops) > MAX_DAYS:
        raise Refused(TOO_LONG)
    pace = pace_table(ground, travellers, trip.leftover or ground.rules.leftover)
    return schedule(pace, stops, best_route(pace, stops, trip.avoid), trip.rest_every)


def schedule(pace: Pace, stops: Sequence[Stop], legs: Sequence[Sequence[Hex]], rest_every: int | None) -> Itinerary:
    clock = pace.clock
    calendar = _Calendar(stops[0].hex, pace.ground.rules.turn_days, rest_every)
    calendar.stay(stops[0].nights)
    moment = arrival = clock.start
    for leg, stop in zip(legs, stops[1:], strict=True):
        for here, there in pairwise(leg):
            kind = pace.ground.kind(here, there)
            stride = Stride(there, kind, moment, clock.after(moment, kind))
            calendar.take(stride, new_days=clock.day(stride.ended) - clock.day(moment))
            moment = arrival = stride.ended
        if stop.nights:
            moment = clock.end_of_day(clock.day(moment))
            calendar.stay(stop.nights - 1)
            calendar.is_day_over = True
    return Itinerary(pace, stops, legs, calendar.days, clock.time(arrival))


class _Calendar:
    """Adds days one by one, with a rest wherever one falls due."""

    def __init__(self, start: Hex, turn_days: int, rest_every: int | None) -> None:
        self.days: list[Day] = []
        self.is_day_over = True
        self._here = start
        self._turn_days = turn_days
        self._rest_every = rest_every
        self._in_a_row = 0

    def stay(self, days: int) -> None:
        for _ in range(days):
            self._add(DayKind.STAY)

    def take(self, stride: Stride, new_days: int) -> None:
        for _ in range(new_days):
            if not self.is_day_over:
                self.days[-1].unfinished = stride
            if self._in_a_row == self._rest_every:
                self._add(DayKind.REST)
            self._add(DayKind.TRAVEL)
            self.is_day_over = False
        self.days[-1].strides.append(stride)
        self._here = stride.hex

    def _add(self, kind: DayKind) -> None:
        if len(self.days) == MAX_DAYS:
            raise Refused(TOO_LONG)
        self.days.append(Day(len(self.days) + 1, len(self.days) // self._turn_days + 1, kind, self._here))
        self._in_a_row = self._in_a_row + 1 if kind is DayKind.TRAVEL else 0
