"""One leg of a trip, searched in a window that grows until it is wide enough."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from planner.core.map.hexes import Hex
from planner.core.travel.cost_table import CostTable
from planner.core.travel.routing.allowances import Allowance, Allowances
from planner.core.travel.routing.arrivals import HeadStart, WindowTooSmall
from planner.core.travel.routing.obstacles import NoRoute, obstacles
from planner.core.travel.routing.search import Arrival, CutOff, LegSearch, TooFar
from planner.core.travel.routing.window import Window
from planner.core.work import spend

_FEW_DEPARTURES = 2


@dataclass
class Leg:
    """It has a `number` if the trip has others."""

    costs: CostTable
    start: Hex
    goal: Hex
    avoid: Collection[Hex]
    margin: int
    number: int | None
    head_start: HeadStart | None

    def arrivals(
        self, departures: Sequence[Arrival], *, goes_on: bool, allowance: Allowance | None = None
    ) -> list[Arrival]:
        """The earliest, and if the party `goes_on`, every other that is unbeaten. There may be none in time."""
        if goes_on and len(departures) > _FEW_DEPARTURES and (found := self._on_the_same_day(departures, allowance)):
            return found
        while True:
            window = self._window()
            search = LegSearch(self.costs, window, departures, goes_on=goes_on)
            if allowance:
                first_day = self.costs.search_clock.day(departures[0].moment)
                search.is_late = self._allowances(window, allowance, first_day).is_late
            try:
                return search.run(self.head_start)
            except WindowTooSmall:
                self.margin *= 3
            except CutOff:
                raise self._no_route() from None
            except TooFar:
                if allowance:
                    return []
                raise

    def _on_the_same_day(self, departures: Sequence[Arrival], allowance: Allowance | None) -> list[Arrival]:
        """Within a day prices only add up, so one search, from the least that each lane has spent, serves for all."""
        clock = self.costs.search_clock
        day, spendings = clock.day(departures[0].moment), [clock.spent(one.moment) for one in departures]
        least = clock.moment(day, [min(lane) for lane in zip(*spendings, strict=True)])
        ways = self.arrivals([Arrival(least)], goes_on=True, allowance=allowance)
        if not ways or clock.day(ways[0].moment) > day:
            return []
        offers = [Arrival(one.moment + way.moment - least, way.hexes, one) for way in ways for one in departures]
        unbeaten: list[Arrival] = []
        # In this order, none can beat one before it.
        for offer in sorted(offers, key=lambda one: one.moment):
            spend(5 + len(unbeaten) // 8)
            if (
                not offer.moment & clock.overspent
                and not any(clock.spent_no_more(one.moment, offer.moment) for one in reversed(unbeaten))
                and (not allowance or allowance.admits(clock, offer.moment))
            ):
                unbeaten.append(offer)
        return sorted(unbeaten, key=lambda one: max(clock.spent(one.moment)))

    def allowance_at_start(self, at_goal: Allowance, first_day: int) -> Allowance:
        window = self._window()
        return self._allowances(window, at_goal, first_day).at(window.start)

    def _allowances(self, window: Window, at_goal: Allowance, first_day: int) -> Allowances:
        return Allowances(self.costs, window, np.array([window.goal]), at_goal, first_day)

    def _window(self) -> Window:
        return Window(self.costs.ground, self.start, self.goal, self.margin, self.avoid)

    def _no_route(self) -> NoRoute:
        describe = self.costs.ground.hexmap.describe
        leg = f"from {describe(self.start)} to {describe(self.goal)}" + (f" (leg {self.number})" if self.number else "")
        why = obstacles(self.costs, self.start, self.goal, self.avoid)
        return NoRoute(f"There is no route {leg}: {why}.", self.start, self.goal)
