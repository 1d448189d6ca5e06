"""When one walker must leave each cell, to reach the goal on the earliest day.

The plain sweep ignores what is lost at each day's end. Over a long leg that comes to several days, and the search must
try every route within that margin. Deadlines narrow it to less than a day.
"""

from math import ceil

import numpy as np
from numpy.typing import NDArray

from planner.core.rules.parts import Leftover
from planner.core.travel.cost_table import CostTable, Lane
from planner.core.travel.routing.window import Window
from planner.core.work import spend

# They take longer to find than the plain sweep, and repay that only on a long leg with few steps to a day.
_LONG_LEG = 80
_MOST_STEPS_A_DAY = 30


def _would_help(costs: CostTable, distance: int) -> bool:
    lane, *others = costs.search_lanes
    is_one_walker = not others and costs.leftover is Leftover.LOST and lane.is_exact
    return is_one_walker and distance >= _LONG_LEG and costs.day_ticks <= _MOST_STEPS_A_DAY * lane.cheapest * lane.unit


def too_late_from(costs: CostTable, window: Window, departure: int) -> list[int] | None:
    """For each cell, the first moment at which it is too late to be there. None where this would not help."""
    lane, clock = costs.search_lanes[0], costs.search_clock
    day = costs.day_ticks // lane.unit
    if not _would_help(costs, window.distance) or (needed := _until_the_last_dusk(window, lane, day)) is None:
        return None
    setting_out = ceil(clock.time(departure) * day)
    last_dusk = ceil((setting_out + needed[window.start]) / day) * day
    cells = np.flatnonzero(needed <= last_dusk - setting_out)
    # A time that falls between two days is the end of the first.
    days, spent = np.divmod((last_dusk - needed[cells]).astype(np.int64) - 1, day)
    moments = np.zeros(window.size, np.int64)
    moments[cells] = ((days + 1) << clock.day_shift) + clock.moment(0, [0]) + (spent + 1) * lane.unit + 1
    limits: list[int] = moments.tolist()
    return limits


def _until_the_last_dusk(window: Window, lane: Lane, day: int) -> NDArray[np.float64] | None:
    """The least time from each cell to the goal, for one who arrives as a day ends. Days are filled backwards.

    No library sweeps with prices that depend on the time. This goes in rounds, each two steps back from all the
    most promising cells at once. It gives up if the start is cut off, and in a maze, where rounds are many and thin.
    """
    graph = window.ringed_graph(lane.prices, lane.cheapest)
    prices, neighbours = graph.data.reshape(-1, 6), graph.indices.reshape(-1, 6)
    has_long_steps = lane.prices[np.isfinite(lane.prices)].max() > day
    times, is_waiting = np.full(window.size + 1, np.inf), np.zeros(window.size + 1, bool)
    times[[window.goal, window.size]], is_waiting[window.goal] = 0, True
    to_start = window.hexes_from_start() * float(lane.cheapest)

    def step_back(cells: NDArray[np.intp]) -> NDArray[np.intp]:
        """Returns the neighbours whose times it has bettered."""
        now, price, before = times[cells].repeat(6), prices.take(cells, 0).ravel(), neighbours.take(cells, 0).ravel()
        dawn, offered = np.ceil(now / day) * day, now + price
        misfit = dawn + price
        if has_long_steps:
            # Such a step begins at a dawn.
            misfit = np.where(price > day, np.ceil(offered / day) * day, misfit)
        np.putmask(offered, offered > dawn, misfit)
        better = (offered < times.take(before)).nonzero()[0]
        before, offered = before[better].astype(np.intp), offered[better]
        np.minimum.at(times, before, offered)
        bettered: NDArray[np.intp] = before[offered == times[before]]
        return bettered

    for _ in range(2 * (window.rows + window.columns)):
        waiting = is_waiting.nonzero()[0]
        promise = times[waiting] + to_start[waiting]
        if not len(waiting) or (best := promise[promise.argmin()]) >= times[window.start] + day:
            return times[:-1] if times[window.start] < np.inf else None
        cells = waiting[promise <= best + day]
        spend(50 + len(cells) // 2)
        is_waiting[cells] = False
        is_waiting[step_back(step_back(cells))] = True
    return None
