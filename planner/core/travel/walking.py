"""Walking a course, day by day. A plan, a resolved turn and a step at the table are all made here."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import count
from math import ceil

from planner.core.map.hexes import Hex
from planner.core.rules.parts import Leftover
from planner.core.travel.clock import MAX_DAYS
from planner.core.travel.cost_table import CostTable
from planner.core.travel.course import Course, Waypoint
from planner.core.travel.itinerary import Day, DayKind, Itinerary, Momentum, Stride, TurnClock
from planner.core.work import spend

_NOTHING = Fraction(0)


def walk(
    costs: CostTable,
    course: Course,
    rest_every: int | None,
    turn_clock: TurnClock,
    most_days: int = MAX_DAYS,
    most_steps: int | None = None,
) -> Itinerary:
    """Go as far as the days, the steps and the ground allow. A day that is still open at the outset is day 1, and
    does not count toward `most_days`."""
    walker = _Walker(costs, course[0].hex, rest_every, turn_clock, most_days)
    index, blocked = 0, None
    nights = walker.stay(course[0].nights)
    while not nights and index + 1 < len(course) and index != most_steps:
        there = course[index + 1]
        kind = costs.ground.kind(walker.here, there.hex)
        if (blocked := costs.blocked.get(kind)) or not walker.step(there.hex, kind):
            break
        index += 1
        if there.nights:
            walker.camp()
            nights = there.nights - 1 if index == most_steps else walker.stay(there.nights - 1)
    spend(12 * (index + len(walker.days)))
    ahead = (Waypoint(walker.here, nights, is_stop=True), *course[index + 1 :])
    return Itinerary(costs, course, walker.days, costs.clock.time(walker.arrival), ahead, blocked, walker.onward())


def days_ahead(
    costs: CostTable, rest_every: int | None, turn_clock: TurnClock, nights: int
) -> Iterator[tuple[DayKind, int]]:
    """The kind and the turn of every day to come, for a party that stays so many nights and then keeps going."""
    for day in count():
        kind = DayKind.STAY if day < nights else DayKind.TRAVEL
        if kind is DayKind.TRAVEL and is_rest_due(costs, rest_every, turn_clock.momentum.days_in_a_row):
            kind = DayKind.REST
        turn_clock = turn_clock.a_day_later(kind, costs.ground.rules.turn_days)
        yield kind, turn_clock.turn


def is_rest_due(costs: CostTable, rest_every: int | None, days_in_a_row: int) -> bool:
    """Of `rest_every` and the rules' own, the stricter holds."""
    return 0 < (rest_every or 0) <= days_in_a_row or 0 < (costs.rest_every or 0) <= days_in_a_row


class _Walker:
    def __init__(
        self, costs: CostTable, start: Hex, rest_every: int | None, turn_clock: TurnClock, most_days: int
    ) -> None:
        self.here = start
        self.days: list[Day] = []
        self._costs, self._clock = costs, costs.clock
        self._rest_every, self._most_days = rest_every, most_days
        self._turn_clock = turn_clock
        momentum = turn_clock.momentum
        self._heading_for, self._paid = momentum.heading_for, momentum.paid
        self._moment = self.arrival = self._clock.start
        self._is_day_open = turn_clock.is_mid_day
        if self._is_day_open:
            self._append(DayKind.TRAVEL)
            self.days[0].on_land = self.days[0].on_land_before = ceil(momentum.on_land * costs.day_ticks)
            self._most_days += 1
            self._moment = costs.moment_of(momentum.spent)

    @property
    def _is_lost(self) -> bool:
        return self._costs.leftover is Leftover.LOST

    def onward(self) -> TurnClock:
        spent, on_land = {}, Fraction(0)
        if self._is_day_open:
            on_land = Fraction(self.days[-1].on_land, self._costs.day_ticks)
            spent = self._costs.shares_at(self._moment)
        momentum = Momentum(self._turn_clock.momentum.days_in_a_row, self._heading_for, self._paid, spent, on_land)
        return TurnClock(self._turn_clock.days_left, self._turn_clock.turn, momentum)

    def camp(self) -> None:
        self._moment = self._clock.end_of_day(self._clock.day(self._moment))
        self._is_day_open = False

    def stay(self, days: int) -> int:
        """Returns how many of the days there was no room for."""
        if days:
            self.camp()
        while days and self._add(DayKind.STAY):
            days -= 1
        return days

    def step(self, there: Hex, kind: int) -> bool:
        """False if the days run out first; what was paid toward the step is then kept."""
        clock, began = self._clock, self._moment
        paid = self._paid if there == self._heading_for else _NOTHING
        ended = clock.running_on(began, self._costs.unpaid(kind, paid)) if paid else clock.after(began, kind)
        stride = Stride(there, kind, began, ended)
        since = max(clock.spent(began))
        for today in range(clock.day(began), clock.day(ended)):
            if self._is_day_open:
                self.days[-1].unfinished = stride
                if not self._is_lost or today > clock.day(began):
                    self._spend(kind, self._costs.day_ticks - since)
            since = 0
            if not self._begin_travel_day():
                days_on_it = today - (clock.day(began) if self._is_lost else clock.time(began))
                self._paid = paid + days_on_it * Fraction(self._costs.day_ticks, max(self._costs.ticks[kind]))
                self._heading_for = there if self._paid else None
                return False
        self._spend(kind, max(clock.spent(ended)) - since)
        self.days[-1].strides.append(stride)
        self.here, self._moment, self.arrival = there, ended, ended
        self._heading_for, self._paid = None, _NOTHING
        return True

    def _spend(self, kind: int, ticks: int) -> None:
        if not self._costs.passage(kind):
            self.days[-1].on_land += ticks

    def _begin_travel_day(self) -> bool:
        if is_rest_due(self._costs, self._rest_every, self._turn_clock.momentum.days_in_a_row):
            self._add(DayKind.REST)
        self._is_day_open = self._add(DayKind.TRAVEL)
        return self._is_day_open

    def _add(self, kind: DayKind) -> bool:
        if len(self.days) >= self._most_days:
            return False
        self._turn_clock = self._turn_clock.a_day_later(kind, self._costs.ground.rules.turn_days)
        self._append(kind)
        return True

    def _append(self, kind: DayKind) -> None:
        ends_turn = self._costs.ground.rules.has_turns and self._turn_clock.days_left <= 0
        self.days.append(Day(len(self.days) + 1, self._turn_clock.turn, ends_turn, kind, self.here))
