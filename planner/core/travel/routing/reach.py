"""Everywhere that a party can be within so many days: the same arrivals as a route's, with no goal."""

from collections.abc import Collection

import numpy as np

from planner.core.errors import Refused
from planner.core.map.hexes import Hex
from planner.core.travel.clock import MAX_DAYS
from planner.core.travel.cost_table import CostTable
from planner.core.travel.itinerary import Momentum
from planner.core.travel.routing.arrivals import MAX_WORK, Arrivals, OutOfWork
from planner.core.travel.routing.route import head_start
from planner.core.travel.routing.window import Window


def reach(
    costs: CostTable, start: Hex, days: int, avoid: Collection[Hex] = (), momentum: Momentum | None = None
) -> dict[Hex, int]:
    """The day of travel on which each hex can first be entered. The start has day 0."""
    if not 0 <= days <= MAX_DAYS:
        raise Refused(f"The number of days must be from 0 to {MAX_DAYS:,}.")
    clock = costs.search_clock
    cheapest = min(map(min, costs.ticks.values()), default=costs.day_ticks)
    window = Window(costs.ground, start, start, days * costs.day_ticks // cheapest + 2, avoid)
    arrivals = Arrivals(costs, window, [np.zeros(window.size, np.int64)] * len(costs.search_lanes), MAX_WORK)
    arrivals.set_out([clock.start], head_start(costs, start, avoid, momentum))
    try:
        arrivals.explore(cutoff=arrivals.priority(window.start, clock.end_of_day(days)))
    except OutOfWork:
        raise Refused("That is too much to work out in one go. Ask for fewer days.") from None
    # A later arrival in a cell is made only if its day is no later.
    first_days: dict[int, int] = {}
    for cell, moment, _ in arrivals.nodes:
        if (day := clock.day(moment)) <= days:
            first_days[cell] = day
    return {window.hex(cell): day for cell, day in first_days.items()}
