"""Everywhere that a party can be within so many days: the same arrivals as a route's, with no goal."""

from collections.abc import Collection

import numpy as np
from numpy.typing import NDArray

from planner.core.errors import Refused
from planner.core.map.hexes import Hex
from planner.core.rules.parts import Leftover
from planner.core.travel.clock import MAX_DAYS
from planner.core.travel.cost_table import CostTable
from planner.core.travel.itinerary import Momentum
from planner.core.travel.routing.allowances import has_short_steps
from planner.core.travel.routing.arrivals import Arrivals, HeadStart
from planner.core.travel.routing.budget import within_budget
from planner.core.travel.routing.day_reach import DayReach
from planner.core.travel.routing.route import head_start
from planner.core.travel.routing.window import Window
from planner.core.work import spend

_NOT_REACHED = -1


def reach(
    costs: CostTable, start: Hex, days: int, avoid: Collection[Hex] = (), momentum: Momentum | None = None
) -> dict[Hex, int]:
    """The day of travel on which each hex can first be entered. The start has day 0."""
    if not 0 <= days <= MAX_DAYS:
        raise Refused(f"The number of days must be from 0 to {MAX_DAYS:,}.")
    cheapest = min(map(min, costs.ticks.values()), default=costs.day_ticks)
    window = Window(costs.ground, start, start, days * costs.day_ticks // cheapest + 2, avoid)
    begun = head_start(costs, start, avoid, momentum)
    with within_budget("That is too much to work out in one go. Ask for fewer days."):
        if not begun and _can_go_by_days(costs, window):
            first_days = _day_by_day(costs, window, days)
        else:
            first_days = _searched(costs, window, days, begun)
        cells = np.flatnonzero(first_days != _NOT_REACHED)
        spend(cells.size)
    return dict(zip(map(window.hex, cells.tolist()), first_days[cells].tolist(), strict=True))


def _can_go_by_days(costs: CostTable, window: Window) -> bool:
    if costs.leftover is not Leftover.LOST or not has_short_steps(costs):
        return False
    long_steps = [kind for kind, ticks in costs.ticks.items() if max(ticks) > costs.day_ticks]
    return not np.isin(window.kinds, long_steps).any()


def _day_by_day(costs: CostTable, window: Window, days: int) -> NDArray[np.int64]:
    a_day, cells, first_days = DayReach(costs, window), np.array([window.start]), np.full(window.size, _NOT_REACHED)
    for day in range(days + 1):
        if day:
            cells = a_day.from_dawn(cells, first_days == _NOT_REACHED)
        if not cells.size:
            break
        first_days[cells] = day
    return first_days


def _searched(costs: CostTable, window: Window, days: int, begun: HeadStart | None) -> NDArray[np.int64]:
    clock, first_days = costs.search_clock, np.full(window.size, _NOT_REACHED)
    arrivals = Arrivals(costs, window, [np.zeros(window.size, np.int64)] * len(costs.search_lanes))
    arrivals.set_out([clock.start], begun)
    arrivals.explore(cutoff=arrivals.priority(window.start, clock.end_of_day(days)))
    # A later arrival in a cell is made only if its day is no later.
    by_cell = first_days.data
    for cell, moment, _ in arrivals.nodes:
        if (day := clock.day(moment)) <= days:
            by_cell[cell] = day
    return first_days
