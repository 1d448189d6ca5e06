"""Planning a trip again with something changed, for as long as there is time."""

from collections.abc import Callable
from math import inf
from time import monotonic

from planner.core.errors import Refused
from planner.core.travel.itinerary import Itinerary, TurnClock
from planner.core.travel.planning import plan
from planner.core.travel.step_grid import StepGrid
from planner.core.travel.trip import Trip


class Replanner:
    """`present` is the plan of `trip`. No trial begins after `seconds`, or once `is_abandoned`."""

    def __init__(
        self,
        ground: StepGrid,
        trip: Trip,
        present: Itinerary,
        turn_clock: TurnClock | None = None,
        seconds: float = inf,
    ) -> None:
        self.ground, self.trip, self.present = ground, trip, present
        self.rules = ground.rules
        self.was_cut_short = False
        self.is_abandoned: Callable[[], bool] = lambda: False
        self._turn_clock, self._deadline = turn_clock, monotonic() + seconds
        self._days: dict[object, int] = {}

    def has_time(self) -> bool:
        self.was_cut_short = monotonic() >= self._deadline or self.is_abandoned()
        return not self.was_cut_short

    def plan(self, trip: Trip) -> Itinerary | None:
        try:
            return plan(self.ground, trip, self._turn_clock) if self.has_time() else None
        except Refused:
            return None

    def saving(self, trip: Trip) -> int:
        """The days saved by the present trip with another party or mode. 0 if none, or if it cannot be made."""
        try:
            travellers = self.rules.travellers(trip.party, trip.mode)
        except Refused:
            return 0
        if travellers not in self._days:
            is_same = travellers == tuple(self.present.costs.travellers)
            self._days[travellers] = len(((None if is_same else self.plan(trip)) or self.present).days)
        return max(len(self.present.days) - self._days[travellers], 0)
