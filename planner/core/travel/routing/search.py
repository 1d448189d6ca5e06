"""One leg: networkx's A* over arrivals, bounded by a sweep back from the goal."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from planner.core.map.hexes import Hex
from planner.core.travel.clock import MAX_DAYS
from planner.core.travel.cost_table import CostTable
from planner.core.travel.routing.arrivals import DONE, Arrivals, HeadStart
from planner.core.travel.routing.priorities import DRIFT_BITS, by_day, by_time
from planner.core.travel.routing.whole_days import until_the_last_dusk
from planner.core.travel.routing.window import UNREACHABLE, Window


class CutOff(Exception):
    """No route leads to the goal."""


class TooFar(Exception):
    """No route reaches the goal within MAX_DAYS."""


@dataclass(frozen=True)
class Arrival:
    """A way of reaching a stop: when, by which hexes, and from which way of reaching the stop before."""

    moment: int
    hexes: Sequence[Hex] = ()
    previous: "Arrival | None" = None


class LegSearch(Arrivals):
    def __init__(self, costs: CostTable, window: Window, departures: Sequence[Arrival], *, goes_on: bool) -> None:
        """If the party `goes_on` that day, every unbeaten arrival is wanted, since any may suit the next leg best."""
        to_dusk = until_the_last_dusk(costs, window)
        remaining = to_dusk or [window.least_remaining(lane) for lane in costs.search_lanes]
        super().__init__(costs, window, remaining, by_day if to_dusk else by_time)
        self.goal = window.goal
        self._departures = departures
        self._is_cut_off = remaining[0][window.start] == UNREACHABLE
        self._wants_all = goes_on and len(remaining) > 1
        self._at_goal: list[int] = []
        self._lanes = list(zip(remaining, costs.search_lanes, self.clock.lane_shifts, strict=True))

    def run(self, head_start: HeadStart | None = None) -> list[Arrival]:
        if self._is_cut_off:
            raise CutOff
        self.set_out([departure.moment for departure in self._departures], head_start)
        if not self.explore(cutoff=self.priority(self.goal, self.clock.end_of_day(MAX_DAYS + 1))):
            raise TooFar
        arrivals = [self._trace(node) for node in self._at_goal if not self.is_beaten(node)]
        return arrivals if self._wants_all else arrivals[:1]

    def at_goal(self, node: int, moment: int) -> dict[int, None]:
        """The first arrival is the earliest. Others on the same day may follow until the day's end is the least."""
        self._at_goal.append(node)
        if self._wants_all and len(self._at_goal) == 1:
            self._leave_out_the_outdone(self.clock.day(moment))
        end_of_day = self.priority(self.goal, self.clock.end_of_day(self.clock.day(moment)))
        self.priorities[DONE] = end_of_day + (1 << DRIFT_BITS) - 1 if self._wants_all else 0
        return {DONE: None}

    def _leave_out_the_outdone(self, day: int) -> None:
        """On the goal's day, an arrival is of no use if even its bounds would be beaten at the goal."""
        clock, was_late, unbeaten, goal = self.clock, self.is_late, self._unbeaten, self.goal
        too_much, lanes = clock.day_ticks + 1, self._lanes

        @cache
        def least_to_come(cell: int) -> int:
            return sum(min(int(least[cell]) * lane.unit, too_much) << shift for least, lane, shift in lanes)

        def is_late(cell: int, moment: int) -> bool:
            if moment >> clock.day_shift == day:
                if (soonest := moment + least_to_come(cell)) & clock.overspent:
                    return True
                if any(clock.spent_no_more(rival, soonest) for rival in unbeaten[goal]):
                    return True
            return bool(was_late and was_late(cell, moment))

        self.is_late = is_late

    def _trace(self, node: int) -> Arrival:
        moment, cells = self.nodes[node][1], []
        while node >= 0:
            cell, _, node = self.nodes[node]
            cells.append(cell)
        return Arrival(moment, [self.window.hex(cell) for cell in reversed(cells)], self._departures[~node])
