"""Planning a trip again with something changed, until its share of work is spent."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property, partial
from math import inf

from planner.core import work
from planner.core.errors import Refused
from planner.core.travel.cost_table import CostTable, pricing_work
from planner.core.travel.course import has_more
from planner.core.travel.itinerary import Itinerary, TurnClock
from planner.core.travel.planning import plan, plan_with
from planner.core.travel.slowest import Slowest, Slowness
from planner.core.travel.step_grid import StepGrid
from planner.core.travel.trip import Trip
from planner.core.travel.walking import walk

_MOVER_WORK = 120


class _Spent(Exception):
    pass


class Replanner:
    """`present` is the plan of `trip`. Trials stop once they have taken `most_work`, in the units of `core.work`."""

    def __init__(
        self,
        ground: StepGrid,
        trip: Trip,
        present: Itinerary,
        turn_clock: TurnClock | None = None,
        most_work: float = inf,
    ) -> None:
        self.ground, self.trip, self.present = ground, trip, present
        self.rules = ground.rules
        self.was_cut_short = False
        self._turn_clock = turn_clock or TurnClock(ground.rules.turn_days)
        self._limit = work.spent() + most_work
        self._slowness = Slowness(present.costs.ground)
        self._days: dict[object, int] = {}
        self._costs: dict[object, CostTable] = {}
        self._likeliest = present.course

    @cached_property
    def slowest(self) -> Slowest:
        """Of the present party."""
        return self._slowness.slowest(self.present.costs.travellers)

    def may_go_on(self) -> bool:
        work.spend()
        self.was_cut_short = work.spent() >= self._limit
        return not self.was_cut_short

    def plan(self, trip: Trip) -> Itinerary | None:
        return self._tried(partial(plan, self.ground, trip, self._turn_clock))

    def saving(self, trip: Trip) -> int:
        """The days saved by the present trip with another party or mode. 0 if none, or if it cannot be made."""
        if not (slowest := self._slowest_on(trip)):
            return 0
        if slowest.key not in self._days:
            planned = self._tried(lambda: plan_with(self._costs_of(slowest, trip), trip, self._turn_clock))
            self._days[slowest.key] = len((planned or self.present).days)
            if planned and len(planned.days) < len(self.present.days):
                self._likeliest = planned.course
        return max(len(self.present.days) - self._days[slowest.key], 0)

    def surely_saves(self, trip: Trip) -> bool:
        """Whether it saves a day by the present route, or the last that saved one. If not, another still may."""
        # A party that keeps to roads does not take the quickest route, and so might not take this one.
        if trip.keeps_to_roads or not self.may_go_on() or not (slowest := self._slowest_on(trip)):
            return False
        costs, days = self._costs_of(slowest, trip), len(self.present.days)
        walks = (
            self._tried(partial(walk, costs, course, trip.rest_every, self._turn_clock, days))
            for course in dict.fromkeys((self._likeliest, self.present.course))
        )
        return any(one and len(one.days) < days and not has_more(one.ahead) for one in walks)

    def _slowest_on(self, trip: Trip) -> Slowest | None:
        """None if the party cannot set out, or if those who set its pace are just as slow as now."""
        work.spend(_MOVER_WORK * len(trip.party))
        with suppress(Refused):
            slowest = self._slowness.slowest(self.rules.travellers(trip.party, trip.mode))
            return None if slowest.key == self.slowest.key else slowest
        return None

    def _costs_of(self, slowest: Slowest, trip: Trip) -> CostTable:
        if slowest.key not in self._costs:
            # Which of two equal ways is taken for keeping to roads must be just as in the plan itself.
            travellers = self.rules.travellers(trip.party, trip.mode) if trip.keeps_to_roads else slowest.travellers
            costs = self.present.costs
            work.spend(pricing_work(costs.ground, travellers) * (1 + trip.keeps_to_roads))
            self._costs[slowest.key] = CostTable(costs.ground, travellers, costs.leftover)
        return self._costs[slowest.key]

    def _tried(self, trial: Callable[[], Itinerary]) -> Itinerary | None:
        with suppress(Refused, _Spent), work.checking(self._stop_if_spent):
            work.spend()
            return trial()
        return None

    def _stop_if_spent(self) -> None:
        if work.spent() >= self._limit:
            self.was_cut_short = True
            raise _Spent
