"""One leg of a trip, searched in a window that grows until it is wide enough."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from planner.core.map.hexes import Hex
from planner.core.travel.cost_table import CostTable
from planner.core.travel.routing.allowances import Allowance, Allowances, Gauge
from planner.core.travel.routing.arrivals import HeadStart, WindowTooSmall
from planner.core.travel.routing.obstacles import NoRoute, obstacles
from planner.core.travel.routing.search import Arrival, CutOff, LegSearch, TooFar
from planner.core.travel.routing.window import Window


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

    def allowance_at_start(self, at_goal: Allowance, first_day: int) -> Allowance:
        window = self._window()
        return self._allowances(window, at_goal, first_day).at(window.start)

    def _allowances(self, window: Window, at_goal: Allowance, first_day: int) -> Allowances:
        gauges = [Gauge(self.costs, weights) for weights in np.eye(len(self.costs.search_lanes)).tolist()]
        return Allowances(self.costs, window, gauges, np.array([window.goal]), at_goal, first_day)

    def _window(self) -> Window:
        return Window(self.costs.ground, self.start, self.goal, self.margin, self.avoid)

    def _no_route(self) -> NoRoute:
        describe = self.costs.ground.hexmap.describe
        leg = f"from {describe(self.start)} to {describe(self.goal)}" + (f" (leg {self.number})" if self.number else "")
        why = obstacles(self.costs, self.start, self.goal, self.avoid)
        return NoRoute(f"There is no route {leg}: {why}.", self.start, self.goal)
